import numpy as np
import pytest
from invented_authors import corpus_of, write
from scipy import sparse
from sklearn.svm import LinearSVC

from whilst.analysts.margins import fit_margins
from whilst.analysts.panel import Panel
from whilst.analysts.scoreboard import Scoreboard
from whilst.corpus.samples import training_set


@pytest.fixture(scope="module")
def panel():
    return Panel().fit_samples(training_set(corpus_of()))


def test_scores_are_log_probabilities(panel):
    scores = panel.scores([write("bob", 50), write("cy", 50, 60)])
    assert np.exp(scores).sum(1) == pytest.approx([1, 1])
    assert scores.argmax(1).tolist() == [1, 2]


def test_held_out_text_is_cut_to_the_length_in_question(panel):
    assert len(panel.calibration(300).truth) > 3 * len(panel.calibration(1500).truth)


def test_a_change_priced_from_its_neighbourhood_matches_a_recount(panel):
    words = write("ann", 50).split()
    text, other = " ".join(words), write("bob", 50).split()[:2]
    changes = [
        (" ".join(words[at - 3 : at + 4]), " ".join(words[at - 3 : at] + other + words[at + 1 : at + 4]))
        for at in (20, 90)
    ]
    guides, calibration = {name: panel.models[name] for name in panel.names("guide")}, panel.calibration(len(text))
    board = Scoreboard(guides, calibration, 0, text, changes)
    board.make([0])
    edited = text.replace(*changes[0]).replace(*changes[1])
    recount = calibration.standardise(panel.raw_scores([edited], list(guides)))
    expected = np.array([scores[0, board.candidates] for scores in recount.values()])
    assert board.outcomes()[1] == pytest.approx(expected, abs=1e-3)


def test_the_dual_fit_is_scikit_learns_svm():
    random, classes = np.random.default_rng(0), np.repeat([0, 1, 2], 20)
    rows = ((random.normal(size=(60, 30)) + np.eye(3, 30)[classes] * 3) / 6).astype(np.float32)
    weights, _ = fit_margins(sparse.csr_array(rows), classes, 0.5)
    theirs = LinearSVC(C=1, intercept_scaling=100, tol=1e-6, dual=False).fit(rows, classes).coef_.T
    assert weights == pytest.approx(theirs, abs=0.05)


def test_a_very_long_text_is_scored_as_its_parts_are(panel):
    part = write("ann", 50, 4000)[:12_000]
    whole, one = (panel.raw_scores([text], panel.names()) for text in (" ".join([part] * 5), part))
    assert all(whole[name] == pytest.approx(one[name], abs=0.02) for name in one)
