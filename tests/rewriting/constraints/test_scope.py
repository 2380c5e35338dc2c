import re

import pytest

from whilst.language import load
from whilst.rewriting.constraints import REGISTERS
from whilst.rewriting.constraints.proposal import Proposal
from whilst.rewriting.constraints.scope import moved_boundary
from whilst.rewriting.propose.rules import propose
from whilst.text.edits import Edit, Replacement, apply_edits

HELD = [marked for entry in load("en", "scope")["boundary"] for marked in entry["holds"]]
OPENINGS = [
    "The company denies that", "It is false that", "Nobody told us that", "He says", "She believes", "We doubt whether",
    "The manager wrote that", "There is no proof that", "We will sue if", "It is worse than when", "They claimed",
    "According to the firm,", "I was not told", "The inspector reported", "His story is that", "Suppose",
]  # fmt: skip
PAIRS = [
    ("the water was tested", "the children are getting sick"),
    ("it was a loan", "he spent it on a boat"),
    ("the old pump in the north shed was inspected in May", "the records of that year were destroyed by the clerk"),
]


def joint_changed(marked):
    start, text = marked.index("|"), marked.replace("|", "")
    old = re.match(r"[,.]|that |", text[start:])[0]
    piece = Replacement(start, start + len(old), {",": "", ".": ";", "that ": "", "": ","}[old])
    return moved_boundary(Proposal(text, Edit((piece,), "function", "test", "a test")))


@pytest.mark.parametrize("marked", HELD)
def test_each_example_keeps_its_joint(marked):
    assert "may move a clause" in joint_changed(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "The pump was old|, and it failed.",
        "If the pump fails| we stop.",
        "He denies that he took the pumps, the tanks|, and the logs.",
    ],
)
def test_a_joint_that_nothing_reaches_across_may_change(marked):
    assert joint_changed(marked) is None


def test_in_an_endless_sentence_no_joint_changes():
    assert "too far" in joint_changed("He denies that " + "the old pump in " * 30 + "the pit ran|, and it failed.")


@pytest.mark.parametrize("opening", OPENINGS)
def test_no_rule_changes_where_the_first_clause_ends(opening):
    for first, second in PAIRS:
        for joint in ", and ", " and ", ", but ", "; ", ". And ", ", so ":
            text = f"{opening} {first}{joint}{second}."
            boundary = f"{first.split()[-1]}{joint}"
            for edit in (edit for register in REGISTERS for edit in propose(text, "en", register)):
                assert boundary in apply_edits(text, [edit]), edit.rule
