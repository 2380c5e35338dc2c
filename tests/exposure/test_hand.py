import numpy as np
import pytest

import whilst
from whilst.exposure.linking import Hand
from whilst.exposure.linking.choices import choices
from whilst.exposure.linking.table import table_path
from whilst.language import load

WORDED = load("en", "linking/choices")


def prose(folder):
    return [whilst.read(file).prose.text for file in sorted(folder.iterdir())]


@pytest.mark.parametrize("choice", [c for c in choices("en") if c.name in WORDED], ids=lambda choice: choice.name)
def test_each_side_of_a_choice_matches_its_own_example_only(choice):
    examples = [WORDED[choice.name][side][2] for side in ("one", "other")]
    assert [[bool(pattern.search(text)) for text in examples] for pattern in choice.patterns] == [
        [True, False],
        [False, True],
    ]


def test_the_table_was_made_for_these_choices():
    with np.load(table_path("en")) as table:
        assert table["choices"].tolist() == [choice.name for choice in choices("en")]


def test_own_drafts_are_recognised_and_other_peoples_are_not(shared):
    case = shared / "cases/essays-1"
    drafts = {folder.name: prose(folder)[0] for folder in case.glob("drafts/*")}
    hands = {me: Hand(prose(case / "corpus" / me), "en") for me in sorted(drafts)[:6]}
    found = [(me, by) for me, hand in hands.items() for by in drafts if hand.likeness(drafts[by]).same_author]
    own = sum(me == by for me, by in found)
    assert own >= 3
    assert len(found) - own <= 5


def test_too_little_text_is_not_judged(demo):
    text = demo[0].prose.text
    for own, draft, reason in ([text], text[:200], "too short"), ([text[:200]], text, "of your own"), ([], "", "own"):
        likeness = Hand(own, "en").likeness(draft)
        assert (likeness.score, likeness.same_author) == (0, False)
        assert reason in likeness.summary
