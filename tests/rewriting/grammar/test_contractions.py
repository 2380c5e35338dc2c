import pytest

from whilst.rewriting.grammar import propose
from whilst.rewriting.passage import Passage, Setting


def strain(text):
    [edit] = [edit for edit in propose(Passage(text), Setting()) if edit.rule == "contraction.not"]
    return edit.strain


def test_a_contraction_jars_more_where_there_is_none():
    assert strain("The rule does not apply. It is old.") > strain("The rule does not apply. It isn't new.")


@pytest.mark.parametrize(
    "text",
    [
        "It is not fit that the people shall be taxed.",
        "Thou art late, and it is not well.",
        "The town did not yield; and it is a free town to this day.",
        "It is a rule by which we do not mean to be bound.",
        '"I can\'t," said she. He did not look upon her again.',
    ],
)
def test_old_or_ceremonial_prose_gets_no_contraction(text):
    assert not {edit.rule for edit in propose(Passage(text), Setting())} & {"contraction.not", "contraction.verb"}


def test_a_writer_who_contracts_may_use_a_formal_word():
    assert strain("I can't come. The latter does not suit me.") < strain("The day does not suit me.")


def test_a_modern_report_can_bear_a_contraction():
    assert strain("The evaluation of the programme did not include participants from neighbouring districts.") < 0.5
