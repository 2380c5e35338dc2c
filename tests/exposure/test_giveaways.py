import json
from pathlib import Path

import pytest
from invented_authors import write

import whilst
from whilst import Corpus, Document, Writer
from whilst.exposure.giveaways import Lookout
from whilst.exposure.identity import learn_identity
from whilst.formats import parse
from whilst.rewriting.redaction import removal
from whilst.text.edits import apply_edits

KAREN = "Karen Kowalski"
SENTENCE = "The turbine gaskets were swapped at dawn, before any inspector could reach the eastern pumping hall."


def spot(draft, name=KAREN, own=("Nothing much.",), others=()):
    draft = Document.from_text(draft) if isinstance(draft, str) else draft
    lookout = Lookout(Corpus.from_texts({name: own}), name, learn_identity([name], own, others), others)
    found = lookout.find(draft, "en")
    assert all(draft.text[slice(*one.span)] == one.text for one in found if one.span)
    return [(one.kind, one.text) for one in found]


@pytest.fixture(scope="module")
def karen():
    texts = {author: [write(author, n) for n in range(12)] for author in ("ann", "bob", "cy", "di", "ed", "flo")}
    texts[KAREN] = [*texts.pop("ann"), f"{write('ann', 13)} {SENTENCE}"]
    return Writer(Corpus.from_texts(texts), KAREN)


@pytest.fixture(scope="module")
def blended(karen):
    drafts = (write(author, n) for n in (50, 51) for author in ("bob", "cy", "di", "ed", "flo"))
    return next(draft for draft in drafts if karen.check(draft).verdict == "blended")


@pytest.mark.parametrize(
    "form",
    [
        "Kowalski", "KOWALSKI", "kowalski", "K. Kowalski", "Kowalski, K.", "K.K.", "@karenkowalski", "@kkowalski",
        "kowalski2019", "karen_kowalski", "KarenKowalski", "https://example.org/~kkowalski/cv", "Karen",
        "Kowalskis",
    ],
)  # fmt: skip
def test_every_form_of_the_name(form):
    assert spot(f"It was all in {form} as before.") == [("name", form)]


@pytest.mark.parametrize("form", ["Müller", "Mueller", "Muller", "MÜLLER", "Mu\u0308ller"])
def test_a_name_however_its_accents_were_typed(form):
    assert spot(f"It was sent by {form} as before.", "Jörg Müller") == [("name", form)]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Jan van der Berg", "See vanderberg2019 for it.", ["vanderberg2019"]),
        ("Ana García López", "It is by A. García-López.", ["García", "López"]),
        ("Иван Петров", "Это отчёт Петрова.", ["Петрова"]),
        (KAREN, "It is in C:\\Users\\karen\\notes now.", ["karen"]),
    ],
)
def test_other_shapes_of_name(name, text, expected):
    assert spot(text, name) == [("name", one) for one in expected]


@pytest.mark.parametrize(
    ("lead", "detail"),
    [
        ("My handle is", "@kazza99"),
        ("Find me on Mastodon at", "https://social.example/kazza"),
        ("I live at", "12 Alder Road"),
        ("ORCID:", "0000-0002-1825-0097"),
    ],
)
def test_an_account_or_address_given_as_ones_own(lead, detail):
    assert spot(f"{lead} {detail}.")[0] == ("contact", detail)
    assert spot(f"Their page is {detail}.") == []


def test_a_surname_that_is_a_word_counts_only_as_a_name():
    assert spot("Brown paper hid the brown stain. Gordon Brown spoke.", "Sue Brown") == []
    assert spot("It went to Dr Brown.", "Sue Brown") == [("name", "Brown")]


def test_a_contact_detail_counts_unless_it_is_plainly_someone_elses():
    assert spot("Ring 020 7946 0123 for more.") == [("contact", "020 7946 0123")]
    assert spot("Ring him on 020 7946 0123, or mail tom.reed@example.org.") == []


def test_a_copy_is_found_though_touched_up_but_not_a_stock_phrase():
    touched = SENTENCE.replace("any", "an").upper()
    assert spot(f"It is so. {touched}", own=[SENTENCE]) == [("copied", touched[:-1])]
    assert spot(SENTENCE, own=[SENTENCE], others=[SENTENCE]) == []
    stock = "Please let me know if you have any questions."
    assert spot(stock, own=[stock]) == []


