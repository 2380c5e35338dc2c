"""Mail: single messages in Internet or Outlook form, and mailboxes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from email import message_from_bytes
from email.header import decode_header
from email.message import Message
from email.utils import mktime_tz, parseaddr, parsedate_tz
from itertools import pairwise

from whilst.formats.automation import declares_automation, looks_automated
from whilst.formats.builder import AUTHOR_FIELD, METADATA, Builder
from whilst.formats.limits import Unreadable
from whilst.formats.plain import decode
from whilst.formats.replies import own_words, words_and_signature
from whilst.formats.source import Buffer, Collection, Record, Source
from whilst.progress import Progress
from whilst.text.document import Document, Trace

_ENVELOPE = re.compile(rb"From [^\n]*\n(?=[!-9;-~]+:)")
_TELLING = ("To", "Cc", "Date", "Subject", "Message-ID", "X-Mailer", "User-Agent", "X-Originating-IP", "Received")
_INSERTED = re.compile(r"<(?:mailto:|https?://)[^<>\s]*>(?<=\S)|\[(?:cid|image):[^\[\]\n]*\]")


@dataclass(frozen=True, slots=True)
class _Mail:
    headers: Message
    sender: str
    time: float
    body: str


def read(source: Source) -> Document:
    """One message as a draft: its sender's own words."""
    mail = _outlook(source.data) if source.data.startswith(b"\xd0\xcf") else _internet(source.data)
    traces = [Trace(AUTHOR_FIELD, f"From: {mail.sender}")] if mail.sender else []
    traces += [Trace(METADATA, f"{name}: {_header(mail.headers, name)}") for name in _TELLING if name in mail.headers]
    dropped = ("the mail's headers and attachments, and any quoted mail, signature or disclaimer",)
    return replace(Document.from_text(own_words(mail.body) + "\n"), traces=tuple(traces), dropped=dropped)


def collect(kind: str, data: Buffer, progress: Progress) -> Collection:
    if kind != "mbox":
        outcomes = [_record(_outlook(data[:]) if kind == "msg" else _internet(data[:]))]
    else:
        outcomes = list(_mailbox(data, progress))
    mails = [outcome for outcome in outcomes if isinstance(outcome, Record)]
    programs = tuple(mail.author for mail in mails if not mail.text)
    reasons = [outcome for outcome in outcomes if isinstance(outcome, str)]
    reasons += ["it is an automatic reply or a newsletter"] * len(programs)
    return Collection(tuple(mail for mail in mails if mail.text), tuple(f"mails: {why}" for why in reasons), programs)


def _mailbox(data: Buffer, progress: Progress) -> Iterator[Record | str]:
    """The standard library's reader needs a path, and splits at every "From " that a careless export left in a body."""
    starts = [line.start() for line in _ENVELOPE.finditer(data) if _starts_mail(data, line)]
    if not starts and len(data):
        raise Unreadable("it is not a mailbox: no mail in it starts with a From line")
    for done, (start, end) in enumerate(pairwise([*starts, len(data)])):
        if done % 200 == 0:
            progress("Reading mail", done, len(starts))
        try:
            yield _record(_internet(re.sub(rb"\n>(>*From )", rb"\n\1", data[start:end])))
        except Unreadable as cause:
            yield str(cause)
        except (RecursionError, ValueError):
            yield "it is damaged"


def _starts_mail(data: Buffer, line: re.Match[bytes]) -> bool:
    at_line_start = data[max(line.start() - 3, 0) : line.start()].endswith((b"\n", b"\xef\xbb\xbf")) or not line.start()
    return at_line_start and bool(re.search(rb"\d:\d\d|^From \S*\s*$", line[0]))


