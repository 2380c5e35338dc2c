"""A scikit-learn pipeline as an analyst."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.errors import WhilstError


@dataclass(frozen=True)
class Pipeline:
    """The estimator takes a list of strings. It is cloned for each fit, and never changed."""

    estimator: Any

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "PipelineModel":
        from sklearn.base import clone

        fitted = clone(self.estimator).fit(list(texts), np.array(labels))
        if not hasattr(fitted, "decision_function") and not hasattr(fitted, "predict_proba"):
            raise WhilstError("the pipeline must end in a classifier that has decision_function or predict_proba")
        return PipelineModel(tuple(sorted(set(labels))), fitted)


@dataclass(frozen=True)
class PipelineModel:
    authors: tuple[str, ...]
    fitted: Any

    def scores(self, texts: Sequence[str]) -> Scores:
        """The decision function if there is one, and otherwise log probabilities."""
        if not len(texts):
            return np.zeros((0, len(self.authors)))
        if hasattr(self.fitted, "decision_function"):
            scores = np.asarray(self.fitted.decision_function(list(texts)), float)
        else:
            scores = np.log(np.maximum(np.asarray(self.fitted.predict_proba(list(texts)), float), 1e-12))
        if scores.ndim == 1:
            scores = np.column_stack([-scores, scores])
        if scores.shape[1] != len(self.authors):
            raise WhilstError("the pipeline must give one score per author; use decision_function_shape='ovr'")
        return scores[:, np.argsort(self.fitted.classes_)]
