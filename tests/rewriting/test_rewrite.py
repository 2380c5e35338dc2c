import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whilst
from whilst import Corpus, WhilstError
from whilst.rewriting.changes import edits_of
from whilst.rewriting.cost import edit_cost
from whilst.rewriting.overlay import Overlay, layered
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.spans import Span

MESSY = (
    'However,  i dont think that the 3 reports are wrong.  She said "we will not, however, begin to do it" and left. '
    "Although it is very large, the plan relies on https://example.org/a_b.  It is not final 😀."
)


def edit(start, end, new):
    return Edit((Replacement(start, end, new),), "function", "test", "")


@pytest.fixture(scope="module")
def evaded(writer, demo):
    return writer.rewrite(demo[0], strategy="evade", seed=1)


def test_the_closing_verdict_is_that_of_a_later_check(writer, evaded):
    later = writer.check(evaded.text)
    assert (later.verdict, later.candidates) == (evaded.after.verdict, evaded.after.candidates)


def test_judges_have_no_say_in_the_edits(demo):
    draft, corpus, me = demo
    writer = whilst.Writer(corpus, me)
    expected = writer.suggest(draft, seed=1)
    panel = writer.dossier(draft).panel
    for name in panel.names("judge"):
        panel.models[name] = None
    assert writer.suggest(draft, seed=1) == expected
    assert writer.check(draft, provisional=True).sentences


@pytest.mark.parametrize("budget", [-1, float("nan"), float("inf")])
def test_a_budget_must_be_a_number_of_edits(writer, demo, budget):
    with pytest.raises(WhilstError, match="budget"):
        writer.rewrite(demo[0], budget=budget)


def test_a_moved_word_counts_twice_and_case_not_at_all():
    assert edit_cost("She often walked home late.", "Often she walked home late.") == 2


def test_review_decides_which_changes_are_made(writer, demo):
    assert writer.rewrite(demo[0], review=lambda changes: []).text == demo[0].text


def test_facts_survive_a_generous_budget(writer, demo):
    text = writer.rewrite(f"{demo[0].text}\n{MESSY}", strategy="evade", budget=100).text
    for kept in "3 reports", "we will not, however, begin to do it", "https://example.org/a_b", "😀":
        assert kept in text
    assert "dont" not in text


def test_two_candidates_bring_a_warning(demo):
    draft, corpus, me = demo
    pair = replace(corpus, documents={name: corpus.documents[name] for name in (me, "Ford")})
    assert any("points at Ford" in caution for caution in whilst.rewrite(draft, pair, me).cautions)


def test_outside_english_only_habits_change():
    french = "Le rapport a été envoyé au conseil,  et ils ne l'ont pas lu dans les délais. On a attendu la suite. "
    done = whilst.rewrite(french * 5, mine=["Nous avons vu que la maison est dans le bois, et il y a des loups. " * 30])
    assert {change.kind for change in done.changes} == {"habit"}
    assert any("Outside English" in caution for caution in done.cautions)


def test_the_informed_analyst_is_simulated(demo):
    draft, corpus, me = demo
    few = Corpus.from_texts({name: [corpus.documents[name][0].text[:9000]] for name in (me, "Ford", "Carter")})
    informed = whilst.Writer(few, me).rewrite(draft, informed=True, seed=1).after.informed
    assert informed.rank in (1, 2, 3)
    assert "retrains" in informed.summary


def test_a_bare_string_is_one_kept_term(writer, demo):
    assert writer.suggest(demo[0], seed=1, keep="a word") == writer.suggest(demo[0], seed=1)


def test_an_unknown_register_is_refused(writer, demo):
    with pytest.raises(WhilstError, match="register"):
        writer.rewrite(demo[0], register="posh")


def test_a_result_is_never_saved_over_known_writing(demo, tmp_path):
    known = tmp_path / "known.txt"
    known.write_text(demo[1].documents["Ford"][0].text, "utf-8")
    with pytest.raises(WhilstError, match="one of the inputs"):
        whilst.rewrite(MESSY, mine=[known]).save(known)


class Synonyms:
    """A model that offers one word for others, and approves all but one of its sentences."""

    notes = ("a note",)

    def propose(self, text, sentences, avoid, worth, progress):
        spans = [Span(*match.span()) for match in re.finditer(r"\b[a-z]{7,}\b", text)]
        best = sorted(spans, key=worth)[-8:]
        return [Edit((Replacement(*span, "thing"),), "model", "model.test", "") for span in best]

    def approve(self, pairs):
        self.refused = getattr(self, "refused", None) or pairs[0][1]
        return [after != self.refused for _, after in pairs]


def test_a_models_edits_are_marked_and_need_its_approval(demo):
    draft, corpus, me = demo
    writer = whilst.Writer(corpus, me)
    writer._assistant = model = Synonyms()
    done = writer.rewrite(draft, strategy="evade", review=lambda changes: [c for c in changes if c.review])
    assert done.changes
    assert all("thing" in change.new for change in done.changes)
    assert model.refused not in done.text
    assert "a note" in done.cautions


class Reworder:
    """A model that offers each sentence whole, with every "the" changed."""

    notes = ()

    def propose(self, text, sentences, avoid, worth, progress):
        pieces = ((span, Replacement(*span, text[slice(*span)].replace(" the ", " a "))) for span in sentences)
        return [Edit((piece,), "model", "model.test", "", span, 0.4) for span, piece in pieces]

    def approve(self, pairs):
        return [True] * len(pairs)


def test_whole_sentences_from_a_model_are_picked_within_the_budget(writer, demo, monkeypatch):
    monkeypatch.setitem(vars(writer), "_assistant", Reworder())
    done = writer.rewrite(demo[0], strategy="evade", budget=4)
    assert sum(change.review for change in done.changes) >= 3
    assert done.edits_per_100_words <= 4


@settings(max_examples=15)
@given(st.data())
def test_text_outside_the_edits_is_untouched(writer, demo, data):
    paragraphs = data.draw(st.lists(st.sampled_from([MESSY, *demo[0].text.split("\n\n")]), min_size=1, max_size=4))
    text = data.draw(st.sampled_from(["\n\n", "\r\n\r\n", "\u200b\n\t", "  "])).join(paragraphs)
    changes = [change for change in writer.suggest(text, seed=0) if data.draw(st.booleans())]
    pieces = sorted(piece for made in edits_of(changes) for piece in made.replacements)
    edges = [0, *(edge for piece in pieces for edge in piece.span), len(text)]
    outside = ".*?".join(re.escape(text[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True))
    assert re.fullmatch(outside, apply_edits(text, edits_of(changes)), re.DOTALL)
    assert all(text[slice(*change.span)] == change.old for change in changes)


@given(st.data())
def test_a_second_layer_lowered_to_the_original_gives_the_same_text(data):
    def edits(length, gap):
        edges = sorted(data.draw(st.sets(st.integers(0, length), max_size=gap)))
        new = st.text("XY", max_size=3)
        return [edit(a, b, data.draw(new)) for a, b in zip(edges[::2], edges[1::2], strict=False)]

    original = "abcdefghijklmnop"
    first = edits(len(original), 6)
    overlay = Overlay(original, first)
    second = edits(len(overlay.text), 2)
    lowered = [overlay.lower(one) for one in second]
    assert apply_edits(original, layered([first, lowered])) == apply_edits(overlay.text, second)
