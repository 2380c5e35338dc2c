from collections import Counter
from itertools import product

import numpy as np
import pytest
from invented_authors import write
from nltk.lm import WittenBellInterpolated
from nltk.util import everygrams

from whilst.analysts.markov import Chain, Markov
from whilst.corpus.counts import Texts
from whilst.text.tokens import words

SPLIT = {"chars": list, "words": words}
JOIN = {"chars": "".join, "words": " ".join}
KNOWN = {"chars": "abacabbcaabcbacca", "words": "ab cd ab ef cd cd ab ab ef ef ab cd ef"}
UNSEEN = {"chars": "z", "words": "zz"}


def probabilities(chain, texts, items):
    stream = Texts(texts).stream(items)
    return np.split(chain.probabilities(stream), stream.bounds[1:-1])


@pytest.mark.parametrize("items", SPLIT)
@pytest.mark.parametrize("order", range(5))
def test_each_distribution_sums_to_one_after_any_history(order, items):
    vocabulary = [*sorted(set(SPLIT[items](KNOWN[items]))), UNSEEN[items]]
    (chain,) = Markov(order, items).fit([KNOWN[items]], ["ann"]).chains
    for length in range(order + 1):
        texts = [JOIN[items](run) for run in product(vocabulary, repeat=length + 1)]
        last = np.array([own[-1] for own in probabilities(chain, texts, items)])
        np.testing.assert_allclose(last.reshape(-1, len(vocabulary)).sum(axis=1), 1)


def test_moffat_smoothing_by_hand():
    chain = Chain(Texts(["abab"]).stream("chars"), 1, floor=0.25)
    order_0 = 4 / 6 * 2 / 4 + 2 / 6 * 0.25
    expected = [order_0, 2 / 3 + 1 / 3 * order_0, 1 / 2 * 2 / 6 * 0.25, order_0]
    np.testing.assert_allclose(probabilities(chain, ["abza"], "chars")[0], expected)


@pytest.mark.parametrize("items", SPLIT)
@pytest.mark.parametrize("order", [1, 2, 3])
def test_agrees_with_nltk_above_order_zero(order, items):
    known, draft = [write("ann", n, 150) for n in range(2)], write("ann", 9, 60) + " " + write("ann", 0, 150)[:80]
    sequences = [SPLIT[items](text) for text in known]
    counts = Counter(item for sequence in sequences for item in sequence)
    oracle = WittenBellInterpolated(order + 1)
    oracle.fit([everygrams(sequence, max_len=order + 1) for sequence in sequences], counts)
    # NLTK leaves order 0 unsmoothed, so it is given the paper's.
    floor = 1 / (len(counts) + 1)
    oracle.estimator.unigram_score = lambda item: (counts[item] + len(counts) * floor) / (counts.total() + len(counts))
    run = SPLIT[items](draft)
    expected = [oracle.score(item, run[max(0, n - order) : n]) for n, item in enumerate(run)]

    model = Markov(order, items).fit(known, ["ann", "ann"])
    np.testing.assert_allclose(probabilities(model.chains[0], [draft], items)[0], expected)
    assert model.scores([draft])[0, 0] == pytest.approx(np.log(expected).mean())


@pytest.mark.parametrize(
    ("items", "author", "generic", "unseen"),
    [("chars", "aabb", "ccddeeffgghh", "xyz"), ("words", "a a b b", "c c d d e e f f g g h h", "x y z")],
)
@pytest.mark.parametrize("order", range(3))
def test_a_small_vocabulary_earns_nothing_on_unseen_items(order, items, author, generic, unseen):
    """Both use each of their items twice, so both hand the same share down to the floor."""
    ((own, others),) = Markov(order, items).fit([author, generic], ["author", "generic"]).scores([unseen])
    assert own == pytest.approx(others)
    own_floor, their_floor = (Markov(order, items).fit([text], ["x"]).scores([unseen]) for text in (author, generic))
    assert own_floor > their_floor


def test_a_history_never_reaches_into_another_text():
    (apart,) = Markov(1).fit(["xa", "bx"], ["ann", "ann"]).chains
    (order_0,) = Markov(0).fit(["xa", "bx"], ["ann", "ann"]).chains
    assert probabilities(apart, ["ab"], "chars")[0][1] == probabilities(order_0, ["b"], "chars")[0][0]
