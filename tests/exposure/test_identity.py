from itertools import pairwise

import pytest

from whilst.exposure.identity import learn_identity
from whilst.rewriting.redaction import redact
from whilst.text.edits import apply_edits

SIGNATURE = "\n\nBest regards,\nNora Quill\nSenior Analyst, Risk Office\n+44 20 7946 0123\n"
LETTERS = [
    "Hi Tom,\n\nThe report is late." + SIGNATURE,
    "Is the audit on?" + SIGNATURE,
    "See the notes.\n\nThanks,\nNorrie\n",
    "Will do.\n\nCheers,\nNorrie",
]
RUN_TOGETHER = [
    "The van is booked. Thanks, Owen Can you pay today? Owen Lena, it came. Thanks, Owen x3-0142 We lost. OT Not yet.",
    "I asked Owen Marsh about it. OT Fine by me. Thanks. OT Who has the key? Owen Try the desk.",
]
OTHERS = ["Hi Nora,\n\nNo.\n\nThanks,\nTom", "Owen, it is done. Thanks, Lena See you."]


def redacted(text, names=("m01",), own=()):
    return apply_edits(text, redact(text, learn_identity(names, own, OTHERS)))


def found(text, names=("m01",), own=()):
    traces = learn_identity(names, own, OTHERS).find(text)
    assert all(text[trace.span.start : trace.span.end] == trace.detail for trace in traces)
    return [(trace.kind, trace.detail) for trace in traces]


@pytest.mark.parametrize("name", ["Nora Quill", "Quill, Nora", "nora.quill@example.org", "NoraQuill", "nora_quill"])
def test_a_given_name_is_found_in_its_usual_shapes(name):
    text = "Ask Nora Quill, Ms. Quill or just Nora, at nquill@example.org and not tom@example.org.\n\n-NQ"
    assert found(text, [name]) == [
        ("own name", "Nora Quill"),
        ("own name", "Quill"),
        ("own name", "Nora"),
        ("own contact details", "nquill@example.org"),
        ("sign-off", "-NQ"),
    ]


@pytest.mark.parametrize("label", ["b", "bb", "m01", "me", "author", "finance"])
def test_a_label_is_no_name(label):
    own = ["The finance office runs on finance people."]
    assert found("Plan b, or B. Me? Author m01 of Finance saw Bb.\n\nB", [label], own) == []


def test_other_peoples_names_and_ordinary_words_stay():
    text = "Mark the date. Mark Ellis will mark it, and the price is right. Price matters."
    assert found(text, ["Mark Price"]) == []


def test_a_character_is_not_the_writer():
    story = ['"Thanks, Edith," he said. Edith Vane smiled. Edith ran. "Edith!" Mr. Vane called. I love Edith.\n'] * 9
    assert found(story[0], own=story) == []


def test_a_name_in_a_script_without_spaces():
    assert redacted("这是林小满写的。", ["林小满"]) == "这是[name]写的。"


def test_sign_offs_and_signatures_are_learnt_behind_a_label():
    draft = "They hid 4 losses, as Nora Quill's file shows. Thanks, Norrie"
    assert redacted(draft, own=LETTERS) == "They hid 4 losses, as [name]'s file shows."
    assert redacted("They hid it." + SIGNATURE, own=LETTERS).strip() == "They hid it."
    assert redacted("Ring 020 7946 0123 or 020 7946 0999.", own=LETTERS) == "Ring [number] or 020 7946 0999."


def test_a_postscript_outlives_the_signature():
    after = redacted("It is so." + SIGNATURE + "\nP.S. Keep the 3 files.", own=LETTERS)
    assert after.split() == ["It", "is", "so.", "P.S.", "Keep", "the", "3", "files."]


def test_whoever_signs_the_draft_is_its_writer():
    assert redacted("It is so.\n\nSincerely,\nIda Frost\nWard Manager").strip() == "It is so."
    quoted = "He wrote:\n\nSincerely,\nIda Frost\n\nThat was the last that we heard of it."
    assert redacted(quoted) == quoted


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("It is paid. Thanks, Owen How do I get in?", "It is paid. How do I get in?"),
        ("Deal 4471 is in. OT Lena, call me.", "Deal 4471 is in. Lena, call me."),
        ("It is number 4471 OT Call me.", "It is number 4471. Call me."),
        ("Thanks for the lift. Owen x3-0142 See you at 9.", "Thanks for the lift. See you at 9."),
        ("She can say Owen now.", "She can say [name] now."),
        ("It is late. Owen Marsh has it.", "It is late. Owen Marsh has it."),
        ("Thanks, Lena. It helped.", "Thanks, Lena. It helped."),
    ],
)
def test_messages_that_run_together(before, after):
    assert redacted(before, own=RUN_TOGETHER) == after


def test_only_the_writers_own_number_goes():
    assert (
        redacted("Call me at 713-555-0101, or Tom at 713-555-0102.") == "Call me at [number], or Tom at 713-555-0102."
    )


def test_edits_are_of_kind_identity_and_apart():
    edits = redact("Yes. OT OT Thanks, Owen Owen No.", learn_identity(["m01"], RUN_TOGETHER, OTHERS))
    assert {edit.kind for edit in edits} == {"identity"}
    assert all(a.span.end <= b.span.start for a, b in pairwise(edits))


def test_no_sign_off_is_learnt_from_essays_or_fiction(shared):
    for case in "essays-1", "fiction-en":
        for folder in (shared / "cases" / case / "corpus").iterdir():
            own = [path.read_text(encoding="utf-8-sig") for path in sorted(folder.iterdir())]
            identity = learn_identity([folder.name], own, [])
            assert (identity.people, identity.signs) == ((), frozenset())
