"""Which of the candidates wrote a text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from whilst.analysts.methods import DEFAULT, Method, as_analyst
from whilst.analysts.protocol import Analyst, Model, Scores
from whilst.corpus.corpus import Corpus
from whilst.corpus.counts import Texts
from whilst.corpus.samples import balanced_samples, full_samples, prose_of
from whilst.progress import Progress, silent
from whilst.research.questioned import Documents, questioned

_BATCH = 2_000_000


@dataclass(frozen=True)
class Attribution:
    file: str
    author: str
    scores: Mapping[str, float]
    """Each candidate's, best first. The panel's are log probabilities; other methods have scales of their own."""
    warnings: tuple[str, ...] = ()


def attribute(
    documents: Documents, corpus: Corpus, *, method: Method = DEFAULT, progress: Progress = silent
) -> tuple[Attribution, ...]:
    """The likeliest candidate for each document or string, on the assumption that one of them wrote it."""
    analyst, texts = as_analyst(method), questioned(documents, corpus)
    model = fitted(analyst, prose_of(corpus), progress)
    results = []
    for text, row in zip(texts, scored(model, [text.text for text in texts], progress), strict=True):
        order = np.argsort(-row, kind="stable").tolist()
        scores = dict(zip([model.authors[index] for index in order], row[order].tolist(), strict=True))
        results.append(Attribution(text.name, model.authors[order[0]], scores, text.warnings))
    return tuple(results)


def fitted(analyst: Analyst, prose: Mapping[str, Sequence[str]], progress: Progress = silent) -> Model:
    return each_fitted([analyst], prose, progress)[0]


def each_fitted(
    analysts: Sequence[Analyst], prose: Mapping[str, Sequence[str]], progress: Progress = silent
) -> list[Model]:
    """The analysts share their samples, and so the counts."""
    balanced = cache(lambda: balanced_samples(prose))
    models: list[Model] = []
    for analyst in analysts:
        # That is the panel, which takes everyone's text whole. To import it would slow the simple methods' start.
        if hasattr(analyst, "fit_samples"):
            models.append(analyst.fit_samples(full_samples(prose), progress))
        else:
            progress("Learning the candidates", len(models), len(analysts))
            models.append(analyst.fit(balanced().texts, balanced().labels))
    return models


def scored(model: Model, texts: Sequence[str], progress: Progress = silent) -> Scores:
    return each_scored([model], texts, progress)[0]


def each_scored(models: Sequence[Model], texts: Sequence[str], progress: Progress = silent) -> Scores:
    """Each model's scores, a batch at a time, so that memory does not grow with the number of texts."""
    scores = np.zeros((len(models), len(texts), len(models[0].authors)))
    _, starts = np.unique(np.cumsum([len(text) for text in texts]) // _BATCH, return_index=True)
    for start, end in pairwise([*starts.tolist(), len(texts)]):
        progress("Scoring", start, len(texts))
        batch = Texts(texts[start:end]) if len(models) > 1 else texts[start:end]
        scores[:, start:end] = [model.scores(batch) for model in models]
    return scores
