from collections import Counter

import numpy as np
import pytest
from invented_authors import write
from sklearn.svm import SVC

from whilst.analysts.kernels import SequenceKernel
from whilst.text.tokens import words

WEIGHTS = {"growing": [1, 2, 3], "flat": [1, 1, 1], "decaying": [3, 2, 1], "longest": [0, 0, 1]}


def kernel(firsts, seconds, split, weights):
    """Straight from the definition."""

    def runs(text):
        items = split(text)
        return Counter(tuple(items[i : i + n]) for n in range(1, 4) for i in range(len(items) - n + 1))

    def shared(one, other):
        return sum(weights[len(run) - 1] * count * other[run] for run, count in one.items())

    rows, columns = list(map(runs, firsts)), list(map(runs, seconds))
    return np.array([[shared(a, b) / (shared(a, a) * shared(b, b)) ** 0.5 for b in columns] for a in rows])


@pytest.mark.parametrize("weighting", WEIGHTS)
@pytest.mark.parametrize(("items", "split"), [("chars", list), ("words", words)])
def test_the_kernel_is_the_weighted_count_of_shared_runs(items, split, weighting):
    texts = ["to be or not to be", "not to be late, or to be lost", "or no one to see"]
    vectors = SequenceKernel(items, 3, weighting).vectors(texts)
    np.testing.assert_allclose((vectors @ vectors.T).toarray(), kernel(texts, texts, split, WEIGHTS[weighting]))


def test_scores_are_those_of_an_svm_against_the_background_alone():
    known = [write(author, 0, 80) for author in ("ann", "bob", "crowd")]
    drafts = [write(author, 1, 80) for author in ("ann", "crowd")]
    model = SequenceKernel(length=3, background="crowd").fit(known, ["ann", "bob", "crowd"])
    pair = known[::2]
    svm = SVC(C=1e4, kernel="precomputed").fit(kernel(pair, pair, list, WEIGHTS["growing"]), [True, False])
    expected = svm.decision_function(kernel(drafts, pair, list, WEIGHTS["growing"]))
    np.testing.assert_allclose(model.scores(drafts)[:, 0], expected, atol=0.01)


def test_a_long_text_gets_the_mean_of_its_chunks():
    model = SequenceKernel(chunk_chars=400).fit([write("ann", 0), write("bob", 0)], ["ann", "bob"])
    halves = write("ann", 1)[:400], " " + write("bob", 1)[:399]
    np.testing.assert_allclose(model.scores(["".join(halves)])[0], model.scores(halves).mean(axis=0))


def test_bad_settings_are_refused():
    with pytest.raises(ValueError, match="at least 1"):
        SequenceKernel(length=0)
    with pytest.raises(ValueError, match="background"):
        SequenceKernel(background="nobody").fit(["a", "b"], ["ann", "bob"])
