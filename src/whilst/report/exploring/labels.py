"""Colours for authors, and labels that keep out of each other's way."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.report.safe import one_line
from whilst.research.exploring.frequencies import UNKNOWN

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SMALL = 7.5
"""The size of a text's label, in points."""
GREY = "#777777"

_COLOURS = (
    "#0072b2", "#d55e00", "#00805c", "#b04a8a", "#a87400", "#6a3d9a", "#c1121f", "#0f9bb3", "#6b4226", "#6b8e00",
    "#1b2a80", "#f0308c", "#1faa3c", "#8f6bff", "#7a0c3c", "#e08e00", "#2f4f4f", "#e8665a", "#2b4bff", "#b800c4",
)  # fmt: skip
"""Dark enough to read as text. Their number shares no factor with the markers', so pairs seldom repeat."""
_MARKERS = "os^DvPX"
_LONGEST = 40


class Look(NamedTuple):
    colour: str
    marker: str


def looks(authors: Iterable[str]) -> dict[str, Look]:
    named = enumerate(sorted(set(authors) - {UNKNOWN}))
    known = {name: Look(_COLOURS[n % len(_COLOURS)], _MARKERS[n % len(_MARKERS)]) for n, name in named}
    return {**known, UNKNOWN: Look("black", "*")}


def short(name: str) -> str:
    """Cut in the middle, since the start names the author and the end tells their texts apart."""
    name = one_line(name)
    return name if len(name) <= _LONGEST else f"{name[: _LONGEST // 2]}…{name[1 - _LONGEST // 2 :]}"


def label_points(plot: "Axes", points: Scores, labels: Sequence[str], colours: Sequence[str]) -> None:
    """Put each label in the nearest free place, with a line to its point if that is far. The layout must be final."""
    per_point = plot.figure.dpi / 72
    spots, frame = plot.transData.transform(points) / per_point, np.array(plot.bbox.extents) / per_point
    taken = np.hstack([spots - 3.5, spots + 3.5])
    turns = np.radians([0, 180, 90, 270, 30, 150, 210, 330, 60, 120, 240, 300])
    reaches = np.repeat(np.arange(5, 90, 5), len(turns))
    ways = np.tile(np.column_stack([np.cos(turns), np.sin(turns)]), (len(reaches) // len(turns), 1))
    crowding = (np.linalg.norm(spots[:, None] - spots, axis=2) < 30).sum(1)
    for row in np.argsort(-crowding, kind="stable"):
        half = np.array([sum(0.62 if ord(c) < 0x2E80 else 1 for c in labels[row]) * SMALL / 2 + 1, 0.6 * SMALL])
        offsets = ways * reaches[:, None] + ways / np.abs(ways).max(1, keepdims=True) * half
        low, high = spots[row] + offsets - half, spots[row] + offsets + half
        shared = np.minimum(high[:, None], taken[:, 2:]) - np.maximum(low[:, None], taken[:, :2])
        outside = (low < frame[:2]).any(1) | (high > frame[2:]).any(1)
        best = int(np.argmin(shared.clip(0).prod(2).sum(1) + 1e6 * outside))
        taken = np.vstack([taken, [*low[best], *high[best]]])
        line = {"arrowstyle": "-", "color": colours[row], "linewidth": 0.4, "shrinkA": 0, "shrinkB": 2}
        plot.annotate(
            labels[row],
            tuple(points[row]),
            tuple(offsets[best]),
            textcoords="offset points",
            arrowprops=line if reaches[best] > 5 else None,
            bbox={"pad": 0, "facecolor": "none", "edgecolor": "none"},
            color=colours[row],
            fontsize=SMALL,
            ha="center",
            va="center",
            in_layout=False,
        )
