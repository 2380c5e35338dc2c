import pytest

from whilst.rewriting.passage import Passage, Setting
from whilst.rewriting.vocabulary import propose


def new_words(text):
    return {piece.new for edit in propose(Passage(text), Setting()) for piece in edit.replacements}


@pytest.mark.parametrize("pronoun", ["it", "this"])
def test_no_particle_goes_before_a_pronoun(pronoun):
    assert "pass on" in new_words("I will forward this memo to Ann.")
    assert not {"pass on", "pass along"} & new_words(f"I will forward {pronoun} to Ann.")


def test_a_repeated_series_is_left_whole():
    assert "partially" in new_words("The roof was partly hidden.")
    assert "partially" not in new_words("The roof was partly hidden, partly bare.")


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("Think of it this way.", "in this"),
        ("Two matters remain, and the dispute must be resolved.", "sorted out"),
        ("She can solve a calculus problem.", "resolve"),
        ("The tale is mostly true.", "mainly"),
        ("We read the various laws.", "different"),
    ],
)
def test_a_word_that_does_not_suit_its_neighbours_is_withheld(text, unwanted):
    assert not any(unwanted in new for new in new_words(text))


@pytest.mark.parametrize("subject", ["he will", "the clerks may", "we also"])
def test_needing_a_thing_is_not_having_to(subject):
    assert "have" in new_words("Tomorrow he will need to sign the form.")
    assert "have" not in new_words(f"Send the information {subject} need to finish the job.")
