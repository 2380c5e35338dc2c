"""Words that a masked language model would put in the place of the writer's.

What fits a gap is as often an opposite or a cousin ("nurse" for "doctor") as a synonym. So a pair of words must first
be synonyms on their own, and only then is it tried in the sentence. That order is also the cheaper one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from whilst.language.en.morphology import indefinite_article
from whilst.models.masked import Gap, MaskedModel
from whilst.models.meaning import MeaningCheck, plain
from whilst.progress import Progress
from whilst.rewriting.constraints import changed_fact, protected_spans
from whilst.rewriting.constraints.opposites import opposed, stem
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.language import everyday_rates
from whilst.text.spans import Span
from whilst.text.tagging import Sentence, Token, tag_sentences
from whilst.text.tokens import count_words

_TAGS = frozenset({"AJ0", "AV0", "VVB", "VVD", "VVG", "VVI", "VVN", "VVZ"})
"""No nouns: they carry the subject, and their near misses ("photos" for "pictures") change facts."""
_OF_TIME = frozenset({"now", "currently", "presently", "finally", "eventually", "ultimately", "later", "soon", "today"})
"""Which of these is right depends on when the story is set, which one sentence does not show."""
_NEIGHBOURS = 5
"""Each word must be among this many that are most like the other."""
_LEAST_COSINE = 0.53
_LEAST_RATE = 5e-6
"""The model knows rarer words too poorly, and they would stand out."""
_ENTAILED, _ENTAILED_DENIED = 0.95, 0.987
"""How surely two words must entail each other: as they are, and after "not", which parts near misses better."""
_LEAST_FIT, _MOST_FIT_LOST = -5.5, 1.6
"""The log-probability that a substitute needs in the gap, and how far it may lie below that of the writer's word."""
_WORDS_BEFORE, _WORDS_AFTER = 10, 8
_SITES_PER_WORD, _LEAST_SITES = 0.16, 30
_STEP = 60


@dataclass(frozen=True, slots=True)
class _Site:
    """A word that might be replaced. Its sentence's offsets are into `source`, which starts at `offset`."""

    source: str
    offset: int
    sentence: Sentence
    index: int

    @property
    def token(self) -> Token:
        return self.sentence.tokens[self.index]

    @property
    def span(self) -> Span:
        return Span(self.token.start, self.token.end).shifted(self.offset)

    def beside(self, step: int) -> Token:
        """A neighbouring token, or an empty one past the sentence's ends."""
        tokens, index = self.sentence.tokens, self.index + step
        return tokens[index] if 0 <= index < len(tokens) else Token("", 0, 0, "", "")


class Substitutes:
    def __init__(self, check: MeaningCheck) -> None:
        self._check = check
        self._synonymous: dict[tuple[str, str], bool] = {}

    @cached_property
    def _masked(self) -> MaskedModel:
        return MaskedModel()

    def propose(
        self, text: str, sentences: Sequence[Span], worth: Callable[[Span], float], progress: Progress
    ) -> list[Edit]:
        progress("Loading the models", 0, 1)
        protected = protected_spans(text)
        sites = [site for site in _sites(text, sentences) if not protected.overlaps(site.span)]
        alike = self._alike([site.token.lower for site in sites])
        options = {site: found for site in sites if (found := _options(site, alike.get(site.token.lower, ())))}
        gains = {site: worth(site.span) for site in options}
        ranked = sorted((site for site in options if gains[site] > 0), key=lambda site: -gains[site])
        ranked = ranked[: max(_LEAST_SITES, round(_SITES_PER_WORD * count_words(text)))]
        edits: list[Edit] = []
        for first in range(0, len(ranked), _STEP):
            progress("Trying substitutes", first, len(ranked))
            edits += self._fitting(self._synonyms({site: options[site] for site in ranked[first : first + _STEP]}))
        return edits

    def _alike(self, words: Sequence[str]) -> dict[str, list[str]]:
        near = self._masked.neighbours(words, _NEIGHBOURS, _LEAST_COSINE)
        back = self._masked.neighbours([other for others in near.values() for other in others], _NEIGHBOURS, 0.0)
        return {word: [other for other in others if word in back[other]] for word, others in near.items()}

    def _synonyms(self, options: dict[_Site, list[str]]) -> dict[_Site, list[str]]:
        """Keeps the words that entail the writer's, and that it entails, with no sentence around them."""
        pairs = {(site.token.lower, word) for site, offered in options.items() for word in offered}
        fresh = sorted(pairs - self._synonymous.keys())
        denied = {(f"not {word}", f"not {other}"): (word, other) for word, other in fresh}
        likely = [denied[pair] for pair in self._check.equivalent(list(denied), _ENTAILED_DENIED)]
        self._synonymous |= dict.fromkeys(fresh, False) | dict.fromkeys(self._check.equivalent(likely, _ENTAILED), True)
        kept = {s: [w for w in offered if self._synonymous[s.token.lower, w]] for s, offered in options.items()}
        return {site: offered for site, offered in kept.items() if offered}

    def _fitting(self, options: dict[_Site, list[str]]) -> Iterator[Edit]:
        edits = {site: {w: e for w in offered if (e := _edit(site, w))} for site, offered in options.items()}
        sites = [site for site in edits if edits[site]]
        gaps = [_gap(site, list(edits[site])) for site in sites]
        for site, (own, *fits) in zip(sites, self._masked.fits(gaps), strict=True):
            for edit, fit in zip(edits[site].values(), fits, strict=True):
                if fit >= max(_LEAST_FIT, own - _MOST_FIT_LOST):
                    yield edit.shifted(site.offset)


