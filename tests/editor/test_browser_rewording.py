"""The rewording screen, with no model, a quick one and one that hangs."""

import socket
from dataclasses import replace
from threading import Event

import pytest
from editor_window import expect

from whilst import ModelOptions, models
from whilst.rewriting.propose.paraphrases import Paraphrase

SENTENCE = "The inspector probably visited the harbour whilst we waited upon the bridge."
WORDING = "While we waited on the bridge, the inspector visited the port."


class Model:
    batch = 4

    def __init__(self, hangs=False):
        self.hangs, self.requests, self.cancelled = hangs, [], Event()

    def paraphrase(self, requests, seed, cancelled):
        self.requests += requests
        if self.hangs:
            cancelled.wait()
            self.cancelled.set()
        for index, request in enumerate(requests):
            other = f"Then {request.passage[0].lower()}{request.passage[1:]}"
            yield index, [Paraphrase(WORDING if request.passage == SENTENCE else other, 0.9)]

    def close(self):
        pass


@pytest.fixture
def with_model(monkeypatch):
    return lambda model: monkeypatch.setattr(models, "paraphraser", lambda options: model) or model


def original(page):
    expect(page.locator("#passage")).to_be_visible()
    return page.locator("#original mark").inner_text()


def test_passages_come_in_turn_and_can_be_taken_skipped_and_gone_back_to(edit, draft, with_model):
    with_model(Model())
    page = edit(draft)
    page.button("Reword, passage by passage").click()
    first, left = original(page), page.locator("#left li")
    count = left.count()
    assert left.first.text_content() == first and page.locator("#reasons li").count()
    offered = page.locator("#wordings .preview").first.inner_text()
    assert page.locator("#wordings u, #wordings ins").count()
    page.button("Use this").first.dblclick()
    expect(left).to_have_count(count - 1)
    assert page.text == draft.replace(first, offered)

    second = original(page)
    page.button("Skip this one").click()
    expect(left).to_have_count(count - 2)
    page.reload()
    expect(left).to_have_count(count - 2)
    for passage in second, first:
        page.button("Go back").click()
        expect(page.locator("#original mark")).to_have_text(passage)
    expect(page.locator("#own-wording")).to_have_value(offered)
    assert page.text == draft and left.count() == count


def test_a_models_wording_is_marked_and_mended_while_the_meter_moves(edit, learnt, draft, with_model):
    model = with_model(Model())
    learnt.set_up(replace(learnt.work.setup, register="formal"))
    page = edit(f"{SENTENCE}\n\n{draft}")
    page.press("Mod+e")
    card = page.locator("#wordings .card", has_text="By the model")
    expect(card.locator(".preview ins").last).to_have_text("port")
    expect(card.locator(".differences")).to_contain_text("probably (hedge)")
    card.get_by_role("button", name="Mend").click()
    expect(page.locator("#weighed")).to_contain_text("probably")
    assert float(page.locator("#meter").get_attribute("aria-valuenow")) > 0
    page.locator("#own-wording").fill(SENTENCE)
    expect(page.locator("#meter")).to_have_attribute("aria-valuenow", "0.0")

    mended = WORDING.replace("visited", "probably visited")
    page.locator("#own-wording").fill(mended)
    page.reload()
    page.locator("#left button", has_text=SENTENCE).click()
    expect(page.locator("#own-wording")).to_have_value(mended)
    page.press("Enter")
    expect(page.locator("#left")).not_to_contain_text(SENTENCE)
    assert page.text == f"{mended}\n\n{draft}"
    assert {request.register for request in model.requests} == {"formal"}


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        (
            "paper.tex",
            "\\section{Results}\nWe waited whilst the\n% check this\npump failed upon the road.\n\\label{x}\n",
            "\\section{Results}\nWe waited while 5\\% of the\n% check this\npump failed on the road.\n\\label{x}\n",
        ),
        (
            "post.md",
            "# Results\nWe waited whilst the **pump** failed upon the road.\n- one\n",
            "# Results\nWe waited while 5% of the **pump** failed on the road.\n- one\n",
        ),
    ],
)
def test_a_wording_swallows_no_markup(edit, draft, name, source, expected):
    page = edit(f"{source}\n{draft}", name)
    page.select("whilst")
    page.press("Mod+e")
    assert original(page) == "We waited whilst the pump failed upon the road."
    page.keyboard.insert_text("We waited while 5% of the pump failed on the road.")
    expect(page.locator("#weighed .warning")).to_be_visible()
    page.press("Enter")
    expect(page.locator("#original mark")).not_to_contain_text("We waited")
    assert page.text == f"{expected}\n{draft}"


def test_a_hung_model_blocks_nothing_and_can_be_stopped(edit, draft, with_model):
    model = with_model(Model(hangs=True))
    page = edit(draft)
    page.press("Mod+e")
    expect(page.locator("#supply")).to_contain_text("The model is writing")
    page.keyboard.insert_text("The board had a letter, and nobody liked it.")
    page.press("Enter")
    expect(page.locator("#original mark")).not_to_contain_text(draft[:30])
    page.button("Small edits").click()
    page.settled()
    assert page.text.startswith("The board had a letter") and not model.cancelled.is_set()
    page.locator("#to-reword").click()
    page.button("Stop the model").click()
    expect(page.button("Start the model")).to_be_visible()
    assert model.cancelled.wait(30)


def test_the_download_says_what_it_reveals_and_can_be_cancelled(edit, learnt, draft, with_model, monkeypatch):
    stopped, missing = Event(), [5400]

    def download(progress, cancelled):
        while not stopped.is_set() and not cancelled.wait(0.02):
            progress("Downloading", 1, 9)
        if stopped.is_set():
            missing[0] = 0
            with_model(Model())
        stopped.set()

    with_model(None)
    monkeypatch.setattr(models, "download", download)
    monkeypatch.setattr(models, "missing_megabytes", lambda: missing[0])
    monkeypatch.setattr(models.store, "has_extra", lambda *names: True)
    learnt.models = ModelOptions()
    page = edit(f"{SENTENCE}\n\n{draft}")
    page.press("Mod+e")
    for cancels in True, False:
        page.button("Download the model (5.4 GB)").click()
        expect(page.get_by_role("alertdialog")).to_contain_text("anyone who watches your network")
        page.button("Download 5.4 GB").click()
        if cancels:
            expect(page.locator("#downloading")).to_contain_text("Downloading")
            page.button("Cancel", "#downloading").click()
            assert stopped.wait(30)
    expect(page.locator("#wordings")).to_contain_text(WORDING)


def test_a_server_that_never_answers_holds_up_neither_the_verdict_nor_rewording(edit, learnt, draft):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        learnt.models = ModelOptions(llm_url=f"http://127.0.0.1:{silent.getsockname()[1]}/v1", llm_model="tiny")
        page = edit(f"{SENTENCE}\n\n{draft}")
        page.button("Ask models").click()
        silent.settimeout(60)
        with silent.accept()[0]:
            page.type_at_start("Typed meanwhile. ")
            page.settled()
            page.button("Cancel", "#working").click()
            page.press("Mod+e")
            page.button("Stop the model").click()
            expect(page.button("Start the model")).to_be_visible()
            assert page.text.startswith("Typed meanwhile. ")
