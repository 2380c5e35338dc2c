"""A mail's headers and text. Attachments are most of a mailbox, so they are stepped over and never parsed."""

import re
from collections.abc import Callable, Iterator
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from functools import cached_property

from whilst.formats.limits import Unreadable, check_nesting
from whilst.formats.plain import decode

_END_OF_HEADERS = re.compile(rb"\A\r?\n|\n\r?\n|\n(?=--)")
_HEADER = re.compile(rb"^([!-9;-~]+)[ \t]*:[ \t]*(.*(?:\n[ \t].*)*)", re.MULTILINE)
_END_OF_BOUNDARY = re.compile(rb"(--)?[ \t\r]*$", re.MULTILINE)
_ABOUT_CONTENT = (b"content-type", b"content-disposition", b"content-transfer-encoding")
_ESCAPED = re.compile(r"^>From .*(?!.|\n>(?!From ))", re.MULTILINE)


class Part:
    """A mail, or one part of it."""

    def __init__(self, data: bytes) -> None:
        gap = _END_OF_HEADERS.search(data)
        end = gap.end() if gap else len(data)
        # Unlike the standard parser, this goes on past a line that is no header. Of two alike, the first counts.
        fields = list(_HEADER.finditer(data, 0, end))
        self._fields = {field[1].lower(): field[2] for field in reversed(fields)}
        last = fields[-1].end() + 1 if fields else 0
        self._data, self._start = data, last if data[last:end].strip() else end

    def headers(self) -> dict[str, str]:
        """By their names in lower case, each on one line, with its encoded words as they stand."""
        return {name.decode(): _line(value) for name, value in self._fields.items()}

    def text(self, from_html: Callable[[str], str], depth: int = 0) -> str:
        """The plain text if there is any, and never an attachment or an attached mail."""
        check_nesting(depth)
        content = self._content
        kind = content.get_content_type()
        if kind == "multipart/encrypted" or kind.endswith("pkcs7-mime"):
            raise Unreadable("it is encrypted")
        named = depth and "name" in f"{content['content-type']}{content['content-disposition']}".lower()
        if content.get_content_disposition() == "attachment" or (named and content.get_filename()):
            return ""
        if kind == "multipart/alternative":
            parts = sorted(self._parts(), key=lambda part: part._content.get_content_type() != "text/plain")
            return next((text for part in parts if (text := part.text(from_html, depth + 1)).strip()), "")
        if kind.startswith("multipart/") and kind != "multipart/digest":
            return "\n\n".join(filter(None, (part.text(from_html, depth + 1) for part in self._parts())))
        return self._leaf(content, from_html) if kind in ("text/plain", "text/html") else ""

    @cached_property
    def _content(self) -> Message:
        content = Message()
        for name in _ABOUT_CONTENT:
            if name in self._fields:
                content[name.decode()] = self._fields[name].strip().decode("latin-1")
        return content

    def _parts(self) -> Iterator["Part"]:
        data, start = self._data, None
        boundary = b"\n--" + self._content.get_boundary("").encode("latin-1", "replace")
        end = max(self._start - 1, 0)
        while (found := data.find(boundary, end)) >= 0:
            end = found + len(boundary)
            if not (line := _END_OF_BOUNDARY.match(data, end)):
                continue
            if start is not None:
                yield Part(data[start:found].removesuffix(b"\r"))
            if line[1]:
                return
            start = line.end() + 1
        if start is not None:
            yield Part(data[start:])

    def _leaf(self, content: Message, from_html: Callable[[str], str]) -> str:
        content.set_payload(self._data[self._start :].decode("ascii", "surrogateescape"))
        payload = content.get_payload(decode=True)
        assert isinstance(payload, bytes)
        text = _unescaped(_text(payload, content.get_content_charset()).replace("\r\n", "\n").replace("\r", "\n"))
        if "-----BEGIN PGP MESSAGE-----" in text[:200]:
            raise Unreadable("it is encrypted")
        if content.get_content_type() == "text/html":
            return from_html(text)
        if str(content.get_param("format")).lower() == "flowed":
            space = "" if str(content.get_param("delsp")).lower() == "yes" else " "
            return re.sub(r"(?m)^(?!>|-- $)(.*) \n(?![>\n]|-- $)", rf"\1{space}", re.sub(r"(?m)^ ", "", text))
        return text


def decoded(value: str) -> str:
    """A header's encoded words, or an empty string if they are damaged."""
    if "=?" not in value:
        return value
    try:
        parts = decode_header(value)
        return "".join(_text(part, charset) if isinstance(part, bytes) else part for part, charset in parts)
    except (HeaderParseError, Unreadable):
        return ""


def _unescaped(text: str) -> str:
    """Mailboxes put `>` before a line that starts with "From ". Next to quoted lines it is a quotation after all."""

    def own(line: re.Match[str]) -> str:
        before = text[text.rfind("\n", 0, max(line.start() - 1, 0)) + 1 : line.start()]
        return line[0] if before.startswith(">") and not before.startswith(">From ") else line[0][1:]

    return _ESCAPED.sub(own, text) if ">From " in text else text


def _line(value: bytes) -> str:
    return " ".join((value.decode() if value.isascii() else _text(value.replace(b"\0", b""), None)).split())


def _text(payload: bytes, charset: str | None) -> str:
    """Mail that calls itself ASCII or Latin-1 is often Windows-1252 or UTF-8, so those labels say nothing."""
    if charset not in (None, "us-ascii", "iso-8859-1", "unknown-8bit"):
        try:
            return payload.decode("gb18030" if charset == "gb2312" else str(charset))
        except (LookupError, ValueError):
            pass
    return decode(payload)[0]
