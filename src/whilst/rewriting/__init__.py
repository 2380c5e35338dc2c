"""Proposers offer edits, constraints veto them, and the search picks."""
