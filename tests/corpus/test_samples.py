from collections import Counter

import numpy as np
import pytest
from invented_authors import write

from whilst import Corpus, WhilstError
from whilst.corpus.counts import Texts, ranks_among
from whilst.corpus.samples import balanced_samples, contiguous_folds, prose_of, training_set


def words_by_author(samples):
    return {author: sum(len(text.split()) for text in texts) for author, texts in samples.by_author().items()}


def test_fifty_times_the_text_is_cut_down_to_match():
    corpus = Corpus.from_texts({"ann": [write("ann", n, 500) for n in range(200)], "bob": [write("bob", 0, 2000)]})
    words = words_by_author(balanced_samples(prose_of(corpus)))
    assert words["bob"] == 2000
    assert words["ann"] <= 1.3 * 2000


def test_a_long_tail_of_bystanders_costs_nobody_any_text():
    texts = {author: [write(author, n, 500) for n in range(10)] for author in ("ann", "bob")}
    tail = {f"stranger {n}": [write("cy", n, 60)] for n in range(25)}
    words = words_by_author(training_set(Corpus.from_texts(texts | tail)))
    assert words["ann"] == words["bob"] == 5000


def test_one_author_with_next_to_nothing_does_not_starve_the_rest():
    texts = {author: [write(author, n, 500) for n in range(10)] for author in ("ann", "bob", "cy")}
    words = words_by_author(balanced_samples(prose_of(Corpus.from_texts({**texts, "di": [write("di", 0, 60)]}))))
    assert words["ann"] >= 2500


def test_one_author_is_no_corpus():
    with pytest.raises(WhilstError, match="at least two authors"):
        training_set(Corpus.from_texts({"ann": [write("ann", 0)]}))


def test_folds_are_runs_that_end_with_a_document():
    folds = contiguous_folds(["a"] * 6 + ["b"] * 4 + ["c"], 2, [0, 0, 1, 1, 2, 2, 0, 0, 0, 0, 0])
    assert folds.tolist() == [0, 0, 1, 1, 1, 1, 0, 0, 1, 1, -1]


def test_ngram_counts_are_those_of_each_text_alone():
    texts = ["abab", "", "bab ab"]
    counts = Texts(texts).counts("chars", (2, 3))
    for row, text in enumerate(texts):
        expected = Counter(text[i : i + n] for n in (2, 3) for i in range(len(text) - n + 1))
        assert sorted(counts[[row]].data) == sorted(expected.values())


def test_masking_hides_all_but_the_commonest_words():
    texts = Texts(["The cat, the dog and the 天."])
    assert (
        texts.masked_chars(texts.commonest("words", 1)).codes.tobytes().decode("utf-32")
        == "The ***, the *** *** the *."
    )


def test_ranks_are_exact_when_codes_share_a_slot():
    chosen = np.array([5, 1 << 50, 7, (1 << 50) + 1], np.uint64)
    codes = np.tile(np.array([7, 6, 5, (1 << 50) + 1, 1 << 50], np.uint64), 50_000)
    assert ranks_among(codes, chosen)[-5:].tolist() == ranks_among(codes[:5], chosen).tolist() == [2, -1, 0, 3, 1]
