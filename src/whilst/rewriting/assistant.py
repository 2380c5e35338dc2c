"""What the search and the editor may ask of language models, without knowing which are in use."""

from collections.abc import Callable, Sequence
from typing import Protocol

from whilst.progress import Progress, silent
from whilst.text.edits import Edit
from whilst.text.spans import Span


class Assistant(Protocol):
    @property
    def notes(self) -> tuple[str, ...]:
        """What the writer should know of the work so far, such as a server that did not answer."""

    def propose(
        self,
        text: str,
        sentences: Sequence[Span],
        avoid: Sequence[str],
        worth: Callable[[Span], float],
        progress: Progress = silent,
    ) -> list[Edit]:
        """Edits of kind "model" to `text`, the whole prose. Each still needs the rule guards and `approve`.

        `sentences` come most revealing first, `avoid` names the writer's tells in plain words, and `worth` says
        how much could be gained by changing a word. Words worth nothing are left alone.
        """

    def approve(self, pairs: Sequence[tuple[str, str]]) -> list[bool]:
        """For each original sentence and its edited form, whether it means the same and reads as well. Costly."""

    def alternatives(self, sentence: str, avoid: Sequence[str] = ()) -> list[str]:
        """Other ways to say one sentence, which have passed every guard."""
