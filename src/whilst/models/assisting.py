"""Puts the local models and the writer's server behind the one seam that the search and the editor use."""

import time
from collections.abc import Callable, Sequence
from threading import Event

from whilst.models.edits import as_edit
from whilst.models.meaning import MeaningCheck
from whilst.models.prompt import Prompt
from whilst.models.server import Server, ServerError
from whilst.models.substitutes import Substitutes
from whilst.progress import Progress, silent
from whilst.rewriting.constraints import changed_fact, protected_spans
from whilst.rewriting.propose.paraphrases import Request
from whilst.text.edits import Edit, apply_edits
from whilst.text.spans import Span
from whilst.text.tokens import count_words

_SENTENCE_WORDS = range(4, 81)
_SECONDS_PER_WORD, _LEAST_SECONDS = 0.08, 30.0
"""How long the server may work on a draft before no more is asked of it."""
_MOST_BABBLE = 4
_MOST_ALTERNATIVES = 6
_RULES_ONLY = (
    "Only the rule guards checked the server's paraphrases, so read each one with care. "
    "--models adds a check of their meaning."
)


class ModelAssistant:
    def __init__(self, local: bool, server: Server | None) -> None:
        self._check = MeaningCheck() if local else None
        self._substitutes = Substitutes(self._check) if self._check else None
        self._server = server
        self._trouble: tuple[str, ...] = ()

    @property
    def notes(self) -> tuple[str, ...]:
        return (() if self._check else (_RULES_ONLY,)) + self._trouble

    def propose(
        self,
        text: str,
        sentences: Sequence[Span],
        avoid: Sequence[str],
        worth: Callable[[Span], float],
        progress: Progress = silent,
    ) -> list[Edit]:
        edits = self._substitutes.propose(text, sentences, worth, progress) if self._substitutes else []
        if self._server:
            edits += self._paraphrased(self._server, text, sentences, avoid, progress)
        protected = protected_spans(text)
        return [edit for edit in edits if not any(protected.overlaps(piece.span) for piece in edit.replacements)]

    def approve(self, pairs: Sequence[tuple[str, str]]) -> list[bool]:
        return self._check.approve(pairs) if self._check else [True] * len(pairs)

    def alternatives(self, sentence: str, avoid: Sequence[str] = ()) -> list[str]:
        edits = self.propose(sentence, [Span(0, len(sentence))], avoid, lambda span: 1.0)
        versions = sorted({apply_edits(sentence, [edit]): -edit.strain for edit in edits}.items(), key=lambda v: v[1])
        pairs = [(sentence, version) for version, _ in versions if not changed_fact(sentence, version)]
        return [pair[1] for pair, good in zip(pairs, self.approve(pairs), strict=True) if good][:_MOST_ALTERNATIVES]

    def _paraphrased(
        self, server: Server, text: str, sentences: Sequence[Span], avoid: Sequence[str], progress: Progress
    ) -> list[Edit]:
        """Whatever the server does, the edits that it gave until then are kept."""
        asked = [span for span in sentences if count_words(text[span.start : span.end]) in _SENTENCE_WORDS]
        deadline = time.monotonic() + max(_LEAST_SECONDS, _SECONDS_PER_WORD * count_words(text))
        edits: list[Edit] = []
        answered = babble = 0
        self._trouble = ()
        try:
            for done, span in enumerate(asked):
                if time.monotonic() > deadline:
                    raise ServerError(f"had time for the {done} most revealing of {len(asked)} sentences")
                progress("Asking your server for paraphrases", done, len(asked))
                sentence = text[span.start : span.end]
                prompt = Prompt(Request(sentence, avoid=tuple(avoid)))
                if not prompt.worth_asking:
                    continue
                offered = prompt.wordings(server.answers(prompt.question(0, large=True), Event()))
                answered, babble = (answered + 1, 0) if offered else (answered, babble + 1)
                if babble == _MOST_BABBLE or (done + 1 == len(asked) and not answered):
                    raise ServerError("gave answers that were not paraphrases")
                sound = (line for line in offered if not changed_fact(sentence, line))
                edits += filter(None, (as_edit(text, span, line) for line in sound))
        except ServerError as error:
            self._trouble = (f"The language model server {error.fault}, so the rules carried on without it.",)
        return edits
