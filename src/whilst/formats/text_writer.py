"""A document's blocks as plain text."""

from collections import Counter
from itertools import groupby
from string import ascii_lowercase

from whilst.text.document import Block, Document
from whilst.text.prose import Run


def write_text(document: Document) -> tuple[str, tuple[str, ...]]:
    """The text, and what plain text can't show."""
    calls = [run.note for block in document.blocks for run in block.runs if run.note]
    notes = {note: number for number, note in enumerate(calls, 1)}
    counts: Counter[tuple[int, int]] = Counter()

    def text_of(block: Block) -> str:
        parts = (f"[{notes[run.note]}]" if run.note else _plain(document.text, run) for run in block.runs)
        return "".join(parts).rstrip()

    paragraphs = []
    for (kind, number), group in groupby(document.blocks, lambda block: (block.kind, block.number)):
        blocks = list(group)
        if kind == "cell":
            rows = [list(row) for _, row in groupby(blocks, lambda block: block.cell[0])]
            paragraphs.append("\n".join(_row({block: text_of(block) for block in row}) for row in rows))
        elif kind == "item":
            lines = []
            for block in blocks:
                counts[number, block.level] += 1
                counts[number, block.level + 1] = 0
                mark = f"{_numeral(counts[number, block.level], block.numerals)}." if number else "-"
                lines.append(f"{'  ' * block.level}{mark} {text_of(block)}")
            paragraphs.append("\n".join(lines))
        else:
            mark = f"[{notes[number]}] " if kind == "note" and number in notes else ""
            texts = [text_of(block) for block in blocks]
            paragraphs.append(mark + "\n\n".join(_quoted(text) if kind == "quote" else text for text in texts))
    marks = {mark for block in document.blocks for run in block.runs for mark in run.marks} - {"code"}
    lost = (f"the look of text ({', '.join(sorted(marks))}); a .docx keeps it",) if marks else ()
    return "\n\n".join(paragraphs) + "\n", lost


def _plain(text: str, run: Run) -> str:
    """Without their look, 10⁶ would read as 106, and struck words as meant."""
    own = text[run.start : run.end]
    if "strike" in run.marks:
        return f"~~{own}~~"
    return f"^{own}" if "superscript" in run.marks and own not in ("st", "nd", "rd", "th") else own


def _numeral(count: int, numerals: str) -> str:
    if numerals.endswith("Letter") and count <= 26:
        numeral = ascii_lowercase[count - 1]
    elif numerals.endswith("Roman") and count < 40:
        numeral = "x" * (count // 10) + ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")[count % 10]
    else:
        numeral = str(count)
    return numeral.upper() if numerals.startswith("upper") else numeral


def _row(texts: dict[Block, str]) -> str:
    line, column = "", 0
    for block, text in texts.items():
        line += "\t" * min(block.cell[1] - column, 63) or " " * bool(line)
        line, column = line + text, block.cell[1]
    return line


def _quoted(text: str) -> str:
    return "> " + text.replace("\n", "\n> ")
