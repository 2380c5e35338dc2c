import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.rewriting.passage import Passage, Setting
from whilst.rewriting.vocabulary import propose
from whilst.text.edits import apply_edits


def edits(text, spelling="american"):
    return list(propose(Passage(text), Setting(norms={"spelling": spelling} if spelling else {})))


def rewrites(text, spelling="american"):
    return {apply_edits(text, [edit]) for edit in edits(text, spelling)}


def strain(text, new):
    return next(edit.strain for edit in edits(text) if edit.replacements[-1].new == new)


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("The baker starts to sing.", "starts", "begins"),
        ("She started to sing.", "started", "began"),
        ("She has started to sing.", "started", "begun"),
        ("Has she started to sing?", "started", "begun"),
        ("They are starting to sing.", "starting", "beginning"),
        ("We solved the problem.", "solved", "resolved"),
        ("The bridge was built last year.", "built", "constructed"),
        ("We decided to solve some of the problems.", "solve", "resolve"),
        ("They conducted a survey.", "conducted", "carried out"),
        ("He makes an attempt to swim.", "makes an attempt", "tries"),
        ("We heard other viewpoints.", "viewpoints", "points of view"),
        ("Both kids laughed.", "kids", "children"),
        ("The author's dog barked.", "author", "writer"),
        ("It was a huge wave.", "a huge", "an enormous"),
        ("An enormous wave hit us.", "An enormous", "A huge"),
        ("It was a\nhuge wave.", "a\nhuge", "an\nenormous"),
        ("It is difficult to sleep here.", "difficult", "hard"),
        ("The rules are complicated.", "complicated", "complex"),
        ("Often we walk home.", "Often", "Frequently"),
        ("Well, I know that the shop is shut.", "know", "am aware"),
        ("They take a\nlook at it, often.", "often", "frequently"),
        ("She emphasised that the door was shut.", "emphasised", "stressed"),
    ],
)
def test_fires(text, old, new):
    assert text.replace(old, new) in rewrites(text)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("He started the car.", "started"),
        ("They run a mile.", "run"),
        ("The idea never occurred to me.", "occurred"),
        ("The cheese is hard.", "hard"),
        ("It is more difficult to sleep here.", "difficult"),
        ("That is not very likely.", "very"),
        ("They hired a movie star.", "movie"),
        ("She is a patent attorney.", "attorney"),
        ("It gets easier with trial and error.", "error"),
        ("He has a serious mental illness.", "illness"),
        ("We read The Huge Wave twice.", "Huge"),
        ("Huge Waves Hit Town", "Huge"),
        ("IT WAS A HUGE WAVE.", "HUGE"),
        ('He wrote "often" on the wall.', "often"),
        ("See docs/often.txt for more.", "often"),
        ("We often walk and frequently run.", "often"),
        ("We meet on a regular\nbasis.", "regular"),
        ("She has received a letter.", "received"),
        ("Sales fell due to lower metal prices.", "lower"),
        ("I could use a holiday.", "use"),
        ("The guards have limited access.", "limited"),
        ("Most Christians believe that the soul lives on.", "believe"),
        ("We want to get in touch with nature.", "touch"),
    ],
)
def test_stays_silent(text, word):
    start = text.index(word)
    assert [edit.rule for edit in edits(text) if edit.span.start <= start < edit.span.end] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The gap allows the cat to pass.", "The gap lets the cat pass."),
        ("The smell reminded me of home.", "The smell made me think of home."),
        ("They provided the guests with towels.", "They gave the guests towels."),
        ("Rain complicated the\nclimb.", "Rain made the\nclimb more complicated."),
        ("She helped me move the piano.", "She helped me to move the piano."),
        ("We took the wind into account.", "We considered the wind."),
    ],
)
def test_words_after_the_object_come_and_go(text, expected):
    assert expected in rewrites(text)


