from collections import Counter

import numpy as np
import pytest

from whilst.report.obfuscation import obfuscation_sections
from whilst.report.reproduction import Table
from whilst.research.case import load_case
from whilst.research.obfuscation import svms
from whilst.research.obfuscation.counts import Counts, clean, tokenise
from whilst.research.obfuscation.experiment import reproduce_obfuscation
from whilst.research.obfuscation.ranking import adjusted, changes_needed, frequent_terms, rank_terms

VOCABULARY = "on", "upon", "rare", "filler"


def counts(*rows):
    """Documents of 1,000 tokens."""
    return Counts.of([Counter(dict(zip(VOCABULARY, (*row, 1000 - sum(row)), strict=True))) for row in rows], VOCABULARY)


@pytest.fixture
def terms():
    known = counts((12, 0, 1), (10, 1, 1), (5, 4, 0), (3, 6, 0), (2, 9, 0))
    return [term for term in rank_terms(known, ["me", "me", "x", "x", "y"], "me") if term.token != "filler"]


def test_the_papers_clean_up_and_tokens():
    cleaned = clean("The cat’s well-\nfed,(12) I think; so (it seems) in (1) way")
    assert " ".join(tokenise(cleaned)) == "the cat ' s well - fed , [ 12 ] i think ; so ( it seems ) in ( 1 ) way"


def test_rates_are_of_tokens_and_costs_of_words():
    table = Counts.of([Counter(["on", ",", "new", "7"])], ["on", ","])
    assert table.rates(["on", "unknown"]).tolist() == [[0.25]]
    assert table.words.tolist() == [2]


def test_terms_have_thresholds_and_directions(terms):
    found = [(term.token, round(1000 * term.threshold, 6), term.lower) for term in terms]
    assert found == [("on", 7.5, True), ("upon", 2.5, False), ("rare", 0.5, True)]


def test_dtr_p_keeps_words_that_any_one_author_uses_enough(terms):
    assert [term.token for term in frequent_terms(terms, 0.001)] == ["on", "upon"]
    assert [term.token for term in frequent_terms(terms, 0.008)] == ["on", "upon"]
    assert [term.token for term in frequent_terms(terms, 0.0005)] == ["on", "upon", "rare"]


@pytest.mark.parametrize(("push", "expected"), [(0, [-4, 3, -2]), (0.5, [-6, 5, -2]), (0.9, [-8, 6, -2])])
def test_the_fewest_changes_that_reach_the_target(terms, push, expected):
    drafts = counts((11, 0, 2), (1, 20, 0))
    assert changes_needed(drafts, terms, push).tolist() == [expected, [0, 0, 0]]
    edited = adjusted(drafts, terms, push)
    assert not changes_needed(edited, terms, push).any()
    assert edited.table.min() >= 0
    assert drafts.table[0, 0] == 11


def test_unmasking_loses_a_shallow_difference_and_keeps_a_deep_one(monkeypatch):
    monkeypatch.setattr(svms, "_DRAWS", 1)
    first, second = np.random.default_rng(0).normal(0.02, 0.001, (2, 30, 50))
    shallow = svms.unmasking_curve(first, second + 0.01 * (np.arange(50) < 2), equal=False)
    deep = svms.unmasking_curve(first, second[:9] + 0.01, equal=True)
    assert shallow[0] == pytest.approx(1) and shallow[3:].max() < 0.75
    assert deep == pytest.approx(np.ones(svms.ROUNDS))


def test_the_federalist(shared, monkeypatch):
    monkeypatch.setattr(svms, "_DRAWS", 1)
    result = reproduce_obfuscation(load_case(shared / "cases" / "federalist"))
    parts = [part for section in obfuscation_sections(result) for part in section.parts]
    tables = {part.name: part.rows for part in parts if isinstance(part, Table)}
    assert [row[:5] for row in tables["table-1-while-whilst"]] == [("while", 36, 0, 0, 0), ("whilst", 1, 12, 9, 6)]
    assert tables["comparison"][0] == ("Majority baseline (%)", 78.46, 78.46)
    assert result.ranking[0].token == "upon"
    for svm in svms.WORD_LISTS:
        assert result.main.named(svm, 0) >= 10
        assert result.main.named(svm) == 0
    assert result.main.mean_fall() >= 0.84
    assert result.frequency_alone.named("SVM30") > 6
    assert result.unmasked.gap(0).mean() > result.unmasked.gap(35).mean() > 0
