"""A language's reference and scales, as they ship. `benchmarks/link_table.py` makes the file."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

import whilst.language
from whilst.exposure.linking.choices import BY_SOFTWARE, KINDS, Floats, choices
from whilst.exposure.linking.profiles import VIEWS, Profile, pool
from whilst.exposure.linking.reference import Crowd, Norms, Pairs, Reference
from whilst.exposure.linking.scale import SAME_AUTHOR, Scale

_ENOUGH_TO_HALVE = 4
"""A reference flatters the people that it was made from, so each half of a crowd is tried on the other's."""
_MARGIN = 1.75
"""In standard deviations: about 4% of strangers score higher."""


@dataclass(frozen=True)
class Table:
    reference: Reference
    scale: Scale
    bare_scale: Scale
    """For a reference without norms."""

    def scores(self, texts: list[Profile], pairs: Pairs) -> tuple[Floats, Floats]:
        """Each pair's log odds, and the same if differences in typing and layout are overlooked."""
        scale = self.scale if self.reference.norms else self.bare_scale
        measures, words = self.reference.measures(texts, pairs), np.array([text.words for text in texts])[pairs]
        lenient, typing = measures.copy(), [KINDS.index(kind) - len(KINDS) for kind in BY_SOFTWARE]
        lenient[:, typing] = np.maximum(measures[:, typing], 0)
        return scale.scores(measures, words), scale.scores(lenient, words)

    def among(self, crowd: Crowd) -> "Table":
        """What the crowd shares stops counting, and the bar rises until few of its own people would be linked."""
        people = list(crowd.items())
        halves = [dict(people[0::2]), dict(people[1::2])] if len(people) >= _ENOUGH_TO_HALVE else [crowd, crowd]
        trials = [
            replace(self, reference=self.reference.among(known))._strangers(unseen)
            for known, unseen in (halves, halves[::-1])
        ]
        short, long, words = (np.concatenate(parts) for parts in zip(*trials, strict=True))
        two, many = (max(scores.mean() + _MARGIN * scores.std() - SAME_AUTHOR, 0) for scores in (short, long))
        return replace(self, reference=self.reference.among(crowd), scale=self.scale.lowered(two, many, words.mean()))

    def _strangers(self, crowd: Crowd) -> tuple[Floats, Floats, Floats]:
        """The scores of two people's windows, those of a window and all of another's writing, and its words."""
        windows, wholes = [text for own in crowd.values() for text in own], [pool(own) for own in crowd.values()]
        owners = np.repeat(np.arange(len(crowd)), [len(own) for own in crowd.values()])
        short = np.argwhere(owners[:, None] < owners)
        long = np.argwhere(owners[:, None] != np.arange(len(crowd))) + np.array([0, len(windows)])
        scores = self.scores(windows + wholes, np.vstack([short, long]))[0]
        return scores[: len(short)], scores[len(short) :], np.array([text.words for text in wholes])

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            "choices": [choice.name for choice in choices(self.reference.language)],
            "leanings": self.reference.leanings.astype(np.float32),
        }
        for name, scale in ("scale", self.scale), ("bare", self.bare_scale):
            arrays |= {f"{name}-weights": scale.weights, f"{name}-lengths": scale.lengths}
        for view, norms in self.reference.norms.items():
            arrays |= {view: norms.codes, f"{view}-rates": np.vstack([norms.variances, norms.means]).astype(np.float16)}
        np.savez_compressed(path, **arrays)


def table_path(language: str) -> Path:
    return Path(whilst.language.__file__).parent / language / "linking" / "table.npz"


@cache
def table_for(language: str) -> Table:
    """A language without a table of its own borrows what it can from English."""
    if language != "en" and not table_path(language).is_file():
        english = table_for("en")
        return replace(english, reference=english.reference.for_language(language))
    with np.load(table_path(language)) as file:
        rates = {view: file[f"{view}-rates"].astype(np.float32) for view in VIEWS}
        norms = {view: Norms(file[view], rows[0], rows[1:]) for view, rows in rates.items()}
        scales = (Scale(file[f"{name}-weights"], file[f"{name}-lengths"]) for name in ("scale", "bare"))
        return Table(Reference(language, norms, file["leanings"]), *scales)
