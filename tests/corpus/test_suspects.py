import json
from datetime import date

import pytest
from file_samples import mail, mbox

from whilst.cli.main import main
from whilst.corpus.corpus import Corpus
from whilst.corpus.loading import load_corpus
from whilst.corpus.lookalikes import suggested_merges
from whilst.corpus.names import resolve_author
from whilst.corpus.sources import Sources
from whilst.corpus.suspects import Filters, default_suspects
from whilst.errors import WhilstError
from whilst.formats.automation import declares_automation, looks_automated

ANN, BOB, CY, ROBOT = "ann@work.example", "bob@work.example", "cy@else.example", "no-reply@work.example"
MAILS = (
    mail("alpha " * 600, f"Ann Lee <{ANN}>", day=1),
    mail("beta " * 700, f"Bob Ray <{BOB}>", day=2),
    mail("gamma " * 30, f"Cy Ray <{CY}>", day=3),
    mail("delta " * 900, ROBOT, day=3),
    mail("Buy it.", "shop@else.example", List_Unsubscribe="<mailto:off@else.example>"),
)


@pytest.fixture
def box(tmp_path):
    (tmp_path / "all.mbox").write_bytes(mbox(*MAILS))
    return tmp_path / "all.mbox"


@pytest.mark.parametrize(
    ("filters", "suspects"),
    [
        ({}, (ANN, BOB)),
        ({"only": ["Lee, Ann", "CY@else.example"]}, (ANN, CY)),
        ({"only": "*@WORK.example"}, (ANN, BOB)),
        ({"only": ["ann", ROBOT]}, (ANN, ROBOT)),
        ({"exclude": ["@else.example"]}, (ANN, BOB)),
        ({"exclude": ["Bob Ray"]}, (ANN, CY)),
        ({"min_words": 30}, (ANN, BOB, CY)),
        ({"min_words": 31}, (ANN, BOB)),
        ({"min_words": 0}, (ANN, BOB, CY, ROBOT)),
        ({"until": date(2021, 3, 1)}, (ANN,)),
        ({"since": "2021", "until": "2021-03", "min_words": 1}, (ANN, BOB, CY)),
    ],
)
def test_filters_choose_the_suspects(box, filters, suspects):
    assert default_suspects(load_corpus(box, **filters), ANN).authors == suspects


def test_the_default_counts_who_is_left_out_and_never_leaves_out_the_writer(box):
    corpus = load_corpus(box)
    assert corpus.authors == (ANN, BOB, CY, ROBOT)
    narrowed = default_suspects(corpus, ANN)
    assert narrowed.warnings[-1].startswith("left out 1 automated sender and 1 person with under 500 words;")
    assert default_suspects(narrowed, ANN) is narrowed
    assert CY in default_suspects(corpus, CY).authors
    assert ROBOT in default_suspects(corpus, ROBOT).authors


@pytest.mark.parametrize("filters", [{"only": BOB}, {"exclude": "ann"}, {"min_words": 601}, {"since": "2021-03-02"}])
def test_a_filter_that_removes_the_writer_is_named(box, filters):
    with pytest.raises(WhilstError, match=f"{ANN} is left out by --{next(iter(filters)).replace('_', '-')}"):
        resolve_author(load_corpus(box, **filters), "Ann Lee")


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"only": ["ann", "bobb"]}, "--only bobb matches nobody.*did you mean"),
        ({"exclude": "*@nowhere.example"}, "matches nobody"),
        ({"exclude": "ray"}, "could be"),
        ({"exclude": "*"}, "nobody is left"),
        ({"min_words": 5000}, "nobody is left after --min-words 5000"),
        ({"since": "2022"}, "matches nobody"),
        ({"since": "2022", "until": "2021"}, "is later than"),
        ({"until": "01/02/2021"}, "not a date"),
        ({"until": "2021-02-30"}, "not a date"),
    ],
)
def test_filters_that_cannot_be_met(box, filters, message):
    with pytest.raises(WhilstError, match=message):
        load_corpus(box, **filters)


def test_sources_add_up_and_overlaps_count_once():
    first, second = (Sources.from_files([("a.mbox", mbox(*part))]) for part in (MAILS[:2], MAILS[1:3]))
    files = Sources.from_files([("notes.txt", b"Undated.")]).as_author("dee")
    corpus = (first + second + files).corpus({CY: "cy"}, Filters(since="2021-03-02"))
    assert {author: len(own[0].text.split()) for author, own in corpus.documents.items()} == {
        "dee": 1,
        BOB: 700,
        "cy": 30,
    }
    assert any("no date" in warning for warning in corpus.warnings)


