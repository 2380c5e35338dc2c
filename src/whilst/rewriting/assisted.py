"""Brings a model's edits into a rewrite that nobody confirms, and keeps only those that its costly checks approve."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from whilst.exposure.tells import find_tells
from whilst.progress import Progress
from whilst.rewriting.assistant import Assistant
from whilst.rewriting.changes import Change
from whilst.rewriting.constraints import Fences, changed_fact, off_register, padded
from whilst.rewriting.cost import total_cost
from whilst.rewriting.forecast import Edited, Forecast
from whilst.rewriting.goals import Prices
from whilst.rewriting.offers import offered
from whilst.rewriting.passages import sections
from whilst.rewriting.pipeline import Job
from whilst.rewriting.search import with_best_edits
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.sentences import sentences
from whilst.text.spans import Span
from whilst.text.tokens import located_tokens

_ROUNDS = 3


def assisted_changes(job: Job, assistant: Assistant, most: int | None, progress: Progress) -> list[Change]:
    wordings = _approved(job, assistant, progress)
    return job.changes(wordings, spent=total_cost(job.prose, wordings.values()), most=most, progress=progress)


def _approved(job: Job, assistant: Assistant, progress: Progress) -> dict[Span, Edit]:
    """A sentence is judged whole against its original, so drift can't build up. Rejected ones make room for others."""
    if job.language != "en" or job.mismatch:
        return {}
    wordings, chosen = _wordings(job, assistant, progress), dict[Span, Edit | None]()
    approved: dict[tuple[str, str], bool] = {}
    edited: Edited = {}
    for section in sections(job.prose, job.language):
        own = {
            span: texts for span, texts in wordings.items() if section.start <= span.start and span.end <= section.end
        }
        budget = job.budget * (section.end - section.start) / len(job.prose)
        for done in range(_ROUNDS):
            progress("Checking the models' edits", done, _ROUNDS)
            best = Forecast(job, section, {}, own, edited).best(budget)
            pairs = {span: (" ".join(job.prose[slice(*span)].split()), text) for span, text in best.items()}
            fresh = [pair for pair in pairs.values() if pair not in approved]
            approved |= zip(fresh, assistant.approve(fresh), strict=True)
            rejected = {(span, best[span]) for span, pair in pairs.items() if not approved[pair]}
            if not rejected:
                break
            own = {span: [text for text in texts if (span, text) not in rejected] for span, texts in own.items()}
        chosen |= {span: job.reworded(span, text, "model") for span, text in best.items() if approved[pairs[span]]}
    return {span: edit for span, edit in chosen.items() if edit}


def _wordings(job: Job, assistant: Assistant, progress: Progress) -> dict[Span, list[str]]:
    """For each sentence, what each of the model's edits makes of it, and what the best of them do together."""
    text, spans = job.prose, sentences(job.prose)
    words = [span for token, span in zip(*located_tokens(text), strict=True) if token.isalpha()]
    worth = dict(zip(words, np.maximum(_gain_without(job, words), 0).tolist(), strict=True))
    revealing = [spans[index] for index in np.argsort(-_gain_without(job, spans), kind="stable")]
    avoid = [f'the word "{tell.feature}"' for tell in find_tells(text, job.dossier.markers) if tell.change < 0][:12]
    avoid += [f'the phrase "{phrase.text}"' for phrase in job.dossier.phrases.find(text)[:5]]
    fences, edits = Fences(text, job.settings.keep), defaultdict(list)
    for edit in assistant.propose(text, revealing, avoid, lambda span: worth.get(span, 0.0), progress):
        home = spans[max(bisect_right(spans, edit.span.start, key=lambda span: span.start) - 1, 0)]
        if fences.allow(edit) and edit.span.end <= home.end:
            edits[home].append(edit.shifted(-home.start))
    old = {span: text[slice(*span)] for span in edits}
    together = with_best_edits(job.goals, text, [(old[s], old[s], [*offered(old[s], edits[s])]) for s in edits])
    wordings: dict[Span, list[str]] = {span: [] for span in spans}
    for span, best in zip(edits, together, strict=True):
        versions = (" ".join(new.split()) for new in (best, *(apply_edits(old[span], [e]) for e in edits[span])))
        wordings[span] = [new for new in dict.fromkeys(versions) if _sound(job, span, new)]
    return wordings


def _sound(job: Job, sentence: Span, new: str) -> bool:
    old = job.prose[slice(*sentence)]
    flawed = changed_fact(old, new) or padded(old, new) or off_register(old, new, job.language, job.register)
    return not flawed and bool(job.reworded(sentence, new, "model"))


def _gain_without(job: Job, spans: Sequence[Span]) -> np.ndarray:
    removals = offered(job.prose, (Edit((Replacement(*span, ""),), "model", "", "") for span in spans))
    return Prices(job.goals, job.prose, tuple(offer.excerpts for offer in removals)).gains()
