"""What `reword` asks of a language model, without knowing which is in use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Protocol

CHANGED_MEANING = 0.22
"""The measured share of the default model's filtered wordings that change a detail or a claim."""


@dataclass(frozen=True, slots=True)
class Request:
    passage: str
    """A sentence or two short ones, on one line. U+FFFC stands for code, maths or a citation, and must come back."""
    before: str = ""
    """The sentence before it, for context only."""
    after: str = ""
    language: str = "en"
    register: str = "neutral"
    """`formal`, `neutral` or `casual`."""
    keep: tuple[str, ...] = ()
    """Quotations, kept terms and the like in the passage, each of which must come back letter for letter."""
    avoid: tuple[str, ...] = ()
    """Words and phrases of the passage that point at the writer, the most telling first."""
    round: int = 0
    """How often this passage was asked for before. Each round should bring other wordings."""


@dataclass(frozen=True, slots=True)
class Paraphrase:
    text: str
    faithfulness: float
    """The estimated chance, from 0 to 1, that the writer would accept it as saying the same."""


class Paraphraser(Protocol):
    """Used from one thread at a time, which need not be the one that made it. It loads on first use."""

    @property
    def batch(self) -> int:
        """How many requests are best asked for at once."""

    def paraphrase(
        self, requests: Sequence[Request], seed: int, cancelled: Event
    ) -> Iterator[tuple[int, Sequence[Paraphrase]]]:
        """As soon as a request is answered: its index, and the wordings that passed the filter, which may be none.

        Earlier requests are the more urgent, and an index may come more than once. It returns soon after `cancelled`
        is set, and raises `WhilstError` if the model fails.
        """
