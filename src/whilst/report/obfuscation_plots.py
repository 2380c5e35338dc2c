"""Kacmarcik & Gamon's figures."""

from typing import TYPE_CHECKING

from whilst.report.figures import COLOURS, new_figure
from whilst.report.safe import one_line
from whilst.research.obfuscation.experiment import EDITED, Obfuscation, Trial
from whilst.research.obfuscation.svms import WORD_LISTS

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_LONGEST_LABEL = 16


def crowd_name(result: Obfuscation) -> str:
    return result.crowd[0] if len(result.crowd) == 1 else "the others"


def rankings_figure(result: Obfuscation) -> "Figure":
    """Figures 1 and 2, with the ranking by frequency between them."""
    figure, axes = new_figure(1, 3, size=(10, 3.6), sharey=True, width_ratios=(3, 2, 4))
    trials = {"DTR alone": result.dtr_alone, "Frequency alone": result.frequency_alone, "DTR(0.001)": result.main}
    for plot, (title, trial) in zip(axes, trials.items(), strict=True):
        _confidence(plot, trial, "SVM30", title)
    axes[0].set_ylabel(f"SVM30's confidence in {_label(result.writer)}")
    figure.supxlabel(
        "Words moved, one after another. Each thin line is a draft, and the thick line their mean.", size=9
    )
    return figure


def svms_figure(result: Obfuscation) -> "Figure":
    """Figure 3, for all five SVMs, and what each rule for passing the threshold costs."""
    figure, (*axes, rules) = new_figure(2, 3, size=(10, 6.2))
    for plot, svm in zip(axes, WORD_LISTS, strict=True):
        _confidence(plot, result.main, svm, svm)
    for plot in axes[::3]:
        plot.set_ylabel(f"Confidence in {_label(result.writer)}")
    points = {push: (trial.cost.mean(), 100 * trial.mean_fall()) for push, trial in result.by_push.items()}
    rules.plot(*zip(*points.values(), strict=True), marker="o")
    for push, point in points.items():
        rules.annotate(f"{push:.0%}", point, (3, -12), textcoords="offset points")
    rules.margins(0.2)
    rules.set(title="Share of the way to the median", xlabel="Changes per 1,000 words", ylabel="Mean fall (%)")
    return figure


def unmasking_figure(result: Obfuscation) -> "Figure":
    """Figures 4 and 5, above the same with equally many documents on both sides."""
    figure, axes = new_figure(2, 2, size=(9.5, 6.4), sharex=True, sharey="col")
    writer, crowd = _label(result.writer), _label(crowd_name(result))
    runs = {"All documents": result.unmasked, "Equally many documents": result.unmasked_equal}
    for curves, gaps, (title, unmasked) in zip(axes[::2], axes[1::2], runs.items(), strict=True):
        curves.plot(unmasked.crowd_writer, color="black", label=f"{crowd} v. {writer}")
        for name, known, colour in (crowd, unmasked.crowd_drafts, 0), (writer, unmasked.writer_drafts, 1):
            curves.plot(known[0], color=COLOURS[colour], linestyle="-", label=f"{name} v. drafts")
            curves.plot(known[EDITED], color=COLOURS[colour], linestyle="--", label=f"{name} v. edited drafts")
        curves.set(title=title, ylabel="Accuracy")
        for depth, trial in result.by_depth.items():
            gaps.plot(unmasked.gap(depth), label=f"{len(trial.terms)} words moved")
        gaps.axhline(0, color="grey", linewidth=0.8)
        gaps.set(title=f"{title}: the difference", ylabel=f"Accuracy: {crowd} minus {writer}")
    for plot in axes[2:]:
        plot.set_xlabel("Round")
        plot.legend(loc="upper center", bbox_to_anchor=(0.5, -0.2), ncols=2)
    return figure


def _confidence(plot: "Axes", trial: Trial, svm: str, title: str) -> None:
    confidence = trial.judgements[svm].confidence
    plot.plot(confidence.T, color=COLOURS[0], linestyle="-", linewidth=0.8, alpha=0.6, marker=".", markersize=2)
    plot.plot(confidence.mean(axis=0), color=COLOURS[1], linestyle="-", linewidth=2.2)
    plot.axhline(0.5, color="grey", linestyle=":")
    plot.set_xticks(range(len(trial.terms) + 1), ["(none)", *(_label(term.token) for term in trial.terms)], rotation=90)
    plot.set(title=title, ylim=(-0.02, 1.02))


def _label(name: str) -> str:
    # Matplotlib leaves a label that starts with an underscore out of the legend.
    return one_line(name)[:_LONGEST_LABEL].lstrip("_")
