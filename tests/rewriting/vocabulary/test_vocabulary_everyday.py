"""The wide entries for common nouns, adjectives and adverbs, as they reach the search: after the guards."""

import pytest

from whilst.rewriting.guards import veto
from whilst.rewriting.passage import Passage, Setting
from whilst.rewriting.vocabulary import propose
from whilst.text.edits import apply_edits


def offered(text):
    passage = Passage(text)
    edits = propose(passage, Setting(norms={"spelling": "american"}))
    return {apply_edits(text, [edit]) for edit in edits if not veto(passage, edit)}


@pytest.mark.parametrize(
    ("old", "new", "sound", "unsound"),
    [
        ("locations", "places", "We camped at two locations.", "We marked the locations of the wells."),
        ("role", "part", "Luck played a large role in the rescue.", "He played a small role in the film."),
        ("issue", "question", "We turn to the issue of rent.", "She read the latest issue of the magazine."),
        ("people", "individuals", "The law protects people in debt.", "He did not want people to stare."),
        ("others", "other people", "She likes helping others.", "Some pears were ripe and others were hard."),
        ("primary", "main", "Our primary worry is frost.", "She teaches at the primary school."),
        ("big", "large", "They bought a big freezer.", "They made a big mistake."),
        ("only", "sole", "Frost was the only cause of the loss.", "He was the only child."),
        ("an entire", "a whole", "We lost an entire day.", "It was an entire surrender."),
        ("currently", "now", "The mill is currently closed.", "The mill is not currently closed."),
        ("barely", "scarcely", "She could barely stand.", "The ball barely missed the window."),
        ("roughly", "about", "The walk takes roughly 40 minutes.", "They sold the town's roughly 40 buses."),
        ("each other", "one another", "The twins trust each other.", "He bowed to each other dancer."),
        ("remains", "still remains", "The cause remains unknown.", "If the cause remains unknown, we stop."),
        ("differently", "in a different way", "Each loom works differently.", "I feel differently."),
    ],
)
def test_an_entry_fires_in_its_sense_and_no_other(old, new, sound, unsound):
    assert sound.replace(old, new) in offered(sound)
    assert unsound.replace(old, new) not in offered(unsound)