def test_a_gap_needs_its_closing_words_on_the_same_line():
    assert not any("lets" in text for text in rewrites("The gap allows the cat\nto pass."))
    assert not any("considered" in text for text in rewrites("We took the boat into harbor."))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I oppose the plan.", "I am against the plan."),
        ("They oppose the plan.", "They are against the plan."),
        ("She opposes the plan.", "She is against the plan."),
        ("She opposed the plan.", "She was against the plan."),
        ("We opposed the plan.", "We were against the plan."),
        ("We have opposed the plan.", "We have been against the plan."),
        ("The kit will consist of three tools.", "The kit will be made up of three tools."),
        ("The kits are made up of three tools.", "The kits consist of three tools."),
        ("The kits were made up of three tools.", "The kits consisted of three tools."),
    ],
)
def test_be_agrees_with_its_subject(text, expected):
    assert expected in rewrites(text)


@pytest.mark.parametrize(
    "text",
    [
        "They do not oppose the plan.",
        "Do they oppose the plan?",
        "They strongly oppose the plan.",
        "The leader of the workers opposed the plan.",
    ],
)
def test_be_is_withheld_where_its_form_or_place_is_in_doubt(text):
    assert not any("against" in new for new in rewrites(text))


def test_a_demonstrative_before_an_article_is_an_object_by_itself():
    assert "We consider this to be a fine result." in rewrites("We consider this a fine result.")


def test_about_is_not_put_before_a_number():
    assert "She talked about the rooms." in rewrites("She discussed the rooms.")
    assert not any("about" in text for text in rewrites("She discussed 40 rooms."))


def test_a_one_way_entry_does_not_run_backwards():
    assert "We began to dig." in rewrites("We commenced to dig.")
    assert not any("commenced" in text for text in rewrites("We began to dig."))


def test_a_form_that_may_be_past_or_participle_needs_a_target_that_is_both():
    offered = rewrites("They had packed the van and conducted a survey.")
    assert "They had packed the van and performed a survey." in offered
    assert not any("began" in text or "begun" in text for text in rewrites("They had a map and started to walk."))


def test_a_particle_is_not_put_before_a_pronoun():
    assert "They sped up the work." in rewrites("They expedited the work.")
    assert rewrites("They expedited it.") == set()


@pytest.mark.parametrize(
    ("spelling", "expected"), [("american", {"emphasized"}), ("british", {"emphasised"}), (None, set())]
)
def test_new_words_follow_the_crowds_spelling(spelling, expected):
    assert {edit.replacements[0].new for edit in edits("She stressed that the door was shut.", spelling)} == expected


def test_casual_words_go_only_into_conversation_and_formal_ones_strain_it():
    formal, chat = "The town has many parks.", "The town has many parks. You'll see."
    assert "The town has a lot of parks." not in rewrites(formal)
    assert "The town has a lot of parks. You'll see." in rewrites(chat)
    assert strain(formal, "numerous") < strain(chat, "numerous")


def test_context_covers_what_the_entry_relied_on_and_no_more():
    text = "Last spring we solved a very old problem at the mill by the river."
    context = next(edit.context for edit in edits(text) if edit.rule == "vocabulary.solve-to-resolve")
    assert text[context.start : context.end] == "we solved a very old problem at"


def test_other_languages_are_left_alone():
    assert list(propose(Passage("We often walk."), Setting(language="fr"))) == []


PIECES = ["We", "an", "a", "huge", "often", "started to", "help", "the problem", "many people", "'s", *',.()"İ\n\ufffc']


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_any_text_gives_edits_that_change_it_and_keep_its_lines_and_placeholders(text):
    for edit in edits(text):
        result = apply_edits(text, [edit])
        assert result != text
        assert [result.count(mark) for mark in "\n\ufffc"] == [text.count(mark) for mark in "\n\ufffc"]
        assert edit.context.start <= edit.span.start < edit.span.end <= edit.context.end
