"""What the writer asks of a rewrite."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from whilst.errors import WhilstError
from whilst.rewriting.changes import Change
from whilst.rewriting.constraints import REGISTERS, Register
from whilst.text.document import Document
from whilst.text.spans import Span

Strategy = Literal["blend", "evade"]

DEFAULT_BUDGET = 15.0


@dataclass(frozen=True)
class Settings:
    strategy: Strategy = "blend"
    budget: float = DEFAULT_BUDGET
    keep: Sequence[str] = ()
    redact: bool = False
    register: Register | None = None
    """None stands for the draft's own."""
    unlike: tuple[Document, ...] = ()
    """The texts of another pen name."""
    locked: Sequence[Span] = ()
    declined: Callable[[Change], bool] | None = None

    def __post_init__(self) -> None:
        if self.strategy not in ("blend", "evade"):
            raise WhilstError(f"the strategy is blend or evade, not {self.strategy!r}")
        if not 0 <= self.budget < math.inf:
            raise WhilstError(f"the budget is a number of edits per 100 words, 0 or more, not {self.budget}")
        if self.register not in (None, *REGISTERS):
            raise WhilstError(f"the register is formal, neutral or casual, not {self.register!r}")
        object.__setattr__(self, "keep", (self.keep,) if isinstance(self.keep, str) else tuple(self.keep))
