"""The paper's experiments, from a case to their results."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
from joblib import delayed
from numpy.typing import NDArray

from whilst.corpus.names import resolve_author
from whilst.errors import WhilstError
from whilst.progress import Progress, silent
from whilst.research.case import Case
from whilst.research.obfuscation.counts import Counts, clean, tokenise
from whilst.research.obfuscation.ranking import Term, adjusted, changes_needed, frequent_terms, rank_terms
from whilst.research.obfuscation.svms import FOLDS, WORD_LISTS, Judgement, WordListSvm, unmasking_curve
from whilst.research.sweeps import run_jobs

LEAST_RATE = 0.001
PUSHES = (0.0, 0.25, 0.5, 0.75, 1.0)
"""A threshold is a boundary and not a target. These are shares of the way on from it to the others' median."""
PUSH = 0.75
"""The least of them that reaches the paper's fall in confidence on the Federalist."""
SHOWN = 10
EDITED = 14
DEPTHS = (0, EDITED, 35)
UNMASKED_WORDS = 50


@dataclass(frozen=True, eq=False)
class Trial:
    """Terms moved one after another in every draft, and what the five SVMs make of it."""

    terms: tuple[Term, ...]
    changes: NDArray[np.int64]
    """By draft and term."""
    cost: NDArray[np.float64]
    """Each draft's changes per 1,000 words."""
    judgements: Mapping[str, Judgement]
    """Each SVM's, by draft and by number of terms moved."""

    def falls(self, svm: str) -> NDArray[np.float64]:
        """The share of its confidence that the SVM lost, in each draft."""
        confidence = self.judgements[svm].confidence
        return 1 - confidence[:, -1] / np.maximum(confidence[:, 0], np.finfo(float).tiny)

    def mean_fall(self, svms: Sequence[str] = tuple(WORD_LISTS)) -> float:
        return float(np.mean([self.falls(svm) for svm in svms]))

    def named(self, svm: str, step: int = -1) -> int:
        """How many drafts go to their true writer."""
        return int(self.judgements[svm].named[:, step].sum())


@dataclass(frozen=True, eq=False)
class Unmasked:
    """Accuracy by round. The mappings go by the number of terms moved in the drafts."""

    crowd_writer: NDArray[np.float64]
    crowd_drafts: Mapping[int, NDArray[np.float64]]
    writer_drafts: Mapping[int, NDArray[np.float64]]

    def gap(self, depth: int) -> NDArray[np.float64]:
        """Zero if the drafts are as easy to tell from their writer as from the others."""
        return self.crowd_drafts[depth] - self.writer_drafts[depth]


@dataclass(frozen=True, eq=False)
class Obfuscation:
    case: str
    writer: str
    crowd: tuple[str, ...]
    known: Counts
    is_writer: NDArray[np.bool_]
    drafts: Counts
    draft_names: tuple[str, ...]
    ranking: tuple[Term, ...]
    commonest: tuple[str, ...]
    dtr_alone: Trial
    rare_alone: Trial
    """The best of the ranked words that DTR(0.001) leaves out."""
    frequency_alone: Trial
    main: Trial
    """The first 14 terms of DTR(0.001)."""
    by_push: Mapping[float, Trial]
    z_scores: Trial
    by_depth: Mapping[int, Trial]
    unmasked: Unmasked
    unmasked_equal: Unmasked
    """With equally many documents on both sides."""


