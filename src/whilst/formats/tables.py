"""CSV and JSON Lines files with a column of authors and a column of texts."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from whilst.formats import limits
from whilst.formats.limits import Unreadable
from whilst.formats.plain import decode
from whilst.formats.source import Collection, Record

_AUTHOR = ("author", "authorname", "authorid", "writer", "sender", "from", "user", "username", "name", "label")
_TEXT = ("text", "body", "content", "message", "comment", "post", "document")
_TITLE_ROWS = 20


def collect(kind: str, data: bytes, encoding: str | None) -> Collection:
    text = decode(data, encoding)[0]
    records, skipped = [], []
    for author, body in _csv(text) if kind == "csv" else _json_lines(text):
        if author.strip() and body.strip():
            records.append(Record(" ".join(author.split()), re.sub(r"\r\n?", "\n", body).strip()))
        else:
            skipped.append("rows: it lacks an author or a text")
    return Collection(tuple(records), tuple(skipped))


def _csv(text: str) -> Iterator[tuple[str, str]]:
    """The delimiter is the one under which a row near the top names both columns."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=delimiter != "\t")
        header = next((row for row in islice(rows, _TITLE_ROWS) if _columns(row)), None)
        if header and (columns := _columns(header)):
            break
    else:
        raise Unreadable(_no_columns("its header row"))
    author, body = map(header.index, columns)
    for row in rows:
        if any(cell.strip() for cell in row[len(header) :]):
            raise Unreadable(f"line {rows.line_num} has more cells than the header; put texts in double quotes")
        if row != header and any(cell.strip() for cell in row):
            cells = row + [""] * len(header)
            yield cells[author], cells[body]


def _json_lines(text: str) -> Iterator[tuple[str, str]]:
    found = False
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError:
            raise Unreadable(f"line {number} is not JSON; each line must be one whole object") from None
        columns = _columns(row) if isinstance(row, dict) else None
        if not (columns or found):
            raise Unreadable(_no_columns(f"line {number}"))
        found = True
        author, body = (row[column] for column in columns) if columns else ("", "")
        yield str(author) if isinstance(author, str | int) else "", body if isinstance(body, str) else ""


def _columns(names: Iterable[str]) -> tuple[str, str] | None:
    plain = {re.sub(r"[\W_]", "", name).lower(): name for name in names}
    author, body = (next((plain[name] for name in wanted if name in plain), None) for wanted in (_AUTHOR, _TEXT))
    return (author, body) if author and body else None


def _no_columns(where: str) -> str:
    return f"{where} must name a column `author` and a column `text`"
