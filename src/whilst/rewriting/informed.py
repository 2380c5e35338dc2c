"""An analyst who knows this tool: they put every candidate's writing through it, and train on the result."""

import numpy as np

from whilst.analysts.panel import Panel, PanelModel
from whilst.corpus.counts import Texts
from whilst.corpus.samples import Samples
from whilst.exposure.findings import Check, with_informed
from whilst.exposure.verdict import weigh
from whilst.progress import Progress, silent
from whilst.rewriting.changes import edits_of
from whilst.rewriting.goals import Guides, among_crowd
from whilst.rewriting.pipeline import Job, Pipeline, seeded
from whilst.rewriting.settings import Settings
from whilst.text.document import Document
from whilst.text.edits import apply_edits
from whilst.text.tokens import normalise

_MOST_CANDIDATES = 12
_SAMPLES_EACH = 12


def with_informed_analyst(
    job: Job, prose: str, found: Check, seed: int | None = None, progress: Progress = silent
) -> Check:
    """The check of some prose, with the word of an analyst who knows the job's strategy and budget."""
    panel, me, text = job.dossier.panel, job.dossier.me, normalise(prose)
    if not panel or found.rank is None:
        return found
    # Rewriting hundreds of candidates would take hours and change little, so only the likeliest take part.
    others = [panel.authors[index] for index in np.argsort(-panel.scores([text])[0], kind="stable")]
    candidates = frozenset([me, *[name for name in others if name != me][: _MOST_CANDIDATES - 1]])
    settings = Settings(job.settings.strategy, job.settings.budget, register=job.settings.register)
    key, remembered = (candidates, settings), job.pipeline.retrained
    if key not in remembered:
        remembered.clear()
        remembered[key] = _retrained(job.pipeline, panel, candidates, settings, seeded(seed), progress)
    return with_informed(found, weigh(remembered[key], text, found.words, me))


def _retrained(
    pipeline: Pipeline,
    panel: PanelModel,
    candidates: frozenset[str],
    settings: Settings,
    random: np.random.Generator,
    progress: Progress,
) -> PanelModel:
    rows = panel.samples.thinned(np.flatnonzero([name in candidates for name in panel.samples.labels]), _SAMPLES_EACH)
    known, rewritten = panel.samples.take(rows), []
    for done, (row, text, author) in enumerate(zip(rows, known.texts, known.labels, strict=True)):
        progress("Retraining on rewritten text", done, len(rows))
        # Guides that had trained on the text would be too sure of it, so it gets those of the fold that held it out.
        guides = Guides(panel, panel.fold_models[panel.folds[row]], author)
        goal = among_crowd(guides, settings.strategy, random)
        job = Job(pipeline, Document.from_text(text), settings, [goal])
        rewritten.append(normalise(apply_edits(text, edits_of(job.changes(most=job.budget or None)))))
    return Panel(panel.members).fit_samples(Samples(Texts(rewritten), known.labels, known.sources), progress)
