import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.exposure.traces import find_traces, summarise_traces
from whilst.text.contacts import find_contacts
from whilst.text.document import Document
from whilst.text.edits import apply_edits


def cleaned(text):
    return apply_edits(text, [trace.fix for trace in find_traces(Document.from_text(text)) if trace.fix])


@pytest.mark.parametrize(
    ("dirty", "clean"),
    [
        ("ze\u200bro wi\u200d\u2060dth\ufe0f so\xadft\u034f\u3164", "zero width soft"),
        ("café\u200d “x”\u200c", "café “x”"),
        ("one,\u202d \u202ctwo\u200f", "one, two"),
        ("tag\U000e0041\U000e0042s 😀\U000e0100\U000e0101", "tags 😀"),
        ("odd\u2004spaces\xa0in\u202fhere", "odd spaces in here"),
        ("\u0406t w\u0430s \u0430 g\u03bf\u03bfd \u0441\u043e\u0440\u0443", "It was a good copy"),
        ("ｆull \U0001d41aspect", "full aspect"),
        ("Это сл\x6fво", "Это слово"),
        ("\x1b[1mbold\x1b[0m\x07", "bold"),
    ],
)
def test_hidden_characters_are_removed_and_analysts_see_through_them(dirty, clean):
    assert cleaned(dirty) == Document.from_text(dirty).prose.text == clean


@pytest.mark.parametrize(
    "text",
    [
        "naïve café, Łódź, e\u0301, İstanbul, Tiếng Việt",
        "👩\u200d👩\u200d👧 ❤\ufe0f 1\ufe0f\u20e3 👩🏽\u200d💻 🏳\ufe0f\u200d🌈",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "می\u200cخواهم क्\u200dष שלום\u200f (x) สวัสดี\u200bครับ 葛\U000e0100城",
        "She said «а он с нами» and λόγος, о iPhoneом.",
        "TNFα, NF-κB, 5 μm, hν, ΔG and α-helix",
        "«\xa0Quoi\u202f?\xa0» 10\xa0km, Dr.\xa0Lee, 中文，全角ＡＢＣ\u3000字",
    ],
)
def test_real_accents_scripts_and_emoji_are_left_alone(text):
    assert not find_traces(Document.from_text(text))


@pytest.mark.parametrize(
    ("dirty", "clean"),
    [
        ("See https://a.example/p?utm_source=x&fbclid=y.", "See https://a.example/p."),
        ("https://a.example/?a=1&gclid=2&b=3#top", "https://a.example/?a=1&b=3#top"),
        ("https://a.example/?utm\\_term=x\\&id=1\\&p=2", "https://a.example/?id=1\\&p=2"),
        ("https://youtu.be/x?si=abc https://a.example/?si=1", "https://youtu.be/x https://a.example/?si=1"),
    ],
)
def test_tracking_parameters(dirty, clean):
    assert cleaned(dirty) == clean


@pytest.mark.parametrize(
    "contact",
    [
        "ann.lee+x@work.example",
        "(202) 555-0142",
        "202.555.0142 ext. 12",
        "+44 20 7946 0123",
        "020 7946 0123",
        "x30977",
        "555-0142",
    ],
)
def test_contacts_are_found(contact):
    text = f"Call {contact}."
    assert [text[start:end] for (start, end), _ in find_contacts(text)] == [contact]


def test_other_numbers_are_not_contacts():
    text = "In 1999-2001, on 2021-03-01, pages 250-1000, $1,200,000.50, 1 200 300 4000, "
    text += "ISBN 978-0-306-40615-7, 1920x1080, @ann."
    assert not list(find_contacts(text))


def test_many_marks_are_one_line():
    (group,) = summarise_traces(find_traces(Document.from_text("a\u202d " * 200)))
    assert str(group) == "invisible character (200): U+202D left-to-right override"


@given(
    st.lists(
        st.sampled_from(["a", "\u0430", "ж", " ", "\xa0", "\u200b", "\u200d", "😀", "\r\n", "http://a?utm_x=", "&"])
    )
)
def test_fixes_never_overlap_and_leave_no_zero_width_space(parts):
    assert "\u200b" not in cleaned("".join(parts))
