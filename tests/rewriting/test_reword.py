import threading

import pytest

import whilst
from whilst import WhilstError
from whilst.formats import parse
from whilst.rewriting.changes import edits_of
from whilst.rewriting.propose.paraphrases import Paraphrase
from whilst.text.edits import apply_edits
from whilst.text.spans import Span
from whilst.workspace.marking import marks


class Model:
    """Rewords by a table, or else turns a passage about, with a different opening in each round."""

    batch = 4

    def __init__(self, table=None, fails_after=None):
        self.table, self.fails_after, self.requests, self.seeds = table, fails_after, [], set()

    def paraphrase(self, requests, seed, cancelled):
        for index, request in enumerate(requests):
            if len(self.requests) == self.fails_after:
                raise WhilstError("out of memory")
            self.requests.append(request)
            self.seeds.add(seed)
            plain = request.passage.replace(" of the ", " of our ").replace("The ", "Our ").replace(" is ", " stays ")
            opening = ("Look, ", "Well, ", "Now, ", "So, ")[request.round]
            texts = [opening + plain] if self.table is None else self.table.get(request.passage, [])
            yield index, [Paraphrase(text, 0.8) for text in texts]


def with_words(talk, words):
    return next(passage for passage in talk.passages if words in passage.text)


def test_only_what_was_confirmed_reaches_the_result(writer, demo):
    with writer.reword(demo[0], paraphraser=Model(), seed=1) as talk:
        talk.wait_for_all()
        first = talk.passages[0]
        talk.accept(first, next(w.text for w in talk.wordings(first) if w.text.startswith("Well")))
        talk.skip(talk.passages[0])
        done = talk.finish()
    assert (done.text.count("Well"), done.text.count("Look")) == (1, 0)
    assert [change.kind for change in done.changes].count("wording") == 1
    assert len(done.changes) > 1
    assert all(demo[0].text[slice(*change.span)] == change.old for change in done.changes)
    assert any("A model has a style" in caution for caution in done.cautions)
    assert done.after.verdict == writer.check(done.text).verdict


def test_the_meter_moves_as_promised_and_going_back_restores_it(writer, demo):
    with writer.reword(demo[0], strategy="evade", paraphraser=Model(), seed=1) as talk:
        talk.wait_for_all()
        start, passages = talk.meter, talk.passages
        best = max(talk.wordings(passages[0]), key=lambda wording: wording.effect)
        talk.accept(passages[0], best.text)
        assert talk.meter.progress == pytest.approx(best.progress, abs=0.01)
        assert talk.meter.progress > start.progress
        assert passages[0] not in talk.passages
        assert talk.back() == passages[0]
        assert (talk.meter, talk.passages, talk.confirmed, talk.back()) == (start, passages, (), None)


def test_another_authors_sentences_meet_the_aim(writer, demo):
    others = [demo[1].documents[name][0].text.split(". ")[4:] for name in ("Reagan", "Clinton")]
    others = [sentence + "." for pair in zip(*others, strict=False) for sentence in pair]
    with writer.reword(demo[0].text.replace("'place", "place"), seed=1, paraphraser=Model({})) as talk:
        assert not talk.meter.met
        while talk.passages and not talk.meter.met:
            talk.accept(talk.passages[0], others.pop(0))
        assert talk.meter.met
        assert talk.passages


def test_judges_have_no_say_until_the_end(demo):
    writer = whilst.Writer(*demo[1:])

    def conversation():
        with writer.reword(demo[0], seed=1, paraphraser=Model()) as talk:
            talk.accept_all()
            return talk.confirmed, talk.meter

    expected, panel = conversation(), writer.dossier(demo[0]).panel
    for name in panel.names("judge"):
        panel.models[name] = None
    assert expected[0]
    assert conversation() == expected


def test_unread_wordings_are_marked_for_review(writer, demo):
    with writer.reword(demo[0], strategy="evade", paraphraser=Model()) as talk:
        talk.accept_all()
        changes = [change for change in talk.finish().changes if "Look" in change.new or "Well" in change.new]
    assert changes
    assert all(change.review for change in changes)


