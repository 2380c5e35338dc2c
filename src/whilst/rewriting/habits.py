"""Moved to `propose.habits`."""

from whilst.rewriting.passage import Passage, Setting
from whilst.rewriting.propose import habits
from whilst.text.edits import Edit


def propose(passage: Passage, setting: Setting) -> list[Edit]:
    return habits.propose(passage.text, setting.language, setting.norms, setting.known_words)
