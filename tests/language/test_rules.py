"""Every rule is tested by its own examples."""

import re

import pytest

from whilst.language import load, load_folder
from whilst.language.grammar import grammar_of
from whilst.language.rules import rulebook
from whilst.rewriting.constraints.vetoes import rule_veto
from whilst.rewriting.propose.rules import candidates
from whilst.text.edits import apply_edits

RULES = rulebook("en").rules


def results(rule, text):
    """What the rule would make of the text, each with the reason if a constraint vetoes it in every register."""
    found = {}
    for register in rule.registers:
        for edit in (edit for edit in candidates(text, "en", register) if edit.rule == rule.name):
            after = apply_edits(text, [edit])
            found[after] = found.get(after, True) and rule_veto(text, edit, "en", register)
    return found


def tagged(text):
    return " ".join(f"{token.text}/{token.tag}" for token in grammar_of("en").read(text).tokens[1:-1])


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_rule_does_what_its_examples_say(rule):
    assert rule.fires and rule.silent
    for before, after in rule.fires:
        found = results(rule, before)
        assert after in found, tagged(before)
        assert not found[after], f"vetoed, as it {found[after]}"
    for text in rule.silent:
        assert not [after for after, veto in results(rule, text).items() if not veto], tagged(text)


def test_every_rule_is_loaded_under_a_name_of_its_own():
    assert len({rule.name for rule in RULES}) == sum(len(file["rule"]) for file in load_folder("en", "rules").values())


def test_no_rule_is_too_strained_to_be_picked():
    assert max(rule.strain for rule in RULES) <= 0.6


def test_only_the_choice_of_contractions_brings_one_in():
    contracted = {entry.lstrip("*") for entry in load("en", "lexicon/style")["contracted"].split()}
    for rule in RULES:
        if any(word.endswith(tuple(contracted)) for wording in rule.wordings for word in wording):
            assert rule.choice == "contractions=short", rule.name


def test_no_rule_brings_in_a_spelling_that_differs_by_country():
    regional = re.compile(
        r"\w{3}[iy]z(e|ation)|\w{3}our$|(col|fav|hon|lab|behavi|endeav)or|center|defense|fulfil|learn"
    )
    assert not [word for rule in RULES for wording in rule.wordings for word in wording if regional.search(word)]
