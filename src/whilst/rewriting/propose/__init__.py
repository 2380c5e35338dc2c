"""Proposers: each offers edits or wordings, and the search picks among them."""
