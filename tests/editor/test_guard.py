import re
import socket

import pytest

from whilst.editor import guard
from whilst.editor.answers import editing
from whilst.editor.server import Editor
from whilst.editor.session import Session
from whilst.errors import WhilstError


@pytest.fixture
def page(caller):
    return caller(Session())


def data_routes(page):
    paths = [route.path for route in page.app.routes if route.path != "/" and not route.path.startswith("/static/")]
    assert {"/api/live", "/api/download", "/api/state"} < set(paths)
    return paths


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Authorization", None),
        ("Authorization", "Bearer "),
        ("Authorization", "Bearer wrong"),
        ("Host", "elsewhere.example:8123"),
        ("Host", "127.0.0.1:8124"),
        ("Host", "127.0.0.1:8123.elsewhere.example"),
        ("Origin", None),
        ("Origin", "null"),
        ("Origin", "http://127.0.0.1:8124"),
        ("Origin", "http://127.0.0.1:8123.elsewhere.example"),
    ],
)
def test_every_data_route_refuses_a_stranger(page, name, value):
    headers = {key: text for key, text in {**page.headers, name: value}.items() if text is not None}
    for path in data_routes(page):
        for method in "GET", "POST", "OPTIONS":
            response = page.client.request(method, path, headers=headers)
            assert response.status_code == 403, (method, path)
            assert page.keys.token not in response.text
            assert "access-control-allow-origin" not in response.headers


def test_the_same_walk_passes_with_the_right_headers(page):
    walked = [path for path in data_routes(page) if path not in ("/api/demo", "/api/download-model")]
    assert {page.client.post(path, headers=page.headers).status_code for path in walked} == {200, 400}


def test_the_page_holds_no_token_and_checks_the_host(page):
    response = page.client.get("/")
    policy = response.headers["content-security-policy"]
    assert page.keys.token not in response.text
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert re.search(r"nonce-([\w-]+)", policy)[1] in response.text
    assert response.headers["cache-control"] == "no-store"
    assert page.client.get("/", headers={"Host": "elsewhere.example"}).status_code == 403


def test_no_route_takes_a_path(page):
    assert not any(route.param_convertors for route in page.app.routes)
    assert page.client.get("/static/%2e%2e/app.py", headers=page.headers).status_code == 404
    assert page.post("begin", {"me": "a", "text": "", "path": "notes.txt"}).status_code == 400


def test_the_address_given_to_a_browser_works_once_and_only_to_enter(page):
    headers = {**page.headers, "Authorization": f"Bearer {page.keys.url_for_one_visit().partition('#')[2]}"}
    assert page.client.post("/api/state", headers=headers).status_code == 403
    assert page.client.post("/api/enter", headers=headers).json() == {"result": page.keys.token}
    assert page.client.post("/api/enter", headers=headers).status_code == 403


def test_requests_have_a_size_limit(page, monkeypatch):
    monkeypatch.setattr(guard, "MOST_BYTES", 100)
    monkeypatch.setattr(guard, "MOST_FILE_BYTES", 200)
    assert page.post("live", {"draft": 0, "text": "a" * 100}).status_code == 413
    assert page.post("draft", [("a.txt", b"a" * 100)]).status_code == 200
    assert page.post("draft", [("a.txt", b"a" * 200)]).status_code == 413
    assert page.client.post("/api/live", content=iter([b"{}"]), headers=page.headers).status_code == 411


@pytest.mark.parametrize("body", [b"", b"secret", b'{"text": "secret"}', b'[["secret", 9]]\nab', b"[]\n", b"\xff\n"])
def test_a_malformed_request_is_not_echoed(page, body):
    for route in "live", "files", "download":
        response = page.post(route, body)
        assert response.status_code == 400 and "secret" not in response.text


def test_an_unexpected_error_prints_no_text(caller, monkeypatch, capsys):
    def fail(session, page, progress):
        raise KeyError(page.text)

    monkeypatch.setattr(editing, "live", fail)
    answer = caller(Session()).last("live", {"draft": 0, "text": "my confession"})
    printed = "".join(capsys.readouterr())
    assert "KeyError" in answer["error"] and "KeyError" in printed
    assert "confession" not in answer["error"] + printed


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(WhilstError, match="can't be used"):
        Editor(Session(), taken.getsockname()[1])
