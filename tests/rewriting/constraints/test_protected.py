import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.rewriting.constraints import protected_spans


def covered(text, *keep):
    return [text[start:end] for start, end in protected_spans(text, keep).spans]


@pytest.mark.parametrize(
    "part",
    [
        '"it was, on the whole, fine"',
        "“it wasn’t fine”",
        "'it wasn't fine'",
        "‘the workers’ union isn’t here’",
        "'Cause and effect'",
        "« pas du tout »",
        "»gar nicht«",
        "„gar nicht“",
        "``not at all''",
        '"a line that is wrapped\nonto the next"',
        '"One paragraph.\n\nAnother paragraph."',
        "“she said “no” to us”",
        '"the 5" nail was bent"',
        '"we sold 40"',
        '"...and so on"',
        "https://example.org/a_(b)?c=d",
        "www.example.org",
        "ines@example.org",
        "~/notes/plan",
        r"C:\Users\ines",
        "report.docx",
        "load_rows()",
        "camelCase",
        "--dry-run",
        "`do not touch`",
        "```\nif a is not b\n```",
        "\ufffc",
    ],
)
def test_protects_exactly_this_part(part):
    assert covered(f"She wrote {part} and then left.") == [part]


@pytest.mark.parametrize("part", ["「不是这样」", "“不是这样”", "‘不是这样’", "『不是』"])
def test_quotations_need_no_spaces(part):
    assert covered(f"他说{part}然后走了。") == [part]


@pytest.mark.parametrize(
    "text",
    [
        "It's the boys' turn, and they don't mind.",
        "Back in the '90s we told 'em it was rock 'n' roll.",
        'The board is 5" wide and 6\' 2" long.',
        "Staff and/or visitors, e.g. the U.S. team, came at 5 p.m. today.",
        "L'homme qu'il a vu n’était pas là.",
    ],
)
def test_leaves_plain_prose_free(text):
    assert covered(text) == []


def test_quoted_lines():
    assert covered("My view.\n> Their view.\n  > More of it.\nMine again.") == ["> Their view.", "  > More of it."]


def test_a_quotation_reopened_in_each_paragraph():
    first = '"' + "A long speech. " * 60 + "End."
    assert covered(f'{first}\n\n"The rest." Mine.') == [first, '"The rest."']


def test_a_stray_mark_covers_only_its_paragraph():
    assert covered('He said "never mind.\n\nFree text. She said "yes" too.') == ['"never mind.', '"yes"']
    assert covered('Free text.\n\nNever mind," he said.') == ['Never mind,"']


def test_a_stray_mark_does_not_freeze_a_draft_of_one_paragraph():
    assert len("".join(covered('He said "never mind. ' + "More words follow. " * 200))) <= 600


def test_kept_terms_ignore_case_wrapping_and_the_shape_of_apostrophes():
    text = "The Duty of\ncare and the nurse’s logs, but not the catalog (C++)."
    assert covered(text, "duty of care", "nurse's log", "log", "c++", " ") == ["Duty of\ncare", "nurse’s logs", "C++"]
    assert covered("他说这个计划很好", "计划") == ["计划"]


@given(st.text("\"'“”‘’„«»「」`> \n.,5as中", max_size=60))
def test_spans_lie_inside_any_text(text):
    assert all(0 <= start < end <= len(text) for start, end in protected_spans(text).spans)
