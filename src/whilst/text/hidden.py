"""Characters that a reader does not see but a program does."""

from collections.abc import Iterator

import regex

from whilst.text.spans import Span

# Joiners and variation selectors are part of the spelling of emoji and of many scripts.
_INVISIBLE = regex.compile(
    r"(?:(?<![^\x00-\x7f])[\u200c\u200d\ufe0e\ufe0f]|[\p{Default_Ignorable_Code_Point}--[\u200c\u200d\ufe0e\ufe0f]])+",
    regex.V1,
)


def find_hidden(text: str) -> Iterator[tuple[Span, str]]:
    """Each hidden thing, in order, with the plain text that a reader takes it for."""
    if not text.isascii():
        for match in _INVISIBLE.finditer(text):
            yield Span(*match.span()), ""
