"""A reproduced paper as a folder: a Markdown summary, a CSV file for each table and a PNG file for each figure."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from whilst.formats.saving import Input, save
from whilst.report.figures import save_figure
from whilst.report.safe import csv_text, one_line

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SUMMARY = "summary.md"

_MOST_ROWS = 40
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#@]|(?<=\w):(?=//)|(?<=www)\.")


@dataclass(frozen=True)
class Table:
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Plot:
    name: str
    figure: "Figure"


@dataclass(frozen=True)
class Section:
    """The title and text are plain text, which may quote a user's names and words."""

    title: str
    text: str
    parts: Sequence[Table | Plot] = ()


def write_reproduction(sections: Iterable[Section], out: Path, inputs: Sequence[Input] = ()) -> Path:
    """Write the files into a folder, and return the summary's path. The first section's title heads the page."""
    out.mkdir(parents=True, exist_ok=True)
    blocks: list[str] = []
    for section in sections:
        blocks += f"{'##' if blocks else '#'} {_plain(section.title)}", _plain(section.text)
        for part in section.parts:
            if isinstance(part, Plot):
                save_figure(part.figure, out / f"{part.name}.png", inputs)
                blocks.append(f"![{part.name.replace('-', ' ')}]({part.name}.png)")
            else:
                save(out / f"{part.name}.csv", csv_text([part.header, *part.rows]).encode(), inputs=inputs)
                link = f"[{part.name}.csv]({part.name}.csv)"
                blocks += (
                    [_markdown(part), link] if len(part.rows) <= _MOST_ROWS else [f"{link}: {len(part.rows):,} rows"]
                )
    save(out / SUMMARY, ("\n\n".join(blocks) + "\n").encode(), inputs=inputs)
    return out / SUMMARY


def percent(share: float, digits: int = 1) -> float:
    return round(100 * float(share), digits)


def _markdown(table: Table) -> str:
    rows = [table.header, ["---"] * len(table.header), *table.rows]
    return "\n".join(f"| {' | '.join(_plain(str(cell)) for cell in row)} |" for row in rows)


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
