"""Ways of writing dates, times and numbers. They are flagged and never edited, since a wrong edit changes a fact."""

import re
from collections.abc import Iterator

from whilst.exposure.habits.choice import Choice, Scan, Site

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_FIGURE = re.compile(r"\d(?<![\w.,:/-].)")
_CLOCK = r"\d\d?(?::\d\d)?"


def _ways(name: str, noun: str, ways: dict[str, str], *, lead: dict[str, str] | None = None) -> Choice:
    """`ways` maps an example to its pattern from the first digit, and `lead` to what must stand before that."""
    pattern = re.compile("|".join(f"({way})" for way in ways.values()))
    examples = list(ways)
    leads = {example: re.compile(rf"{before}\Z") for example, before in (lead or {}).items()}

    def find(scan: Scan) -> Iterator[Site]:
        for figure in _FIGURE.finditer(scan.text):
            if match := pattern.match(scan.text, figure.start()):
                example = examples[(match.lastindex or 1) - 1]
                if example not in leads:
                    yield Site(example, *match.span())
                elif before := leads[example].search(scan.before(match.start(), 12)):
                    yield Site(example, match.start() - len(before[0]), match.end())

    return Choice(name, find, {"*": f"{noun} written like “{{}}”"}, tuple(examples))


_NUMERIC_DATES = {
    "3/14/2021": r"[1-9]\d?/[1-9]\d?/\d{4}\b",
    "03/14/2021": r"\d\d/\d\d/\d{4}\b",
    "3/14/21": r"\d\d?/\d\d?/\d\d\b",
    "2021-03-14": r"\d{4}-[01]\d-[0-3]\d\b",
    "14.03.2021": r"[0-3]?\d\.[01]?\d\.\d{4}\b",
    "3-14-21": r"\d\d?-\d\d?-\d\d(?:\d\d)?\b(?!-)",
}
FIGURES = (
    _ways("numeric-date", "dates", _NUMERIC_DATES),
    _ways("thousands", "thousands", {"25,000": r"\d{1,3}(?:,\d{3})+\b", "25k": r"\d{1,3}[kK]\b"}),
)
ENGLISH_FIGURES = (
    _ways(
        "date",
        "dates",
        {
            "14th of March": rf"\d\d?(?:st|nd|rd|th) of {_MONTH}",
            "14th March": rf"\d\d?(?:st|nd|rd|th) {_MONTH}",
            "14 March": rf"\d\d? {_MONTH}",
            "March 14th": r"\d\d?(?:st|nd|rd|th)\b",
            "March 14": r"\d\d?\b",
        },
        lead=dict.fromkeys(("March 14th", "March 14"), rf"{_MONTH}\.? "),
    ),
    _ways(
        "time",
        "times",
        {
            "3 p.m.": rf"{_CLOCK} [ap]\. ?m\b",
            "3p.m.": rf"{_CLOCK}[ap]\. ?m\b",
            "3 pm": rf"{_CLOCK} [ap]m\b",
            "3pm": rf"{_CLOCK}[ap]m\b",
            "3 PM": rf"{_CLOCK} [AP]\.?M\b",
            "3PM": rf"{_CLOCK}[AP]M\b",
            "3 o'clock": r"\d\d? o['’]clock",
        },
    ),
    _ways("decade", "decades", {"1990s": r"\d{3}0s\b", "1990's": r"(?:\d\d)?\d0['’]s\b"}),
    _ways(
        "percentage",
        "percentages",
        {"5%": r"[\d.]{1,8}%", "5 %": r"[\d.]{1,8} %", "5 percent": r"[\d.]{1,8} per ?cent"},
    ),
)
