import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.rewriting.constraints import changed_fact


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The guard did not lock the gate.", "The guard didn't lock the gate."),
        ("The guard locked the gate.", "The gate was locked by the guard."),
        ("We left because the roof leaked.", "Because the roof leaked, we left."),
        ("The owner's van broke down in June.", "In June the van of the owner broke down."),
        ("Perhaps 12 staff bought tickets.", "Maybe 12 staff purchased tickets."),
        ('She wrote "not yet" on \ufffc.', "On \ufffc she wrote “not yet”."),
    ],
)
def test_faithful_sentences_pass(before, after):
    assert changed_fact(before, after) is None


@pytest.mark.parametrize(
    ("before", "after", "reason"),
    [
        ("She said that she did not sign.", "She did not say that she signed.", "moves a negation"),
        ("The guard searched the driver.", "The driver searched the guard.", "who did what"),
        ("The guard searched the driver.", "The guard was searched by the driver.", "who did what"),
        ("It went from the bank to the club.", "It went from the club to the bank.", "each side"),
        ("If the light fails, the door opens.", "If the door opens, the light fails.", "what follows"),
        ("We have 2 vans and 9 drivers.", "We have 9 vans and 2 drivers.", "what a number counts"),
        ("Pay was cut by 5 percent.", "Pay was cut to 5 percent.", "what a number counts"),
        ("Prices rose in the town.", "Prices fell in the town.", "sense"),
        ("The ladder was safe.", "The ladder was unsafe.", "sense"),
        ("The gate is open.", "The gate was open.", "tense"),
        ("We saw the van.", "We saw the vans.", "one and many"),
        ("The clerk burned the file.", "The clerk hastily burned the file.", "adds a claim"),
        ("The clerk burned the file and the tape.", "The clerk burned the file.", "drops a claim"),
        ("We met Ines there.", "We met Irene there.", "name"),
        ('She wrote "too big" on it.', 'She wrote "too large" on it.', "quotation"),
        ("We ran \ufffc today.", "We ran today.", "code"),
        ("The gate is open.", "The gate is open?", "question"),
    ],
)
def test_changed_facts_are_named(before, after, reason):
    assert reason in changed_fact(before, after)


@given(st.text(max_size=40), st.text(max_size=40))
def test_any_text_gets_an_answer_and_agrees_with_itself(text, other):
    assert changed_fact(text, text) is None
    assert changed_fact(text, other) != ""
