"""The measurable signs that a wording says something other than its original, by name."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein

from whilst.models import store
from whilst.models.meaning import Entailment, Reading, plain
from whilst.models.network import Network
from whilst.rewriting.constraints.opposites import first_opposite, stem
from whilst.rewriting.constraints.wording import spelt_out, surplus, unmatched
from whilst.text.language import everyday_rates
from whilst.text.tokens import WORD, words

Signs = dict[str, Any]
"""Each a number or a vector."""

_ROOT = 5
"""Words that share this many first letters count as one."""
_RAREST, _COMMON = 1e-6, 3e-3
_LEAST_WEIGHT, _MOST_WEIGHT = 0.3, 1.5
_MIDDLE_LAYER = 3
_SUREST = 7.0
"""Log-odds past which an entailment model tells no more."""


def of_words(before: str, after: str, language: str) -> Signs:
    """These need no model, and all but those of the scales and opposites suit any language."""
    old, new = words(plain(before).lower()), words(plain(after).lower())
    growth = math.log((len(new) + 1) / (len(old) + 1))
    english = language == "en"
    lost, gained = unmatched(spelt_out(before), spelt_out(after)) if english else ([], [])
    return {
        "dropped": _unshared(old, new, language),
        "added": _unshared(new, old, language),
        "length": math.log(len(old) + 1),
        "longer": max(growth, 0),
        "shorter": max(-growth, 0),
        "edited": Levenshtein.normalized_distance(old, new),
        "asides": math.log1p(len(re.findall(r'[()"\-;:/]', plain(before)))),
        "hedges_lost": min(2, sum(mark.firm for mark in lost)),
        "hedges_gained": min(2, sum(mark.firm for mark in gained)),
        "links_changed": math.log1p(sum(not mark.firm for mark in lost + gained)),
        "opposite": float(english and bool(first_opposite(surplus(old, new), surplus(new, old)))),
    }


def _unshared(own: Sequence[str], others: Sequence[str], language: str) -> float:
    """The share of a text's substance that lies in words which the other lacks."""
    roots = {word[:_ROOT] for word in others} | set(map(stem, others))
    alone = [word for word in own if word[:_ROOT] not in roots and stem(word) not in roots]
    return sum(_weight(word, language) for word in alone) / (1 + sum(_weight(word, language) for word in own))


def _weight(word: str, language: str) -> float:
    return max(0.0, math.log10(_COMMON / everyday_rates(language).get(word, _RAREST)))


class Readers:
    """The networks that compare two English texts. They load on first use."""

    NEEDED = (store.COMPARISON, store.ALIGNMENT)

    def __init__(self) -> None:
        self._entailment = Entailment(store.COMPARISON)

    @cached_property
    def _encoder(self) -> Network:
        return Network(store.ALIGNMENT, "AutoModel")

    def load(self) -> None:
        _ = self._entailment.network, self._encoder

    def signs(self, before: str, afters: Sequence[str]) -> list[Signs]:
        old, news = plain(before), list(map(plain, afters))
        with _one_thread():
            readings = self._entailment.read([pair for new in news for pair in ((old, new), (new, old))])
            original, *wordings = self._word_vectors([old, *news])
        return [
            _entailed(*readings[2 * index : 2 * index + 2]) | _aligned(original, wording)
            for index, wording in enumerate(wordings)
        ]

    def _word_vectors(self, texts: Sequence[str]) -> list[tuple[Any, Any]]:
        """For each text, its words' vectors in a middle layer and in the last, and the words' weights."""
        network = self._encoder

        def step(ids: Any, mask: Any, _: list[int]) -> Any:
            layers = network.model(input_ids=ids, attention_mask=mask, output_hidden_states=True).hidden_states
            return np.stack([layers[_MIDDLE_LAYER].numpy(), layers[-1].numpy()], 1)

        encodings = [network.tokenizer.encode(text) for text in texts]
        limit = network.model.config.max_position_embeddings
        found = []
        for text, encoding, states in zip(
            texts, encodings, network.run([encoding.ids[:limit] for encoding in encodings], step), strict=True
        ):
            spans, pieces = list(WORD.finditer(text)), encoding.offsets[:limit]
            parts = np.array([[a < word.end() and b > word.start() for a, b in pieces] for word in spans], np.float32)
            weights = np.array([_weight(word[0].lower(), "en") + _LEAST_WEIGHT for word in spans])
            found.append((parts.reshape(len(spans), -1) @ states[:, : len(pieces)], weights))
        return found


@contextmanager
def _one_thread() -> Iterator[None]:
    """The chat model is at work on every core meanwhile, so more threads would only wait for each other."""
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def _entailed(forward: Reading, backward: Reading) -> Signs:
    follows, implies = (
        min(float(way.follows - np.logaddexp(way.goes_beyond, way.contradicts)), _SUREST - 0.1)
        for way in (forward, backward)
    )
    return {
        "follows": follows,
        "implies": implies,
        "follows_doubt": math.log(_SUREST - follows),
        "implies_doubt": math.log(_SUREST - implies),
        "contradicts": max(forward.contradicts, backward.contradicts),
        "state": (forward.state + backward.state) / 2,
    }


def _aligned(original: tuple[Any, Any], wording: tuple[Any, Any]) -> Signs:
    """How far each word is from its best match in the other text."""
    (old, old_weights), (new, new_weights) = original, wording
    middle, last = 1 - _unit(old) @ _unit(new).mT
    return {
        "unmatched_old": math.log1p(last.min(1) ** 2 @ old_weights),
        "unmatched_new": math.log1p(last.min(0) ** 2 @ new_weights),
        "strange": float(np.average(middle.min(0), weights=new_weights)),
        "strangest": float((middle.min(0) * np.minimum(new_weights, _MOST_WEIGHT)).max()),
        "drift": math.log(1.01 - _unit(old[1].sum(0)) @ _unit(new[1].sum(0))),
    }


def _unit(vectors: Any) -> Any:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
