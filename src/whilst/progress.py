"""How the core reports long work without printing."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with a stage in plain words, the steps done and the steps in all."""


def silent(stage: str, done: int, total: int) -> None:
    """The progress callback that shows nothing."""
