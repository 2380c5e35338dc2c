"""Attributions, verifications and evaluations as terminal text, tables and a plot."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp
from typing import TYPE_CHECKING

from whilst.report.figures import COLOURS, new_figure
from whilst.report.safe import Rows, aligned, one_line

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from whilst.research.attribution import Attribution
    from whilst.research.evaluation import Evaluation
    from whilst.research.verification import Verification

_MOST_COLUMNS = 15
_MOST_LABELS = 60
_LONGEST_LABEL = 30
_NOT_A_RISK = (
    "Cross-validated accuracy is not a writer's risk: an author's documents share subjects, and a new text\n"
    "may not. Use --test with texts on other subjects, or `whilst check` for one draft."
)
_SETTINGS = {"mfw": "Most frequent words", "culling": "Culling, per cent", "order": "Order"}


def attribution_text(results: Sequence[Attribution], *, probabilities: bool) -> str:
    def shown(score: float) -> str:
        return _percent(exp(score)) if probabilities else f"{score:.3f}"

    heading = "Probability" if probabilities else "Score"
    rows: Rows = [("File", "Author", heading, "Runner-up", heading)]
    for result in results:
        (first, best), (second, next_best), *_ = result.scores.items()
        rows.append((result.file, first, shown(best), second, shown(next_best)))
    note = "This assumes that one of the candidates wrote each file; `whilst verify` does not. Neither is proof."
    return f"{aligned(rows)}\n\n{note}"


def attribution_rows(results: Sequence[Attribution]) -> Rows:
    authors = sorted(results[0].scores)
    rows = [(result.file, result.author, *(result.scores[author] for author in authors)) for result in results]
    return [("file", "author", *authors), *rows]


def verification_text(results: Sequence[Verification], author: str) -> str:
    rows = [
        (result.file, f"{result.score:+.2f}", "likely" if result.same_author else "not shown") for result in results
    ]
    return (
        f"{aligned([('File', 'Score', f'By {author}'), *rows])}\n\n"
        "A score above 0 favours this author over the other candidates and a stranger together. It is not proof,\n"
        "and a score below 0 does not rule the author out."
    )


def verification_rows(results: Sequence[Verification]) -> Rows:
    return [("file", "score", "same_author"), *((r.file, r.score, str(r.same_author).lower()) for r in results)]


def evaluation_text(result: Evaluation) -> str:
    bins = [(_percent(group.confidence), f"{group.accuracy:.0%}", group.count) for group in result.calibration]
    parts = [
        f"{_headline(result)}\n{_trials(result)}.",
        aligned(_matrix(result) if len(result.authors) <= _MOST_COLUMNS else _mistakes(result)),
        aligned([("Confidence", "Right", "Documents"), *bins]),
    ]
    return "\n\n".join([*parts, _NOT_A_RISK] if result.folds else parts)


def confusion_rows(result: Evaluation) -> Rows:
    rows = [(author, *row) for author, row in zip(result.authors, result.confusion, strict=True)]
    return [("true author", *result.authors), *rows]


def evaluation_figure(result: Evaluation) -> Figure:
    """The confusion matrix beside the calibration curve."""
    count = len(result.authors)
    side = min(4 + count / 10, 10)
    figure, (matrix, curve) = new_figure(1, 2, size=(2 * side + 1.5, side + 0.5))
    figure.suptitle(_headline(result))
    image = matrix.imshow(result.confusion, cmap="Blues")
    figure.colorbar(image, label="Documents", shrink=0.7).ax.yaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    names = [one_line(author)[:_LONGEST_LABEL] for author in result.authors] if count <= _MOST_LABELS else []
    matrix.set_xticks(range(len(names)), names, rotation=90)
    matrix.set_yticks(range(len(names)), names)
    matrix.set(xlabel="Named", ylabel="True author")
    stated, right = [group.confidence for group in result.calibration], [group.accuracy for group in result.calibration]
    curve.plot([0, 1], [0, 1], color="grey", linestyle=":", label="Perfect calibration")
    curve.plot(stated, right, marker="o", label="Measured, with the number of documents")
    for group in result.calibration:
        curve.annotate(f"{group.count:,}", (group.confidence, group.accuracy), (4, -11), textcoords="offset points")
    curve.set(xlabel="Confidence", ylabel="Share right", aspect="equal")
    curve.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
    return figure


def sweep_text(method: str, setting: str, results: Mapping[float, Evaluation]) -> str:
    first = next(iter(results.values()))
    rows = [
        (f"{value:g}", f"{result.accuracy:.1%}", "{:.1%} to {:.1%}".format(*result.interval))
        for value, result in results.items()
    ]
    parts = [
        f"Method {method}: {_trials(first)}.",
        aligned([(f"--{setting}", "Accuracy", "95% interval"), *rows]),
        "The best of many tries flatters: confirm a setting on texts that did not choose it.",
    ]
    return "\n\n".join([*parts, _NOT_A_RISK] if first.folds else parts)


def sweep_rows(setting: str, results: Mapping[float, Evaluation]) -> Rows:
    return [(setting, "accuracy", "low", "high"), *((at, one.accuracy, *one.interval) for at, one in results.items())]


def sweep_figure(method: str, setting: str, results: Mapping[float, Evaluation]) -> Figure:
    figure, (plot,) = new_figure(size=(7, 4.2))
    first, values = next(iter(results.values())), list(results)
    low, high = zip(*(result.interval for result in results.values()), strict=True)
    plot.plot(values, [result.accuracy for result in results.values()], marker="o", markersize=4, label="Accuracy")
    plot.fill_between(values, low, high, color=COLOURS[0], alpha=0.15, linewidth=0, label="95% interval")
    plot.axhline(1 / len(first.authors), color="grey", linestyle=":", label="Chance")
    plot.set(xlabel=_SETTINGS[setting], ylim=(0, 1.02))
    plot.locator_params("x", integer=True)
    plot.set_title(f"Method {method}: {_trials(first)}", fontsize=10)
    plot.yaxis.set_major_formatter("{x:.0%}")
    plot.legend(frameon=False, fontsize=9)
    return figure


def _trials(result: Evaluation) -> str:
    how = f"{result.folds} folds" if result.folds else "a separate test set"
    return f"{len(result.predictions):,} documents, {len(result.authors):,} candidates, {how}"


def _headline(result: Evaluation) -> str:
    return "Accuracy {:.1%} (95% interval {:.1%} to {:.1%})".format(result.accuracy, *result.interval)


def _matrix(result: Evaluation) -> Rows:
    numbered = enumerate(zip(result.authors, result.confusion, strict=True), 1)
    rows = [(f"{number}. {author}", *(cell or "." for cell in row)) for number, (author, row) in numbered]
    return [("True author, named as", *range(1, len(rows) + 1)), *rows]


def _mistakes(result: Evaluation) -> Rows:
    """What stands in for a matrix too wide to read."""
    rows: Rows = [("True author", "Right", "Most often taken for")]
    for author, row in zip(result.authors, result.confusion, strict=True):
        named = Counter(dict(zip(result.authors, row, strict=True)))
        right = named.pop(author)
        ((other, times),) = named.most_common(1)
        rows.append((author, f"{right} of {sum(row)}", f"{other} ({times})" if times else ""))
    return rows


def _percent(share: float) -> str:
    return ">99%" if share > 0.99 else "<1%" if share < 0.01 else f"{share:.0%}"
