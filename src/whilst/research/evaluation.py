"""How often a method names the right author, on documents that it has not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from whilst.analysts.methods import DEFAULT, Method, as_analyst
from whilst.analysts.panel import Panel
from whilst.analysts.protocol import Analyst, Scores
from whilst.corpus.corpus import Corpus
from whilst.corpus.counts import Indices
from whilst.corpus.files import listing
from whilst.corpus.names import names_of
from whilst.corpus.samples import contiguous_folds, prose_of
from whilst.errors import WhilstError
from whilst.progress import Progress, silent
from whilst.research.attribution import each_fitted, each_scored
from whilst.research.metrics import CalibrationBin, accuracy_interval, calibration
from whilst.research.questioned import questioned
from whilst.text.tokens import normalise


@dataclass(frozen=True, slots=True)
class Prediction:
    file: str
    truth: str
    author: str
    confidence: float


@dataclass(frozen=True)
class Evaluation:
    accuracy: float
    interval: tuple[float, float]
    """Wilson's 95% interval. It takes documents to be independent, so it is if anything too narrow."""
    folds: int | None
    """None if there was a test set."""
    authors: tuple[str, ...]
    confusion: tuple[tuple[int, ...], ...]
    """A row per true author and a column per named author."""
    calibration: tuple[CalibrationBin, ...]
    predictions: tuple[Prediction, ...]
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Trials:
    files: Sequence[str]
    truth: Sequence[str]
    scores: Scores
    """By analyst, file and author."""
    folds: int | None
    warnings: Sequence[str]


def evaluate(
    corpus: Corpus, *, test: Corpus | None = None, method: Method = DEFAULT, folds: int = 5, progress: Progress = silent
) -> Evaluation:
    """Accuracy on `test`, or else by cross-validation, which flatters: it is not the risk that a writer runs.

    Folds are runs of whole documents. They go through joblib, so `joblib.parallel_config` says where they run.
    """
    return evaluate_each(corpus, test, [as_analyst(method)], folds, progress)[0]


def evaluate_each(
    corpus: Corpus, test: Corpus | None, analysts: Sequence[Analyst], folds: int, progress: Progress = silent
) -> list[Evaluation]:
    """The same for several analysts, such as one method at many settings, with the texts counted once."""
    trials = _crossed(analysts, corpus, folds, progress) if test is None else _tested(analysts, corpus, test, progress)
    return [_judged(*pair, trials, corpus.authors) for pair in zip(analysts, trials.scores, strict=True)]


def _judged(analyst: Analyst, scores: Scores, trials: _Trials, authors: tuple[str, ...]) -> Evaluation:
    truth, named = np.array([authors.index(author) for author in trials.truth]), scores.argmax(1)
    right = truth == named
    confidence = np.exp(scores.max(1)) if isinstance(analyst, Panel) else _confidence(scores, truth)
    confusion = np.zeros((len(authors), len(authors)), int)
    np.add.at(confusion, (truth, named), 1)
    rows = zip(trials.files, trials.truth, [authors[index] for index in named], confidence.tolist(), strict=True)
    return Evaluation(
        accuracy=float(right.mean()),
        interval=accuracy_interval(int(right.sum()), len(right)),
        folds=trials.folds,
        authors=authors,
        confusion=tuple(map(tuple, confusion.tolist())),
        calibration=calibration(confidence, right),
        predictions=tuple(Prediction(*row) for row in rows),
        warnings=tuple(trials.warnings),
    )


def _tested(analysts: Sequence[Analyst], corpus: Corpus, test: Corpus, progress: Progress) -> _Trials:
    labels = {name.casefold(): author for author in corpus.authors for name in names_of(corpus, author)}
    found = {name: name if name in corpus.documents else labels.get(name.casefold()) for name in test.authors}
    strangers = [name for name, author in found.items() if author is None]
    pairs = [(author, own) for name, author in found.items() if author is not None for own in test.documents[name]]
    if not pairs:
        raise WhilstError(f"no author of the test set is in the corpus, which has {listing(corpus.authors)}")
    texts = questioned([document for _, document in pairs], corpus)
    warnings = [f"left out the test texts of {listing(strangers)}, who are not in the corpus"] if strangers else []
    warnings += [warning for text in texts for warning in text.warnings]
    scores = each_scored(each_fitted(analysts, prose_of(corpus), progress), [text.text for text in texts], progress)
    return _Trials([text.name for text in texts], [author for author, _ in pairs], scores, None, warnings)


def _crossed(analysts: Sequence[Analyst], corpus: Corpus, count: int, progress: Progress) -> _Trials:
    from joblib import Parallel, delayed

    if count < 2:
        raise WhilstError(f"cross-validation needs at least 2 folds, not {count}")
    labels = [author for author in corpus.authors for _ in corpus.documents[author]]
    documents = [document for author in corpus.authors for document in corpus.documents[author]]
    folds = contiguous_folds(labels, min(count, len(labels)))
    used, tested = np.unique(folds[folds >= 0]), np.flatnonzero(folds >= 0)
    if not len(used):
        raise WhilstError("cross-validation needs an author with at least two documents; add some, or give a test set")

    def split(fold: int) -> tuple[dict[str, list[str]], list[str]]:
        known: dict[str, list[str]] = {author: [] for author in corpus.authors}
        for row in np.flatnonzero(folds != fold):
            known[labels[row]].append(documents[row].prose.text)
        return known, [documents[row].prose.text for row in np.flatnonzero(folds == fold)]

    scores = np.zeros((len(analysts), len(labels), len(corpus.authors)))
    progress("Cross-validating", 0, len(used))
    results = Parallel(return_as="generator")(delayed(_run_fold)(analysts, *split(fold)) for fold in used)
    for done, result in enumerate(results):
        scores[:, folds == used[done]] = result
        progress("Cross-validating", done + 1, len(used))
    alone = [labels[row] for row in np.flatnonzero(folds < 0)]
    warnings = [f"never tested, since each has only one document: {listing(alone)}"] if alone else []
    files = [documents[row].name for row in tested]
    return _Trials(files, [labels[row] for row in tested], scores[:, tested], len(used), warnings)


def _run_fold(analysts: Sequence[Analyst], known: Mapping[str, Sequence[str]], held_out: Sequence[str]) -> Scores:
    return each_scored(each_fitted(analysts, known), [normalise(text) for text in held_out])


def _confidence(scores: Scores, truth: Indices) -> Scores:
    """The winner's softmax probability. Each half of the documents gets the temperature that suits the other half."""
    from scipy.optimize import minimize_scalar
    from scipy.special import log_softmax

    standard = (scores - scores.max(1, keepdims=True)) / (scores.std(1).mean() or 1)

    def loss(sharpness: float, rows: Indices) -> float:
        # The penalty keeps a few lucky documents from earning certainty.
        return 0.01 * sharpness**2 - log_softmax(sharpness * standard[rows], 1)[np.arange(len(rows)), truth[rows]].sum()

    confidence = np.empty(len(scores))
    for half in 0, 1:
        sharpness = minimize_scalar(loss, bounds=(0, 100), args=(np.arange(1 - half, len(scores), 2),)).x
        confidence[half::2] = 1 / np.exp(sharpness * standard[half::2]).sum(1)
    return confidence
