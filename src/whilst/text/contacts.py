"""Mail addresses and phone numbers."""

import re
from collections.abc import Iterator

from whilst.text.spans import Span, SpanSet

MAIL_ADDRESS = "mail address"
PHONE_NUMBER = "phone number"

# Every repeat is bounded, so the scan takes linear time.
_CONTACT = re.compile(
    r"""(?<![\w.%+-])(?P<mail>\w[\w.%+'-]{0,63}(?:@|\ ?[\[(]at[\])]\ ?)(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24})(?![\w@])
      | (?<![\w$€£/=+-])(?<!\d[.,])(?:
          (?: \+\d{1,3}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,12}
            | (?:1[ .-])?(?:\(\d{3}\)[ -]{0,2}|\d{3}[./-]\ ?)\d{3}[ .-]\d{4}
            | (?<!\d\ )\d{3}\ \d{3}[ -]\d{4}
            | (?<!\d\ )(?:\(0\d{1,4}\)\ ?|0\d{2,4}[ /-])\d{3,4}[ -]?\d{3,4}
            | 0[1-9](?:[ .]\d\d){4} | 0[1-9]\d{8,9}
            | (?P<local>[2-9]\d\d-\d{4})
          )(?:,?\ ?(?:x|ext\.?|extension)\ ?\d{1,6})?
        | (?<!\d\ )x\d-?\d{3,5} | (?:ext\.?|extension)\ ?\d-?\d{2,5}
        | (?P<label>(?:tel|telephone|phone|mobile|cell|fax|call\ me\ (?:at|on))\.?:?\ {1,2})\d(?:[ .-]?\d){6,12}
        )(?![\w%]|[.,/-]\d)""",
    re.VERBOSE | re.IGNORECASE,
)
_CALLING = re.compile(r"\b(?:call|phone|tel|telephone|fax|cell|mobile|pager|number|reach|dial|ring)", re.IGNORECASE)


_SIGN = re.compile(r"@|[\[(][aA][tT][\])]|\d\D{0,2}\d\D{0,2}\d")
_REACH = 700


def _near_signs(text: str) -> list[Span]:
    """The full pattern is slow, and most prose has neither an @ nor three digits in a row."""
    return SpanSet(Span(max(0, sign.start() - 80), sign.end() + _REACH) for sign in _SIGN.finditer(text)).spans


def find_contacts(text: str) -> Iterator[tuple[Span, str]]:
    """Each mail address or phone number, in order, with its kind."""
    for match in (found for near in _near_signs(text) for found in _CONTACT.finditer(text, *near)):
        # 555-0142 could as well be a range, unless the sentence is about phoning.
        if not match["local"] or _CALLING.search(text, max(match.start() - 60, 0), match.start()):
            start = match.end("label") if match["label"] else match.start()
            yield Span(start, match.end()), MAIL_ADDRESS if match["mail"] else PHONE_NUMBER
