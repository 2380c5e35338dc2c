"""What the built-in runtime and the writer's own server have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Protocol

Messages = Sequence[Mapping[str, str]]


@dataclass(frozen=True, slots=True)
class Question:
    messages: Messages
    most_tokens: int
    temperature: float = 0.7
    seed: int = 0
    count: int = 1
    """How many answers are wanted, each drawn on its own. If more than one, each is a single line."""


class Chat(Protocol):
    @property
    def lanes(self) -> int:
        """How many questions may be asked at once, each from its own thread."""

    def answers(self, question: Question, cancelled: Event) -> list[str]:
        """Returns nothing, and soon, once `cancelled` is set. Raises `WhilstError` if the model fails."""

    def close(self) -> None:
        """Gives back the memory. The next question starts afresh."""
