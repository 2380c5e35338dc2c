"""The details under a sign-off, and the contact details that a writer gives as their own."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from whilst.exposure.names import ENGLISH_NAMES
from whilst.text.contacts import find_contacts
from whilst.text.spans import Span

_LINE = re.compile(r"[ \t]{0,20}\n\s{0,8}([^\n]{0,90}\S)[ \t]{0,20}(?=\n|\Z)")
_MOST_LINES = 8
_POSTSCRIPT = re.compile(
    r"p\.? ?p?\.? ?s\b|>|-{3}|\w?\d{1,2}\.\s|(?:hi|hello|hey|dear|to:|from:|subject:|cc:)(?!\w)", re.IGNORECASE
)
_LABEL = r"(?:phone|ph|tel|fax|cell|mobile|office|direct|work|home|e-?mail|ext)\b"
_LEADS_TO_DETAIL = re.compile(rf"[ \t,|]{{1,6}}(?:{_LABEL}[.:]? {{0,2}})?", re.IGNORECASE)
_TRAILING_LABEL = re.compile(rf" \({_LABEL}\)| fax\b(?!:| ?[\d(])", re.IGNORECASE)
_EXTENSION = re.compile(r"x?\d-\d{4}(?![\w%]|[.,/-]\d)")
_WRAP = re.compile(r"(?<=\w) ?\n(?=\w)")
_MINE = re.compile(
    r"""\b(?: (?:call|phone|ring|text|reach|contact|e-?mail|fax|page|write\ to|give)\ (?:it\ to\ )?me\b
              (?:\ (?:a\ call|a\ ring|back|directly|anytime|at|on|home|work|today|tonight|tomorrow|with\ any\ \w+))*
            | I\ can\ be\ reached(?:\ (?:at|on|home|work))*
            | my(?:\ (?:new|old|other|own|private|direct|home|work|office|personal|cell|mobile|phone|fax|e-?mail))*
              \ (?:number|line|cell|mobile|phone|fax|extension|e-?mail|address)(?:\ is|\ at)?
        )[ :,.(\n-]{0,4}\Z""",
    re.IGNORECASE | re.VERBOSE,
)


_STREETS = "|".join(ENGLISH_NAMES["streets"].split())
_OWN_WHEREABOUTS = re.compile(
    rf"""{ENGLISH_NAMES["own_account"]}
         (@\w[\w.@-]{{0,60}}\w | (?:https?://)?(?:[\w-]{{1,63}}\.){{1,4}}[a-z]{{2,12}}(?:/[\w/~.%=?&-]{{0,200}}[\w/])?)
       | {ENGLISH_NAMES["own_street"]}(\d{{1,5}}[a-z]?,?(?:\ [\w'.-]{{1,30}}){{1,4}}?\ (?:{_STREETS})\b)
       | \borcid(?:\.org/|(?:\ id)?(?:\ is)?[\ :{{]{{1,2}})((?:\d{{4}}-){{3}}\d{{3}}[\dx])""",
    re.IGNORECASE | re.VERBOSE,
)


def own_whereabouts(text: str) -> Iterator[Span]:
    """An account, a site or a street address that the writer gives as their own, and any ORCID."""
    return (Span(*match.span(match.lastindex or 0)) for match in _OWN_WHEREABOUTS.finditer(text))


class Contacts:
    """The contact details in one text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.spans = [span for span, _ in find_contacts(text)]
        self._ends = dict(self.spans)

    def given_as_own(self) -> Iterator[Span]:
        """Those that follow words such as "call me at"."""
        leads = ((span, self.text[max(0, span.start - 70) : span.start]) for span in self.spans)
        return (span for span, lead in leads if _MINE.search(_WRAP.sub(" ", lead)))

    def within(self, span: Span) -> list[Span]:
        return self.spans[bisect_left(self.spans, (span.start, 0)) : bisect_left(self.spans, (span.end, 0))]

    def trailing(self, position: int) -> int:
        """Where the numbers and addresses that directly follow a sign-off, on its line, end."""
        while lead := _LEADS_TO_DETAIL.match(self.text, position):
            extension = _EXTENSION.match(self.text, lead.end())
            end = self._ends.get(lead.end()) or (extension.end() if extension else None)
            end = end or next((span.end for span in self.within(Span(*lead.span())) if span.end > lead.end()), None)
            if end is None:
                break
            label = _TRAILING_LABEL.match(self.text, end)
            position = label.end() if label else end
        return position

    def run_in_signature(self, position: int) -> int:
        """Where a signature ends that has lost its line breaks: capitals and figures, up to its last contact detail."""
        end = position
        for span in self.within(Span(position, position + 250)):
            between = self.text[end : span.start]
            if not _is_detail(between, lower_case=1) or re.search(r"(?i)\b(?:to|cc|from|subject):|[@?!]", between):
                break
            end = span.end
        return self.trailing(end) if end > position else position

    def lines_below(self, position: int) -> list[Span]:
        """The short lines under a sign-off, up to the first that reads as more of the message."""
        lines: list[Span] = []
        while len(lines) < _MOST_LINES and (line := _LINE.match(self.text, position)):
            span = Span(*line.span(1))
            if _POSTSCRIPT.match(line[1]) or not _is_detail(line[1], lower_case=2):
                break
            lines.append(span)
            position = line.end()
        return lines

    def ends_the_message(self, position: int) -> bool:
        """Whether nothing but a postscript follows."""
        rest = self.text[position : position + 200].lstrip()
        return not rest or (rest[0] in "pP" and bool(_POSTSCRIPT.match(rest)))

    def key(self, span: Span) -> str:
        """A detail as it is compared: a number by its last seven digits, anything else without case or spacing."""
        written = self.text[span.start : span.end].lower()
        if "@" not in written and self._ends.get(span.start) == span.end:
            return "".join(filter(str.isdigit, written))[-7:] or written
        return "".join(written.split())


_LINKS = frozenset({"of", "for", "and", "at", "the", "in", "de", "to", "phone", "fax", "tel", "cell", "mobile", "ext"})


def _is_detail(text: str, lower_case: int) -> bool:
    """Titles, places and numbers have few words in lower case, and are no sentence."""
    words = text.split()
    plain = [
        word for word in words if word.rstrip(".,").isalpha() and word.islower() and word.strip(".,") not in _LINKS
    ]
    sentence = text.rstrip().endswith(("?", "!", ":", ",")) or (text.endswith(".") and bool(plain))
    return len(plain) <= lower_case and not (sentence and lower_case > 1) and not {"I", "we", "you"} & set(words)
