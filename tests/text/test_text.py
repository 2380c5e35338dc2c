import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.text.document import Block, Document
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.language import UNKNOWN, detect_language
from whilst.text.prose import OPAQUE, Run
from whilst.text.sentences import paragraphs, sentences
from whilst.text.spans import Span, SpanSet
from whilst.text.tagging import tag_sentences
from whilst.text.tokens import count_words, normalise, tokens


def edit(start, end, new, context=None):
    return Edit((Replacement(start, end, new),), "function", "test", "", context)


@given(st.text())
def test_tokens_drop_nothing_but_space(text):
    text = normalise(text)
    assert "".join(tokens(text)) == text.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "count"),
    [("don't stop", 2), ("naïve café", 2), ("हिन्दी भाषा", 2), ("天地人。", 3), ("ひらがな", 4), ("12 %", 0)],
)
def test_words_in_any_script(text, count):
    assert count_words(text) == count


def test_overlapping_edits_are_refused():
    with pytest.raises(ValueError, match="overlaps"):
        apply_edits("abcdef", [edit(0, 3, "x"), edit(2, 4, "y")])


def test_an_edit_conflicts_with_one_in_its_context():
    assert edit(0, 2, "x", Span(0, 8)).conflicts(edit(5, 6, "y"))
    assert not edit(0, 2, "x", Span(0, 4)).conflicts(edit(5, 6, "y"))


def test_span_set_counts_an_insertion_only_strictly_inside():
    spans = SpanSet([Span(2, 5), Span(4, 8)])
    assert [spans.overlaps(Span(at, at)) for at in (2, 5, 8)] == [False, True, False]


@given(st.text(alphabet="ab \r\n\u200b😀", max_size=30), st.data())
def test_a_lifted_edit_gives_the_same_prose(text, data):
    prose = Document.from_text(text).prose
    start = data.draw(st.integers(0, len(prose.text)))
    end = data.draw(st.integers(start, len(prose.text)))
    if prose.text and "\r\u200b" not in text:
        lifted = prose.lift(edit(start, end, "X"))
        edited = Document.from_text(apply_edits(text, [lifted])).prose.text
        assert edited == prose.text[:start] + "X" + prose.text[end:]


def test_an_edit_never_crosses_markup():
    prose = Document("one *two* $x$", (Block((Run(0, 4), Run(5, 8), Run(9, 10), Run(10, 13, OPAQUE))),)).prose
    assert prose.text == f"one two {OPAQUE}"
    assert prose.lift(edit(4, 7, "three")).span == (5, 8)
    assert prose.lift(edit(0, 7, "three")) is None
    assert prose.lift(edit(8, 9, "y")) is None


def test_wrapped_lines_are_one_paragraph_and_short_lines_are_not():
    wrapped = "The committee met on the first day of the month and talked about\nLondon for an hour. It then left."
    assert [wrapped[slice(*span)][-6:] for span in sentences(wrapped)] == [" hour.", " left."]
    assert len(paragraphs("Dear Ann,\nThe boxes came.\nThanks")) == 3


def test_tagged_tokens_point_at_their_text():
    text = "Zoë 😀 doesn’t know. It's late."
    found = [token for sentence in tag_sentences(text) for token in sentence.tokens]
    assert [token.lower for token in found] == ["zoë", "😀", "does", "n't", "know", ".", "it", "'s", "late", "."]
    assert all(text[token.start : token.end] == token.text for token in found)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The report was sent to the board, and they have not read it.", "en"),
        ("Le rapport a été envoyé au conseil, et ils ne l'ont pas lu dans les délais.", "fr"),
        ("Der Bericht wurde an den Vorstand geschickt, und sie haben ihn nicht gelesen.", "de"),
        ("Отчёт был отправлен в совет, и они его не читали, как и всегда.", "ru"),
        ("报告已经送到董事会，他们还没有读。", "zh"),
        ("報告書は取締役会に送られましたが、まだ読まれていません。", "ja"),
        ("12 34", UNKNOWN),
    ],
)
def test_language(text, language):
    assert detect_language(text) == language
