"""The local editor: a page in `static/`, and the server on loopback that it talks to."""