def test_the_model_gets_context_kept_terms_and_the_seed_and_more_asks_again(writer, demo):
    model = Model()
    with writer.reword(demo[0], paraphraser=model, seed=7, keep="Congress", register="casual") as talk:
        talk.wait_for_all()
        passage = with_words(talk, "Congress")
        talk.more(passage)
        assert talk.wait(passage, 10)
        assert sum(wording.source == "model" for wording in talk.wordings(passage)) == 3
        assert model.requests[0].passage == talk.passages[0].text
    last = model.requests[-1]
    assert (last.round, last.keep, last.register, model.seeds) == (2, ("Congress",), "casual", {7})
    assert last.before or last.after


def test_a_model_that_dies_loses_nothing(writer, demo):
    with writer.reword(demo[0], paraphraser=Model(fails_after=2)) as talk:
        talk.wait_for_all()
        first, *_, last = talk.passages
        talk.accept(first, next(wording.text for wording in talk.wordings(first) if wording.source == "model"))
        assert not talk.waiting(last)
        done = talk.finish()
    assert "Look" in done.text
    assert any("out of memory" in caution for caution in done.cautions)


def test_a_model_that_hangs_blocks_nothing(writer, demo):
    release = threading.Event()

    class Hung(Model):
        def paraphrase(self, requests, seed, cancelled):
            release.wait(30)
            return iter(())

    talk = writer.reword(demo[0], paraphraser=Hung())
    passage = talk.passages[0]
    assert talk.waiting(passage)
    assert not talk.wait(passage, 0.01)
    talk.accept(passage, "This is what I wrote instead.")
    assert "wrote instead" in talk.finish().text
    release.set()
    assert talk.close(10)


def test_with_no_model_the_rules_offer_wordings(demo):
    writer = whilst.Writer(mine=demo[1].documents[demo[2]], models=whilst.ModelOptions(paraphrase=False))
    talk = writer.reword(demo[0])
    wordings = [wording for passage in talk.passages for wording in talk.wordings(passage)]
    assert {wording.source for wording in wordings} == {"rules"}
    assert max(wording.effect for wording in wordings) > 0


def test_a_typed_wording_is_marked_and_warned_of(writer):
    talk = writer.reword("The firm did not test the 3 pumps in Leeds.", paraphraser=Model({}))
    wording = talk.weigh(talk.passages[0], "The firm perhaps tested the 4 pumps in York.")
    assert {(mark.text, mark.kind) for mark in wording.dropped} >= {
        ("not", "negation"),
        ("3", "number"),
        ("Leeds", "name"),
    }
    assert {(mark.text, mark.kind) for mark in wording.added} >= {("perhaps", "hedge"), ("tested", "content")}
    assert all(wording.text[slice(*mark.span)] == mark.text for mark in wording.added)
    assert wording.warning


def test_a_moved_negation_is_marked_but_a_moved_noun_is_not():
    _, added = marks("He did not say that the pumps failed.", "He did say that the pumps not failed.", "en")
    assert [mark.text for mark in added] in (["not"], ["say"])
    assert marks("On Monday the pumps failed.", "The pumps failed on Monday.", "en") == ((), ())


@pytest.mark.parametrize(
    ("name", "source", "typed", "expected"),
    [
        (
            "a.md",
            "- The *pumps* were [never tested](http://x.org) by\n  the firm, says `log.txt` here.\n",
            "Our pumps had been never tested at the works, or so `log.txt` says.",
            "- Our *pumps* had been [never tested](http://x.org) at\n  the works, or so `log.txt` says.\n",
        ),
        (
            "a.tex",
            "The pumps were never tested\\footnote{See log.} by the firm~\\cite{a} this year.\n",
            "No pump was tested at 100% by that firm \\cite{a} this year.",
            "No pump was tested\\footnote{See log.} at 100\\% by that firm~\\cite{a} this year.\n",
        ),
    ],
)
def test_markup_keeps_its_words(writer, name, source, typed, expected):
    talk = writer.reword(parse(name, source.encode()), paraphraser=Model({}), budget=0)
    passage = with_words(talk, "pumps")
    with pytest.raises(WhilstError, match="keep in their places"):
        talk.accept(passage, "Nothing of it is left here.")
    talk.accept(passage, typed)
    assert (
        whilst.formats.writing.render(talk.finish().draft, edits_of(talk.confirmed), name[1:]).data.decode() == expected
    )


