"""A program written against the first release (ee2695d) finds its routes, fields and checks as they were."""

import json

import pytest

from whilst.editor.session import Session

ME = "Annika Larsson"
ROUTES = (
    *("enter", "ping", "state", "demo", "files", "own-files", "rename", "draft", "begin", "live", "everything"),
    *("models", "alternatives", "judge", "deepen", "outcome", "download"),
)

# Each field's type. A list has the shape of its items, and a tuple the shapes that will do.
SPAN = {"from": int, "to": int}
CHANGE = {**SPAN, "insert": str}
MAYBE_TEXT = str, None
AUTHOR = {"name": str, "also": list, "own": bool, "words": int, "texts": int, "enough": bool}
CROWD = {"authors": [AUTHOR], "advice": [str], "skipped": list, "me": MAYBE_TEXT, "credit": MAYBE_TEXT}
DRAFT = {"number": int, "name": MAYBE_TEXT, "text": str, "notes": list}
PLACE = {"title": str, "place": str, "summary": str, "bars": [{"name": str, "share": float, "me": bool}]}
VERDICT = {"verdict": str, "summary": str, "me": str, "words": int, "hasCrowd": bool, "places": [PLACE]}
CARD = {
    **{"rule": str, "kind": str, "grouped": bool, "count": int, "label": MAYBE_TEXT, "reason": str},
    **{"effect": MAYBE_TEXT, "previews": [[[str]]], "changes": [CHANGE], "reliesOn": [SPAN]},
    "rates": ({"feature": str, "you": float, "crowd": float}, None),
}
LIVE = {
    **VERDICT,
    **{"marks": [{"kind": str, "note": str, "spans": [SPAN]}], "revealing": SPAN, "cautions": list, "warnings": list},
}
ADVICE = {"less": [{"label": str, "spans": list}], "more": list, "subject": list}
FINAL = {**VERDICT, "judges": str, "analysts": [str]}


def fits(value, shape):
    if isinstance(shape, tuple):
        return any(fits(value, one) for one in shape)
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(key in value and fits(value[key], own) for key, own in shape.items())
    if isinstance(shape, list):
        return isinstance(value, list) and bool(value) and all(fits(item, shape[0]) for item in value)
    return value is None if shape is None else isinstance(value, shape)


def test_the_routes_answer_with_their_fields(caller, texts, draft):
    editor = caller(Session())

    def answer(route, body, shape):
        result = editor.ask(route, body)
        assert [key for key, own in shape.items() if not fits(result, {key: own})] == [], route
        return result

    assert (editor.ask("enter"), editor.ask("ping")) == (editor.keys.token, True)
    answer("state", {}, {**CROWD, "authors": list, "advice": list, "draft": None, "models": bool})
    files = [(f"{name}_{n}.txt", text.encode()) for name, own in texts.items() for n, text in enumerate(own)]
    assert len(answer("files", files[1:], CROWD)["authors"]) == 4
    answer("own-files", files[:1], CROWD)
    answer("rename", {"author": "Di", "name": "Diana"}, CROWD)
    assert answer("begin", {"me": ME, "text": draft}, {**CROWD, "draft": DRAFT})["draft"]["name"] is None
    number = answer("draft", [("a.txt", draft.encode())], DRAFT)["number"]
    answer("begin", {"me": ME, "text": draft, "draft": number}, {**CROWD, "draft": DRAFT})
    answer("state", {}, {**CROWD, "draft": DRAFT, "models": bool})

    decisions = {"locked": [[len(draft) - 9, len(draft)]], "accepted": [[0, 1]], "dismissed": [["a", 3], ["b", None]]}
    page = {"draft": number, "text": draft.replace("whilst", "while", 1), "at": 150, "cards": True, **decisions}
    answer("live", page, {**LIVE, "cards": [CARD], "advice": None})
    answer("live", {**page, "cards": False}, {**LIVE, "cards": list, "advice": ADVICE})
    answer("everything", page, {"count": int, "changes": [CHANGE]})
    answer("models", page, {"cards": list, "notes": list})
    option = {"preview": [[str]], "changes": [CHANGE], "review": bool}
    answer("alternatives", {**page, "text": draft, "at": 5}, {"sentence": str, "options": [option], "notes": list})
    answer("judge", page, {**FINAL, "before": VERDICT, "cautions": list, "left": list})
    answer("deepen", page, {**FINAL, "informed": str, "unmasking": {"summary": str, "writer": list, "others": list}})
    answer(
        "outcome", page, {"diff": [[str]], "changes": int, "copy": str, "file": str, "removed": list, "dropped": list}
    )
    assert editor.post("download", page).content.decode() == page["text"]
    first, *_ = editor.post("everything", page).text.splitlines()
    assert fits(json.loads(first), {"progress": {"stage": str, "done": int, "total": int}})


@pytest.mark.parametrize(
    "wrong", [{"Authorization": "Bearer wrong"}, {"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}]
)
def test_each_needs_the_token_the_host_and_the_origin(caller, wrong):
    editor = caller(Session())
    assert {f"/api/{route}" for route in ROUTES} <= {route.path for route in editor.app.routes}
    for route in ROUTES:
        assert editor.client.post(f"/api/{route}", headers={**editor.headers, **wrong}).status_code == 403
