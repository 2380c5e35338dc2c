"""The paraphraser on a mock server, with no network downloaded, so that the filter goes by the words alone."""

import threading

import pytest
from chat_server import reply, saying

from whilst.errors import WhilstError
from whilst.models import ModelOptions, paraphraser
from whilst.rewriting.propose.paraphrases import Request

pytestmark = pytest.mark.usefixtures("home")
REQUEST = Request("We did not begin the audit until 4 May.")
CLOSE, FREER = "We did not start the audit until 4 May.", "Until 4 May we did not start the audit."


def ask(url, *requests, seed=0, cancelled=None):
    model = paraphraser(ModelOptions(llm_url=url, llm_model="big"))
    return model.paraphrase(requests, seed, cancelled or threading.Event())


def test_wordings_come_filtered_and_ranked(serve):
    url, requests = serve(saying(f"{FREER}\nWe did not begin the audit until 5 May.\n{CLOSE}"))
    found = dict(ask(url, REQUEST, Request("Thanks")))
    assert [wording.text for wording in found[0]] == [CLOSE, FREER]
    assert 1 > found[0][0].faithfulness > found[0][1].faithfulness > 0
    assert (found[1], len(requests)) == ([], 1)


def test_another_language(serve):
    good = "Comme la pompe ne marchait pas, Anne a appelé le chef."
    url, _ = serve(saying(f"{good}\nAs the pump was not working, Anne called the boss."))
    ((_, found),) = ask(url, Request("Anne a appelé le chef, car la pompe ne marchait pas.", language="fr"))
    assert [wording.text for wording in found] == [good]


def test_the_seed_reaches_the_server(serve):
    url, requests = serve(saying(CLOSE))
    for seed in 1, 1, -(10**30):
        list(ask(url, REQUEST, seed=seed))
    first, again, other = (request["seed"] for _, request in requests)
    assert first == again != other and 0 <= other < 2**31


def test_what_came_before_a_failure_is_given(serve):
    answers = ask(serve(saying(CLOSE), lambda handler: reply(handler, b"", 404))[0], REQUEST, REQUEST)
    assert next(answers)[1][0].text == CLOSE
    with pytest.raises(WhilstError, match="a model named big"):
        next(answers)


def test_cancelling_hangs_up_and_asks_no_more(serve):
    cancelled, hung_up = threading.Event(), threading.Event()

    def never(handler):
        cancelled.set()
        handler.rfile.read(1)
        hung_up.set()

    url, requests = serve(never)
    assert list(ask(url, REQUEST, REQUEST, cancelled=cancelled)) == []
    assert hung_up.wait(30) and len(requests) == 1


def test_there_is_none_unless_one_is_here_and_wanted():
    server = {"llm_url": "http://127.0.0.1:8080/v1", "llm_model": "big"}
    assert paraphraser(ModelOptions()) is paraphraser(ModelOptions(**server, paraphrase=False)) is None
    assert "words alone" in paraphraser(ModelOptions(**server)).notes[0]
    with pytest.raises(WhilstError, match="not both"):
        paraphraser(ModelOptions(**server, gguf="model.gguf"))
