"""The weights on n-grams against the textbook recursions."""

import math
from collections import Counter, defaultdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.analysts.backoff import Alphabet, Sample, Trie, kneser_ney
from whilst.analysts.compression import Compression
from whilst.analysts.impostors import Impostors
from whilst.analysts.lambdag import LambdaG

KNOWN = st.lists(st.text("abc", max_size=25), min_size=1, max_size=4)
DRAFT = st.text("abcz", max_size=15)
ORDER = st.integers(0, 4)


def followers(texts, order):
    after = defaultdict(Counter)
    for text in (f"^{text}$" for text in texts):
        for n in range(1, len(text)):
            for start in range(max(0, n - order), n + 1):
                after[text[start:n]][text[n]] += 1
    return dict(after)


def log_likelihood(probability, draft, order):
    text = f"^{draft}$"
    return sum(math.log(probability(text[max(0, n - order) : n], text[n])) for n in range(1, len(text)))


@given(KNOWN, DRAFT, ORDER)
def test_compression_is_ppm_d_with_exclusion(texts, draft, order):
    after, symbols = followers(texts, order), {*"".join(texts), "$", "unseen"}

    def probability(history, item):
        def lower(symbol):
            return probability(history[1:], symbol) if history else 1 / len(symbols)

        seen = after.get(history)
        if not seen:
            return lower(item)
        if item in seen:
            return (seen[item] - 0.5) / seen.total()
        return len(seen) / 2 / seen.total() * lower(item) / sum(map(lower, symbols - seen.keys()))

    assert sum(probability(draft[:order], symbol) for symbol in symbols) == pytest.approx(1)
    score = Compression(order).fit(texts, ["a"] * len(texts)).scores([draft]).item()
    assert score == pytest.approx(log_likelihood(probability, draft, order) / math.log(2) / (len(draft) + 1))


@given(KNOWN, DRAFT, ORDER)
def test_kneser_ney_on_part_of_a_trie(texts, draft, order):
    after, symbols = followers(texts, order), {*"abc$", "unseen"}

    def probability(history, item):
        lower = probability(history[1:], item) if history else 1 / len(symbols)
        seen = after.get(history)
        if not seen:
            return lower
        if len(history) < order and not history.startswith("^"):
            seen = Counter(symbol for before in "^abc" for symbol in after.get(before + history, ()))
        return (max(seen[item] - 0.75, 0) + 0.75 * len(seen) * lower) / seen.total()

    alphabet = Alphabet.of(["abc"])
    streams = [alphabet.stream(text) for text in ["ccbbaacab", *texts]]
    trie, grams = Trie.build(np.concatenate(streams), len(alphabet), order + 1)
    sample = Sample(trie, grams[:, len(streams[0]) :])
    weights = kneser_ney(sample, len(alphabet), 0.75)
    counts = trie.counts([alphabet.stream(draft)]).toarray()[0, sample.numbers]
    counts[0] = len(draft) + 1
    assert sum(probability(draft[:order], symbol) for symbol in symbols) == pytest.approx(1)
    assert counts @ weights == pytest.approx(log_likelihood(probability, draft, order))


@pytest.mark.parametrize("tagged", [False, True])
def test_lambdag_hears_grammar_and_not_the_subject(tagged):
    known = [f"The {noun} of the king is in a box. " * 3 for noun in ("horse", "table", "garden")]
    known += [f"In a box is the king, and the {noun}. " * 3 for noun in ("river", "window", "bottle")]
    model = LambdaG(kept=7, tagged=tagged).fit(known, ["a"] * 3 + ["b"] * 3)
    own_subject, other_subject = model.scores([f"The {noun} of the king is in a box." for noun in ("horse", "river")])
    np.testing.assert_array_equal(own_subject, other_subject)
    assert own_subject[0] > 0 > own_subject[1]


def test_impostors_scores_are_shares_of_rounds_won_against_half_of_the_others():
    texts = ["the quick brown fox jumps over the lazy dog and runs far away from here"[: 70 - 15 * n] for n in range(5)]
    model = Impostors(length=2).fit(texts, list("abcde"))
    scores = model.scores([texts[0], ""])
    assert scores[0, 0] == 1
    # Two of the four others are drawn: the second best wins 3 draws in 6, and the third best 1.
    assert scores[0].sum() == pytest.approx(1 + 3 / 6 + 1 / 6)
    assert not scores[1].any()