@pytest.mark.parametrize("addition", ["Ask Kowalski.", "Ring +44 7700 900123.", SENTENCE])
def test_no_verdict_is_blended_while_one_remains(karen, blended, addition):
    draft = f"{blended} {addition}"
    for found in karen.check(draft), karen.rewrite(draft, budget=0).after:
        assert found.verdict != "blended"
        assert "the draft holds" in found.summary


def test_a_statement_is_flagged_and_left_to_the_writer(writer):
    done = writer.rewrite("It is late. I am the only nurse.", budget=0, redact=True)
    assert done.text.endswith("I am the only nurse.")
    assert [one.kind for one in done.after.giveaways] == ["narrowing"]


SOURCES = {
    "a.md": "---\nauthor: Karen Kowalski\n---\n\nSee [this](https://example.org/kkowalski) [@kowalski2019] by Karen "
    "**Kowalski**.\n\n```\n# K. Kowalski\n```\n\n> Kowalski wrote it.\n\nMy other address is zz9@example.net.\n",
    "a.tex": "\\author{Karen Kowalski}\n\\begin{document}\nIt is so~\\cite{kowalski2019}, as K.~Kowalski says.\n"
    "\\begin{thebibliography}{9}\n\\bibitem{kowalski2019} Kowalski, K. A paper.\n\\end{thebibliography}\n"
    "\\end{document}\n",
}


@pytest.mark.parametrize("name", SOURCES)
def test_redaction_covers_markup_code_and_references(karen, name):
    done = karen.rewrite(parse(name, SOURCES[name].encode()), budget=0, redact=True)
    assert [word for word in ("karen", "kowalski", "zz9") if word in done.text.lower()] == []
    assert not any(one.bars_blended for one in done.after.giveaways)
    assert done.text.count("anonymous1") == SOURCES[name].count("kowalski2019")


@pytest.mark.parametrize("name", SOURCES)
def test_each_name_can_be_removed_by_itself(karen, name):
    draft, identity = parse(name, SOURCES[name].encode()), learn_identity([KAREN], [], [])
    for one in karen.check(draft).giveaways:
        after = apply_edits(draft.text, [removal(draft, identity, one)])
        assert after.count(one.text) < draft.text.count(one.text)


@pytest.mark.parametrize("suffix", ["md", "tex", "txt"])
def test_the_named_samples(karen, shared, suffix):
    draft = whilst.read(shared / "faults" / f"named.{suffix}")
    done = karen.rewrite(draft, budget=0, redact=True)
    listed = " ".join(one.text for one in done.before.giveaways if one.kind == "name")
    assert listed.lower().count("kowalski") == draft.text.lower().count("kowalski")
    assert [word for word in ("karen", "kowalski", "900123", "kk1984") if word in done.text.lower()] == []


def test_the_self_identifying_sample(shared):
    found = spot(whilst.read(shared / "faults" / "self-identifying.txt"))
    assert [kind for kind, _ in found].count("narrowing") == 4
    assert [text for kind, text in found if kind == "slip"] == ["years", "loose", "Vacation"]


def test_the_commands_list_them_first_and_rewrite_repeats_what_is_left(run, case):
    Path("draft.txt").write_text(
        f"{Path('draft.txt').read_text('utf-8')}\nMy [red]mobile[/] is +44 7700 900123.", "utf-8"
    )
    _, out, _ = run("check", "draft.txt", *case, "--json", "--html", "report.html")
    first = json.loads(out)["giveaways"][0]
    assert (list(first), first["text"]) == (["kind", "text", "span", "reason"], "+44 7700 900123")
    page = Path("report.html").read_text("utf-8")
    assert page.index("+44 7700 900123") < page.index("Passages to redraft") < page.index("The candidates")
    _, out, _ = run("check", "draft.txt", *case)
    assert out.index("+44 7700 900123") < out.index("Likeliest") < out.index("Redraft 1")
    assert out.count("+44 7700 900123") == 1
    _, out, _ = run("rewrite", "draft.txt", *case, "--budget", "0", "-o", "out.txt")
    assert out.index("would still notice") < out.index("+44 7700 900123")
