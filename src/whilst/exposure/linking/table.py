"""A language's reference and scale, as they ship. `benchmarks/link_table.py` makes the file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

import whilst.language
from whilst.exposure.linking.choices import choices
from whilst.exposure.linking.profiles import VIEWS
from whilst.exposure.linking.reference import Norms, Reference
from whilst.exposure.linking.scale import Scale


@dataclass(frozen=True)
class Table:
    reference: Reference
    scale: Scale

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            "choices": [choice.name for choice in choices(self.reference.language)],
            "leanings": self.reference.leanings.astype(np.float32),
            "weights": self.scale.weights,
            "lengths": self.scale.lengths,
        }
        for view, norms in self.reference.norms.items():
            arrays[view] = norms.codes
            arrays[f"{view}-rates"] = np.vstack([norms.variances, norms.means]).astype(np.float16)
        np.savez_compressed(path, **arrays)


def table_path(language: str) -> Path:
    return Path(whilst.language.__file__).parent / language / "linking" / "table.npz"


@cache
def shipped(language: str) -> Table | None:
    if not table_path(language).is_file():
        return None
    with np.load(table_path(language)) as file:
        rates = {view: file[f"{view}-rates"].astype(np.float32) for view in VIEWS}
        norms = {view: Norms(file[view], rows[0], rows[1:]) for view, rows in rates.items()}
        return Table(Reference(language, norms, file["leanings"]), Scale(file["weights"], file["lengths"]))
