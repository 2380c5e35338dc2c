"""Brings a model's edits into a rewrite, and keeps only those that its costly checks approve."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from whilst.progress import Progress
from whilst.rewriting.assistant import Assistant
from whilst.rewriting.guards import changed_fact, veto
from whilst.rewriting.options import Option, priced
from whilst.rewriting.passage import Passage
from whilst.rewriting.search import Pick
from whilst.rewriting.styling import Alone, Crowd
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.sentences import sentences
from whilst.text.spans import Span
from whilst.text.tokens import located_tokens

_ROUNDS = 3


def model_options(
    assistant: Assistant, text: str, goal: Crowd | Alone, avoid: Sequence[str], progress: Progress
) -> list[Option]:
    spans = sentences(text)
    words = [span for token, span in zip(*located_tokens(text), strict=True) if token.isalpha()]
    worth = dict(zip(words, _gain_without(text, words, goal).tolist(), strict=True))
    revealing = [spans[index] for index in np.argsort(-_gain_without(text, spans, goal), kind="stable")]
    edits = assistant.propose(text, revealing, avoid, lambda span: max(worth.get(span, 0.0), 0.0), progress)
    homes = _Homes(text)
    allowed = []
    for edit in edits:
        start, end = homes.of(edit)
        if not veto(Passage(text[start:end]), edit.shifted(-start)):
            allowed.append(edit)
    return list(priced(text, allowed))


def vetted(
    assistant: Assistant,
    text: str,
    options: Sequence[Option],
    choose: Callable[[Sequence[Option]], list[Pick]],
    progress: Progress,
) -> list[Pick]:
    """A sentence is judged whole against its original, so drift can't build up. Rejected edits make room for others."""
    homes, approved = _Homes(text), dict[tuple[str, str], bool]()
    for done in range(_ROUNDS):
        progress("Checking the models' edits", done, _ROUNDS)
        picks = choose(options)
        groups = list(homes.with_model_edits(picks))
        fresh = [pair for pair, _ in groups if pair not in approved and not changed_fact(*pair)]
        approved |= zip(fresh, assistant.approve(fresh), strict=True)
        rejected = {id(option) for pair, own in groups if not approved.get(pair) for option in own}
        if not rejected:
            break
        options = [option for option in options if id(option) not in rejected]
    return [pick for pick in picks if id(pick.option) not in rejected]


class _Homes:
    def __init__(self, text: str) -> None:
        self._text, self._spans = text, sentences(text)
        self._starts = [span.start for span in self._spans]

    def of(self, edit: Edit) -> Span:
        return self._spans[max(bisect_right(self._starts, edit.span.start) - 1, 0)]

    def with_model_edits(self, picks: Sequence[Pick]) -> Iterator[tuple[tuple[str, str], list[Option]]]:
        """Each sentence that a model changed, before and after the models' edits to it, and those edits."""
        grouped = defaultdict(list)
        for pick in picks:
            if pick.option.edit.kind == "model":
                grouped[self.of(pick.option.edit)].append(pick.option)
        for (start, end), own in grouped.items():
            before = self._text[start : max(end, *(option.edit.span.end for option in own))]
            yield (before, apply_edits(before, [option.edit.shifted(-start) for option in own])), own


def _gain_without(text: str, spans: Sequence[Span], goal: Crowd | Alone) -> np.ndarray:
    removals = list(priced(text, (Edit((Replacement(*span, ""),), "model", "", "") for span in spans)))
    return goal.objective(text, removals).gains()
