import json
import shutil
import threading
from random import Random
from unittest.mock import patch

import pytest
from invented_authors import write
from starlette.testclient import TestClient

from whilst import Corpus
from whilst.editor.app import create_app
from whilst.editor.guard import Keys
from whilst.editor.server import Editor
from whilst.editor.session import Session
from whilst.editor.worker import Worker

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
def learnt(texts):
    """One session for many tests, as learning the candidates is most of their time."""
    with patch("secrets.randbits", return_value=1):
        return Session(Corpus.from_texts(texts), NAMES[0])


class Caller:
    """Asks what the page would, without a browser."""

    def __init__(self, session):
        self.keys = Keys(8123)
        self.app = create_app(session, self.keys, Worker())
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

    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
