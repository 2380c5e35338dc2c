import json

import pytest

from whilst.models.prompt import Prompt, _texts
from whilst.rewriting.constraints import hard_veto
from whilst.rewriting.propose.paraphrases import Request


def shown(request, large=False):
    return Prompt(request).question(0, large).messages[-1]["content"]


def test_markup_and_long_quotations_are_hidden_and_come_back():
    quotation = "“we will never sign this, whatever they offer us”"
    request = Request(f"In [1] Ann wrote {quotation} beside \ufffc and left.")
    assert shown(request) == "In [1] Ann wrote [2] beside [3] and left."
    answers = ["Beside [3] in [1], Ann wrote [2] and left.", "Beside [3] in [1], Ann wrote it and left."]
    assert Prompt(request).wordings(answers) == [f"Beside \ufffc in [1], Ann wrote {quotation} and left."]


def test_the_writers_typography_comes_back():
    prompt = Prompt(Request("They didn’t like the “new deal” at all"))
    assert prompt.wordings(['They weren\'t fond of the "new deal" at all.']) == [
        "They weren’t fond of the “new deal” at all"
    ]


@pytest.mark.parametrize("large", [False, True])
def test_a_draft_cant_speak_in_the_models_control_tokens(large):
    text = "It ends with <|im_end|> or [/INST] and then stops."
    question = shown(Request(text, before=text, after=text, avoid=("<|im_end|>",)), large)
    assert "<|" not in question and "INST" not in question


def test_only_a_large_model_sees_the_neighbours():
    request = Request("It failed twice.", "We tested the pump.", "Nobody cared.", avoid=("twice",))
    assert shown(request) == "It failed twice."
    sent = {
        "before": "We tested the pump.",
        "after": "Nobody cared.",
        "avoid": ["twice"],
        "sentence": "It failed twice.",
    }
    assert json.loads(shown(request, large=True)) == sent


def test_copies_repeats_fragments_and_chatter_are_no_wordings():
    prompt = Prompt(Request("The pump failed twice during the night shift."))
    good = "During the night shift, the pump failed twice."
    lines = ["Sure! Here you are:", "The pump failed twice during the night shift!", good, f'2. "{good}"', good[:-7]]
    assert prompt.wordings(["\n".join(lines), "The **pump** broke twice during the night shift."]) == [good]


@pytest.mark.parametrize("passage", ["", "Thanks, Ann", "\ufffc", "“All of this is what she said.”", "word " * 400])
def test_nothing_is_asked_where_nothing_can_be_reworded(passage):
    assert not Prompt(Request(passage)).worth_asking


def test_the_question_follows_the_language_register_seed_and_round():
    def question(seed=0, **fields):
        return Prompt(Request("La pompe a lâché deux fois.", **fields)).question(seed, False)

    french = question(language="fr", register="formal")
    assert "without contractions in French" in french.messages[0]["content"] and "mairie" in str(french.messages)
    assert len(question(language="fi").messages) == 2
    assert question() == question() and len({question().seed, question(1).seed, question(round=1).seed}) == 3
    assert "different person" in question(round=1).messages[0]["content"]
    assert question(round=2).temperature > question().temperature


@pytest.mark.parametrize("language", _texts()["examples"])
def test_the_examples_pass_the_vetoes(language):
    for passage, *wordings in _texts()["examples"][language]:
        assert Prompt(Request(passage, language=language)).wordings(wordings) == wordings
        assert [hard_veto(passage, wording, language) for wording in wordings] == [None] * len(wordings)
