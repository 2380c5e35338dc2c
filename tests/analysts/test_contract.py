"""What holds for every analyst."""

import pickle
from functools import cache

import numpy as np
import pytest
from invented_authors import CYRILLIC, DEVANAGARI, HAN, LATIN, write
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from whilst.analysts.methods import METHODS, as_analyst
from whilst.corpus.samples import balanced_samples

ANALYSTS = {name: as_analyst(name) for name in METHODS} | {
    type(classifier).__name__: as_analyst(
        make_pipeline(TfidfVectorizer(analyzer="char", ngram_range=(1, 3)), classifier)
    )
    for classifier in (LinearSVC(random_state=0), MultinomialNB(alpha=0.01))
}
AUTHORS = "cy", "Ann", "鲁迅"
DRAFTS = [write(author, 99) for author in sorted(AUTHORS)]
ODD = ["", " ", "a", "?!", "12345", "ξένος λόγος", "\U0001f600\ud800", "x" * 2_000]

pytestmark = [pytest.mark.parametrize("name", ANALYSTS), pytest.mark.filterwarnings("error::RuntimeWarning")]


def training(authors=AUTHORS, documents=4, letters=LATIN):
    return [write(a, n, letters=letters) for n in range(documents) for a in authors], list(authors) * documents


@cache
def model_of(name):
    return ANALYSTS[name].fit(*training())


@pytest.mark.parametrize("letters", [LATIN, CYRILLIC, DEVANAGARI, HAN], ids=["latin", "cyrillic", "devanagari", "han"])
def test_names_the_author_in_any_script(name, letters):
    model = ANALYSTS[name].fit(*training(letters=letters))
    assert model.authors == tuple(sorted(AUTHORS))
    assert model.scores([write(a, 99, 900, letters) for a in model.authors]).argmax(1).tolist() == [0, 1, 2]


def test_one_text_each_gives_two_authors_a_column_each(name):
    scores = ANALYSTS[name].fit(*training(AUTHORS[:2], documents=1)).scores(DRAFTS)
    assert scores.shape == (3, 2)
    assert np.isfinite(scores).all()


def test_tells_two_authors_apart_from_the_samples_of_one_document_each(name):
    samples = balanced_samples({author: [write(author, 0, 1_200)] for author in AUTHORS[:2]})
    model = ANALYSTS[name].fit(samples.texts, samples.labels)
    assert model.scores([write(author, 99, 900) for author in model.authors]).argmax(1).tolist() == [0, 1]


def test_empty_and_unseen_texts_get_finite_scores(name):
    scores = model_of(name).scores(ODD)
    assert scores.shape == (len(ODD), 3)
    assert scores.dtype == np.float64
    assert np.isfinite(scores).all()


@pytest.mark.parametrize("text", ["", "ξ"])
def test_a_batch_with_nothing_known_in_it(name, text):
    assert np.isfinite(model_of(name).scores([text])).all()


def test_no_texts_give_no_rows(name):
    assert model_of(name).scores([]).shape == (0, 3)


@pytest.mark.parametrize("texts", [["No.", "Yes."], ["The same words.", "The same words."], ["", "Some words."]])
def test_next_to_no_training_text(name, texts):
    assert np.isfinite(ANALYSTS[name].fit(texts, ["a", "b"]).scores(["Yes, the same.", ""])).all()


def test_rows_do_not_affect_each_other(name):
    model, texts = model_of(name), [DRAFTS[0], "", DRAFTS[1][:200], DRAFTS[2]]
    alone = np.vstack([model.scores([text]) for text in reversed(texts)])
    np.testing.assert_allclose(model.scores(texts), alone[::-1], atol=1e-5)


def test_fit_is_repeatable_and_changes_neither_the_analyst_nor_an_earlier_model(name):
    analyst, before = ANALYSTS[name], model_of(name).scores(DRAFTS)
    settings = pickle.dumps(analyst)
    analyst.fit(*training(("x", "y"), documents=2))
    assert pickle.dumps(analyst) == settings
    np.testing.assert_array_equal(model_of(name).scores(DRAFTS), before)
    np.testing.assert_array_equal(analyst.fit(*training()).scores(DRAFTS), before)


def test_analyst_and_model_can_be_sent_to_another_process(name):
    analyst, model = pickle.loads(pickle.dumps((ANALYSTS[name], model_of(name))))
    assert repr(analyst) == repr(ANALYSTS[name])
    np.testing.assert_array_equal(model.scores(DRAFTS), model_of(name).scores(DRAFTS))
