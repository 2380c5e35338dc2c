"""Whether one candidate wrote a text, when the writer may be nobody in the corpus."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whilst.analysts.methods import DEFAULT, Method, as_analyst
from whilst.analysts.panel import Member, Panel, PanelModel
from whilst.analysts.protocol import Scores
from whilst.corpus.corpus import Corpus
from whilst.corpus.names import resolve_author
from whilst.corpus.samples import Samples, training_set
from whilst.progress import Progress, silent
from whilst.research.attribution import scored
from whilst.research.questioned import Documents, questioned


@dataclass(frozen=True)
class Verification:
    file: str
    score: float
    """Log odds of the author against the other candidates and a stranger together. Comparable across authors."""
    same_author: bool
    """Whether the score is above 0. False means "not shown", which is less than "shown not"."""
    warnings: tuple[str, ...] = ()


def verify(
    documents: Documents, corpus: Corpus, author: str, *, method: Method = DEFAULT, progress: Progress = silent
) -> tuple[Verification, ...]:
    """Whether the author wrote each document or string, with the other candidates as the cohort."""
    author, texts = resolve_author(corpus, author), questioned(documents, corpus)
    model = Verifier.fit(training_set(corpus), method, progress)
    scores = scored(model, [text.text for text in texts], progress)[:, model.authors.index(author)]
    return tuple(
        Verification(text.name, score, score > 0, text.warnings)
        for text, score in zip(texts, scores.tolist(), strict=True)
    )


@dataclass(frozen=True)
class Verifier:
    """A model that scores every claim on one scale. Any other method is calibrated as a panel of one."""

    panel: PanelModel

    @classmethod
    def fit(cls, samples: Samples, method: Method = DEFAULT, progress: Progress = silent) -> "Verifier":
        analyst = as_analyst(method)
        if not isinstance(analyst, Panel):
            analyst = Panel((Member("method", "the chosen method", analyst, "judge", "both"),))
        return cls(analyst.fit_samples(samples, progress))

    @property
    def authors(self) -> tuple[str, ...]:
        return self.panel.authors

    def scores(self, texts: Sequence[str]) -> Scores:
        evidence = _above_average(self.panel.scores(texts))
        stranger = np.array([self._stranger(len(text)) for text in texts])
        # Running sums from both ends give each author's rivals without subtracting nearly equal numbers.
        before = np.logaddexp.accumulate(np.column_stack([stranger, evidence[:, :-1]]), axis=1)
        after = np.logaddexp.accumulate(np.column_stack([np.full(len(texts), -np.inf), evidence[:, :0:-1]]), axis=1)
        return evidence - np.logaddexp(before, after[:, ::-1])

    def _stranger(self, length: int) -> float:
        """The evidence for "none of them": halfway from an average candidate's to a true author's on held-out text."""
        fusion = self.panel.calibration(length).fusion(self.panel.names())
        genuine = _above_average(fusion.held_out)[np.arange(len(fusion.truth)), fusion.truth]
        return max(float(np.median(genuine)) / 2, 0) if len(genuine) else 0


def _above_average(scores: Scores) -> Scores:
    return scores - scores.mean(1, keepdims=True)
