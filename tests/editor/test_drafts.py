import asyncio
import threading
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.editor.worker import Abandoned, Worker
from whilst.formats import parse
from whilst.formats.builder import Builder, Piece, Style
from whilst.formats.writing import render
from whilst.text.document import Block
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.spans import Span
from whilst.workspace.diffing import differences
from whilst.workspace.drafts import Draft, as_typed
from whilst.workspace.offsets import Offsets
from whilst.workspace.outgoing import Outgoing
from whilst.workspace.revision import Revision

texts = st.lists(st.sampled_from(["a", "bc", " ", "\n", "\n\n", "😀", "é", ".", "'"]), max_size=30).map("".join)


@given(texts, st.integers(0, 40), st.integers(0, 40))
def test_offsets_agree_with_utf_16(text, one, other):
    span = Span(*sorted(min(point, len(text)) for point in (one, other)))
    units = [len(text[:point].encode("utf-16-le")) // 2 for point in span]
    assert list(Offsets(text).to_page(span).values()) == units
    assert Offsets(text).from_page(*units) == span


@given(texts, texts)
def test_differences_turn_one_text_into_the_other(old, new):
    assert apply_edits(old, [Edit((piece,), "model", "", "") for piece in differences(old, new)]) == new


def test_differences_are_whole_words():
    assert differences("We can't go upon it.", "We cannot walk upon it!") == [(3, 11, "cannot walk"), (19, 20, "!")]


def test_a_sentence_comes_and_goes_with_its_own_full_stop():
    assert differences("We ran far.", "I ran far. Then home.") == [(0, 2, "I"), (11, 11, " Then home.")]
    assert differences("We ran far. Then home.", "I ran far.") == [(0, 2, "I"), (11, 22, "")]


def word_file():
    builder = Builder()
    builder.add(Block((), "heading", 1), [Piece("The findings")])
    bold, note = Style(frozenset({"bold"})), Style(note=7)
    builder.add(Block(()), [Piece("It was "), Piece("very late", bold), Piece(" by then."), Piece("", note)])
    builder.add(Block((), "item"), [Piece("First point")])
    builder.add(Block((), "item"), [Piece("Second point")])
    builder.add(Block((), "aside"), [Piece("x = 1")])
    builder.add(Block((), "note", number=7), [Piece("See the log.")])
    return parse("memo.docx", render(replace(builder.finish(), format="docx"), [], ".docx").data)


def file_of(draft, text):
    """As for a program that sends the text without its anchors."""
    return Outgoing(Revision(draft, text, (), anchored=False)).file.data


def outline(document):
    return [(b.kind, "".join(document.text[r.start : r.end] for r in b.runs)) for b in document.blocks]


def test_a_word_file_keeps_its_structure_through_typing():
    draft = Draft(word_file())
    text = draft.text.replace("The findings", "What we saw").replace("very", "far too").replace("Second point\n\n", "")
    text = text.replace("then.", "then.\n\nA new 😀 paragraph.")
    written = parse("text.docx", file_of(draft, text))
    assert outline(written) == [
        ("heading", "What we saw"),
        ("paragraph", "It was far too late by then."),
        ("paragraph", "A new 😀 paragraph."),
        ("item", "First point"),
        ("aside", "x = 1"),
        ("note", "See the log."),
    ]
    runs = written.blocks[1].runs
    assert [written.text[run.start : run.end] for run in runs if run.marks] == ["far too late"]
    assert runs[-1].note


def test_what_is_typed_into_an_aside_is_analysed():
    draft = Draft(word_file())
    typed = Revision(draft, draft.text.replace("x = 1", "whils"), draft.untouched.anchors)
    assert "whils" in typed.document.prose.text


@given(st.lists(st.tuples(st.integers(0, 90), st.integers(0, 30), texts), max_size=3))
def test_no_edit_loses_text_from_a_word_file(edits):
    draft = Draft(word_file())
    text = draft.text
    for start, length, new in edits:
        text = text[:start] + new + text[start + length :]
    written = parse("text.docx", file_of(draft, text))
    assert sorted("".join(written.text.split())) == sorted("".join(text.split()))


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.tex"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_source_file_changes_only_where_it_was_edited(name, end):
    source = f"One 😀 *line*.{end}{end}Two  lines upon{end}"
    draft = Draft(parse(name, source.encode()))
    assert "\r" not in draft.text
    assert file_of(draft, draft.text.replace("upon", "on")) == source.replace("upon", "on").encode()


def test_markup_is_read_again_as_it_is_edited():
    text = "\ufeffWords and `code`."
    document = Draft(parse("a.md", b"Old.")).document(text, ())
    assert document.text == text and "code" not in document.prose.text


def test_a_suggestion_cannot_become_markup():
    edit = Edit((Replacement(6, 14, "%"),), "habit", "", "")
    assert as_typed(parse("a.tex", b"Only 5 percent."), edit) == [(6, 14, "\\%")]


def test_a_newer_job_stops_the_running_one_and_drops_those_that_wait():
    started, release, finished = threading.Event(), threading.Event(), []

    def work(name):
        def run(progress):
            started.set()
            release.wait()
            progress("Working", 0, 1)
            finished.append(name)

        return run

    async def main():
        worker = Worker()
        running = worker.submit(work("running"), supersedes=True)
        started.wait()
        waiting = worker.submit(work("waiting"), supersedes=True)
        worker.submit(work("another kind"))
        newest = worker.submit(work("newest"), supersedes=True)
        assert [step async for step in waiting.steps()] == []
        release.set()
        assert [step async for step in newest.steps()] == [("Working", 0, 1)]
        worker.close()
        for job in running, waiting:
            with pytest.raises(Abandoned):
                job.result()

    asyncio.run(main())
    assert finished == ["another kind", "newest"]
