"""Proposers offer edits, guards veto them, and the search picks."""
