"""The pictures. Each grows with the number of texts, so that its labels stay readable."""

from math import ceil
from typing import TYPE_CHECKING

import numpy as np

from whilst.errors import WhilstError
from whilst.report.exploring import Result
from whilst.report.exploring.labels import GREY, SMALL, label_points, looks, short
from whilst.report.exploring.summaries import group_names, title
from whilst.report.figures import COLOURS, new_figure, settle
from whilst.research.exploring.components import Components
from whilst.research.exploring.distances import Distances
from whilst.research.exploring.frequencies import UNKNOWN, Table
from whilst.research.exploring.rolling import Rolling
from whilst.research.exploring.trees import Tree, cluster_tree
from whilst.research.exploring.zeta import Zeta

if TYPE_CHECKING:
    from matplotlib.axis import Axis
    from matplotlib.figure import Figure

_ROW = 0.15
"""Inches for each label in a column of them."""
_MOST_LEAVES = 400
_MOST_LABELS = 120
_MOST_KEYS = 60
_LOADINGS = 40
_MARKERS = 30
_CURVES = 8


def figure(result: Result) -> "Figure":
    match result:
        case Table():
            raise WhilstError("a table of frequencies has no plot; save it as .csv")
        case Distances():
            drawn = _matrix(result)
        case Tree():
            drawn = _tree(result)
        case Components():
            return _map(result)
        case Rolling():
            drawn = _rolling(result)
        case Zeta():
            drawn = _zeta(result)
    drawn.suptitle(title(result)[-100:], fontsize=10)
    return drawn


def _name_texts(axis: "Axis", table: Table, order: list[int], most: int) -> None:
    order = order if len(order) <= most else []
    look = looks(table.authors)
    axis.set_ticks(range(len(order)), [short(table.texts[row]) for row in order], fontsize=SMALL)
    axis.set_tick_params(length=0)
    for label, row in zip(axis.get_ticklabels(), order, strict=True):
        label.set(color=look[table.authors[row]].colour, weight="normal" if table.authors[row] else "bold")


def _matrix(result: Distances) -> "Figure":
    """In the tree's order, so that a group shows as a dark square."""
    order = cluster_tree(result, "ward").order
    side = max(6, 2.5 + _ROW * min(len(order), _MOST_LABELS) * 0.85)
    drawn, (plot,) = new_figure(size=(side + 0.8, side))
    values = np.ma.masked_array(result.values[np.ix_(order, order)], np.eye(len(order), dtype=bool))
    drawn.colorbar(plot.imshow(values, cmap="viridis", interpolation="nearest"), shrink=0.5, label=result.measure)
    for axis in plot.xaxis, plot.yaxis:
        _name_texts(axis, result.table, order, _MOST_LABELS)
    plot.tick_params("x", labelrotation=90)
    return drawn


def _tree(tree: Tree) -> "Figure":
    """A branch has an author's colour as long as only their texts hang from it."""
    from matplotlib.collections import LineCollection

    table, order = tree.distances.table, tree.order
    look = looks(table.authors)
    drawn, (plot,) = new_figure(size=(7.5, max(3, 1 + _ROW * min(len(order), _MOST_LEAVES))))
    xs, ys = [0.0] * len(order), np.argsort(order).astype(float).tolist()
    colours = [look[author].colour for author in table.authors]
    owners: list[str | None] = list(table.authors)
    lines, inks = [], []
    for cluster in tree.clusters:
        first, *_, last = children = cluster.children
        owners.append(owners[first] if len({owners[child] for child in children}) == 1 else None)
        colours.append(GREY if owners[-1] is None else colours[first])
        xs.append(cluster.height)
        ys.append((ys[first] + ys[last]) / 2)
        lines += [[(xs[child], ys[child]), (xs[-1], ys[child])] for child in children]
        lines.append([(xs[-1], ys[first]), (xs[-1], ys[last])])
        inks += [*(colours[child] for child in children), colours[-1]]
        if cluster.support and len(order) <= _MOST_LEAVES:
            support = f"{100 * cluster.support:.0f}"
            plot.annotate(support, (xs[-1], ys[-1]), (-2, 2), textcoords="offset points", ha="right", fontsize=6.5)
    plot.add_collection(LineCollection(lines, colors=inks, linewidths=1.1, capstyle="projecting"))
    plot.set(xlim=(1.02 * max(xs) or 1, 0), ylim=(len(order) - 0.4, -0.9))
    plot.yaxis.tick_right()
    _name_texts(plot.yaxis, table, order, _MOST_LEAVES)
    plot.spines["left"].set_visible(False)
    if tree.sizes:
        plot.spines["bottom"].set_visible(False)
        plot.set(xticks=[], xlabel="Numbers are the per cent of trees with that cluster. Lengths mean nothing.")
    else:
        plot.set_xlabel("Distance at which clusters join")
    return drawn


