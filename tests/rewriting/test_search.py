"""The search, on stand-in rules that offer much, so that these tests don't hang on which real rules there are."""

import re
from dataclasses import replace

import numpy as np
import pytest

import whilst
from whilst import Corpus
from whilst.exposure.tells import everyday_markers, find_tells
from whilst.rewriting.cost import edit_cost
from whilst.rewriting.passages import sections
from whilst.rewriting.propose import rules
from whilst.rewriting.search import pick_wordings
from whilst.text.edits import Edit, Replacement
from whilst.text.spans import Span

WORDS = [
    "the",
    "yon",
    "our",
    "this",
    "of",
    "for",
    "in",
    "to",
    "and",
    "but",
    "that",
    "which",
    "is",
    "was",
    "we",
    "you",
    "a",
]


def swaps(paragraph, *settings):
    for word in re.finditer(r"\b[a-z]+\b", paragraph):
        if word[0] in WORDS:
            for new in (WORDS * 2)[WORDS.index(word[0]) + 1 :][:3]:
                yield Edit((Replacement(*word.span(), new),), "vocabulary" if new == "our" else "function", "swap", "")
        elif word[0] in ("have", "has"):
            yield Edit((Replacement(*word.span(), f"{word[0]} got"),), "function", "got", "", choice="got=with")
        elif word[0] == "got":
            yield Edit((Replacement(word.start() - 1, word.end(), ""),), "function", "got", "", choice="got=without")


@pytest.fixture(scope="module", autouse=True)
def stand_in_rules():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rules, "propose", swaps)
        yield


@pytest.fixture(scope="module")
def writer(demo):
    return whilst.Writer(*demo[1:])


@pytest.fixture(scope="module")
def evaded(writer, demo):
    return writer.rewrite(demo[0], strategy="evade", seed=1)


def test_evading_lowers_the_writer_with_judges_that_did_not_guide(evaded):
    assert evaded.after.judges.probability < evaded.before.judges.probability
    assert evaded.after.style.probability < evaded.before.style.probability
    assert any("signature" in caution for caution in evaded.cautions)


@pytest.mark.parametrize("budget", [0, 1.42, 4])
def test_the_budget_holds(writer, demo, budget):
    done = writer.rewrite(demo[0], strategy="evade", budget=budget)
    spent = 100 * edit_cost(demo[0].text, done.text) / len(demo[0].text.split())
    assert budget - 0.5 <= spent <= budget
    assert done.edits_per_100_words == pytest.approx(spent)


def test_a_seed_repeats_and_no_seed_does_not(writer, demo):
    assert writer.rewrite(demo[0], seed=3).text == writer.rewrite(demo[0], seed=3).text
    assert len({writer.rewrite(demo[0]).text for _ in range(4)}) > 1


@pytest.mark.parametrize("crowd", [True, False])
def test_unlike_moves_the_draft_away_from_another_pen_name(demo, crowd):
    draft, corpus, me = demo
    other = corpus.documents["Nixon"]
    rest = replace(corpus, documents={name: corpus.documents[name] for name in (me, "Ford", "Carter")})
    writer = whilst.Writer(rest, me) if crowd else whilst.Writer(mine=corpus.documents[me])
    plain, moved = (writer.rewrite(draft, strategy="evade", seed=1, unlike=texts).text for texts in ((), other))
    texts, labels = zip(*((t.text, name) for name, own in corpus.documents.items() for t in own), strict=True)
    analyst = whilst.analyst("words").fit(texts, labels)
    before, after = analyst.scores([plain, moved])[:, analyst.authors.index("Nixon")]
    assert after < before


def test_published_pieces_leave_the_corpus_and_steer_the_edits(demo):
    draft, corpus, me = demo
    piece, *rest = corpus.documents[me]
    few = {name: corpus.documents[name] for name in (me, "Ford", "Carter")}
    pooled = whilst.Writer(Corpus(few), me, published=[piece, draft])
    assert pooled.dossier(draft).published == piece.prose.text
    assert list(pooled.dossier(draft).corpus.documents[me]) == rest
    alone = whilst.Writer(Corpus({**few, me: tuple(rest)}), me)
    done = pooled.rewrite(draft, seed=1)
    assert done.text != alone.rewrite(draft, seed=1).text
    assert all(draft.text[slice(*change.span)] == change.old for change in done.changes)


def test_kept_terms_and_locked_passages_stay(writer, demo, evaded):
    term = next(change.old for change in evaded.changes if change.kind == "vocabulary" and change.old.isalpha())
    kept = writer.rewrite(demo[0], strategy="evade", seed=1, keep=[term])
    assert len(re.findall(rf"\b{term}\b", kept.text)) >= len(re.findall(rf"\b{term}\b", demo[0].text))
    changes = writer.suggest(demo[0], locked=[Span(0, 1500)], declined=lambda change: change.kind == "vocabulary")
    assert changes
    assert all(change.span.start >= 1500 and change.kind != "vocabulary" for change in changes)


def test_no_new_word_becomes_a_tic(evaded):
    assert 1 <= len(re.findall(r"\byon\b", evaded.text)) <= 3


def test_with_only_my_own_writing_the_tells_are_worked_on(demo):
    draft, corpus, me = demo
    done = whilst.rewrite(draft, mine=corpus.documents[me])
    markers = everyday_markers([text.text for text in corpus.documents[me]], "en")
    before, after = (sum(-tell.change for tell in find_tells(text, markers)) for text in (draft.text, done.text))
    assert after < before


def test_a_choice_is_made_in_the_whole_draft_or_not_at_all(demo):
    draft, corpus, me = demo
    others = {
        name: [t.text.replace(" have ", " have got ") for t in corpus.documents[name]] for name in ("Ford", "Nixon")
    }
    writer = whilst.Writer(Corpus.from_texts({**others, me: [text.text for text in corpus.documents[me]]}), me)
    text = "\n\n".join([draft.text] * 8)
    sites = len(re.findall(r"\bha(?:ve|s)\b", text))
    assert len(sections(text, "en")) > 1

    def made(**options):
        changes = writer.suggest(text, strategy="evade", seed=1, most=1, **options)
        return sum(change.rule == "got" for change in changes)

    assert made() == sites
    assert made(locked=[Span(text.rindex(" have "), len(text))]) == 0


def test_an_endless_sentence_is_still_cut_into_sections(demo):
    text = " ".join(re.findall(r"\w+", demo[0].text) * 30)
    found = sections(text, "en")
    assert [span.start for span in found[1:]] == [span.end for span in found[:-1]]
    assert (found[0].start, found[-1].end) == (0, len(text))
    assert all(end - start < 20_000 and (not start or text[start - 1] == " ") for start, end in found)


class Distance:
    """Prices on a line, where the loss is the distance from zero."""

    least_worth = 0.0

    def __init__(self, at, steps):
        self.at, self.steps = at, np.array(steps, float)

    def gains(self, rows=None):
        return abs(self.at) - abs(self.at + self.steps[rows or slice(None)])

    def make(self, rows, sign=1):
        self.at += sign * self.steps[list(rows)].sum()


def test_each_passage_gets_the_wording_that_suits_the_others():
    passages, steps, costs = [range(3), range(3, 5)], [0, -9, -6, 0, -4], [0, 30, 20, 0, 5]
    assert pick_wordings(Distance(10, steps), passages, costs, 100) == [2, 4]
    assert pick_wordings(Distance(10, steps), passages, costs, 10) == [0, 4]
