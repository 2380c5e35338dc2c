"""A paragraph as patterns see it: a row of tokens, with a break before, between and after its sentences."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache

from whilst.text.spans import Span
from whilst.text.tagging import Token, tag_sentences

BREAK, WORD, MARK, CAPITAL = "BREAK", "WORD", "MARK", "CAPITAL"


class Stream:
    """`features[i]` is all that a pattern can ask of token `i`: its word, its tag, its shape and its endings."""

    def __init__(self, text: str, model: str, retag: Mapping[str, str]) -> None:
        self.text = text
        self.tokens: list[Token] = []
        self._breaks: list[int] = []
        for sentence in tag_sentences(text, model):
            self._add_break(sentence.start)
            self.tokens += sentence.tokens
        self._add_break(len(text))
        self.features = [_features(token.text, token.lower, retag.get(token.lower, token.tag)) for token in self.tokens]
        self.memory: dict[tuple[str, int, int], set[int]] = {}
        """Where each named phrase ends, from each place and in each direction that has been asked about."""

    def _add_break(self, position: int) -> None:
        self._breaks.append(len(self.tokens))
        self.tokens.append(Token("", position, position, "", BREAK))

    def is_break(self, index: int) -> bool:
        return self.tokens[index].tag == BREAK

    def sentences(self) -> list[range]:
        return [range(first + 1, last) for first, last in zip(self._breaks, self._breaks[1:], strict=False)]

    def sentence_at(self, index: int) -> range:
        """The sentence that a token lies in. A break counts as the end of the sentence before it."""
        following = max(bisect_left(self._breaks, index), 1)
        return range(self._breaks[following - 1] + 1, self._breaks[following])

    def covering(self, span: Span) -> range:
        """The tokens that share a character with the span. For an insertion, the empty range at its place."""
        first = min(bisect_left(self._ends, span.start + 1), len(self.tokens) - 1)
        return range(first, max(first, bisect_left(self._starts, span.end)))

    @cached_property
    def written_inside(self) -> frozenset[str]:
        """The words as they are written where no sentence starts, which shows whether their capital is their own."""
        return frozenset(self.tokens[index].text for sentence in self.sentences() for index in sentence[1:])

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(token.lower for token in self.tokens)

    @cached_property
    def _starts(self) -> list[int]:
        return [token.start for token in self.tokens]

    @cached_property
    def _ends(self) -> list[int]:
        return [token.end for token in self.tokens]


@lru_cache(maxsize=20_000)
def _features(text: str, lower: str, tag: str) -> frozenset[str]:
    if not text:
        return frozenset([BREAK])
    if not any(character.isalnum() for character in text) and tag not in ("NP0", "POS"):
        return frozenset([lower, MARK])
    endings = [f"-{lower[-length:]}" for length in range(1, min(5, len(lower) - 1))]
    return frozenset([lower, tag, WORD, *endings, *([CAPITAL] if text[0].isupper() else [])])
