"""The linear SVMs that judge the edits: five on fixed word lists, and a series of them for unmasking."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whilst.research.obfuscation.counts import Counts

WORD_LISTS = {
    # Mosteller and Wallace's 70 function words and their final 30, both as third parties list them.
    "SVM70": "a all also an and any are as at be been but by can do down even every for from had has have her his if "
    "in into is it its may more must my no not now of on one only or our shall should so some such than that the "
    "their then there things this to up upon was were what when which who will with would your",
    "SVM30": "according also although always an apt both by commonly consequently considerable direction enough "
    "innovation kind language matter of on particularly probability there this though to upon vigor while whilst work",
    # As printed in the paper.
    "SVM11": "on upon there any an every his from may can do",
    # These two are recalled, and were not checked against the paper.
    "SVM08": "upon both on there whilst kind by consequently",
    "SVM03": "are our upon",
}

FOLDS = 3
ROUNDS = 16
_DRAWS = 10
_PER_THOUSAND = 1000


class Judgement(NamedTuple):
    """A row per draft and a column per version of it."""

    confidence: NDArray[np.float64]
    """The probability of the true writer."""
    named: NDArray[np.bool_]
    """Whether that probability or the side of the boundary names the writer. The two can disagree."""


class WordListSvm:
    """A linear SVM on rates per thousand, or on their z-scores, with Platt's probabilities."""

    def __init__(self, words: Sequence[str], known: Counts, is_writer: NDArray[np.bool_], z_scores: bool) -> None:
        from sklearn.calibration import CalibratedClassifierCV
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import StandardScaler
        from sklearn.svm import SVC

        self._words = words
        svm = make_pipeline(StandardScaler(with_std=z_scores), SVC(kernel="linear"))
        folds = int(min(5, is_writer.sum(), (~is_writer).sum()))
        self._model = CalibratedClassifierCV(svm, cv=folds, ensemble=False)
        self._model.fit(_PER_THOUSAND * known.rates(words), is_writer)

    def judge(self, versions: Sequence[Counts]) -> Judgement:
        rates = _PER_THOUSAND * np.vstack([drafts.rates(self._words) for drafts in versions])
        confidence = self._model.predict_proba(rates)[:, 1]
        named = (confidence > 0.5) | self._model.calibrated_classifiers_[0].estimator.predict(rates)
        return Judgement(confidence.reshape(len(versions), -1).T, named.reshape(len(versions), -1).T)


def unmasking_curve(first: NDArray[np.float64], second: NDArray[np.float64], equal: bool) -> NDArray[np.float64]:
    """Accuracy at telling two sets of rates apart, as each fold's SVM loses its strongest word for either side.

    The curve is the mean over several draws of the folds. With `equal`, each draw takes as many documents from
    the larger set as the smaller has, so that guessing the larger earns nothing.
    """
    from sklearn.model_selection import StratifiedKFold
    from sklearn.svm import SVC

    random = np.random.default_rng(0)
    most = (min if equal else max)(len(first), len(second))
    curves = np.zeros((_DRAWS, ROUNDS))
    for curve in curves:
        one, other = (random.permutation(rates)[:most] for rates in (first, second))
        points, sides = _PER_THOUSAND * np.vstack([one, other]), np.repeat([0, 1], [len(one), len(other)])
        points -= points.mean(axis=0)
        for train, test in StratifiedKFold(FOLDS).split(points, sides):
            left = points
            for step in range(ROUNDS):
                svm = SVC(kernel="linear").fit(left[train], sides[train])
                (weights,) = svm.coef_
                curve[step] += np.sum((left[test] @ weights + svm.intercept_ > 0) == sides[test]) / len(sides)
                left = np.delete(left, [weights.argmin(), weights.argmax()], axis=1)
    return curves.mean(axis=0)
