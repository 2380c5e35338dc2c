"""Unmasking curves as terminal text, a table and a plot."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from whilst.report.figures import COLOURS, new_figure
from whilst.report.safe import one_line
from whilst.research.unmasking import Unmasked

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LONGEST_LABEL = 30
_NOTE = (
    "Each number is how often a classifier tells the two apart, as round by round its best words are taken away.\n"
    "A curve that falls sooner than the others' suggests one author. It is not proof, and a slow fall does not rule\n"
    "the author out. Compare the curves with each other: the way words are picked can take them below 0.50."
)


def unmasking_text(results: Sequence[Unmasked]) -> str:
    blocks = [
        f"{one_line(result.file)}: {one_line(result.author)} ranks {result.rank} of {result.compared}, "
        f"score {result.score:+.2f}{'' if result.enough_text else ' (too little text to rely on)'}\n"
        f"  against the author  {' '.join(f'{accuracy:.2f}' for accuracy in result.curve)}\n"
        f"  against the others  {' '.join(f'{accuracy:.2f}' for accuracy in result.others)}"
        for result in results
    ]
    return "\n\n".join([*blocks, _NOTE])


def unmasking_rows(results: Sequence[Unmasked]) -> list[Sequence[object]]:
    rows = [
        (result.file, result.author, str(result.enough_text).lower(), step, round(own, 4), round(others, 4))
        for result in results
        for step, (own, others) in enumerate(zip(result.curve, result.others, strict=True))
    ]
    return [("file", "author", "enough_text", "round", "accuracy", "others"), *rows]


def unmasking_figure(results: Sequence[Unmasked]) -> "Figure":
    """Files get a colour each while colours last, and otherwise the author and the others do."""
    figure, (plot,) = new_figure(size=(7, 4.2))
    author, few = one_line(results[0].author)[:_LONGEST_LABEL], 1 < len(results) <= len(COLOURS)
    legend = []
    for number, result in enumerate(results):
        own, other = (COLOURS[number],) * 2 if few else COLOURS[:2]
        (line,) = plot.plot(result.curve, color=own, linestyle="-", marker=".")
        (crowd,) = plot.plot(result.others, color=other, linestyle="--", linewidth=1)
        if few:
            legend.append((line, f"File {one_line(PurePath(result.file).name)[:_LONGEST_LABEL]}"))
        elif not legend:
            legend = [(line, f"Against {author}"), (crowd, "Against the others")]
    plot.legend(*zip(*legend, strict=True), loc="upper left", bbox_to_anchor=(1, 1))
    plot.axhline(0.5, color="grey", linestyle=":")
    short = sum(not result.enough_text for result in results)
    caveat = f"\nToo little text to rely on for {short} of {len(results)}" if short else ""
    plot.set(xlabel="Round", ylabel="Accuracy", ylim=(0, 1.03))
    plot.set_title(f"Against {author} (solid) and the others' mean (dashed){caveat}")
    return figure
