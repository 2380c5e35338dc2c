"""No edit pads: a padded text is less believed, and shows that a tool was used."""

from whilst.rewriting.constraints.phrases import brought_in
from whilst.text.tokens import count_words

_SPARE_WORDS = 2
_SPARE_SHARE = 0.25


def padded(before: str, after: str, language: str = "en") -> str | None:
    if phrase := brought_in(before, after, language, "padding"):
        return f"pads the text ({phrase})"
    words = count_words(before)
    extra = count_words(after) - words
    return f"pads the text ({extra} more words)" if extra > _SPARE_WORDS + _SPARE_SHARE * words else None
