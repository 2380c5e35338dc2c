import math
from dataclasses import dataclass, field, replace

import numpy as np
import pytest
from invented_authors import CYRILLIC, corpus_of, write
from joblib import parallel_config
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from whilst.analysts.delta import Delta
from whilst.corpus.corpus import Corpus
from whilst.errors import WhilstError
from whilst.research.attribution import attribute
from whilst.research.evaluation import evaluate
from whilst.research.verification import verify
from whilst.text.document import Document

CORPUS = corpus_of()


def test_attribute_takes_strings_and_documents_and_ranks_the_candidates():
    first, second = attribute([write("bob", 99), Document.from_text(write("di", 99), "memo")], CORPUS)
    assert [(r.file, r.author, r.warnings) for r in (first, second)] == [("text 1", "bob", ()), ("memo", "di", ())]
    assert list(first.scores.values()) == sorted(first.scores.values(), reverse=True)
    assert sum(map(math.exp, first.scores.values())) == pytest.approx(1)


def test_one_string_is_one_text_and_no_texts_are_no_results():
    assert [result.author for result in attribute(write("cy", 99), CORPUS, method=Delta())] == ["cy"]
    assert attribute([], CORPUS, method="delta") == verify([], CORPUS, "ann", method="delta") == ()


def test_a_pipeline_serves_wherever_a_method_does():
    pipeline = make_pipeline(TfidfVectorizer(), LogisticRegression())
    assert attribute(write("cy", 99), CORPUS, method=pipeline)[0].author == "cy"
    assert verify(write("cy", 99), CORPUS, "cy", method=pipeline)[0].same_author
    assert evaluate(CORPUS, method=pipeline, folds=2).accuracy > 0.9


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (write("bob", 2).replace(" ", "\n") + " One more sentence was added to it afterwards.", "corpus, in bob/3"),
        (write("bob", 99, 40), "fewer than 100 words"),
        (write("bob", 99, letters="αβγδεζηθικλμνξοπρστυφ"), "it is in Greek"),
    ],
    ids=["copy", "short", "language"],
)
def test_reasons_for_doubt_come_with_the_result(text, doubt):
    (warning,) = attribute(text, CORPUS, method="delta")[0].warnings
    assert doubt in warning


def test_a_corpus_in_another_script_is_no_reason_for_doubt():
    corpus = Corpus.from_texts({author: [write(author, 0, letters=CYRILLIC)] for author in "ab"})
    assert attribute(write("a", 1, letters=CYRILLIC), corpus, method="delta")[0].warnings == ()


def test_a_text_without_words_is_refused():
    with pytest.raises(WhilstError, match="text 2: it holds no prose"):
        attribute([write("bob", 99), " ... "], CORPUS)


@pytest.mark.parametrize("method", ["panel", "markov", "cosine-delta"])
def test_verify_accepts_the_author_and_refuses_the_other_candidates(method):
    results = verify([write(author, 99) for author in CORPUS.authors], CORPUS, "Bob", method=method)
    assert [result.same_author for result in results] == [False, True, False, False]
    assert all(result.same_author == (result.score > 0) for result in results)


def test_with_two_candidates_a_stranger_need_not_be_either():
    corpus, texts = corpus_of(("ann", "bob")), [write(f"stranger {n}", 0) for n in range(20)]
    accepted = [result.same_author for author in corpus.authors for result in verify(texts, corpus, author)]
    assert sum(accepted) < len(texts) / 3


def test_evaluation_adds_up():
    result = evaluate(CORPUS, folds=3)
    assert (result.folds, len(result.predictions)) == (3, 24)
    assert np.sum(result.confusion, 1).tolist() == [6] * 4
    assert np.trace(result.confusion) / 24 == result.accuracy > 0.9
    assert result.interval[0] < result.accuracy <= result.interval[1]
    assert sum(group.count for group in result.calibration) == 24


@dataclass
class Spy:
    """Notes which documents it learns from, and which it is then asked about."""

    folds: list = field(default_factory=list)
    authors = "a", "b"

    def fit(self, texts, labels):
        self.known = set(" ".join(texts).split())
        return self

    def scores(self, texts):
        self.folds.append((self.known, set(" ".join(texts).split())))
        return np.zeros((len(texts), 2))


def test_folds_are_runs_of_whole_documents():
    spy = Spy()
    evaluate(Corpus.from_texts({a: [f"{a}{n} " * 2_000 for n in "wxyz"] for a in "ab"}), method=spy, folds=2)
    early, late = {"aw", "ax", "bw", "bx"}, {"ay", "az", "by", "bz"}
    assert spy.folds == [(late, early), (early, late)]


def test_guessing_is_at_chance_and_says_so():
    same = Corpus.from_texts({a: [write("ann", 40 * k + n, 150) for n in range(40)] for k, a in enumerate("abcd")})
    result = evaluate(same, method="cosine-delta")
    assert result.interval[0] < 0.25 < result.interval[1]
    assert np.mean([prediction.confidence for prediction in result.predictions]) < 0.35


def test_folds_run_on_the_callers_backend_with_the_same_result():
    with parallel_config(backend="threading", n_jobs=2):
        threaded = evaluate(CORPUS, method="delta")
    assert threaded == evaluate(CORPUS, method="delta")


def test_an_only_document_is_learnt_from_and_never_tested():
    result = evaluate(Corpus({**CORPUS.documents, "di": CORPUS.documents["di"][:1]}), method="delta", folds=50)
    assert sum(result.confusion[3]) == 0
    assert result.warnings == ("never tested, since each has only one document: di",)


def test_a_test_set_may_use_other_names_and_have_strangers_and_leaks():
    test = Corpus.from_texts({"ANN": [write("ann", 0)], "rob": [write("bob", 99)], "eve": [write("eve", 0)]})
    result = evaluate(replace(CORPUS, names={"bob": ("rob",)}), test=test, method="cosine-delta")
    assert [(p.truth, p.author) for p in result.predictions] == [("ann", "ann"), ("bob", "bob")]
    assert result.folds is None
    stranger, leak = result.warnings
    assert "eve" in stranger
    assert "also in the corpus" in leak


@pytest.mark.parametrize(
    ("corpus", "options", "cause"),
    [
        (CORPUS, {"folds": 1}, "at least 2 folds"),
        (corpus_of(documents=1), {}, "at least two documents"),
        (corpus_of(["ann"]), {}, "at least two authors"),
        (CORPUS, {"test": corpus_of(["eve"], 1)}, "no author of the test set"),
    ],
)
def test_what_cannot_be_evaluated_names_the_cause(corpus, options, cause):
    with pytest.raises(WhilstError, match=cause):
        evaluate(corpus, **options)
