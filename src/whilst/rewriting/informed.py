"""An analyst who knows this tool: they put every candidate's writing through it, and train on the result."""

from collections.abc import Callable

import numpy as np

from whilst.analysts.panel import Panel, PanelModel
from whilst.corpus.counts import Texts
from whilst.corpus.samples import Samples
from whilst.progress import Progress, silent
from whilst.rewriting.cost import budget_words
from whilst.rewriting.fences import Fences
from whilst.rewriting.options import Offers
from whilst.rewriting.planning import Wishes
from whilst.rewriting.styling import Crowd, choose
from whilst.text.edits import apply_edits
from whilst.text.tokens import normalise

_MOST_CANDIDATES = 12
_SAMPLES_EACH = 12


def suspects(panel: PanelModel, text: str, me: str) -> tuple[str, ...]:
    """The writer and the likeliest others. Rewriting hundreds of candidates would take hours and change little."""
    others = [panel.authors[index] for index in np.argsort(-panel.scores([text])[0], kind="stable")]
    return tuple(sorted([me, *[name for name in others if name != me][: _MOST_CANDIDATES - 1]]))


def retrained(
    panel: PanelModel,
    candidates: tuple[str, ...],
    offers: Offers,
    usual: Callable[[str], float],
    wishes: Wishes,
    random: np.random.Generator,
    progress: Progress = silent,
) -> PanelModel:
    rows = panel.samples.thinned(np.flatnonzero([name in candidates for name in panel.samples.labels]), _SAMPLES_EACH)
    known, rewritten = panel.samples.take(rows), []
    for done, (row, text, author) in enumerate(zip(rows, known.texts, known.labels, strict=True)):
        progress("Retraining on rewritten text", done, len(rows))
        # Guides that had trained on the text would be too sure of it, so it gets those of the fold that held it out.
        models = panel.fold_models[panel.folds[row]]
        goal = Crowd(panel, models, author, wishes.strategy, random.normal(size=len(panel.authors)))
        rewritten.append(normalise(_rewritten(text, offers, usual, goal, wishes.budget)))
    return Panel(panel.members).fit_samples(Samples(Texts(rewritten), known.labels, known.sources), progress)


def _rewritten(text: str, offers: Offers, usual: Callable[[str], float], goal: Crowd, budget: float) -> str:
    fences = Fences(text, ())
    habits = [option for option in offers.habits(text) if fences.allow(option.edit)]
    left = budget * budget_words(text) / 100 - sum(option.cost for option in habits)
    text = apply_edits(text, [option.edit for option in habits])
    fences = Fences(text, ())
    picks = choose(
        text,
        offers.choices(text),
        goal,
        left,
        allowed=lambda option: fences.allow(option.edit),
        usual=usual,
        most=int(left) or None,
    )
    return apply_edits(text, [pick.option.edit for pick in picks])
