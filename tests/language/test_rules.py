"""Every rule is tested by its own examples."""

import pytest

from whilst.language import load_folder
from whilst.language.rules import rulebook
from whilst.rewriting.propose.rules import offers
from whilst.text.edits import apply_edits

RULES = rulebook("en").rules


def results(rule, text):
    edits = [edit for register in rule.registers for edit in offers(text, "en", register) if edit.rule == rule.name]
    return {apply_edits(text, [edit]) for edit in edits}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_rule_does_what_its_examples_say(rule):
    assert rule.fires and rule.silent
    for before, after in rule.fires:
        assert after in results(rule, before)
    for text in rule.silent:
        assert not results(rule, text), text


def test_every_rule_is_loaded_under_a_name_of_its_own():
    assert len({rule.name for rule in RULES}) == sum(len(file["rule"]) for file in load_folder("en", "rules").values())
