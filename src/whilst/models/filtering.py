"""Ranks a model's wordings by how likely they are to be faithful, and drops the worst."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from whilst.models import store
from whilst.models.signs import Readers, Signs, of_words
from whilst.rewriting.constraints import hard_veto
from whilst.rewriting.propose.paraphrases import Paraphrase, Request

WEIGHTS = Path(__file__).with_name("filter.json")
"""Two logistic models, `words` and `networks`, as `benchmarks/filter.py --fit` writes them."""


class Mark(NamedTuple):
    faithfulness: float
    passed: bool
    veto: str | None = None


class Filter:
    """Goes by the words alone in other languages than English, and where the networks are not downloaded."""

    def __init__(self) -> None:
        self.has_networks = store.has_extra() and all(map(store.has, Readers.NEEDED))
        self._readers = Readers()

    def load(self, requests: Sequence[Request]) -> None:
        """Loads what these will need, which can then happen while the chat model loads."""
        if any(map(self._reads, requests)):
            self._readers.load()

    def passed(self, request: Request, texts: Sequence[str]) -> list[Paraphrase]:
        """The most faithful first."""
        marked = zip(texts, self.marks(request, texts), strict=True)
        kept = [Paraphrase(text, mark.faithfulness) for text, mark in marked if mark.passed]
        return sorted(kept, key=lambda wording: -wording.faithfulness)

    def marks(self, request: Request, texts: Sequence[str]) -> list[Mark]:
        vetoes = {text: veto(request, text) for text in texts}
        allowed = [text for text, reason in vetoes.items() if not reason]
        model = _models()["networks" if self._reads(request) else "words"]
        chances = dict(zip(allowed, (chance(model, signs) for signs in self.signs(request, allowed)), strict=True))
        return [
            Mark(0.0, False, vetoes[text]) if vetoes[text] else Mark(chances[text], chances[text] >= model["least"])
            for text in texts
        ]

    def signs(self, request: Request, texts: Sequence[str]) -> list[Signs]:
        found = [of_words(request.passage, text, request.language) for text in texts]
        if texts and self._reads(request):
            return [own | more for own, more in zip(found, self._readers.signs(request.passage, texts), strict=True)]
        return found

    def _reads(self, request: Request) -> bool:
        return self.has_networks and request.language == "en"


def chance(model: Mapping[str, Any], signs: Signs) -> float:
    odds = model["intercept"] + sum(np.dot(weight, signs[name]) for name, weight in model["weights"].items())
    return round(1 / (1 + math.exp(-odds)), 3)


def veto(request: Request, text: str) -> str | None:
    if ("?" in request.passage) != ("?" in text):
        return "changes a question"
    return hard_veto(request.passage, text, request.language, request.keep)


@cache
def _models() -> dict[str, Any]:
    return json.loads(WEIGHTS.read_bytes())