def _map(result: Components) -> "Figure":
    """The texts, beside the features that pull hardest."""
    table, points = result.table, result.coordinates[:, :2]
    look, authors = looks(table.authors), np.array(table.authors, object)
    present = [author for author in look if author in table.authors]
    keyed = len(present) <= _MOST_KEYS
    side = 5.5 + min(len(points), _MOST_LABELS) / 25
    drawn, (texts, features) = new_figure(1, 2, size=(1.7 * side, side + 0.2 * keyed * ceil(len(present) / 6)))
    texts.get_gridspec().set_width_ratios([1.6, 1])  # type: ignore[union-attr]
    keys = []
    for author in present:
        (colour, marker), (xs, ys) = look[author], points[authors == author].T
        size = (24 if author else 70) / (1 if len(points) <= _MOST_LABELS else 2)
        keys.append(texts.scatter(xs, ys, s=size, color=colour, marker=marker, linewidths=0))
    if keyed:
        names = [short(author or "unknown author")[:24] for author in present]
        drawn.legend(keys, names, loc="outside lower center", ncols=6, frameon=False, fontsize=8)
    strongest = np.argsort(-np.hypot(*result.loadings[:, :2].T), kind="stable")[:_LOADINGS]
    pulls = result.loadings[strongest, :2]
    features.scatter(pulls[:, 0], pulls[:, 1], s=6, color=GREY)
    features.set_title(f"The {len(pulls)} strongest loadings", fontsize=9)
    features.set(xlabel="PC1", ylabel="PC2")
    texts.set(xlabel=f"PC1 ({result.explained[0]:.1%})", ylabel=f"PC2 ({result.explained[1]:.1%})")
    for plot in texts, features:
        plot.margins(0.12)
        plot.axhline(0, color="#dddddd", linewidth=0.8, linestyle="-", zorder=0)
        plot.axvline(0, color="#dddddd", linewidth=0.8, linestyle="-", zorder=0)
    drawn.suptitle(title(result), fontsize=10)
    settle(drawn)
    # The legend names the authors. In a crowd, only the texts in question get a label.
    rows = np.arange(len(points)) if len(points) <= _MOST_LABELS else np.flatnonzero(authors == UNKNOWN)[:_MOST_LABELS]
    titles = [short(table.texts[row].removeprefix(f"{authors[row]}_" if keyed else "")) for row in rows]
    label_points(texts, points[rows], titles, [look[author].colour for author in authors[rows]])
    label_points(features, pulls, [short(table.features[row]) for row in strongest], ["black"] * len(pulls))
    return drawn


def _rolling(result: Rolling) -> "Figure":
    """A band of sections above the curves of those who lead somewhere, or come closest."""
    drawn, (band, plot) = new_figure(2, 1, size=(10, 4.5), sharex=True)
    band.get_gridspec().set_height_ratios([1, 12])  # type: ignore[union-attr]
    scores = np.exp(result.scores) if result.probabilities else result.scores
    hands = {section.author for section in result.sections}
    closeness = (result.scores - result.scores.max(1, keepdims=True)).max(0)
    ranked = sorted(range(len(closeness)), key=lambda column: (result.authors[column] not in hands, -closeness[column]))
    shown = {result.authors[column]: scores[:, column] for column in ranked[: max(_CURVES, len(hands))]}
    look, centres = looks(shown), np.array(result.starts) + result.window / 2
    curves = [plot.plot(centres, own, color=look[author].colour, linestyle="-")[0] for author, own in shown.items()]
    for section in result.sections:
        band.axvspan(section.start, section.end, color=look[section.author].colour, linewidth=0)
        if section.start:
            plot.axvline(section.start, color=GREY, linestyle=":", linewidth=1)
    band.set_axis_off()
    plot.legend(curves, map(short, shown), loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    plot.set(xlim=(0, result.sections[-1].end), xlabel="Words, to the middle of the window")
    plot.set_ylabel("Probability" if result.probabilities else "Score")
    plot.xaxis.set_major_formatter("{x:,.0f}")
    return drawn


def _zeta(result: Zeta) -> "Figure":
    sides = result.preferred[:_MARKERS], result.avoided[:_MARKERS]
    drawn, plots = new_figure(1, 2, size=(9, 1.6 + 1.2 * _ROW * max(map(len, sides))), sharex=True)
    for plot, markers, name, colour in zip(plots, sides, group_names(result), COLOURS, strict=False):
        plot.barh(range(len(markers)), [abs(marker.zeta) for marker in markers], color=colour)
        plot.set_yticks(range(len(markers)), [short(marker.word) for marker in markers])
        plot.set_title(f"Preferred by {short(name)}", fontsize=9)
        plot.set(ylim=(max(map(len, sides)), -1), xlabel="Lead in the share of segments that hold the word")
    return drawn
