"""Reads a table of frequencies, as whilst, stylo, R, pandas or a spreadsheet saves it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from statistics import median

import numpy as np
from scipy import sparse

from whilst.analysts.protocol import Scores
from whilst.errors import WhilstError
from whilst.formats import limits
from whilst.formats.limits import Unreadable
from whilst.formats.plain import decode
from whilst.research.exploring.frequencies import UNKNOWN, Frequencies, check_size

HEADINGS = "text_id", "author_id"
"""With underscores, so that neither is taken for a word's column."""

_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d+)?(?:\s?%)?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GUARD = re.compile(r"^'(?='*\s*[=+\-@＝＋－＠])")
_TEXTS = re.compile(r"(?:text|file|doc|document|title|name|id|author)s?[ _]?(?:id|name)?", re.IGNORECASE)
_FEATURES = re.compile(r"(?:word|feature|token|term|type|n-?gram)s?", re.IGNORECASE)
_AUTHOR = re.compile(r"author[ _]?(id|name)?", re.IGNORECASE)
_TEXT_NAME = re.compile(r"\w_\w|\.txt$")
_NO_TABLE = "it is no table of frequencies, with a header and then rows of a name and numbers; texts go with --corpus"

Row = tuple[int, list[str]]
"""A line's number and its cells."""


def read_table(path: Path, encoding: str | None, warnings: list[str]) -> Frequencies:
    notes: list[str] = []
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        limits.check_size(len(data), limits.FILE_BYTES)
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise Unreadable("it is a workbook or an archive; save the table as CSV")
        found = _frequencies(*_grid(decode(data, encoding)[0]), notes)
    except OSError as error:
        raise WhilstError(f"{path}: {error.strerror}") from None
    except (Unreadable, WhilstError, csv.Error) as error:
        raise WhilstError(f"{path}: {error}") from None
    warnings += [f"{path}: {note}" for note in notes]
    return found


def _grid(text: str) -> tuple[list[str], list[Row]]:
    """The header and the rows below it, all of one width. The delimiter is the one that yields most numbers."""

    def rows(delimiter: str, most: int | None = None) -> list[Row]:
        lines = (line.strip(" \r\n") + "\n" for line in io.StringIO(text, newline=""))
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        cells = ([_GUARD.sub("", cell.strip()) for cell in row] for row in islice(reader, most))
        return [(reader.line_num, row) for row in cells if any(row)]

    def numbers(delimiter: str) -> int:
        try:
            return sum(bool(_NUMBER.fullmatch(cell)) for _, row in rows(delimiter, 30) for cell in row[1:])
        except csv.Error:
            return 0

    found = rows(max("\t;,| ", key=numbers))
    filled = [sum(map(bool, row)) for _, row in found]
    least = max(2, median(filled or [0]) - 1)
    start = next((index for index, count in enumerate(filled[:-1]) if count >= least), None)
    if start is None:
        raise Unreadable(_NO_TABLE)
    header = found[start][1]
    body = [(line, row) for line, row in found[start + 1 :] if row != header]
    while body and sum(map(bool, body[-1][1])) == 1:
        body.pop()  # A note under the table.
    if all(len(row) == len(header) + 1 for _, row in body) and any(row[-1] for _, row in body):
        header = ["", *header]  # R gives the column of names no heading.
    width = max(column for column, cell in enumerate(header, 1) if cell)
    for line, row in body:
        if len(row) < width or any(row[width:]):
            raise Unreadable(f"line {line} has {len(row):,} cells, and the header has {width:,}")
    used = [column for column in range(width) if header[column] or any(row[column] for _, row in body)]
    return [header[column] for column in used], [(line, [row[column] for column in used]) for line, row in body]


