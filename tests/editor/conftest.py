import json
import shutil
import threading
from random import Random
from unittest.mock import patch

import pytest
from editor_window import Window
from invented_authors import write
from starlette.testclient import TestClient

from whilst import Corpus, ModelOptions
from whilst.editor.app import LANES, create_app
from whilst.editor.guard import Keys
from whilst.editor.server import Editor
from whilst.editor.session import Safe, Session
from whilst.editor.worker import Worker
from whilst.formats import parse
from whilst.workspace.drafts import Draft
from whilst.workspace.setup import Setup
from whilst.workspace.work import Work

NAMES = "Annika Larsson", "Bob", "Cy", "Di"
NOUNS = "ledger", "harbour", "garden", "report", "bridge", "school", "market", "station", "road", "clerk", "office"
VERBS = "opened", "closed", "moved", "changed", "failed", "waited", "stayed", "improved"
LINKS = {True: ("whilst", "although", "and"), False: ("while", "though", "but")}
PLACES = {True: ("upon", "toward", "of"), False: ("on", "towards", "in")}


def writing(author, number, paragraphs=8):
    """English enough for the rules. Only the first author says "whilst" and leaves two spaces after a stop."""
    random, hers = Random(f"{author} {number}"), author == NAMES[0]
    invented = iter(write(author, number).replace(".", "").split())

    def thing():
        return f"{random.choice(['the', 'the', 'our', 'a'])} {next(invented)} {random.choice(NOUNS)}"

    def sentence(link):
        first = f"{thing()} {random.choice(VERBS)} {random.choice(PLACES[hers])} {thing()}"
        return f"{first.capitalize()} {link} {thing()} {random.choice(VERBS)}."

    return "\n\n".join(("  " if hers else " ").join(map(sentence, LINKS[hers])) for _ in range(paragraphs))


@pytest.fixture(scope="session")
def texts():
    return {author: [writing(author, number) for number in range(4)] for author in NAMES}


@pytest.fixture(scope="session")
def draft():
    return writing(NAMES[0], 12, paragraphs=4)


@pytest.fixture(scope="session")
def setup(texts):
    return Setup.of(Corpus.from_texts(texts), NAMES[0])


@pytest.fixture(scope="session")
def _shared_session(setup):
    with patch("secrets.randbits", return_value=1):
        return Session(Work(setup))


@pytest.fixture
def learnt(_shared_session, setup):
    """One session for many tests, as learning the candidates is most of their time."""
    _shared_session.models, _shared_session.safe = ModelOptions(paraphrase=False), Safe()
    _shared_session.set_up(setup)
    return _shared_session


class Caller:
    """Asks what the page would, without a browser."""

    def __init__(self, session):
        self.keys = Keys(8123)
        self.app = create_app(session, self.keys, {lane: Worker() for lane in LANES})
        self.headers = {"Origin": self.keys.origin, "Authorization": f"Bearer {self.keys.token}"}
        self.client = TestClient(self.app, base_url=self.keys.origin)

    def post(self, route, body=None):
        if isinstance(body, list):
            index = json.dumps([[name, len(data)] for name, data in body]).encode()
            body = b"".join([index, b"\n", *(data for _, data in body)])
        content = body if isinstance(body, bytes) else json.dumps(body or {})
        return self.client.post(f"/api/{route}", content=content, headers=self.headers)

    def last(self, route, body=None):
        return json.loads(self.post(route, body).content.splitlines()[-1])

    def ask(self, route, body=None):
        answer = self.last(route, body)
        assert "result" in answer, answer
        return answer["result"]

    def begin(self, name, data, me=NAMES[0]):
        opened = self.ask("draft", [(name, data if isinstance(data, bytes) else data.encode())])
        page = {"draft": opened["number"], "text": opened["text"]}
        self.ask("begin", {**page, "me": me})
        return page


@pytest.fixture
def caller():
    callers = []

    def start(session):
        callers.append(Caller(session))
        callers[-1].client.__enter__()
        return callers[-1]

    yield start
    for one in callers:
        one.client.__exit__(None, None, None)


@pytest.fixture
def serve():
    running = []

    def start(session):
        editor = Editor(session)
        running.append((editor, threading.Thread(target=editor.run)))
        running[-1][1].start()
        return editor

    yield start
    for editor, thread in running:
        editor.stop()
        thread.join()


@pytest.fixture(scope="module")
def browser(need):
    from importlib.util import find_spec

    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    need(program and find_spec("playwright"), "Chromium and playwright")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, serve):
    """Opens a session's page. Each test ends by checking that it asked only its own server, and kept nothing."""
    context = browser.new_context(viewport={"width": 1100, "height": 760})
    context.set_default_timeout(60_000)
    editors, requests, faults = {}, [], []
    context.on("request", lambda request: requests.append(request.url.removeprefix("blob:")))
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    context.on("console", lambda message: _is_fault(message) and faults.append(message.text))
    context.on("dialog", lambda dialog: dialog.accept())

    def open_page(session):
        if session not in editors:
            editors[session] = serve(session)
        window = Window(context.new_page(), editors[session])
        window.goto(window.editor.keys.url)
        return window

    yield open_page
    origins = tuple(f"{editor.keys.origin}/" for editor in editors.values())
    count = "async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length"
    stored, addresses = sum(page.evaluate(count) for page in context.pages), {page.url for page in context.pages}
    cookies = context.cookies()
    context.close()
    assert requests and [url for url in requests if not url.startswith(origins)] == []
    assert (faults, stored, cookies, addresses - {*origins}) == ([], 0, [], set())


def _is_fault(message):
    """CodeMirror logs what its listeners throw, and carries on."""
    return message.type == "error" and "Failed to load resource" not in message.text


@pytest.fixture
def edit(visit, learnt):
    def open_draft(content, name="draft.txt"):
        learnt.open(Draft(parse(name, content if isinstance(content, bytes) else content.encode())))
        window = visit(learnt)
        window.settled()
        return window

    return open_draft


@pytest.fixture
def unencrypted(monkeypatch):
    """For tests of what is saved, and not how: a passphrase takes a second to try, on purpose."""
    monkeypatch.setattr("whilst.workspace.saved.seal", lambda data, passphrase: data)
    monkeypatch.setattr("whilst.workspace.saved.unseal", lambda name, data, passphrase: data)


@pytest.fixture(scope="session")
def mailbox():
    def build(mails):
        """From (sender, year, text)."""
        return "".join(
            f"From x Mon Jan  1 00:00:00 2024\nFrom: {sender}\nDate: 1 Jun {year} 09:00:00 +0000\n\n{text}\n\n"
            for sender, year, text in mails
        ).encode()

    return build


@pytest.fixture(scope="session")
def inbox(texts, mailbox):
    """Four colleagues, of whom Annika also writes from home, a program, and 125 people with one short mail."""
    mails = [
        (f"{name} <{name.split()[0].lower()}@corp.example>", 2021 + number, text)
        for name, own in texts.items()
        for number, text in enumerate(own)
    ]
    mails[0] = ("Annika Larsson <a.larsson@home.example>", *mails[0][1:])
    mails += [("noreply@shop.example", 2024, writing("shop", 0))]
    mails += [(f"guest{n}@outside.example", 2020, writing(f"guest {n}", 0, 1)) for n in range(125)]
    return mailbox(mails)


@pytest.fixture(autouse=True)
def no_downloaded_models(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("WHILST_MODELS", str(tmp_path_factory.getbasetemp() / "no-models"))
