"""A neural network and its tokenizer, loaded from disk with no remote code and no connection."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any
from unittest.mock import patch

from whilst.errors import WhilstError
from whilst.models import store

_BATCH_TOKENS = 1024
_MOST_PADDING = 60
"""This many wasted tokens cost about as much as starting another batch."""
_ONLY_DATA = {
    "local_files_only": True,
    "trust_remote_code": False,
    "use_safetensors": True,
    "attn_implementation": "eager",
    "experts_implementation": "eager",
    "dtype": "float32",
}


class Network:
    def __init__(self, name: str, head: str) -> None:
        """`head` names the class of `transformers` that reads the weights, such as `AutoModel`."""
        store.require_extra()
        folder = store.locate(name)
        import tokenizers
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self.tokenizer: Any = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            # A config can name code for its attention, or another model for its parts, to be fetched from the hub.
            with patch("huggingface_hub.constants.HF_HUB_OFFLINE", True):
                self.model: Any = getattr(transformers, head).from_pretrained(folder, **_ONLY_DATA)
        except Exception as error:  # The tokenizer raises plain Exception.
            cause = str(error).strip().partition("\n")[0]
            raise WhilstError(f"the model {name} could not be loaded: {cause}") from error
        self.model.requires_grad_(False)
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        # A draft that holds "<mask>" or "[SEP]" means those characters.
        self.tokenizer.encode_special_tokens = True

    def encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids

    def run(self, rows: Sequence[Sequence[int]], step: Callable[[Any, Any, list[int]], Any]) -> list[Any]:
        """One result for each row of token ids. `step` gets a padded batch, its mask and the rows' numbers."""
        import torch

        results: dict[int, Any] = {}
        waiting = sorted(range(len(rows)), key=lambda index: -len(rows[index]))
        while waiting:
            width = len(rows[waiting[0]])
            batch = waiting[: max(1, _BATCH_TOKENS // width)]
            batch = batch[: bisect_right(list(accumulate(width - len(rows[i]) for i in batch)), _MOST_PADDING)]
            waiting = waiting[len(batch) :]
            padding = getattr(self.model.config, "pad_token_id", None) or 0
            ids = torch.tensor([[*rows[i], *[padding] * (width - len(rows[i]))] for i in batch])
            mask = torch.arange(width) < torch.tensor([[len(rows[i])] for i in batch])
            with torch.inference_mode():
                results.update(zip(batch, step(ids, mask.long(), batch), strict=True))
        return [results[index] for index in range(len(rows))]


def mean_state(states: Any, mask: Any) -> Any:
    """Each row's mean over its real tokens."""
    return ((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)).numpy()
