"""The panel: unlike analysts, fused and calibrated on held-out text of the length in question."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from whilst.analysts.bayes import Bayes
from whilst.analysts.calibration import Calibration
from whilst.analysts.delta import Delta
from whilst.analysts.linear import Linear
from whilst.analysts.markov import Markov
from whilst.analysts.protocol import Analyst, Model, Scores
from whilst.corpus.counts import Indices, Texts
from whilst.corpus.samples import Samples, contiguous_folds, cut
from whilst.corpus.threads import each
from whilst.progress import Progress, silent

Role = Literal["guide", "judge"]
Sees = Literal["style", "subject", "both"]

_FOLDS = 2
_FOLD_SAMPLES = 700
"""Folds only calibrate, so in a large corpus they train on part of their half. That errs towards doubt."""
_THREADED_TOKENS = 300_000
_HELD_OUT_TEXTS = 400
_HELD_OUT_CHARS = 1_500_000
_LENGTHS = 120, 12_000
_LENGTH_STEP = math.sqrt(2)


@dataclass(frozen=True)
class Member:
    """Guides steer edits and advice. Judges never do, so their word on an edited draft is worth something."""

    name: str
    label: str
    analyst: Analyst
    role: Role
    sees: Sees
    weight: float = 1
    """Its say in a fusion. Weights learnt on the corpus would follow whichever analyst best spots the subject."""


# Those that take most memory to fit come first, while there is least else to hold.
MEMBERS = (
    Member("chars", "character n-grams", Linear(), "guide", "both"),
    Member("nameless", "characters without names", Linear("nameless-chars", (1, 2, 3), 600), "judge", "both", 3.5),
    Member("masked", "masked text", Linear("masked-chars", (3, 4)), "guide", "style"),
    Member("frequent", "frequent words", Linear("frequent", ridge=1.0), "guide", "style"),
    Member("phrasing", "masked phrases", Linear("masked-tokens", (1, 2, 3), common=200), "guide", "style"),
    Member("words", "word pairs", Linear("tokens", (1, 2)), "guide", "both"),
    Member("content", "content words", Linear("content", (1,), common=150), "guide", "subject", 3),
    Member("bayes", "word odds", Bayes(), "judge", "both", 3.5),
    Member("nameless-bayes", "phrases without names", Bayes("nameless-tokens", (1, 2, 3)), "judge", "both", 2),
    Member("cosine-delta", "Cosine Delta", Delta(1000), "judge", "both"),
    Member("markov", "character chain", Markov(3), "judge", "both"),
    Member("grammar", "grammar chain", Markov(1, "words", mask=200), "judge", "style"),
)


@dataclass(frozen=True)
class Panel:
    members: tuple[Member, ...] = MEMBERS

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "PanelModel":
        return self.fit_samples(Samples(Texts.of(texts), tuple(labels), tuple(range(len(labels)))))

    def fit_samples(self, samples: Samples, progress: Progress = silent) -> "PanelModel":
        """The same, knowing which samples come from one document."""
        folds = contiguous_folds(samples.labels, _FOLDS, samples.sources)
        share = min(1, _FOLDS * _FOLD_SAMPLES / len(folds))
        halves = (samples.thinned(np.flatnonzero(folds != n), share=share) for n in range(_FOLDS))
        parts = [samples, *map(samples.take, halves)]
        fitted: list[dict[str, Model]] = [{} for _ in parts]

        def fit_all(member: Member) -> list[Model]:
            return [member.analyst.fit(part.texts, part.labels) for part in parts]

        progress("Learning the candidates", 0, len(self.members))
        results = each(fit_all, self.members, threaded=len(samples.texts.stream("tokens").codes) > _THREADED_TOKENS)
        for done, (member, own) in enumerate(zip(self.members, results, strict=True), 1):
            progress("Learning the candidates", done, len(self.members))
            for models, model in zip(fitted, own, strict=True):
                models[member.name] = model
        return PanelModel(self.members, samples, folds, fitted[0], fitted[1:])


class PanelModel:
    def __init__(
        self,
        members: tuple[Member, ...],
        samples: Samples,
        folds: Indices,
        models: dict[str, Model],
        fold_models: list[dict[str, Model]],
    ) -> None:
        self.members, self.samples, self.models, self.fold_models = members, samples, models, fold_models
        self.authors = tuple(sorted(set(samples.labels)))
        self.folds = folds
        self._calibrations: dict[int, Calibration] = {}
        self._narrowed: dict[frozenset[str], PanelModel] = {}

    def names(self, role: Role | None = None, sees: Sees | None = None) -> list[str]:
        return [m.name for m in self.members if role in (None, m.role) and sees in (None, m.sees)]

    def scores(self, texts: Sequence[str]) -> Scores:
        """Log probabilities, on the assumption that one of the candidates wrote each text."""
        raw = self.raw_scores(texts, self.names())
        steps = np.array([_step(len(text)) for text in texts])
        fused = np.zeros((len(texts), len(self.authors)))
        for step in set(steps.tolist()):
            rows = np.flatnonzero(steps == step)
            calibration = self.calibration(len(texts[rows[0]]))
            standard = calibration.standardise({name: scores[rows] for name, scores in raw.items()})
            fused[rows] = calibration.fusion(self.names()).log_probabilities(standard)
        return fused

    def raw_scores(self, texts: Sequence[str], names: Sequence[str]) -> dict[str, Scores]:
        """A text that is longer than any calibrated length gets the mean of its parts, as scores drift with length."""
        parts = [cut(text, max(1, round(len(text) / _LENGTHS[1]))) for text in texts]
        sizes = np.array([len(own) for own in parts], np.intp)
        shared, firsts = Texts([part for own in parts for part in own]), np.cumsum(sizes) - sizes
        return {name: np.add.reduceat(self.models[name].scores(shared), firsts) / sizes[:, None] for name in names}

    def among(self, authors: Iterable[str]) -> "PanelModel":
        """The same analysts, trained afresh on only these candidates. The latest is remembered."""
        key = frozenset(authors)
        narrowed = self._narrowed.get(key) or Panel(self.members).fit_samples(self.samples.of(key))
        self._narrowed = {key: narrowed}
        return narrowed

    def calibration(self, length: int) -> Calibration:
        """For texts of about `length` characters."""
        step = _step(length)
        if step not in self._calibrations:
            held_out = [self._held_out(fold, round(_LENGTH_STEP**step)) for fold in range(_FOLDS)]
            pairs = list(zip(self.fold_models, held_out, strict=True))
            raw = {
                name: np.vstack([models[name].scores(texts) for models, (texts, _) in pairs]) for name in self.models
            }
            truth = np.concatenate([truth for _, truth in held_out])
            self._calibrations[step] = Calibration(raw, truth, {m.name: m.weight for m in self.members})
        return self._calibrations[step]

    def _held_out(self, fold: int, length: int) -> tuple[Texts, Indices]:
        """A fold's text, cut to one length, with as many pieces for each author as there is room for."""
        most = max(1, min(_HELD_OUT_TEXTS, _HELD_OUT_CHARS // length) // (_FOLDS * len(self.authors)))
        # Every text is scored for every author, so with hundreds of authors only some can give one.
        step = math.ceil(_FOLDS * len(self.authors) / _HELD_OUT_TEXTS)
        grouped = self.samples.take(np.flatnonzero(self.folds == fold)).by_author()
        texts, truth = [], []
        for index, author in enumerate(self.authors):
            if author in grouped and (index + fold) % step == 0:
                joined = " ".join(grouped[author])
                pieces = cut(joined, max(1, round(len(joined) / length)))
                for chosen in np.linspace(0, len(pieces) - 1, min(most, len(pieces))).astype(int):
                    texts.append(pieces[chosen].strip())
                    truth.append(index)
        return Texts(texts), np.array(truth, np.intp)


def _step(length: int) -> int:
    return round(math.log(min(max(length, _LENGTHS[0]), _LENGTHS[1]), _LENGTH_STEP))
