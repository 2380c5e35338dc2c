"""The costly check of an edited sentence: entailment in both directions, and fluency."""

import math
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from whilst.models import store
from whilst.models.network import Network, mean_state
from whilst.text.prose import OPAQUE
from whilst.text.tokens import normalise

Pair = tuple[str, str]

_ENTAILED = 0.9
_CONTEXT_WORDS = 6
_MOST_TOKENS = 400
_FLUENCY_SLACK, _FLUENCY_SLACK_PER_WORD = 4.0, 2.5
"""How much log-probability a sentence may lose: once, and for each word that changed."""


def plain(text: str) -> str:
    """Prose as the models read it."""
    return normalise(text.replace(OPAQUE, "X"))


class Reading(NamedTuple):
    """The log-probabilities that a second text follows from the first, goes beyond it, and contradicts it."""

    follows: float
    goes_beyond: float
    contradicts: float
    state: Any
    """The network's last layer, which knows more of the difference than its three answers tell."""


class Entailment:
    def __init__(self, name: str) -> None:
        self._name = name

    @cached_property
    def network(self) -> Network:
        return Network(self._name, "AutoModelForSequenceClassification")

    def read(self, pairs: Sequence[Pair]) -> list[Reading]:
        if not pairs:
            return []
        network = self.network
        labels = [network.model.config.label2id[name] for name in ("entailment", "neutral", "contradiction")]

        def step(ids: Any, mask: Any, _: list[int]) -> Any:
            if ids.shape[1] > _MOST_TOKENS:
                return [Reading(-5.0, 0.0, -5.0, np.zeros(network.model.config.hidden_size))] * len(ids)
            output = network.model(ids, attention_mask=mask, output_hidden_states=True)
            states = mean_state(output.hidden_states[-1], mask)
            chances = output.logits.log_softmax(-1)[:, labels].tolist()
            return [Reading._make([*row, state]) for row, state in zip(chances, states, strict=True)]

        return network.run([network.tokenizer.encode(*pair).ids for pair in pairs], step)


class MeaningCheck:
    def __init__(self) -> None:
        self._entailment = Entailment(store.ENTAILMENT)

    @cached_property
    def _fluency(self) -> Network:
        return Network(store.FLUENCY, "AutoModelForCausalLM")

    def approve(self, pairs: Sequence[Pair]) -> list[bool]:
        windows = [_around_changes(plain(before), plain(after)) for before, after in pairs]
        same = self.equivalent([pair for pair in dict.fromkeys(windows) if pair[0] != pair[1]], _ENTAILED)
        losses = self.fluency_losses(same)
        passed = {pair for pair, loss in zip(same, losses, strict=True) if loss <= _slack(*pair)}
        return [pair[0] == pair[1] or pair in passed for pair in windows]

    def equivalent(self, pairs: Sequence[Pair], least: float) -> list[Pair]:
        """The pairs whose sides each entail the other, with at least this probability."""
        forward = [pair for pair, chance in zip(pairs, self.entailments(pairs), strict=True) if chance >= least]
        backward = self.entailments([(after, before) for before, after in forward])
        return [pair for pair, chance in zip(forward, backward, strict=True) if chance >= least]

    def entailments(self, pairs: Sequence[Pair]) -> list[float]:
        return [math.exp(reading.follows) for reading in self._entailment.read(pairs)]

    def fluency_losses(self, pairs: Sequence[Pair]) -> list[float]:
        """How much less probable each second text is than the first, as a natural logarithm."""
        if not pairs:
            return []
        network = self._fluency

        def step(ids: Any, mask: Any, _: list[int]) -> Any:
            states = network.model.base_model(ids[:, :-1], attention_mask=mask[:, :-1], use_cache=False)[0]
            real = mask[:, 1:].bool()
            chances = network.model.lm_head(states[real]).log_softmax(-1).gather(1, ids[:, 1:][real][:, None])
            return [part.sum().item() for part in chances.split(real.sum(1).tolist())]

        texts = list(dict.fromkeys(text for pair in pairs for text in pair))
        rows = [[network.model.config.bos_token_id, *network.encode(" " + text)] for text in texts]
        scores = dict(zip(texts, network.run(rows, step), strict=True))
        return [scores[before] - scores[after] for before, after in pairs]


def _around_changes(before: str, after: str) -> Pair:
    """Both texts without the far ends that they share, which cost time and dull the models to the change."""
    old, new = before.split(), after.split()
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    start, cut = max(0, head - _CONTEXT_WORDS), max(0, tail - _CONTEXT_WORDS)
    return " ".join(old[start : len(old) - cut]), " ".join(new[start : len(new) - cut])


def _shared(old: list[str], new: list[str]) -> int:
    return next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def _slack(before: str, after: str) -> float:
    steps = SequenceMatcher(None, before.split(), after.split(), autojunk=False).get_opcodes()
    changed = sum(max(b - a, d - c) for step, a, b, c, d in steps if step != "equal")
    return _FLUENCY_SLACK + _FLUENCY_SLACK_PER_WORD * changed**0.8
