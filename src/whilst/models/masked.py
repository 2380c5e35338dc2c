"""What a masked language model knows: which words are alike, and which fit a gap."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from whilst.models import store
from whilst.models.network import Network
from whilst.text.language import everyday_rates

_WORD_START = "Ġ"


class Gap(NamedTuple):
    left: str
    right: str
    words: Sequence[str]
    """The words to try in it."""


class MaskedModel:
    def __init__(self) -> None:
        self._network = Network(store.MASKED, "AutoModelForMaskedLM")
        everyday = everyday_rates("en")
        pieces = sorted(self._network.tokenizer.get_vocab().items())
        self._ids = {p[1:]: n for p, n in pieces if p[0] == _WORD_START and p[1:].isalpha() and p[1:] in everyday}
        self._words = list(self._ids)
        self._rows = {word: row for row, word in enumerate(self._words)}
        vectors = self._network.model.get_input_embeddings().weight[list(self._ids.values())]
        vectors = vectors - vectors.mean(0)
        self._vectors = vectors / vectors.norm(dim=1, keepdim=True)

    def neighbours(self, words: Sequence[str], count: int, least_cosine: float) -> dict[str, list[str]]:
        """For each word that the model knows whole, the words most like it, nearest first."""
        known = [word for word in dict.fromkeys(words) if word in self._rows]
        cosines, rows = (self._vectors[[self._rows[word] for word in known]] @ self._vectors.T).topk(count + 1)
        return {
            word: [self._words[row] for row, cosine in zip(near[1:], values[1:], strict=True) if cosine >= least_cosine]
            for word, near, values in zip(known, rows.tolist(), cosines.tolist(), strict=True)
        }

    def fits(self, gaps: Sequence[Gap]) -> list[list[float]]:
        """The log-probability of each of a gap's words."""
        network = self._network
        first, blank, last = map(network.tokenizer.token_to_id, ("<s>", "<mask>", "</s>"))
        rows = [[first, *network.encode(gap.left), blank, *network.encode(gap.right), last] for gap in gaps]

        def step(ids: Any, mask: Any, batch: list[int]) -> Any:
            states = network.model.base_model(ids, attention_mask=mask)[0]
            chances = network.model.lm_head(states[ids == blank]).log_softmax(-1)
            wanted = ([self._ids[word] for word in gaps[index].words] for index in batch)
            return [row[columns].tolist() for row, columns in zip(chances, wanted, strict=True)]

        return network.run(rows, step)
