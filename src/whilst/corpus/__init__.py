"""Candidates and their writing: loading, balance, folds and shared counts."""
