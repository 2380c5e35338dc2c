"""LambdaG (Nini et al.): how much likelier a text's grammar is under a candidate's model than under others'."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from whilst.analysts.backoff import END, FIRST_SYMBOL, START, UNSEEN, Ids, Sample, Trie, Values, kneser_ney
from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Indices
from whilst.text.tokens import tokens

_STOPS = frozenset(".!?。؟।")
_ENDINGS = ("ing", "ed", "ly", "s")
# Nouns, lexical verbs, adjectives, adverbs, numbers and the unclassified, in the C5 tag set.
_CONTENT_TAGS = ("NN", "NP", "VV", "AJ", "AV0", "CRD", "UNC", "ZZ")


@dataclass(frozen=True)
class LambdaG:
    order: int = 9
    """The most tokens of history that predict the next one."""
    references: int = 30
    """How many samples of the other candidates, each as large as the candidate's writing, to average over."""
    kept: int = 400
    """How many of the most widely used words are never masked."""
    tagged: bool = False
    """Replace the other words by their English part of speech. Otherwise a capital or an ending stands in for it."""
    discount: float = 0.75
    seed: int = 0

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "LambdaGModel":
        authors, owners = np.unique(np.array(labels, object), return_inverse=True)
        split = [_split(text, self.tagged) for text in texts]
        used: list[Counter[str]] = [Counter() for _ in authors]
        for owner, items in zip(owners, split, strict=True):
            used[owner].update(items)
        kept = _widely_used(used, self.kept)
        forms = sorted({_masked(item, kept, self.tagged) for item in set().union(*used)})
        grammar = _Grammar(self.tagged, kept, {form: symbol for symbol, form in enumerate(forms, FIRST_SYMBOL)})
        streams = grammar.streams(split)
        stream = np.concatenate(streams)
        trie, grams = Trie.build(stream, len(grammar), self.order + 1)
        starts = np.flatnonzero(stream == START)
        owners = np.repeat(owners, [len(own) for own in streams])[starts]
        sentences = np.split(np.ascontiguousarray(grams.T), starts[1:])
        return LambdaGModel(tuple(authors), self, grammar, trie, sentences, owners)


@dataclass(frozen=True)
class _Grammar:
    tagged: bool
    kept: frozenset[str]
    symbols: Mapping[str, int]

    def __len__(self) -> int:
        return FIRST_SYMBOL + len(self.symbols)

    def streams(self, split: Sequence[Sequence[str]]) -> list[Ids]:
        """Each text's masked tokens, with every sentence between START and END."""
        symbols = {
            item: self.symbols.get(_masked(item, self.kept, self.tagged), UNSEEN) for item in set().union(*split)
        }
        stops = np.zeros(len(self), bool)
        stops[[self.symbols[stop] for stop in _STOPS & self.symbols.keys()]] = True
        streams = []
        for items in split:
            stream = np.array([START, *map(symbols.__getitem__, items), END], np.int32)
            stop = stops[stream[:-1]]
            breaks = np.flatnonzero(stop[:-1] & ~stop[1:]) + 1
            streams.append(np.insert(stream, breaks.repeat(2), np.tile([END, START], len(breaks))))
        return streams


@dataclass(frozen=True)
class LambdaGModel:
    """The grammar models are far larger than the text, so each call estimates them anew, one at a time."""

    authors: tuple[str, ...]
    settings: LambdaG
    grammar: _Grammar
    trie: Trie
    sentences: Sequence[Ids]
    """The n-grams of each known sentence."""
    owners: Indices

    def scores(self, texts: Sequence[str]) -> Scores:
        """The mean log likelihood ratio per token."""
        scores = np.zeros((len(texts), len(self.authors)))
        if not len(texts):
            return scores
        streams = self.grammar.streams([_split(text, self.grammar.tagged) for text in texts])
        counts, lengths = self.trie.counts(streams), [np.count_nonzero(stream != START) for stream in streams]
        for author in range(len(self.authors)):
            weights = self._ratio(author)
            floor, weights[0] = weights[0], 0
            scores[:, author] = floor + counts @ weights / lengths
        return scores

    def _ratio(self, author: int) -> Values:
        rng, rounds = np.random.default_rng([self.settings.seed, author]), self.settings.references
        own, others = np.flatnonzero(self.owners == author), np.flatnonzero(self.owners != author)
        size = min(len(own), len(others))
        samples = [(rng.choice(own, size, replace=False), 1.0)]
        samples += [(rng.choice(others, size, replace=False), -1 / rounds) for _ in range(rounds)]
        weights = np.zeros(len(self.trie))
        for chosen, share in samples:
            sample = Sample(self.trie, np.concatenate([self.sentences[n] for n in chosen]))
            weights[sample.numbers] += share * kneser_ney(sample, len(self.grammar), self.settings.discount)
        return weights


def _split(text: str, tagged: bool) -> list[str]:
    if not tagged:
        return tokens(text)
    from whilst.text.tagging import tag_sentences

    found = (token for sentence in tag_sentences(text) for token in sentence.tokens)
    return [f"{token.lower} {token.tag}" if token.tag.startswith(_CONTENT_TAGS) else token.lower for token in found]


def _widely_used(used: Iterable[Counter[str]], count: int) -> frozenset[str]:
    """Square roots keep out a word that one author uses much and the rest not at all: that is a subject."""
    spread: Counter[str] = Counter()
    for items in used:
        total = items.total()
        for item, times in items.items():
            spread[item.lower()] += (times / total) ** 0.5
    return frozenset(sorted(spread, key=lambda item: (-spread[item], item))[:count])


def _masked(item: str, kept: frozenset[str], tagged: bool) -> str:
    lower = item.lower()
    if lower in kept or not item[0].isalnum():
        return lower
    if tagged:
        return item.rpartition(" ")[2]
    if item[0].isdigit():
        return "<number>"
    if item[0].isupper():
        return "<Word>"
    return next((f"<{end}>" for end in _ENDINGS if lower.endswith(end)), "<word>")