def _record(mail: _Mail) -> Record | str:
    """The mail's own words, or why there are none."""
    name, address = parseaddr(mail.sender)
    if "@" not in address:
        # Unquoted commas, as in Lee, Ann <ann@example.org>, and Exchange's bare names.
        name, _, address = mail.sender.rstrip("> ").partition("<")
    name = _decoded(name).strip(" \"'")
    if not (author := address.lower().strip() or name):
        return "it names no sender"
    headers = {key.lower(): str(value).lower() for key, value in mail.headers.raw_items()}
    if declares_automation(headers):
        return Record(author, "")
    text, signature = words_and_signature(mail.body)
    if not text:
        return "it has no words of the sender's own"
    return Record(author, text, name, mail.time or None, "mail", looks_automated(author, headers), signature)


def _internet(data: bytes) -> _Mail:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data)[0].encode()
    message = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip())
    if not message.keys():
        raise Unreadable("it is not a mail: it has no headers")
    date = parsedate_tz(str(message.get("Date", "")))
    time = mktime_tz(date) if date and 1900 < date[0] < 3000 else 0
    return _Mail(message, _raw(message, "From"), time, _INSERTED.sub("", _body(message)))


def _outlook(data: bytes) -> _Mail:
    from oxmsg import Message as OutlookMessage

    message = OutlookMessage.load(data)
    headers = Message()
    for name, value in message.message_headers.items():
        headers[name] = value
    body = message.body or _from_html(message.html_body or "")
    time = message.sent_date.timestamp() if message.sent_date else 0
    return _Mail(headers, message.sender or "", time, _INSERTED.sub("", body))


def _body(part: Message) -> str:
    """The plain text if there is any, and never an attachment or an attached mail."""
    kind = part.get_content_type()
    if kind == "multipart/encrypted" or kind.endswith("pkcs7-mime"):
        raise Unreadable("it is encrypted")
    if part.get_content_disposition() == "attachment":
        return ""
    if kind.startswith("multipart/") and part.is_multipart():
        parts = [inner for inner in part.get_payload() if isinstance(inner, Message)]
        if kind != "multipart/alternative":
            return "\n\n".join(filter(None, (_body(inner) for inner in parts if not inner.get_filename())))
        parts.sort(key=lambda inner: inner.get_content_type() != "text/plain")
        return next((text for inner in parts if (text := _body(inner)).strip()), "")
    if kind not in ("text/plain", "text/html") or not isinstance(payload := part.get_payload(decode=True), bytes):
        return ""
    text = re.sub(r"\r\n?", "\n", _text(payload, part.get_content_charset()))
    if "-----BEGIN PGP MESSAGE-----" in text[:200]:
        raise Unreadable("it is encrypted")
    if kind == "text/html":
        return _from_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        space = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        return re.sub(r"(?m)^(?!>|-- $)(.*) \n(?![>\n]|-- $)", rf"\1{space}", re.sub(r"(?m)^ ", "", text))
    return text


def _text(payload: bytes, charset: str | None) -> str:
    """Mail that calls itself ASCII or Latin-1 is often Windows-1252 or UTF-8, so those labels say nothing."""
    if charset not in (None, "us-ascii", "iso-8859-1", "unknown-8bit"):
        try:
            return payload.decode("gb18030" if charset == "gb2312" else str(charset))
        except (LookupError, UnicodeError):
            pass
    return decode(payload)[0]


def _from_html(markup: str) -> str:
    """As plain-text mail would have it, with quotations marked."""
    from whilst.formats.html import add_page

    builder = Builder()
    add_page(builder, markup, mail=True)
    page = builder.finish()
    texts = [page.text[block.runs[0].start : block.runs[-1].end] for block in page.blocks]
    return "\n\n".join(">" if block.kind == "quote" else text for block, text in zip(page.blocks, texts, strict=True))


def _raw(message: Message, name: str) -> str:
    """A header on one line, with its encoded words as they stand."""
    value = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    return " ".join(_text(value.encode("utf-8", "surrogateescape"), None).split())


def _header(message: Message, name: str) -> str:
    return _decoded(_raw(message, name))


def _decoded(value: str) -> str:
    if "=?" not in value:
        return value
    return "".join(_text(part, charset) if isinstance(part, bytes) else part for part, charset in decode_header(value))
