"""The one error that callers need to catch."""


class WhilstError(Exception):
    """Input that can't be used. The message names the cause, the file if there is one, and what to do."""