def reproduce_obfuscation(case: Case, writer: str | None = None, progress: Progress = silent) -> Obfuscation:
    """Hide `writer`, by default the author with most drafts, among all the others taken together."""
    writer = _writer(case, writer)
    labels = [author for author in case.corpus.authors for _ in case.corpus.documents[author]]
    is_writer = np.array(labels, object) == writer
    progress("Ranking words", 0, 1)
    known, drafts = _counts(case, writer)
    ranking = rank_terms(known, labels, writer)
    frequent = frequent_terms(ranking, LEAST_RATE)
    if not frequent:
        raise WhilstError(f"{case.name}: no frequent word tells {writer} from the others better than guessing")
    commonest = known.vocabulary[:UNMASKED_WORDS]

    progress("Training the five SVMs", 0, 1)
    plain, scaled = (
        {name: WordListSvm(words.split(), known, is_writer, z_scores) for name, words in WORD_LISTS.items()}
        for z_scores in (False, True)
    )
    by_push = {push: _trial(drafts, frequent[:EDITED], push, plain) for push in PUSHES}
    versions = {depth: adjusted(drafts, frequent[:depth], PUSH).rates(commonest) for depth in DEPTHS}
    rates = known.rates(commonest)
    unmasked, unmasked_equal = _unmask(rates[~is_writer], rates[is_writer], versions, progress)
    return Obfuscation(
        case=case.name,
        writer=writer,
        crowd=tuple(author for author in case.corpus.authors if author != writer),
        known=known,
        is_writer=is_writer,
        drafts=drafts,
        draft_names=tuple(PurePath(draft.name).stem for draft in case.drafts.documents[writer]),
        ranking=ranking,
        commonest=commonest,
        dtr_alone=_trial(drafts, ranking[:SHOWN], PUSH, plain),
        rare_alone=_trial(drafts, [term for term in ranking if term not in frequent][:SHOWN], PUSH, plain),
        frequency_alone=_trial(drafts, [term for term in ranking if term.token in commonest[:SHOWN]], PUSH, plain),
        main=by_push[PUSH],
        by_push=by_push,
        z_scores=_trial(drafts, frequent[:EDITED], PUSH, scaled),
        by_depth={depth: _trial(drafts, frequent[:depth], PUSH, plain) for depth in DEPTHS},
        unmasked=unmasked,
        unmasked_equal=unmasked_equal,
    )


def _writer(case: Case, name: str | None) -> str:
    drafts, known = case.drafts.documents, case.corpus.documents
    writer = resolve_author(case.corpus, name) if name else max(case.drafts.authors, key=lambda a: len(drafts[a]))
    sizes = {
        f"drafts by {writer}": len(drafts.get(writer, ())),
        f"known documents by {writer}": len(known[writer]),
        "known documents by other authors": sum(len(own) for author, own in known.items() if author != writer),
    }
    for what, size in sizes.items():
        if size < FOLDS:
            raise WhilstError(f"{case.name}: {FOLDS}-fold cross-validation needs {FOLDS} {what}, and there are {size}")
    return writer


def _counts(case: Case, writer: str) -> tuple[Counts, Counts]:
    """The known documents and the writer's drafts, over the known tokens, most frequent first."""
    documents = [document for author in case.corpus.authors for document in case.corpus.documents[author]]
    known, drafts = (
        [Counter(tokenise(clean(document.prose.text))) for document in part]
        for part in (documents, case.drafts.documents[writer])
    )
    totals: Counter[str] = Counter()
    for counts in known:
        totals.update(counts)
    for name, words in WORD_LISTS.items():
        if sum(word in totals for word in words.split()) < len(words.split()) / 3:
            raise WhilstError(f"{case.name}: most of the English words that {name} counts are not in the corpus")
    if len(totals) < UNMASKED_WORDS:
        raise WhilstError(f"{case.name}: unmasking needs {UNMASKED_WORDS} different words, and there are {len(totals)}")
    vocabulary = sorted(totals, key=lambda token: (-totals[token], token))
    return Counts.of(known, vocabulary), Counts.of(drafts, vocabulary)


def _trial(drafts: Counts, terms: Sequence[Term], push: float, svms: Mapping[str, WordListSvm]) -> Trial:
    steps = [adjusted(drafts, terms[:done], push) for done in range(len(terms) + 1)]
    judgements = {name: svm.judge(steps) for name, svm in svms.items()}
    changes = changes_needed(drafts, terms, push)
    return Trial(tuple(terms), changes, 1000 * np.abs(changes).sum(axis=1) / np.maximum(drafts.words, 1), judgements)


def _unmask(
    crowd: NDArray[np.float64], own: NDArray[np.float64], drafts: Mapping[int, NDArray[np.float64]], progress: Progress
) -> tuple[Unmasked, Unmasked]:
    pairs = [(crowd, own), *((known, version) for known in (crowd, own) for version in drafts.values())]
    jobs = [delayed(unmasking_curve)(*pair, equal) for equal in (False, True) for pair in pairs]
    curves = iter(run_jobs(jobs, "Unmasking", progress))
    whole, equal = (
        Unmasked(next(curves), {depth: next(curves) for depth in drafts}, {depth: next(curves) for depth in drafts})
        for _ in range(2)
    )
    return whole, equal