def _sites(text: str, sentences: Sequence[Span]) -> Iterator[_Site]:
    for start, end in sentences:
        source = text[start:end]
        for sentence in tag_sentences(source):
            for index, token in enumerate(sentence.tokens):
                site = _Site(source, start, sentence, index)
                opener = index == 0 and token.text.istitle() and token.tag == "AV0"
                if token.tag in _TAGS and (token.text.islower() or opener) and not _is_fixed(site):
                    yield site


def _is_fixed(site: _Site) -> bool:
    """Whether the word is part of a compound, a phrasal verb or a name, which mean something only as a whole."""
    tag, before, after = site.token.tag, site.beside(-1), site.beside(1)
    if before.text in ("-", "/") or after.text in ("-", "/") or "AVP" in (after.tag, site.beside(2).tag):
        return True
    return tag == "AJ0" and (after.text[:1].isupper() or after.tag == "AJ0" or before.lower in ("more", "most"))


def _options(site: _Site, alike: Sequence[str]) -> list[str]:
    word, taken = site.token.lower, {stem(token.lower) for token in site.sentence.tokens}
    return [
        other
        for other in alike
        if everyday_rates("en")[other] >= _LEAST_RATE
        and stem(other) not in taken
        and _ending(other) == _ending(word)
        and not (_same_root(word, other) or opposed(word, other) or _OF_TIME & {word, other})
    ]


def _same_root(word: str, other: str) -> bool:
    """As in "gain" and "regain", or "ensure" and "insure"."""
    return word[:4] == other[:4] or SequenceMatcher(None, stem(word), stem(other)).ratio() >= 0.75


def _ending(word: str) -> str:
    return "" if word.endswith(("ss", "us")) else next((end for end in ("ing", "s") if word.endswith(end)), "")


def _edit(site: _Site, word: str) -> Edit | None:
    """The substitution with its article mended, unless it changes the part of speech or a fact."""
    token, article = site.token, site.beside(-1)
    pieces = [Replacement(token.start, token.end, word.capitalize() if token.text.istitle() else word)]
    if article.lower in ("a", "an") and article.lower != (wanted := indefinite_article(word)):
        pieces.insert(0, Replacement(article.start, article.end, article.text[0] + wanted[1:]))
    context = Span((article if article.text else token).start, max(token.end, site.beside(1).end))
    reason = "a language model's substitute: check that it says what you mean"
    edit = Edit(tuple(pieces), "model", "model.substitute", reason, context, strain=0.3)
    before = site.source[site.sentence.start : site.sentence.end]
    after = apply_edits(before, [edit.shifted(-site.sentence.start)])
    tags = [other.tag for sentence in tag_sentences(after) for other in sentence.tokens]
    return edit if tags[site.index : site.index + 1] == [token.tag] and not changed_fact(before, after) else None


def _gap(site: _Site, offered: Sequence[str]) -> Gap:
    left = plain(site.source[site.sentence.start : site.token.start]).split()[-_WORDS_BEFORE:]
    # The word itself stands in front so that a mark which clings to it keeps its place.
    right = " ".join(plain(site.source[site.token.start : site.sentence.end]).split()[: _WORDS_AFTER + 1])
    if site.beside(-1).lower in ("a", "an"):
        # Either article would rule out the words that take the other.
        left[-1] = "the"
    return Gap(" ".join(left), right[len(site.token.text) :], [site.token.lower, *offered])
