"""These run the real models."""

import json
import socket

import numpy as np
import pytest

from whilst.errors import WhilstError
from whilst.models import ModelOptions, assistant, embedding_analyst, store
from whilst.models.filtering import Filter
from whilst.models.network import Network
from whilst.rewriting.propose.paraphrases import Request
from whilst.text.edits import apply_edits
from whilst.text.sentences import sentences

EMBEDDING = "sentence-transformers/all-MiniLM-L6-v2"
TEXT = 'The staff began to complain in May. The plan seems to be useful. He wrote "it began to rain" in his diary.'


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """The failure is no `Exception`, so a library that tries a connection can't swallow it."""
    for owner, name in (socket.socket, "connect"), (socket, "getaddrinfo"):
        monkeypatch.setattr(owner, name, lambda *arguments, **options: pytest.fail("a model used the network"))


@pytest.fixture(scope="module")
def helper(networks):
    return assistant(ModelOptions(local=True))


def versions(helper, text, worth=lambda span: 1.0):
    return [apply_edits(text, [edit]) for edit in helper.propose(text, sentences(text), [], worth)]


def test_substitutes_are_synonyms_outside_quotations(helper):
    found = versions(helper, TEXT)
    assert TEXT.replace("began", "started", 1) in found
    assert TEXT.replace("seems", "appears") in found
    assert all('"it began to rain"' in version for version in found)
    assert helper.notes == ()


def test_words_worth_nothing_are_left_alone(helper):
    assert versions(helper, TEXT, lambda span: TEXT[span.start : span.end] == "seems") == [
        TEXT.replace("seems", "appears")
    ]


def test_opposites_and_cousins_are_not_offered(helper):
    assert versions(helper, "The doctor sold the red car on Monday, and prices were higher.") == []


def test_the_article_is_mended(helper):
    text = "This was an intentional choice by the author."
    assert "This was a deliberate choice by the author." in versions(helper, text)


def test_a_draft_may_hold_the_models_own_tokens(helper):
    text = "The <mask> and </s> tags were fine, but the staff began to complain in May."
    assert text.replace("began", "started") in versions(helper, text)


def test_approval_needs_the_same_meaning_and_fluency(helper):
    sentence = "The porter carried the heavy boxes to the cellar."
    others = [
        "The heavy boxes were carried to the cellar by the porter.",
        "The porter carried the heavy boxes to the attic.",
        "The porter carried the boxes.",
        "The porter carried the heavy boxes to to the the cellar.",
        sentence,
    ]
    assert helper.approve([(sentence, other) for other in others]) == [True, False, False, False, True]
    assert helper.approve([]) == []


def test_alternatives(helper):
    assert "The staff started to complain." in helper.alternatives("The staff began to complain.", [])
    assert helper.alternatives("", []) == helper.alternatives("42", []) == []


def test_the_embedding_analyst_tells_writers_apart(networks):
    texts = [
        "lol ok see u there",
        "omg u r so late lol",
        "I remain your obedient servant.",
        "I beg to inform you, sir.",
    ]
    model = embedding_analyst(EMBEDDING).fit(texts, ["teen", "teen", "clerk", "clerk"])
    drafts = ["I have the honour to remain, sir, your servant. " * 200, "u there? lol", ""]
    scores = model.scores(drafts)
    assert [model.authors[best] for best in scores.argmax(1)[:2]] == ["clerk", "teen"]
    assert np.allclose(model.scores(drafts[1:2]), scores[1:2]) and np.isfinite(scores).all()
    assert model.scores([]).shape == (0, 2)


@pytest.mark.parametrize(
    "wish",
    [
        {"attn_implementation": "kernels-community/flash-attn2"},
        {"_attn_implementation": "kernels-community/flash-attn2"},
        {"auto_map": {"AutoModel": "someone/code--modeling.Model"}},
    ],
)
def test_a_config_that_names_code_on_the_hub_loads_without_it(networks, tmp_path, wish):
    source = store.locate(EMBEDDING)
    for name in "tokenizer.json", "model.safetensors":
        (tmp_path / name).symlink_to(source / name)
    (tmp_path / "config.json").write_text(json.dumps(json.loads((source / "config.json").read_bytes()) | wish))
    assert embedding_analyst(str(tmp_path)).fit(["lol ok", "Dear sir"], ["a", "b"]).scores(["lol"]).argmax() == 0


def test_the_hub_is_out_of_reach_whatever_else_a_model_asks_for(networks, monkeypatch):
    import huggingface_hub

    def load(*arguments, **options):
        huggingface_hub.model_info("someone/backbone")

    monkeypatch.setattr("transformers.AutoModel.from_pretrained", load)
    with pytest.raises(WhilstError, match="offline"):
        Network(EMBEDDING, "AutoModel")


def test_the_filter_ranks_by_meaning_and_drops_the_worst(networks):
    request = Request("The manager blamed the driver for the crash, although the brakes had failed.")
    texts = [
        "The driver blamed the manager for the crash, although the brakes had failed.",
        "Even though the brakes had failed, the manager blamed the crash on the driver.",
        "The manager fired the drunk driver after the crash, although the brakes had failed.",
        "The manager did not blame the driver for the crash, although the brakes had failed.",
    ]
    sieve = Filter()
    assert [wording.text for wording in sieve.passed(request, texts)] == [texts[1]]
    assert sieve.marks(request, texts)[3].veto == "changes a negation (not)"
    assert sieve.passed(request, []) == []
    assert not sieve.marks(Request("word " * 600), ["word " * 599 + "term"])[0].veto
