"""Each rule fires on one sentence and stays silent on another."""

import re
from pathlib import Path

import pytest

from whilst.rewriting.grammar import RULES, propose
from whilst.rewriting.passage import Passage, Setting
from whilst.text.edits import apply_edits

# Each line is a rule's name | a sentence with the edit marked as [old>new] | a sentence that it leaves alone.
_FILES = sorted(Path(__file__).with_name("sentences").glob("*.txt"))
CASES = [line.split(" | ") for file in _FILES for line in file.read_text(encoding="utf-8").splitlines()]
NAMES = [name for name, _, _ in CASES]
_MARKED = re.compile(r"\[(.*?)>(.*?)\]")


def rewritings(rule, text):
    return [apply_edits(text, [edit]) for edit in propose(Passage(text), Setting()) if edit.rule == rule]


@pytest.mark.parametrize(("rule", "marked"), [case[:2] for case in CASES], ids=NAMES)
def test_fires(rule, marked):
    assert _MARKED.sub(r"\2", marked) in rewritings(rule, _MARKED.sub(r"\1", marked))


@pytest.mark.parametrize(("rule", "text"), [case[::2] for case in CASES], ids=NAMES)
def test_stays_silent(rule, text):
    assert rewritings(rule, text) == []


def test_every_rule_has_both_tests():
    assert set(NAMES) == {rule.name for rule in RULES}
