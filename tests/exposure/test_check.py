import pytest
from invented_authors import HAN, corpus_of, write

import whilst
from whilst import Corpus, WhilstError, Writer
from whilst.text.tokens import tokens


@pytest.fixture(scope="module")
def ann():
    return Writer(corpus_of(("ann", "bob", "cy", "di", "ed", "flo"), 12), "ann")


def test_the_true_author_is_exposed(ann):
    found = ann.check(write("ann", 50))
    assert (found.verdict, found.rank, found.candidates[0].name) == ("exposed", 1, "ann")
    assert sum(candidate.probability for candidate in found.candidates) == pytest.approx(1)


def test_blended_needs_the_judges(ann):
    drafts = [write(author, 50) for author in ("bob", "cy", "di", "ed", "flo")]
    blended = [draft for draft in drafts if ann.check(draft).verdict == "blended"]
    assert blended
    provisional = ann.check(blended[0], provisional=True)
    assert (provisional.verdict, provisional.judges) == ("unclear", None)
    assert {view.role for view in provisional.analysts} == {"guide"}


def test_someone_who_stands_out_is_named(ann):
    assert ann.check(write("bob", 51, 600)).stands_out == "bob"


def test_candidates_who_write_alike_give_unclear():
    corpus = Corpus.from_texts({name: [write("ann", 20 * i + n) for n in range(10)] for i, name in enumerate("abcd")})
    found = whilst.check(write("ann", 99), corpus, "a")
    assert found.verdict == "unclear"
    assert "can't tell the candidates apart" in found.summary


def test_a_writer_with_little_known_text_is_never_blended():
    texts = {author: [write(author, n) for n in range(12)] for author in ("bob", "cy", "di", "ed")}
    writer = Writer(Corpus.from_texts({**texts, "ann": [write("ann", 0, 200)]}), "ann")
    assert "blended" not in {writer.check(write(author, 50)).verdict for author in (*texts, "ann")}


def test_twenty_words_are_too_few(ann):
    found = ann.check(write("ann", 50, 20))
    assert found.verdict == "unclear"
    assert "too short" in found.summary


@pytest.mark.parametrize("draft", ["", " \n", "12 + 3"])
def test_a_draft_without_words_is_an_error(ann, draft):
    with pytest.raises(WhilstError, match="draft: it has no words"):
        ann.check(draft)


def test_a_draft_in_the_corpus_is_left_out(ann):
    assert any("left out ann/3" in warning for warning in ann.check(write("ann", 2)).warnings)
    assert not any("left out" in warning for warning in ann.check(write("ann", 50)).warnings)


def test_one_file_per_author_is_enough():
    corpus = Corpus.from_texts({author: [write(author, 0, 2500)] for author in ("ann", "bob", "cy")})
    assert whilst.check(write("bob", 1), corpus, "bob").verdict == "exposed"


def test_a_script_without_spaces():
    corpus = Corpus.from_texts({a: [write(a, n, 200, HAN) for n in range(6)] for a in ("ann", "bob", "cy")})
    found = whilst.check(write("cy", 50, 200, HAN), corpus, "cy")
    assert found.verdict == "exposed"
    assert {len(tell.feature) for tell in found.tells} == {1}


def test_a_draft_in_another_language_gets_no_rank(writer):
    found = writer.check("Le rapport a été envoyé au conseil, et ils ne l'ont pas lu dans les délais. " * 10)
    assert (found.verdict, found.rank, found.tells) == ("unclear", None, ())
    assert "French" in found.summary


def test_each_tells_change_just_crosses_its_threshold(writer, demo):
    found, length = writer.check(demo[0]), len(tokens(demo[0].text))
    assert found.tells
    for tell in found.tells:
        step = 1 if tell.change > 0 else -1
        rates = [1000 * (len(tell.spans) + change) / length for change in (tell.change - step, tell.change)]
        assert min(rates) <= tell.threshold < max(rates)
        assert (tell.writer_rate < tell.crowd_rate) == (tell.change > 0)


def test_spans_point_into_the_source_past_hidden_characters(writer, demo):
    text = "😀\u200b\r\n\r\n" + demo[0].text.replace("\n", "\r\n")
    found = writer.check(text)
    assert all(text[slice(*span)].lower() == t.feature for t in found.tells for span in t.spans if t.feature.isalpha())
    assert [text[slice(*sentence.span)] for sentence in found.sentences] == [one.text for one in found.sentences]


def test_a_rare_phrase_tells_only_if_nobody_else_has_it(demo):
    draft, corpus, me = demo
    extra = {me: "We saw purple herring logic. It was velvet hammer policy.", "Ford": "No velvet hammer policy here."}
    texts = {a: [*(d.text for d in own), extra.get(a, "")] for a, own in corpus.documents.items()}
    found = whilst.check(
        f"{draft.text} Such purple herring logic, such velvet hammer policy!", Corpus.from_texts(texts), me
    )
    phrases = [phrase.text for phrase in found.phrases]
    assert "purple herring logic" in phrases
    assert not any("velvet" in phrase for phrase in phrases)


def test_with_only_my_own_writing_there_are_tells_but_no_rank(demo):
    draft, corpus, me = demo
    found = whilst.check(draft, mine=corpus.documents[me])
    assert (found.verdict, found.rank, found.candidates) == ("exposed", None, ())
    assert found.sentences
    assert found.tells
    assert all(tell.change < 0 and tell.writer_rate > tell.crowd_rate for tell in found.tells)


def test_no_summary_says_safe(ann):
    for author in "ann", "bob", "cy":
        found = ann.check(write(author, 50), deep=True)
        assert "safe" not in " ".join(part.summary for part in (found, found.style, found.subject, found.deep)).lower()


def test_madison_is_exposed_and_upon_tells(shared):
    case = shared / "cases" / "federalist"
    madison = Writer(whilst.load_corpus(case / "corpus"), "madison")
    checks = [madison.check(file) for file in sorted(case.glob("drafts/madison/*"))]
    assert sum(found.verdict == "exposed" for found in checks) >= 11
    assert sum("upon" in [tell.feature for tell in found.tells[:10]] for found in checks) >= 10
