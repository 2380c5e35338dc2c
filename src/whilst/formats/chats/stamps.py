"""The date and time that open each WhatsApp message, as phones spell them in every locale."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_PART = rf"(?:\d{{1,4}}|(?i:{'|'.join(_MONTHS)})[a-z]{{0,6}})"
_DATE = rf"{_PART}[./年 -] ?{_PART}[./月, -] ?\d{{1,4}}"
_CLOCK = r"\d{1,2}(?:[:.]|\sh\s)\d\d(?:(?:[:.]|\smin\s)\d\d)?"
_WORDS = r"[^\d\[\]:\n]{0,16}?"
"""Such as `klo`, `p. m.` or `下午`, with their commas and spaces."""
STAMP = re.compile(
    rf"(?P<open>\[)?(?P<stamp>{_DATE}(?!\d){_WORDS}{_CLOCK}{_WORDS}|{_CLOCK}(?!\d){_WORDS}{_DATE})"
    r"(?(open)\]:?\s?|(?:\s[-–]|:)\s)"
)
_DATE_FIRST = re.compile(rf"({_DATE})(?!\d)(\D*)({_CLOCK})(\D*)")
_CLOCK_FIRST = re.compile(rf"({_CLOCK})(\D*?)({_DATE})")
_AFTERNOON = re.compile(
    r"p\.?\s?m|nachm|abends|mittags|tarde|noche|noite|下午|晚上|傍晚|中午|午後|오후|م|ös|μ\.μ|\bch\b", re.I
)
_MORNING = re.compile(r"a\.?\s?m\b|vorm|nachts|madrugada|上午|凌晨|午夜|午前|오전|ص|öö|π\.μ|\bsa\b", re.I)
_ORDERS = {"day/month/year": (2, 1, 0), "month/day/year": (2, 0, 1), "year/month/day": (0, 1, 2)}
_BUDDHIST_ERA = 543


def times(stamps: Sequence[str]) -> tuple[list[float | None], str | None]:
    """Each stamp's time, taken as UTC, and the order of day and month if it had to be guessed.

    One phone wrote them all, so the order is the one under which they are dates, in sequence and closest together.
    """
    parts = [_split(stamp) for stamp in stamps]
    dates = list(dict.fromkeys(date for date, _ in parts))
    readings = {order: [_midnight(date, places) for date in dates] for order, places in _ORDERS.items()}
    best, second = sorted(readings, key=lambda order: (*_faults(readings[order]), _span(readings[order])))[:2]
    tied = _faults(readings[best]) == _faults(readings[second]) and readings[best] != readings[second]
    dotted = bool(dates) and "." in dates[0]
    days = dict(zip(dates, readings[best], strict=True))
    found = [None if (day := days[date]) is None else day + seconds for date, seconds in parts]
    return found, best if tied and not dotted else None


def _split(stamp: str) -> tuple[str, int]:
    """The date as it is spelt, and the seconds since midnight."""
    if match := _DATE_FIRST.fullmatch(stamp):
        date, clock, words = match[1], match[3], match[2] + match[4]
    elif match := _CLOCK_FIRST.fullmatch(stamp):
        clock, words, date = match.groups()
    else:
        return "", 0
    hour, minute, second, *_ = *map(int, re.findall(r"\d+", clock)), 0
    if hour <= 12 and _AFTERNOON.search(words):
        hour = hour % 12 + 12
    elif hour == 12 and _MORNING.search(words):
        hour = 0
    return date, 3600 * hour + 60 * minute + second


def _midnight(date: str, places: tuple[int, int, int]) -> float | None:
    try:
        parts = re.findall(r"\d+|[a-z]+", date.lower())
        year, month, day = (parts[place] for place in places)
        number = int(year) + 2000 * (len(year) <= 2)
        number -= _BUDDHIST_ERA * (number > 2500)
        if not 2000 <= number < 2100:
            return None
        ordinal = int(month) if month.isdecimal() else _MONTHS.index(month[:3]) + 1
        return datetime(number, ordinal, int(day), tzinfo=UTC).timestamp()
    except (ValueError, IndexError):
        return None


def _faults(days: Sequence[float | None]) -> tuple[int, int]:
    return days.count(None), sum(later < earlier for earlier, later in pairwise(filter(None, days)))


def _span(days: Sequence[float | None]) -> float:
    known = list(filter(None, days))
    return max(known) - min(known) if known else 0
