"""Sanderson & Guenter's error rates as tables and figures."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from whilst.report.figures import COLOURS, new_figure
from whilst.report.reproduction import Plot, Section, Table, percent
from whilst.research.markov.experiment import CHARACTER_CHAIN, Errors, Sweeps
from whilst.research.markov.verifiers import UNMASKING_GROUP
from whilst.research.metrics import accuracy_interval

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Sweep = Mapping[str, Mapping[Any, Errors]]

_EER = "Equal error rate (%)"
_MARKERS = "osD^v<>"


def markov_sections(result: Sweeps) -> list[Section]:
    trials = result.trials
    methods = [
        (
            name,
            percent(own.eer),
            *map(percent, _interval(own)),
            round(own.threshold, 4),
            own.true_claims,
            own.false_claims,
        )
        for name, own in result.by_method.items()
    ]
    curves = [
        (name, round(float(accepts), 5), round(float(rejects), 5))
        for name, own in result.by_method.items()
        for accepts, rejects in zip(own.roc.false_accepts, own.roc.false_rejects, strict=True)
    ]
    training, test = (list(sweep[CHARACTER_CHAIN].values()) for sweep in (result.by_training, result.by_test))
    return [
        Section(
            f"Sanderson and Guenter 2006 on {result.case}",
            f"The generic author is made of {len(trials.background)} of the authors. The other {len(trials.known)} "
            f"are claimed for {len(trials.drafts)} drafts with a median of {trials.test_chars:,} characters. Every "
            f"author gives {trials.training_chars:,} characters of known writing. One threshold serves all authors, "
            "and is set on these claims. The paper used a corpus of its own, so its findings compare with these and "
            "its rates do not.",
        ),
        Section(
            "By method",
            "The character chain has order 3 and the word chain order 0. The kernels count runs of up to 4 characters "
            "or 2 words; their definition is recalled, not checked against the paper. Unmasking scores a claim by the "
            "mean error along its curve, or by a second SVM trained on curves among the generic author's members, if "
            f"there are several. It tries each draft only against a group of about {UNMASKING_GROUP} authors, its "
            "own included. The paper found unmasking weak on short texts. The 95% interval treats the true claims as "
            "independent, so it is too narrow if anything.",
            [
                Table(
                    "eer-by-method", ("Method", _EER, "From", "To", "Threshold", "True claims", "False claims"), methods
                ),
                Plot("methods", _methods_figure(result)),
                Table("roc", ("Method", "False accepts", "False rejects"), curves),
            ],
        ),
        Section(
            "By order",
            "Equal error rates in percent. A kernel of order m counts runs of up to m + 1 items, as the chain of that "
            "order does. Elsewhere a run's weight grows with its length.",
            [_table("eer-by-order", "Order ", result.by_order), _table("eer-by-weighting", "", result.by_weighting)],
        ),
        Section(
            "By training size and test size",
            "Equal error rates in percent, by characters. The paper found that training size matters more than test "
            f"size. Here the character chain's rate is {training[-1].eer:.1%} with all the text, {training[0].eer:.1%} "
            f"with an eighth of the training text, and {test[0].eer:.1%} with an eighth of a median draft. The last "
            "test size stands for whole drafts.",
            [
                _table("eer-by-training-size", "Training ", result.by_training),
                _table("eer-by-test-size", "Test ", result.by_test),
                Plot("sweeps", _sweeps_figure(result)),
            ],
        ),
    ]


def _interval(errors: Errors) -> tuple[float, float]:
    return accuracy_interval(round(errors.eer * errors.true_claims), errors.true_claims)


def _table(name: str, prefix: str, sweep: Sweep) -> Table:
    values = list(dict.fromkeys(value for own in sweep.values() for value in own))
    rows = [(method, *(percent(own[v].eer) if v in own else "" for v in values)) for method, own in sweep.items()]
    return Table(name, ("Method", *(f"{prefix}{value}" for value in values)), rows)


def _methods_figure(result: Sweeps) -> "Figure":
    figure, (bars, curves) = new_figure(1, 2, size=(9, 3.6))
    for colour, (name, errors) in zip(COLOURS, result.by_method.items(), strict=False):
        bars.barh(name, 100 * errors.eer, color=colour)
        bars.plot([100 * end for end in _interval(errors)], [name, name], color="grey", linestyle="-", marker="|")
        curves.plot(100 * errors.roc.false_accepts, 100 * errors.roc.false_rejects, color=colour, linestyle="-")
    bars.invert_yaxis()
    bars.set_xlabel(f"{_EER}, with its 95% interval")
    curves.plot([0, 100], [0, 100], color="grey", linestyle=":")
    curves.set(xlabel="False accepts (%)", ylabel="False rejects (%)", title="ROC", aspect="equal")
    return figure


def _sweeps_figure(result: Sweeps) -> "Figure":
    figure, (order, training, test) = new_figure(1, 3, size=(10, 3.8), sharey=True)
    _lines(order, result.by_order, "Order")
    for plot, sweep, name in (training, result.by_training, "Training"), (test, result.by_test, "Test"):
        plot.set_xscale("log")
        _lines(plot, sweep, f"{name} size (characters)")
        plot.minorticks_off()
    order.set(ylabel=_EER, ylim=(0, None))
    figure.legend(*test.get_legend_handles_labels(), loc="outside lower center", ncols=6, frameon=False, fontsize=9)
    return figure


def _lines(plot: "Axes", sweep: Sweep, label: str) -> None:
    for marker, (name, own) in zip(_MARKERS, sweep.items(), strict=False):
        plot.plot(list(own), [100 * errors.eer for errors in own.values()], marker=marker, markersize=4, label=name)
    values = sorted({value for own in sweep.values() for value in own})
    plot.set_xticks(values, [f"{value:,}" for value in values])
    plot.set_xlabel(label)
