"""Each method's opinion of every claim, on a scale that one threshold can serve."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from whilst.analysts.kernels import SequenceKernel
from whilst.analysts.markov import Markov
from whilst.analysts.protocol import Scores
from whilst.analysts.unmasking import Curves, ResampledUnmasking, Unmasking
from whilst.research.markov.trials import GENERIC, Trials

Verifier = Markov | SequenceKernel | Unmasking | ResampledUnmasking
Opinions = tuple[Scores, NDArray[np.bool_]]
"""A score for each claim, and whether the claim is true."""

UNMASKING_GROUP = 5
"""Unmasking trains anew for every claim, so a draft is claimed only for the authors of a group about this large."""


def opinions(verifier: Verifier, trials: Trials) -> Opinions:
    if isinstance(verifier, Unmasking | ResampledUnmasking):
        curves, truth = _curves(verifier, trials)
        return 1 - curves.mean(axis=1), truth
    texts = [*trials.background.values(), *trials.known.values()]
    labels = [*[GENERIC] * len(trials.background), *trials.known]
    if isinstance(verifier, SequenceKernel):
        scores = replace(verifier, background=GENERIC).fit(texts, labels).scores(trials.drafts)[:, 1:]
    else:
        likelihoods = verifier.fit(texts, labels).scores(trials.drafts)
        scores = likelihoods[:, 1:] - likelihoods[:, :1]
    return scores.ravel(), trials.truth.ravel()


def learnt_opinions(verifier: Unmasking, trials: Trials, examples: Trials) -> Opinions:
    """Koppel & Schler's last step: a second SVM learns from other authors what a true claim's curve looks like."""
    from sklearn.svm import SVC

    (learnt, answers), (curves, truth) = _curves(verifier, examples), _curves(verifier, trials)
    svm = SVC(kernel="linear", class_weight="balanced").fit(_shape(learnt), answers)
    return svm.decision_function(_shape(curves)), truth


def _shape(curves: Curves) -> Scores:
    """The accuracies, their falls over one round and over two, and the greatest of each."""
    falls = [curves[:, :-step] - curves[:, step:] for step in (1, 2)]
    return np.column_stack([curves, *falls, *(fall.max(axis=1) for fall in falls)])


def _curves(verifier: Unmasking | ResampledUnmasking, trials: Trials) -> tuple[Curves, NDArray[np.bool_]]:
    """A row for each claim that is tried, and its truth."""
    curves, truth = [], []
    for group in _groups(trials):
        model = verifier.fit(list(group.known.values()), list(group.known))
        curves.append(model.curves(group.drafts).reshape(-1, verifier.rounds))
        truth.append(group.truth.ravel())
    return np.concatenate(curves), np.concatenate(truth)


def _groups(trials: Trials) -> Iterator[Trials]:
    authors = sorted(trials.known)
    count = max(1, len(authors) // UNMASKING_GROUP)
    return (trials.among(authors[first::count]) for first in range(count))
