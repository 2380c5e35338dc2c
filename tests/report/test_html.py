import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from invented_authors import corpus_of, write

from whilst import Document, Writer
from whilst.exposure.deep import DeepCheck
from whilst.exposure.passages import Revealing
from whilst.exposure.phrases import Phrase
from whilst.exposure.verdict import Candidate
from whilst.report.html import html_report
from whilst.text.spans import Span

MARKUP = '<script>alert(1)</script><img src="x" onerror="alert(2)">'
DRAFT = Document.from_text(f"{write('ann', 20)}\r\n\r\n😀 {MARKUP} & ann@mail.example", f"home/ann/{MARKUP[25:]}.txt")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words, self.stretches = [], "", []
        self._in_draft, self._classes = False, ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._classes = dict(attrs).get("class", "") if tag == "span" else ""
        self._in_draft |= ("class", "draft") in attrs

    def handle_endtag(self, tag):
        self._in_draft &= tag != "div"
        self._classes = ""

    def handle_data(self, data):
        if self._in_draft:
            self.stretches.append((data, self._classes))
        elif self.lasttag != "style":
            self.words += data


@pytest.fixture(scope="module")
def found():
    return Writer(corpus_of(), "ann").check(DRAFT)


def test_it_gives_the_verdict_the_analysts_and_the_reasons(found):
    words = Page(html_report(DRAFT, found)).words
    expected = [found.summary, found.style.summary, found.subject.summary, "ann (you)", "ann@mail.example"]
    expected += [view.label for view in found.analysts] + [f"“{found.tells[0].feature}”", found.sentences[0].text]
    assert [text for text in expected if text not in words] == []
    assert not re.search(r"\bsafe", words, re.IGNORECASE)
    assert "home/ann" not in words


def test_it_loads_nothing_and_markup_stays_text(found):
    hostile = replace(found, stands_out=MARKUP, warnings=(MARKUP,), phrases=(Phrase(MARKUP, 1, (Span(0, 3),)),))
    html = html_report(DRAFT, hostile)
    page = Page(html)
    assert not {"script", "img", "link", "a", "iframe"} & {tag for tag, _ in page.tags}
    assert not {"src", "href", "onerror"} & {name for _, attributes in page.tags for name in attributes}
    assert not re.search(r"url\(|@import", html)
    assert any("default-src 'none'" in attributes.get("content", "") for _, attributes in page.tags)
    assert "".join(text for text, _ in page.stretches) == DRAFT.text.replace("\r\n", "\n")


def test_overlapping_marks_cover_their_own_text(found):
    draft = Document.from_text("😀 one two three")
    marked = {"sentences": (Revealing("one two", Span(2, 9), 1),), "phrases": (Phrase("two three", 1, (Span(6, 15),)),)}
    page = Page(html_report(draft, replace(found, tells=(), habits=(), traces=(), **marked)))
    assert page.stretches == [
        ("😀 ", ""),
        ("one ", "mark-sentence"),
        ("two", "mark-sentence mark-phrase"),
        (" three", "mark-phrase"),
    ]


def test_among_500_it_shows_the_leaders_and_the_writer(found):
    crowd = tuple(Candidate("ann" if n == 321 else f"writer {n}", 0.002, 0.002, 0.002) for n in range(1, 501))
    words = Page(html_report(DRAFT, replace(found, candidates=crowd, rank=321))).words
    assert re.search(r"321\s+ann \(you\)", words)
    assert "writer 10" in words and "writer 11" not in words and "And 489 more" in words


def test_with_no_candidates_there_is_no_rank():
    alone = Writer(mine=[write("ann", n) for n in range(4)]).check(DRAFT)
    words = Page(html_report(DRAFT, alone)).words
    assert alone.summary in words and "The candidates" not in words


def test_a_draft_too_short_to_judge_shows_no_rank(found):
    words = Page(html_report(DRAFT, replace(found, words=20))).words
    assert found.style.summary not in words and "The candidates" not in words


def test_unmasking_is_drawn_if_there_is_a_curve(found):
    def lines(deep):
        return [tag for tag, _ in Page(html_report(DRAFT, replace(found, deep=deep))).tags].count("polyline")

    assert lines(DeepCheck(True, "It falls fast.", (0.9, 0.6, 0.4), (1.0, 0.9, 0.8))) == 2
    assert lines(DeepCheck(False, "Too short.")) == 0


def test_a_file_name_that_is_not_unicode_can_be_written(found):
    assert b"caf\\udce9" in html_report(DRAFT, replace(found, file="caf\udce9.txt")).encode()
