import pytest

from whilst.rewriting.constraints import detect_register, off_register, padded

FORMAL = "The committee reviewed the inspection records and identified several serious omissions. "
PLAIN = "We went to the plant on Monday and saw that the pump was off and the tank was dry. "


@pytest.mark.parametrize(
    ("text", "register"),
    [
        (FORMAL * 5, "formal"),
        (FORMAL * 5 + "\"I don't know, it's crazy!\" the manager replied.", "formal"),
        (PLAIN * 5, "neutral"),
        (FORMAL * 10 + "It isn't acceptable.", "neutral"),
        (PLAIN * 3 + "I don't know, it's crazy!", "casual"),
        ("", "neutral"),
    ],
)
def test_a_drafts_register_is_that_of_the_writers_own_words(text, register):
    assert detect_register(text) == register


def test_only_what_is_brought_in_can_be_out_of_place():
    assert "too casual" in off_register("Wait until noon.", "Wait till noon.", "en", "formal")
    assert "too formal" in off_register("It is on us.", "It is upon us.", "en", "casual")
    assert off_register("Wait till noon.", "Stay till noon.", "en", "formal") is None


def test_a_wording_pads_by_its_phrases_or_its_length():
    assert "make use of" in padded("We use it.", "We make use of it.")
    assert "more words" in padded("We use it.", "We use it, and we use it all day long.")
    assert padded("We make use of it.", "They make use of it.") is None
