"""The numbers, in full, for CSV and JSON."""

import re
from collections.abc import Sequence
from dataclasses import asdict

from whilst.analysts.protocol import Scores
from whilst.report.exploring import Result
from whilst.report.safe import Rows
from whilst.research.exploring.components import Components
from whilst.research.exploring.distances import Distances
from whilst.research.exploring.frequencies import Table
from whilst.research.exploring.rolling import Rolling
from whilst.research.exploring.table_files import HEADINGS
from whilst.research.exploring.trees import Tree
from whilst.research.exploring.zeta import Zeta

_LIKE_A_GUARD = re.compile(r"^(?='+\s*[=+\-@＝＋－＠])")
"""The table's reader drops the apostrophe that guards a formula, so a name that begins like that gets another."""


def rows(result: Result) -> Rows:
    match result:
        case Table():
            return _by_text(result, result.features, result.values)
        case Distances():
            texts = result.table.texts
            return [(HEADINGS[0], *texts), *zip(texts, *result.values.T.tolist(), strict=True)]
        case Tree():
            return rows(result.distances)
        case Components():
            return _by_text(result.table, _component_names(result), result.coordinates)
        case Rolling():
            named = [result.authors[column] for column in result.scores.argmax(1)]
            ends = [start + result.window for start in result.starts]
            windows = zip(result.starts, ends, named, *result.scores.T.tolist(), strict=True)
            return [("start", "end", "author", *result.authors), *windows]
        case Zeta():
            markers = [(one.word, one.zeta, *one.shares) for one in (*result.preferred, *reversed(result.avoided))]
            return [("word", "zeta", "share", "share_against"), *markers]


def loading_rows(result: Components) -> Rows:
    return [
        ("feature", *_component_names(result)),
        *zip(result.table.features, *result.loadings.T.tolist(), strict=True),
    ]


def record(result: Result) -> dict[str, object]:
    match result:
        case Table():
            return {**_about(result), "frequencies": result.values.tolist()}
        case Distances():
            nearest = [result.table.texts[row] for row in result.nearest]
            numbers = {"distances": result.values.tolist(), "nearest": nearest}
            return {**_about(result.table), "measure": result.measure, **numbers}
        case Tree():
            shape = {"clusters": [asdict(cluster) for cluster in result.clusters], "newick": result.newick}
            return {**record(result.distances), "linkage": result.linkage, "sizes": result.sizes, **shape}
        case Components():
            numbers = {"coordinates": result.coordinates.tolist(), "loadings": result.loadings.tolist()}
            return {**_about(result.table), "explained": result.explained, **numbers}
        case Rolling():
            return {**asdict(result), "scores": result.scores.tolist()}
        case Zeta():
            return asdict(result)


def _about(table: Table) -> dict[str, object]:
    return {"texts": table.texts, "authors": [author or None for author in table.authors], "features": table.features}


def _by_text(table: Table, columns: Sequence[str], values: Scores) -> Rows:
    texts, authors, columns = (
        [_LIKE_A_GUARD.sub("'", n) for n in own] for own in (table.texts, table.authors, columns)
    )
    return [(*HEADINGS, *columns), *zip(texts, authors, *values.T.tolist(), strict=True)]


def _component_names(result: Components) -> list[str]:
    return [f"PC{number}" for number in range(1, len(result.explained) + 1)]
