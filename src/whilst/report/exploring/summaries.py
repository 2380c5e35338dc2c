"""Each result in a few lines for the terminal, and its title."""

from itertools import zip_longest

import numpy as np

from whilst.report.exploring import Result
from whilst.report.safe import Rows, aligned, one_line
from whilst.research.exploring.components import Components
from whilst.research.exploring.distances import Distances
from whilst.research.exploring.frequencies import Table
from whilst.research.exploring.rolling import Rolling
from whilst.research.exploring.trees import Tree
from whilst.research.exploring.zeta import Marker, Zeta

_FEATURES_SHOWN = 8
_MARKERS_SHOWN = 20


def title(result: Result) -> str:
    match result:
        case Table():
            return f"{len(result.texts):,} texts, {len(result.features):,} most frequent {result.unit}"
        case Distances():
            return f"{result.measure}, {title(result.table)}"
        case Tree(sizes=()):
            return f"{title(result.distances)}, {result.linkage.capitalize()} linkage"
        case Tree(sizes=sizes, distances=found):
            span = f"{sizes[0]:,} to {sizes[-1]:,} most frequent {found.table.unit}"
            return f"Consensus of {len(sizes)} trees: {found.measure}, {span}"
        case Components():
            return f"Principal components, {title(result.table)}"
        case Rolling():
            return f"{one_line(result.file)}, in {len(result.starts):,} windows of {result.window:,} words"
        case Zeta():
            return "Zeta, on {:,} and {:,} segments of {:,} words".format(*result.segments, result.segment)
    raise TypeError(f"{type(result).__name__} is no result of an exploration")


def group_names(result: Zeta) -> list[str]:
    names = (group if len(group) < 4 else (f"{group[0]} and {len(group) - 1} others",) for group in result.groups)
    return [one_line(", ".join(group)) for group in names]


def summary(result: Result) -> str:
    match result:
        case Table():
            parts = _table(result)
        case Distances():
            parts = [_neighbours(result), *_agreement(result)]
        case Tree(sizes=()):
            parts = [_drawn(result), *_agreement(result.distances)]
        case Tree():
            parts = [_drawn(result), "Each number is the share of the trees that have that cluster."]
        case Components():
            parts = _components(result)
        case Rolling():
            parts = _sections(result)
        case Zeta():
            parts = _markers(result)
    return "\n\n".join([title(result), *parts])


def _table(table: Table) -> list[str]:
    shown = table.first(_FEATURES_SHOWN)
    rows = [(text, *(f"{value:.3f}" for value in row)) for text, row in zip(shown.texts, shown.values, strict=True)]
    return [aligned([("Text", *shown.features), *rows]), "These are the first columns; --csv FILE writes them all."]


def _neighbours(result: Distances) -> str:
    texts = result.table.texts
    rows = [(texts[row], texts[other], f"{result.values[row, other]:.3f}") for row, other in enumerate(result.nearest)]
    return aligned([("Text", "Nearest", "Distance"), *rows])


def _agreement(result: Distances) -> list[str]:
    right, judged = result.agreement
    if not judged:
        return []
    return [f"The nearest known text is by the same author for {right:,} of {judged:,} ({right / judged:.0%})."]


def _drawn(tree: Tree) -> str:
    texts, lines = tree.distances.table.texts, []
    for node, path in tree.walk():
        if node < len(texts):
            label = one_line(texts[node])
        else:
            cluster = tree.clusters[node - len(texts)]
            label = f"{cluster.support:.0%}" if cluster.support else "all" if tree.sizes else f"{cluster.height:.3f}"
        stems = ["   " if last else "│  " for last in path[:-1]] + ["└─ " if last else "├─ " for last in path[-1:]]
        lines.append("".join(stems) + label)
    return "\n".join(lines)


def _components(result: Components) -> list[str]:
    table = result.table
    places = [
        (text, f"{x:+.2f}", f"{y:+.2f}") for text, (x, y, *_) in zip(table.texts, result.coordinates, strict=True)
    ]
    poles: Rows = [("Component", "Variance", "Direction", "Strongest loadings")]
    for column in range(2):
        for sign, name, share in (1, f"PC{column + 1}", f"{result.explained[column]:.1%}"), (-1, "", ""):
            pull = sign * result.loadings[:, column]
            strongest = [table.features[row] for row in np.argsort(-pull)[:_FEATURES_SHOWN] if pull[row] > 0]
            poles.append((name, share, "+" if sign > 0 else "-", " ".join(strongest)))
    return [aligned([("Text", "PC1", "PC2"), *places]), aligned(poles)]


def _sections(result: Rolling) -> list[str]:
    rows = [(f"{one.start + 1:,} to {one.end:,}", one.author, f"{one.opening} …") for one in result.sections]
    note = (
        "A seam is only known to within a window, and a passage much shorter than one is missed. This assumes that\n"
        "the candidates wrote all of it; a quotation or a change of subject can look like a change of hand."
    )
    return [aligned([("Words", "Most like", "From about"), *rows]), note]


def _markers(result: Zeta) -> list[str]:
    def cells(marker: Marker | None) -> tuple[str, ...]:
        if marker is None:
            return "", "", ""
        return marker.word, f"{marker.zeta:+.2f}", "{:.0%} to {:.0%}".format(*marker.shares)

    pairs = zip_longest(result.preferred[:_MARKERS_SHOWN], result.avoided[:_MARKERS_SHOWN])
    rows = [(*cells(one), *cells(other)) for one, other in pairs]
    return [
        "The share of segments that hold a word, in {} against {}:".format(*group_names(result)),
        aligned([("Preferred", "Zeta", "Segments", "Avoided", "Zeta", "Segments"), *rows]),
    ]
