"""How every plot is made and saved: no global state, no metadata, and users' text drawn as it is."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whilst.errors import WhilstError
from whilst.formats.saving import Input, save

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.text import Text

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
"""Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness."""

_NO_METADATA: dict[str, dict[str, None]] = {
    ".png": dict.fromkeys(["Software"]),
    ".svg": dict.fromkeys(["Creator", "Date", "Format", "Type"]),
    ".pdf": dict.fromkeys(["Creator", "Producer", "CreationDate"]),
}
_STYLE: dict[Any, Any] = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    "svg.fonttype": "none",  # The viewer's fonts then draw any script.
    "svg.hashsalt": "fixed",
    "text.parse_math": False,
    "text.usetex": False,
}


def new_figure(
    rows: int = 1, columns: int = 1, *, size: tuple[float, float] | None = None, **shared: Any
) -> tuple["Figure", list["Axes"]]:
    """A figure and its axes, row by row. `size` is in inches, and `shared` takes `sharex` and `sharey`."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):
        figure = Figure(figsize=size or (1 + 4 * columns, 0.5 + 3 * rows), layout="constrained")
        axes = list(figure.subplots(rows, columns, squeeze=False, **shared).flat)
    for plot in axes:
        plot.set_prop_cycle(color=COLOURS * 3, linestyle=[style for style in ("-", "--", ":") for _ in COLOURS])
    return figure, axes


def plot_path(path: str | Path) -> Path:
    """The path, if a plot can be saved there. Ask before long work, not after it."""
    path = Path(path)
    if path.suffix.lower() not in _NO_METADATA:
        raise WhilstError(f"{path}: a plot's name must end in {', '.join(_NO_METADATA)}")
    if not path.parent.is_dir():
        raise WhilstError(f"{path}: its folder does not exist")
    return path


def settle(figure: "Figure") -> None:
    """Lay a figure out for good, so that labels can be placed by where things are on the page."""
    with _drawing(figure):
        figure.draw_without_rendering()
    figure.set_layout_engine("none")


def save_figure(figure: "Figure", path: str | Path, inputs: Iterable[Input] = ()) -> list[str]:
    """Write a PNG, SVG or PDF file, by the path's suffix, and return warnings."""
    suffix, drawn = plot_path(path).suffix.lower(), io.BytesIO()
    with _drawing(figure) as texts:
        lacking = "" if suffix == ".svg" else _choose_fonts(texts)
        figure.savefig(drawn, format=suffix[1:], dpi=150, metadata=_NO_METADATA[suffix])
    save(path, drawn.getvalue(), inputs=inputs)
    return [f"{path}: no installed font has {lacking[:10]}; an SVG leaves fonts to its viewer"] if lacking else []


@contextmanager
def _drawing(figure: "Figure") -> "Iterator[list[Text]]":
    """The figure's texts, of which none will be read as mathtext."""
    from matplotlib import rc_context
    from matplotlib.text import Text
    from matplotlib.ticker import LogFormatterMathtext, NullFormatter

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"Glyph \d+ .*missing from|Matplotlib currently does not support")
        for axis in (axis for plot in figure.axes for axis in (plot.xaxis, plot.yaxis)):
            # A logarithmic axis writes its own labels in mathtext.
            if isinstance(axis.get_major_formatter(), LogFormatterMathtext):
                axis.set_major_formatter("{x:,g}")
            if isinstance(axis.get_minor_formatter(), LogFormatterMathtext):
                axis.set_minor_formatter(NullFormatter())
        for text in (texts := figure.findobj(Text)):
            text.set(parse_math=False, usetex=False)
        yield texts


def _choose_fonts(texts: "Sequence[Text]") -> str:
    """Give the texts installed fonts for scripts that the usual one lacks. Returns the characters that none has."""
    from matplotlib import font_manager

    def outside(file: str, characters: set[str]) -> set[str]:
        with suppress(OSError, RuntimeError):
            known = font_manager.get_font(file).get_charmap()
            return {character for character in characters if ord(character) not in known}
        return characters

    families = ["DejaVu Sans"]
    lacking = outside(font_manager.findfont(families[0]), set("".join(text.get_text() for text in texts)) - {"\n"})
    for font in sorted(font_manager.fontManager.ttflist, key=lambda font: (font.weight != 400, font.name)):
        if (
            lacking
            and not re.search("Last ?Resort|Emoji", font.name)
            and (rest := outside(font.fname, lacking)) != lacking
        ):
            families.append(font.name)
            lacking = rest
    for text in texts if families[1:] else ():
        text.set_fontfamily(families)
    return "".join(sorted(lacking))