@pytest.mark.parametrize(
    ("address", "headers", "automated"),
    [
        ("drive-shares-noreply@x.example", {}, True),
        ("mailer-daemon@x.example", {}, True),
        ("shop@x.example", {"precedence": "bulk"}, True),
        ("root@x.example", {"x-cron-env": "<shell=/bin/sh>"}, True),
        ("jenkins@x.example", {}, False),
        ("anna.bot@x.example", {}, False),
        ("bruno.reply@x.example", {}, False),
        ("newsome@x.example", {"auto-submitted": "no"}, False),
        ("ann@x.example", {"precedence": "bulk", "list-post": "<mailto:a@x>", "list-unsubscribe": "<x>"}, False),
        ("ann@x.example", {"x-auto-response-suppress": "oof", "feedback-id": "1"}, False),
    ],
)
def test_programs_are_told_from_colleagues(address, headers, automated):
    assert (looks_automated(address, headers) or declares_automation(headers)) == automated


@pytest.mark.parametrize(
    ("other", "name", "same"),
    [
        ("al@home.example", "Lée, Ann M. (Audit)", True),
        ("ann.lee+lists@work.example", "", True),
        ("annlee77@home.example", "", True),
        ("alee@work.example", "", True),
        ("alee@work.example", "Adam Lee", False),
        ("ann@else.example", "Ann Ray", False),
    ],
)
def test_addresses_that_look_like_one_person(other, name, same):
    texts = Corpus.from_texts({"ann.lee@work.example": ["More text."], other: ["Text."]})
    merges = suggested_merges(Corpus(texts.documents, names={other: (name,) if name else ()}))
    assert [(merge.alias, merge.author) for merge in merges] == [(other, "ann.lee@work.example")] * same


def test_the_corpus_command_lists_everyone(box, capsys):
    main(["corpus", str(box), "--exclude", "bob"])
    shown = capsys.readouterr().out
    assert f"{ROBOT}  [automated]" in shown
    assert f"By --exclude bob: {BOB}" in shown
    assert "shop@else.example" in shown
    main(["corpus", str(box), "--json"])
    assert [one["automated"] for one in json.loads(capsys.readouterr().out)["authors"]] == [False, False, False, True]


def test_a_text_added_under_a_second_author_can_stay_with_the_first():
    more = Sources.from_files([("dee/copy.txt", b"alpha " * 600), ("dee/own.txt", b"Mine.")])
    both = Sources.from_files([("a.mbox", mbox(*MAILS[:2]))]) + more
    assert both.corpus().authors == (BOB, "dee")
    assert both.corpus(first_keeps=True).authors == (ANN, BOB, "dee")


def test_signatures_are_remembered():
    mails = [mail(f"Note {n}.\n\nAnn Lee\nHead of Audit\n\nOn 1 Mar 2021, Bob wrote:\n> Hm.", day=n) for n in (1, 2, 3)]
    mails.append(mail("Yes.\n\n-- \nAnn, 202-555-0100\n\nOn 1 Mar 2021, Bob wrote:\n> Hm."))
    corpus = Sources.from_files([("a.mbox", mbox(*mails))]).corpus()
    assert corpus.signatures == {ANN: ("Ann Lee\nHead of Audit", "Ann, 202-555-0100")}


@pytest.mark.parametrize(
    "command",
    [
        "check d.txt --me ann",
        "rewrite d.txt -o o.txt --me ann",
        "verify d.txt --author ann",
        "unmask d.txt --author ann",
        "attribute d.txt --exclude *",
        "evaluate --exclude *",
    ],
)
def test_every_command_takes_the_filters(box, run, monkeypatch, command):
    monkeypatch.chdir(box.parent)
    (box.parent / "d.txt").write_text("alpha beta " * 300)
    code, _, error = run(*command.split(), "--corpus", box, "--exclude", ANN)
    assert code == 1
    assert f"{ANN} is left out by --exclude" in error or "nobody is left after --exclude" in error


def test_numbered_accounts_are_not_taken_for_one_person():
    assert suggested_merges(Corpus.from_texts({f"s10{n}@uni.example": ["Text."] for n in range(3)})) == []
