from threading import get_ident

import numpy as np
import pytest
from invented_authors import write
from joblib import delayed, parallel_config

from whilst.analysts.markov import Markov
from whilst.analysts.unmasking import Unmasking
from whilst.corpus.corpus import Corpus
from whilst.progress import silent
from whilst.research.case import Case, load_case
from whilst.research.markov.experiment import METHODS
from whilst.research.markov.trials import trials_of
from whilst.research.markov.verifiers import learnt_opinions, opinions
from whilst.research.metrics import equal_error_rate
from whilst.research.sweeps import run_jobs

AUTHORS = [f"author {n:02}" for n in range(13)]


@pytest.fixture(scope="module")
def split():
    corpus = Corpus.from_texts({author: [write(author, 0, 1000 + 50 * n)] for n, author in enumerate(AUTHORS)})
    return trials_of(Case("case", corpus, Corpus.from_texts({a: [write(a, 1), write(a, 2)] for a in AUTHORS})))


def test_the_generic_authors_members_are_never_claimed_and_all_have_equal_text(split):
    trials, examples = split
    assert list(trials.background) == list(examples.known) == AUTHORS[:2]
    assert list(trials.known) == sorted(set(trials.writers)) == AUTHORS[2:]
    assert len({len(text) for text in (*trials.known.values(), *trials.background.values())}) == 1
    assert trials.truth.sum(axis=1).tolist() == [1] * 22


def test_shortening_leaves_the_generic_author_whole(split):
    short = split[0].shortened(training=500, test=100)
    assert (short.training_chars, short.test_chars, short.background) == (500, 100, split[0].background)


@pytest.mark.parametrize("method", METHODS)
def test_one_threshold_separates_distinct_authors(split, method):
    assert equal_error_rate(*opinions(METHODS[method], split[0])) < 0.15


def test_the_opinion_is_the_likelihood_ratio_to_the_generic_author(split):
    trials = split[0].among(AUTHORS[2:3])
    model = Markov(2).fit([*trials.known.values(), *trials.background.values()], ["author", "generic", "generic"])
    np.testing.assert_allclose(opinions(Markov(2), trials)[0], model.scores(trials.drafts) @ [1, -1])


def test_a_second_svm_learns_from_the_background_and_every_true_claim_is_tried(split):
    scores, truth = learnt_opinions(Unmasking(), *split)
    assert (truth.sum(), len(truth)) == (22, 2 * (6 * 6 + 5 * 5))
    assert equal_error_rate(scores, truth) < 0.15


def test_the_callers_joblib_settings_govern_a_sweep():
    assert run_jobs([delayed(get_ident)()], "", silent) == [get_ident()]
    with parallel_config(backend="threading", n_jobs=2):
        assert run_jobs([delayed(get_ident)()], "", silent) != [get_ident()]


def test_the_news_protocol(shared):
    trials, _ = trials_of(load_case(shared / "cases" / "news"))
    assert (len(trials.background), trials.truth.shape, trials.training_chars) == (10, (400, 40), 28_000)
    assert equal_error_rate(*opinions(Markov(3), trials)) <= 0.17
