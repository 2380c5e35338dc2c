import pytest

from whilst.exposure.habits import profile

PLAIN = "The boat left at noon. We watched the gray water. Nobody spoke of the harbor. " * 5
QUIRKY = "The boat left at noon.  We watched the grey water!!  We will recieve the harbour dues at 5pm.  " * 5


def crowd(size, **more):
    return {f"other{n}": [PLAIN] for n in range(size)} | {name: [text] for name, text in more.items()}


def tells(texts, draft):
    return {habit.feature: habit for habit in profile(texts, "me", "en").tells(draft)}


def test_a_tell_has_its_places_and_rates():
    draft = "It rained.  We left.  You will recieve a note."
    found = tells(crowd(5, me=QUIRKY), draft)
    assert set(found) == {"two spaces after a full stop", "the misspelling “recieve”"}
    gaps = found["two spaces after a full stop"]
    assert [draft[start:end] for start, end in gaps.spans] == ["  ", "  "]
    assert (gaps.count, gaps.crowd_rate, gaps.draft_rate) == (2, 0, pytest.approx(2000 / 9))
    assert gaps.writer_rate > 100
    assert found["the misspelling “recieve”"].change == "write “receive”"


def test_what_the_crowd_shares_or_the_writer_lacks_is_no_tell():
    assert not tells({name: [QUIRKY] for name in ("me", "a", "b", "c")}, QUIRKY)
    assert not tells(crowd(5, me=PLAIN), QUIRKY)


def test_a_typo_tells_when_the_writer_has_made_it_before():
    assert list(tells(crowd(4, me=PLAIN + "See the docuemnt."), "One docuemnt came this mornnig.")) == [
        "the misspelling “docuemnt”"
    ]


@pytest.mark.parametrize(
    ("text", "feature"),
    [
        ("Come at 5pm or 6:30pm.", "times written like “3pm”"),
        ("From 3/4/21 to 12/11/21.", "dates written like “3/14/21”"),
        ("On 4th June and 9th May.", "dates written like “14th March”"),
        ("In the 1980's and 90's.", "decades written like “1990's”"),
        ("We met; we ate; we left.", "semicolons"),
        ("Fine :) see you :)", "emoticons"),
        (("\n\tThe " + "long " * 15) * 2, "paragraphs indented with a tab"),
    ],
)
def test_habits_that_are_only_flagged(text, feature):
    assert feature in tells(crowd(4, me=text), text)


def test_norms_are_the_same_whoever_asks():
    texts = crowd(2, a=QUIRKY, b=QUIRKY, c=QUIRKY, d=QUIRKY)
    norms = [profile(texts, me, "en").norms for me in (None, *texts)]
    assert all(each == norms[0] for each in norms)
    assert (norms[0]["spelling"], norms[0]["sentence-gap"]) == ("british", "two")


def test_a_prolific_candidate_has_one_voice():
    assert profile(crowd(3, loud=QUIRKY * 50), None, "en").norms["spelling"] == "american"


def test_a_sloppy_form_is_never_the_norm():
    assert profile({name: ["Well..... no. It is ok."] for name in "abcde"}, "a", "en").norms["ellipses"] == "dots"


def test_among_few_candidates_the_writers_form_does_not_win():
    assert profile({"me": [PLAIN], "b": [QUIRKY]}, "me", "en").norms["spelling"] == "british"
    assert profile({"me": [PLAIN], "b": [QUIRKY], "c": [PLAIN]}, "me", "en").norms["spelling"] == "british"
    assert profile({"me": [QUIRKY], "b": [PLAIN]}, "me", "en").norms["spelling"] == "american"


def test_alone_the_writer_is_held_against_standard_usage():
    text = QUIRKY + "“It’s over; go,” she said. " * 2
    found = tells({"me": [text]}, text)
    assert {"British spelling", "repeated marks such as !! and ??"} <= set(found)
    assert not {"semicolons", "curly quotation marks"} & set(found)
    assert {habit.crowd_rate for habit in found.values()} == {None}


def test_known_words_need_two_users():
    known = profile({"a": ["Quokka wombat"], "b": ["quokka numbat"]}, "a", "en").known_words
    assert known == {"quokka"}


def test_a_long_corpus_is_read_to_its_end():
    assert "British spelling" in tells(crowd(4, me="One two three. " * 20_000 + QUIRKY * 100), "A grey colour.")


def test_empty_texts_have_no_tells():
    assert profile({"me": [], "b": [""]}, "me", "en").tells("") == ()
