"""An edit in its paragraph, with the views of it that constraints share."""

from dataclasses import dataclass
from functools import cached_property

from whilst.language.grammar import Grammar, grammar_of
from whilst.language.stream import Stream
from whilst.rewriting.constraints.register import Register
from whilst.rewriting.constraints.wording import spelt_out
from whilst.text.edits import Edit, apply_edits
from whilst.text.spans import Span

_MARGIN = 12
"""Characters read on each side of an edit, so that a phrase such as "at least" is seen whole."""
_LONGEST_WORD = 40


@dataclass(frozen=True)
class Proposal:
    text: str
    edit: Edit
    language: str = "en"
    register: Register = "neutral"

    @cached_property
    def window(self) -> Span:
        """The edit and a margin, grown to whole words."""
        start, end = max(self.edit.span.start - _MARGIN, 0), self.edit.span.end + _MARGIN
        earliest, latest = max(start - _LONGEST_WORD, 0), min(end + _LONGEST_WORD, len(self.text))
        following = self.text.find(" ", end, latest)
        return Span(max(self.text.rfind(" ", earliest, start) + 1, earliest), latest if following < 0 else following)

    @cached_property
    def before(self) -> str:
        return self.text[self.window.start : self.window.end]

    @cached_property
    def after(self) -> str:
        return apply_edits(self.before, [self.edit.shifted(-self.window.start)])

    @cached_property
    def old_words(self) -> list[str]:
        return spelt_out(self.before)

    @cached_property
    def new_words(self) -> list[str]:
        return spelt_out(self.after)

    @property
    def grammar(self) -> Grammar:
        return grammar_of(self.language)

    @property
    def stream(self) -> Stream:
        return self.grammar.read(self.text)
