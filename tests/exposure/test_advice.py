import re
from dataclasses import replace

import pytest

from whilst import Corpus, Writer
from whilst.exposure.outlook import blame, outlook
from whilst.exposure.passages import Redrafting
from whilst.exposure.patterns import fits
from whilst.exposure.verdict import Candidate, Opinion, Standing
from whilst.language import load
from whilst.text.sentences import sentences
from whilst.text.spans import Span

ONLY = load("en", "advice")["only"]


@pytest.fixture(scope="module")
def found(writer, demo):
    return writer.check(demo[0])


def test_advice_on_a_word_keeps_to_its_examples():
    for word, (where, *examples) in ONLY.items():
        places = [
            [Span(*m.span()) for m in re.finditer(rf"(?i)\b{word.lstrip('^')}\b" if word != ":" else word, one)]
            for one in examples
        ]
        seen = [
            {fits(where, one, span, "en", "advice") for span in own} for one, own in zip(examples, places, strict=True)
        ]
        assert True in seen[0] and seen[1] == {False}, word


def test_passages_are_whole_and_their_pointers_lie_inside_them(found, demo):
    assert {one.span for one in found.sentences} <= set(sentences(demo[0].text))
    assert sum(bool(one.pointers) for one in found.sentences) > len(found.sentences) / 2
    for passage in found.sentences:
        assert len(passage.pointers) <= 3
        assert all(span.overlaps(passage.span) for pointer in passage.pointers for span in pointer.spans)


def test_a_pointer_says_what_the_others_would_write_and_a_pronoun_is_no_tell():
    def texts(word, who):
        return [f"{who} read file {n}{i} {word} the pump ran. {who} said thanks. " * 20 for n in "abc" for i in "xyz"]

    corpus = Corpus.from_texts({"ann": texts("whilst", "She"), "bob": texts("while", "He")})
    found = Writer(corpus, "ann").check(
        "She shut the gate whilst the others slept. " * 4 + "It was dark and cold. " * 4
    )
    pointer = found.sentences[0].pointers[0]
    assert (pointer.text, pointer.instead) == ("“whilst”", "The others would more often write “while”.")
    assert {"whilst"} <= {tell.feature for tell in found.tells} <= {"whilst", "while"}


def standing(subject_rank, names=("me", "bob", "cy"), **more):
    candidates = tuple(Candidate(name, 0.3, 0.3, 0.3) for name in names)
    style, subject = Opinion(1, 0.9, "me", ""), Opinion(subject_rank, 0.9, "me", "")
    return Standing("exposed", "", 1, candidates, style, subject, **more)


def test_the_outlook_counts_passages_or_blames_the_subject():
    assert outlook(standing(3), Redrafting((), 4, 20)).startswith("Redraft about 4 of the 20 sentences")
    assert "subject" not in outlook(standing(3), Redrafting((), 4, 20))
    assert "no rewording will help" in outlook(standing(1), Redrafting((), 4, 20))
    assert "afresh" in outlook(standing(3), Redrafting((), None, 20))
    assert outlook(replace(standing(3), verdict="blended"), Redrafting((), 0, 20)) == ""


def test_who_else_could_be_blamed():
    assert list(blame(standing(3), "me")) == []
    assert "cy stands out" in next(blame(standing(3, stands_out="cy"), "me"))
    assert "points at bob" in next(blame(standing(3, ("me", "bob")), "me"))
