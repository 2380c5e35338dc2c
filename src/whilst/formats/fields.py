"""Word's fields, which docx and rtf share: those that the program fills in from what it knows of someone."""

import re

from whilst.formats.builder import AUTHOR_FIELD, USER_FIELD

_PERSONAL = re.compile(
    r"""\s*(?:(?:INFO|DOCPROPERTY)\s+"?)?
    (AUTHOR|USER(?:NAME|INITIALS|ADDRESS)|LASTSAVEDBY|FILENAME|TEMPLATE|COMPANY|MANAGER)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_FILLED_IN = re.compile(
    r"""\s*(?:(?:DOCPROPERTY|DOCVARIABLE|MERGEFIELD|INFO)\s+(?!"?title\b)("[^"]*"|\S+)
             | (COMMENTS|KEYWORDS|ADDRESSBLOCK|GREETINGLINE)\b)""",
    re.IGNORECASE | re.VERBOSE,
)


def field_trace(instruction: str) -> tuple[str, str] | None:
    """The kind of trace that a field's result is, if any, and the field's name."""
    if personal := _PERSONAL.match(instruction):
        return AUTHOR_FIELD, personal[1].lower()
    if filled := _FILLED_IN.match(instruction):
        return USER_FIELD, (filled[1] or filled[2].lower()).strip('"')
    return None
