"""Documents, edits, tokens and sentences: what everything else points into."""
