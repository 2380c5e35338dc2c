"""A draft in progress: its set-up, its text, what the writer has decided, and the file that saves them."""
