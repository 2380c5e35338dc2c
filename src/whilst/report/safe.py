"""Keeps users' text inert in a terminal or a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Rows = list[Sequence[object]]

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def printable(text: str) -> str:
    """The text with each character that could drive a terminal spelt out as an escape. Lines and tabs stay."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """For a name or an excerpt, which must not start a line of its own either."""
    return printable(" ".join(text.split()))


def aligned(rows: Rows) -> str:
    """Columns that are never wrapped or cut, so that a path can be copied and the output searched."""
    from rich.cells import cell_len

    cells = [[one_line(str(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) + 2 for column in zip(*cells, strict=True)]
    padded = ((cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)) for row in cells)
    return "\n".join("".join(row).rstrip() for row in padded)


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """A table in which no text cell can be read as a formula."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([_cell(value) for value in row] for row in rows)
    return out.getvalue()


def _cell(value: object) -> object:
    return ("'" if _FORMULA.match(value) else "") + printable(value) if isinstance(value, str) else value
