import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whilst.language import matching
from whilst.language.rules import rulebook
from whilst.rewriting.constraints import REGISTERS
from whilst.rewriting.propose.rules import propose
from whilst.text.edits import apply_edits

EXAMPLES = [before for rule in rulebook("en").rules for before, _ in rule.fires]


def results(text, register="neutral", norms=None):
    return {apply_edits(text, [edit]) for edit in propose(text, "en", register, norms)}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("In order to save fuel, we shut it.", "To save fuel, we shut it."),
        ("in order to save fuel, we shut it.", "to save fuel, we shut it."),
        ("We saw a lot—almost all of it.", "We saw a lot—nearly all of it."),
        ("It has an almost identical twin.", "It has a nearly identical twin."),
        ("It has started to leak.", "It has begun to leak."),
        ("We started to mend it.", "We began to mend it."),
        ("The pump was very old; I had mended it twice.", "The pump was very old. I had mended it twice."),
        ("Then I signed the log.", "I then signed the log."),
        ("The pump was old.  However, it still ran.", "The pump was old, but it still ran."),
    ],
)
def test_capitals_articles_forms_and_spaces_are_mended(before, after):
    assert after in results(before)


def test_a_hard_wrapped_line_keeps_its_break():
    lead = "We stopped the whole line on the second day of May in"
    assert f"{lead[:-3]} to\nclean it." in results(f"{lead}\norder to clean it.")


def test_apostrophes_follow_the_crowd_or_else_the_paragraph():
    assert "We didn’t go." in results("We did not go.", "casual", {"apostrophes": "curly"})
    assert "We didn’t see Ann’s note." in results("We did not see Ann’s note.", "casual")


@pytest.mark.parametrize(
    "text",
    [
        "Why Pumps Fail Prior To Winter",
        "We met Ann Frequently at the plant.",
        "It FREQUENTLY fails.",
        "The price was high at C&amp;F prices were rising all week.",
        "It fails frequently/always.",
    ],
)
def test_headings_names_shouts_and_compounds_are_left_alone(text):
    assert not results(text)


def test_a_word_that_may_be_a_name_keeps_its_capital():
    assert not any("bush" in text for text in results("Bush also signed the log. Bill, however, was late."))


def test_the_register_bounds_what_comes_in():
    text = "We do not depend on the pump."
    assert results(text, "formal") >= {"We do not depend upon the pump."}
    assert not any("n't" in after for after in results(text, "formal"))
    assert not any("upon" in after for after in results(text, "casual"))


def test_a_repeated_noun_keeps_its_one_name():
    assert "We ban the use of lead." in results("We ban the usage of lead.")
    assert not results("We ban the usage of lead. Such usage is rare.")


def test_two_joins_of_one_sentence_conflict():
    text = "The pump was very old. However, it still ran very well. Therefore, we kept it."
    first, second = (edit for edit in propose(text, "en", "formal") if edit.rule == "sentences.join-at-linker")
    assert first.conflicts(second)


def test_a_language_without_rules_gets_no_edits():
    assert propose("Cependant, la pompe est vieille.", "fr", "neutral") == []


def test_the_work_on_an_endless_sentence_is_linear(monkeypatch):
    steps, look = [], matching._next_features
    monkeypatch.setattr(matching, "_next_features", lambda *args: steps.append(1) or look(*args))

    def work(times):
        steps.clear()
        propose("he says that the old pump, which we often use, began to leak and " * times, "en", "formal")
        return len(steps)

    assert work(40) < 2.3 * work(20)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(EXAMPLES) | st.text(" \n\t.,;()\"'’—\ufffc😀aI", max_size=4), max_size=5),
    st.sampled_from(REGISTERS),
)
def test_every_edit_can_be_made_and_changes_something(parts, register):
    text = " ".join(parts)
    for edit in propose(text, "en", register):
        assert edit.in_order
        assert apply_edits(text, [edit]) != text