def _frequencies(header: list[str], body: list[Row], notes: list[str]) -> Frequencies:
    columns = [list(cells) for cells in zip(*(row for _, row in body), strict=True)]
    labelling = [index for index, cells in enumerate(columns) if _is_label(index, header[index], cells)]
    owner = next((index for index in labelling if _AUTHOR.fullmatch(header[index])), None)
    labelling.sort(key=lambda index: (index == owner, not _TEXTS.fullmatch(header[index])))
    # A first column like `id`, or with no heading, numbers the rows. It names them if nothing else does.
    numbered = not header[0] or _TEXTS.fullmatch(header[0]) or not labelling
    naming = 0 if numbered and labelling in ([], [owner]) else labelling[0]
    counting = [index for index in range(bool(numbered), len(columns)) if index not in labelling]
    if not counting:
        raise Unreadable(_NO_TABLE)
    names, headings = columns[naming], [header[index] for index in counting]
    if all(map(_NUMBER.fullmatch, headings)) and not _FEATURES.fullmatch(header[naming]):
        raise Unreadable("its first row holds numbers; it needs a header row that names the columns")
    values = _values([(line, [row[index] for index in counting]) for line, row in body], headings, notes)
    if _is_total(names[-1], values):
        names, values = names[:-1], values[:-1]
    if _is_total(headings[-1], values.T):
        headings, values = headings[:-1], values[:, :-1]
    if owner is None and not _rows_are_texts(header[naming], names, headings):
        names, headings, values = headings, names, values.T

    check_size(len(names))
    if not all(names):
        raise Unreadable("one of its texts has no name")
    name, times = Counter(names).most_common(1)[0]
    if times > 1:
        raise Unreadable(f"it has {times} texts called {name}; give each a name of its own")
    if not values.any(1).all():
        raise Unreadable(f"every frequency of {names[values.any(1).argmin()]} is 0")
    order = np.argsort(-values.sum(0), kind="stable")
    # A table in order of frequency was ranked by counts that it no longer shows, so its own order is the better one.
    ranked = header[0] == HEADINGS[0] or len(order) < 2 or np.corrcoef(order, np.arange(len(order)))[0, 1] >= 0.5
    if not ranked:
        headings, values = [headings[column] for column in order], values[:, order]
    if (values == values.round()).all():
        notes.append("it holds whole numbers, so they were taken as counts and divided by each text's total")
        values = 100 * values / values.sum(1, keepdims=True)
    prefixes = [name.partition("_")[0] if "_" in name else UNKNOWN for name in names]
    spellings: dict[str, str] = {}
    given = prefixes if owner is None else columns[owner][: len(names)]
    authors = [spellings.setdefault(author.casefold(), author) for author in given]
    return Frequencies(tuple(names), tuple(authors), headings, sparse.csr_array(values), "features")


def _is_label(column: int, heading: str, cells: Sequence[str]) -> bool:
    if heading.lower() in HEADINGS or (column < 2 and _AUTHOR.fullmatch(heading)):
        return True
    filled = [cell for cell in cells if cell]
    return 2 * sum(map(bool, map(_NUMBER.fullmatch, filled))) < len(filled)


def _values(body: list[Row], headings: Sequence[str], notes: list[str]) -> Scores:
    for line, row in body:
        for heading, cell in zip(headings, row, strict=True):
            if cell and not (_NUMBER.fullmatch(cell) and 0 <= _number(cell) < 1e100):
                raise Unreadable(f"line {line} has {cell[:30]!r} under {heading[:30]!r}, which is not a frequency")
    cells = [cell for _, row in body for cell in row]
    marked = [cell for cell in cells if "." in cell or "," in cell]
    commas = [cell for cell in marked if "," in cell]
    if 0 < len(commas) < len(marked) or (0 < len(marked) < len(cells) and all(map(_THOUSANDS.fullmatch, marked))):
        raise Unreadable(f"the mark in {(commas or marked)[0]} may set off thousands or decimals; write no thousands")
    if empty := cells.count(""):
        notes.append(f"took its empty cells as 0, {empty:,} in all")
    return np.array([_number(cell) for cell in cells]).reshape(len(body), -1)


def _number(cell: str) -> float:
    return float(cell.replace(",", ".").removesuffix("%") or 0)


def _is_total(name: str, values: Scores) -> bool:
    """Whether the last row only sums the others. "Total" is a word too."""
    return name.lower() in ("total", "sum", "grand total") and np.allclose(values[-1], values[:-1].sum(0), rtol=0.01)


def _rows_are_texts(corner: str, names: Sequence[str], headings: Sequence[str]) -> bool:
    if _TEXTS.fullmatch(corner) or _FEATURES.fullmatch(corner):
        return bool(_TEXTS.fullmatch(corner))
    down, across = (2 * sum(map(bool, map(_TEXT_NAME.search, side))) > len(side) for side in (names, headings))
    if down == across:
        raise Unreadable(
            "its rows could be texts or words; head the first column `text` or `word`, or name texts Author_Title"
        )
    return down
