"""What may, and what may not, turn into comfort."""

import json

import pytest
from invented_authors import corpus_of, write

from whilst import Corpus, Writer
from whilst.analysts.panel import Panel, PanelModel
from whilst.corpus.samples import training_set
from whilst.exposure.verdict import weigh

RIVALS = ("bob", "cy", "di", "ed", "flo", "gus", "hal")
TEXTS = {author: [write(author, n) for n in range(12)] for author in ("ann", *RIVALS)}
TAIL = {f"stranger {n}": [write(f"stranger {n}", 0, 20 + 6 * n)] for n in range(30)}


@pytest.fixture(scope="module")
def ann():
    return Writer(Corpus.from_texts(TEXTS), "ann")


@pytest.fixture(scope="module")
def blending(ann):
    return next(draft for author in RIVALS if ann.check(draft := write(author, 50)).verdict == "blended")


def test_one_off_senders_are_left_out_with_one_line(ann):
    found = Writer(Corpus.from_texts(TEXTS | TAIL), "ann").check(write("ann", 50))
    assert (found.verdict, found.candidates) == ("exposed", ann.check(write("ann", 50)).candidates)
    assert sum("left out 30 people" in warning for warning in found.warnings) == 1


def test_one_off_senders_who_are_kept_give_no_cover():
    panel = Panel().fit_samples(training_set(Corpus.from_texts(TEXTS | TAIL)))
    assert len(panel.authors) == 38
    assert [weigh(panel, write("ann", n), 300, "ann").verdict for n in (50, 51, 52)] == ["exposed"] * 3


def test_less_of_my_writing_gives_no_comfort_and_says_what_to_add(blending):
    writer = Writer(Corpus.from_texts(TEXTS | {"ann": TEXTS["ann"][:6]}), "ann")
    found = writer.check(blending)
    assert found.verdict == "unclear"
    assert "Add 1,500 more words" in found.summary
    assert writer.check(write("ann", 50)).verdict == "exposed"


def test_blended_must_hold_among_the_nearest(ann, blending, monkeypatch):
    def knowing_the_draft(self, authors):
        texts = {author: TEXTS[author] for author in authors} | {"ann": [blending] * 12}
        return Panel().fit_samples(training_set(Corpus.from_texts(texts)))

    monkeypatch.setattr(PanelModel, "among", knowing_the_draft)
    found = ann.check(blending)
    assert found.verdict == "unclear"
    assert "1st once an analyst narrows the field" in found.summary


def test_a_rival_who_fits_better_is_no_cover_for_a_draft_that_is_like_me(ann):
    shared_draft = " ".join([write("bob", 50, 400), write("cy", 50, 400), write("ann", 50, 200)])
    found = ann.check(shared_draft)
    assert (found.rank, found.verdict) == (3, "unclear")


def test_published_pieces_can_only_make_the_verdict_worse(blending):
    corpus = Corpus.from_texts(TEXTS)
    found = Writer(corpus, "ann", published=[write("ann", n) for n in (60, 61, 62)]).check(blending)
    assert (found.verdict, found.pooled) == ("exposed", "exposed")
    assert "On its own the draft is blended" in found.summary

    found = Writer(corpus, "ann", published=[write("bob", n) for n in range(60, 70)]).check(write("ann", 50))
    assert found.verdict == "exposed" != found.pooled


def test_with_on_the_command_line(run, tmp_path):
    for author, texts in {**corpus_of().documents, "pen": corpus_of(("ann",), 9).documents["ann"][6:]}.items():
        (folder := tmp_path / ("pen" if author == "pen" else f"corpus/{author}")).mkdir(parents=True)
        for number, document in enumerate(texts):
            (folder / f"{number}.txt").write_text(document.text)
    (draft := tmp_path / "draft.txt").write_text(write("bob", 50, 120))
    _, out, _ = run(
        "check", draft, "--corpus", tmp_path / "corpus", "--me", "ann", "--with", tmp_path / "pen", "--json"
    )
    assert json.loads(out)["verdict"] == json.loads(out)["pooled"] == "exposed"
