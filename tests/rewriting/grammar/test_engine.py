"""What holds for every rule: capitals, spacing, typography, and text that is not clean prose."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.rewriting.grammar import RULES, propose
from whilst.rewriting.grammar.lexicon import CLASSES
from whilst.rewriting.grammar.patterns import Pattern
from whilst.rewriting.grammar.stream import SHAPES
from whilst.rewriting.grammar.syntax import PHRASES, TESTS
from whilst.rewriting.passage import Passage, Setting
from whilst.text.edits import apply_edits


def rewritings(text, **setting):
    return {apply_edits(text, [edit]) for edit in propose(Passage(text), Setting(**setting))}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We don’t know, and it is a pity.", "We don’t know, and it’s a pity."),
        ("however, the rent was high.", "but the rent was high."),
        ("The rent was very high. But Mary took the flat.", "The rent was very high, but Mary took the flat."),
        ("And I think of it every single day.", "I think of it every single day."),
        ("Yes.  The flat was small; it had only one door.", "Yes.  The flat was small.  It had only one door."),
        (
            "It was 5 -- no more. We ate well, especially at noon.",
            "It was 5 -- no more. We ate well -- especially at noon.",
        ),
        (
            "After the long meeting in the town hall, we all think that\nshe is right.",
            "After the long meeting in the town hall, we all think\nshe is right.",
        ),
    ],
)
def test_keeps_the_writers_capitals_and_typography(text, expected):
    assert expected in rewritings(text)


def test_follows_the_crowds_typography():
    norms = {"dashes": "spaced-en", "apostrophes": "curly"}
    found = rewritings("It is a good meal, especially the soup.", norms=norms)
    assert {"It’s a good meal, especially the soup.", "It is a good meal – especially the soup."} <= found


@pytest.mark.parametrize(
    "text",
    [
        "WE DO NOT KNOW ALTHOUGH IT IS TRUE.",
        "Notes upon Things That Matter",
        "See among/between.",
        "It was *upon* us.",
        "",
    ],
)
def test_leaves_shouting_headings_and_markup_alone(text):
    assert rewritings(text) == set()


def test_never_lowers_a_name():
    assert all("Bill" in text for text in rewritings("Bill also owns the farm. Bill was happy, but he left."))


def test_other_languages_get_nothing():
    assert rewritings("We do not know.", language="fr") == set()


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("We liked the food, especially the soup. It was very hot and thick.", ("afterthought-dash", "join.semicolon")),
        ("I painted the old fence. I also painted the old shed.", ("link-first", "join.semicolon")),
        ("The rent was very high but we took the flat anyway.", ("comma.clause-added", "split.but")),
        ("It was a small flat. It had only one window. It had only one door.", ("join.semicolon",)),
    ],
)
def test_edits_that_would_clash_conflict(text, rules):
    edits = [edit for edit in propose(Passage(text), Setting()) if edit.rule.endswith(rules)]
    assert len(edits) > 1
    assert all(a.conflicts(b) for a, b in combinations(edits, 2))


def test_patterns_name_only_features_and_parsers_that_exist():
    tags = "AJ0 AJC AJS AT0 AV0 AVP AVQ CJC CJS CJT CRD DPS DT0 NN0 NN1 NN2 NP0 ORD PNI PNX POS PRF PRP TO0"
    tags = {*tags.split(), *(f"V{verb}{form}" for verb in "BDHV" for form in "BDGINZ")}
    known = {*CLASSES, *SHAPES, "FIN", "CAP", *(tag[:length] for tag in tags for length in (1, 2, 3))}
    for rule in RULES:
        for step in (step for part in (rule.pattern, *rule.vetoes) for step in (*part.behind, *part.ahead)):
            assert not step.parser or step.parser in PHRASES | TESTS, rule.name
            for feature in step.barred.union(*step.wanted):
                assert feature in known or feature == feature.lower(), (rule.name, feature)
                assert len(feature) == 1 or not set(feature) & set("<>!*+?~&"), (rule.name, feature)


@pytest.mark.parametrize("source", ["[the] {NN}", "{the} [NN]"])
def test_a_group_outside_the_target_is_refused(source):
    with pytest.raises(ValueError, match="inside the target"):
        Pattern(source)


_PIECES = [
    *("the plan", "we", "it", "Tom", "is", "was not", "don't", "said", "that", "which", "and", "but", "to go", "of"),
    *("However,", "If it rains,", "the king's role", "because", "upon", "all the dogs", "also", "\ufffc", "\n"),
    *[",", ".", ".", ";", "(", ")", "—", "?", '"'],
    "The rent was very high",
]


@given(st.lists(st.sampled_from(_PIECES), max_size=25))
def test_any_jumble_gives_edits_that_apply_and_leave_the_rest_alone(pieces):
    text = " ".join(pieces).replace(" ,", ",").replace(" .", ".")
    for edit in propose(Passage(text), Setting()):
        result = apply_edits(text, [edit])
        assert result != text
        assert result.startswith(text[: edit.span.start])
        assert result.endswith(text[edit.span.end :])
        assert result.count("\ufffc") == text.count("\ufffc")
        assert 0 <= edit.strain <= 1
