"""CSV and JSON files with a column of authors, and a column either of texts or of file names."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from whilst.formats import limits
from whilst.formats.chats import discord
from whilst.formats.chats.messages import moment
from whilst.formats.kinds import SUFFIXES, suffix_of
from whilst.formats.limits import Unreadable
from whilst.formats.source import Collection, Record

NEITHER = "it is neither a Slack, Telegram or Discord export nor a list with the keys `author` and `text`"

_AUTHOR = (
    "author",
    "authorname",
    "authors",
    "authorid",
    "writer",
    "sender",
    "from",
    "user",
    "username",
    "name",
    "label",
)
_TEXT = ("text", "body", "content", "message", "comment", "post", "document")
_FILE = ("filename", "filenames", "file", "files", "filepath", "path", "fname", "textfile", "fileid")
_KEY = ("id", "docid", "doc", "textid", "xmlid", "idno", "name", "title")
"""These may name files too, in a table that has no texts."""
_DATE = ("date", "timestamp", "datetime", "time", "created", "createdat", "createdutc", "sent")
_TITLE_ROWS = 20
_SEPARATING_TAB = re.compile(r"(?<=[^\r\n])\t")
"""At the start of a line, a tab indents a paragraph."""
_DELIMITERS = ",;\t|"

Row = Mapping[str, Any]


def delimited(name: str, text: str) -> Collection:
    """The delimiter is the one under which a row near the top names the columns."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    lines = io.StringIO(text, newline="").readlines()
    for number, line in enumerate(lines[:_TITLE_ROWS]):
        for delimiter in _DELIMITERS:
            header = [cell.strip() for cell in _cells(line, delimiter)]
            rows = _rows(lines, number + 1, delimiter, header)
            if discord.is_own_message(header):
                return discord.own_messages(name, rows)
            if discord.is_table(header):
                return discord.table(rows)
            if _is_usable(header):
                return _collection(list(rows), header)
    raise Unreadable("its header row must name a column `author`, and a column `text` or `filename`")


def lists_files(start: str) -> bool:
    """Whether a text file's first line is the header of a table of file names and authors."""
    line = start.lstrip().partition("\n")[0].partition("\r")[0]
    if "author" not in line.lower():
        return False
    headers = (_cells(line, delimiter) for delimiter in _DELIMITERS)
    return any(_column(header, _FILE) and _column(header, _AUTHOR[:3]) for header in headers)


def json_lines(text: str) -> Collection:
    rows = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if line.strip():
            try:
                rows.append(row if isinstance(row := json.loads(line), dict) else {})
            except ValueError:
                raise Unreadable(f"line {number} is not JSON; each line must be one whole object") from None
    return objects(rows) if rows else Collection()


def objects(rows: Sequence[Row]) -> Collection:
    keys = list({key: None for row in rows for key in row})
    if not _is_usable(keys):
        raise Unreadable(NEITHER)
    return _collection(rows, keys)


def _is_usable(header: Sequence[str]) -> bool:
    if _column(header, _TEXT + _FILE):
        return bool(_column(header, _AUTHOR))
    return bool(_column(header, _KEY) and _column(header, _AUTHOR[:3]))


def _collection(rows: Sequence[Row], header: Sequence[str]) -> Collection:
    author, body, file, date = (_column(header, names) for names in (_AUTHOR, _TEXT, _FILE, _DATE))
    # Beside file names, a column such as `comment` is about the text.
    if not body or (file and not _column(header, _TEXT[:4])):
        return _file_authors(rows, file or _column(header, _KEY), author)
    if rows and all(_is_file_name(_cell(row, body)) for row in rows):
        return _file_authors(rows, body, author)
    records, skipped = [], []
    for row in rows:
        if (name := " ".join(_cell(row, author).split())) and (text := _cell(row, body)):
            records.append(Record(name, re.sub(r"\r\n?", "\n", text), time=moment(row.get(date)) if date else None))
        else:
            skipped.append("rows: it lacks an author or a text")
    return Collection(tuple(records), tuple(skipped))


def _file_authors(rows: Iterable[Row], file: str, author: str) -> Collection:
    authors: dict[str, str] = {}
    for row in rows:
        path, name = _cell(row, file), " ".join(_cell(row, author).split())
        if path and name and authors.setdefault(path, name) != name:
            raise Unreadable(f"it gives {path} to both {authors[path]} and {name}")
    if not authors:
        raise Unreadable("it has no column `text`, and no row with both a file's name and an author")
    return Collection(file_authors=authors)


def _rows(lines: list[str], start: int, delimiter: str, header: list[str]) -> Iterator[dict[str, str]]:
    while start < len(lines):
        cells, used = _row(lines, start, delimiter, len(header))
        start += used
        if any(cell.strip() for cell in cells[len(header) :]):
            raise Unreadable(f"line {start} has more cells than the header; put texts in double quotes")
        if cells != header and any(cell.strip() for cell in cells):
            yield dict(zip(header, cells + [""] * len(header), strict=False))


def _row(lines: list[str], start: int, delimiter: str, width: int) -> tuple[list[str], int]:
    """The cells of the row that starts there, and how many lines it takes.

    Spreadsheets quote the cells of a TSV, but other programs don't, and then a quotation mark is only a character.
    """
    rest = (lines[at] for at in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=True)
    try:
        cells = next(reader)
        whole_row = delimiter == "\t" and reader.line_num > 1 and lines[start].count("\t") >= width - 1
        if not (whole_row and any(len(_SEPARATING_TAB.findall(cell)) >= width - 1 for cell in cells)):
            return cells, reader.line_num
    except csv.Error:
        if delimiter != "\t":
            if lines[start].count('"') % 2:
                raise Unreadable(
                    f'line {start + 1} has a quotation mark that is never closed; inside a quoted text, write " as ""'
                ) from None
            return _cells(lines[start], delimiter), 1
    return [_unquoted(cell) for cell in lines[start].rstrip("\r\n").split("\t")], 1


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != "\t"), [])


def _unquoted(cell: str) -> str:
    return cell[1:-1] if re.fullmatch(r'"[^"]*"', cell) else cell


def _cell(row: Row, column: str) -> str:
    return str(value).strip() if isinstance(value := row.get(column), str | int) else ""


def _is_file_name(text: str) -> bool:
    return suffix_of(text) in SUFFIXES and text.count(" ") < 8


def _column(header: Iterable[str], wanted: Iterable[str]) -> str:
    """The column with the first of these names, or an empty string."""
    plain = {re.sub(r"[\W_]", "", name).lower(): name for name in header}
    return next((plain[name] for name in wanted if name in plain), "")