def test_the_middle_of_a_long_quotation_and_locked_text_are_not_reworded(writer):
    text = (
        'She wrote to all of us last week: "The pumps are old and they leak every day. Nobody has tested any of them '
        'since the spring. We need to replace them before the winter." I have kept a copy of that letter at home.'
    )
    model, lock = Model(), Span(text.index("a copy"), text.index(" of that"))
    with writer.reword(text, paraphraser=model, locked=[lock]) as talk:
        talk.wait_for_all()
        assert not any(passage.text.startswith("Nobody") for passage in talk.passages)
        with pytest.raises(WhilstError, match="a copy"):
            talk.accept(with_words(talk, "a copy"), with_words(talk, "a copy").text.replace("a copy", "one print"))
    assert any("a copy" in request.keep for request in model.requests)


def test_a_front_end_may_make_the_changes_itself(writer, demo):
    with writer.reword(demo[0], paraphraser=Model({})) as talk:
        passage, count = talk.passages[0], len(talk.passages)
        wording = talk.weigh(passage, "We said so. It was plain to all of us that it had to be done.")
        talk.accept(passage, wording.text)
        edited = whilst.Document.from_text(apply_edits(demo[0].text, [wording.change.edit]))
        talk.follow(edited)
        assert len(talk.passages) == count - 1
        assert len(writer.reword(edited, settled=talk.settled, paraphraser=Model({})).passages) == count - 1
        talk.follow(demo[0])
        assert passage in talk.passages


def test_a_name_in_a_new_wording_is_redacted(writer, demo):
    talk = writer.reword(demo[0], redact=True, paraphraser=Model({}))
    talk.accept(talk.passages[0], "That is what I, Truman, have always told you.")
    assert "I, [name], " in talk.finish().text


def test_a_named_register_bounds_the_model_and_the_drafts_own_warns(writer):
    text, casual = "The committee considered the proposal carefully.", "The committee didn't rush the proposal, okay."
    for register, warnings in ("formal", []), (None, [True]):
        with writer.reword(text, register=register, paraphraser=Model({text: [casual]})) as talk:
            talk.wait_for_all()
            assert [bool(w.warning) for w in talk.wordings(talk.passages[0]) if w.source == "model"] == warnings


def test_a_new_wording_does_not_split_a_choice_that_the_writer_made_once(writer):
    text = "We checked the pumps, the tanks, and the logs. They had all been left alone for a very long time."
    talk = writer.reword(text, budget=100, paraphraser=Model({}))
    talk.accept(with_words(talk, "They"), "They checked the valves, the pipes and the meters.")
    result = talk.finish().text
    assert ("tanks, and" in result) == ("pipes, and" in result)


def test_a_model_rewords_other_languages_too():
    old = "Le rapport a été envoyé au conseil, et ils ne l'ont pas lu dans les délais que nous avions fixés pour cela."
    new = "Ce rapport est parti au conseil, qui ne l'a pas lu à temps."
    writer = whilst.Writer(mine=["Nous avons vu que la maison est dans le bois, et il y a des loups. " * 30])
    with writer.reword(old, paraphraser=(model := Model({old: [new]}))) as talk:
        talk.wait_for_all()
        (wording,) = talk.wordings(talk.passages[0])
        talk.accept(talk.passages[0], wording.text)
        assert (talk.finish().text, model.requests[0].language) == (new, "fr")
    assert "délais" in [mark.text for mark in wording.dropped]
