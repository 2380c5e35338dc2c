"""Answers for the mock chat server that the `serve` fixture starts."""

import json


def reply(handler, body, status=200, **headers):
    handler.send_response(status)
    for name, value in headers.items():
        handler.send_header(name, value)
    handler.end_headers()
    handler.wfile.write(body)


def saying(content, **more):
    body = json.dumps({"choices": [{"message": {"content": content, **more}}]}).encode()
    return lambda handler: reply(handler, body)
