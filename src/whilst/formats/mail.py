"""Mail: single messages in Internet, Apple or Outlook form, and mailboxes."""

import mmap
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from email.utils import mktime_tz, parsedate_tz

from whilst.formats import limits, mail_html
from whilst.formats.automation import declares_automation, looks_automated
from whilst.formats.builder import AUTHOR_FIELD, METADATA
from whilst.formats.kinds import HEAD, starts_mailbox
from whilst.formats.limits import Unreadable
from whilst.formats.mime import Part, decoded
from whilst.formats.plain import decode
from whilst.formats.replies import own_words, words_and_signature
from whilst.formats.senders import sender_of
from whilst.formats.source import Buffer, Collection, Record, Source
from whilst.progress import Progress
from whilst.text.document import Document, Trace

_TELLING = ("To", "Cc", "Date", "Subject", "Message-ID", "X-Mailer", "User-Agent", "X-Originating-IP", "Received")
_INSERTED = re.compile(r"<(?:mailto:|https?://)[^<>\s]*>(?<=\S)|\[(?:cid|image):[^\[\]\n]*\]")
_BYTE_COUNT = re.compile(rb"\d+[ \t]*\r?\n")
_APPLE_FLAGS = re.compile(rb"<key>flags</key>\s*<integer>(\d{1,20})<")
_DELETED = {"x-mozilla-status": 0x8, "x-mozilla-status2": 0x200000}
"""Thunderbird keeps deleted mail until a folder is compacted."""
_TRASHED_IN_MAILDIR = re.compile(r"[:;!]2,[A-Z]*T[A-Za-z]*$")
_SMTP_ADDRESSES = (0x5D02, 0x5D01)
"""Outlook's properties for the author's and the sender's Internet address."""
_BATCH = 200


@dataclass(frozen=True, slots=True)
class _Mail:
    headers: Mapping[str, str]
    time: float | None
    body: Callable[[Callable[[str], str]], str]
    """Given a way to read HTML. It is called only if the headers say that a person wrote the mail."""
    deleted: bool = False


def read(source: Source) -> Document:
    """One message as a draft: its sender's own words."""
    mail = _single(source.data)
    shown = {name: decoded(value) or value for name, value in mail.headers.items()}
    traces = [Trace(AUTHOR_FIELD, f"From: {shown['from']}")] if shown.get("from") else []
    traces += [Trace(METADATA, f"{name}: {shown[name.lower()]}") for name in _TELLING if name.lower() in shown]
    dropped = ("the mail's headers and attachments, and any quoted mail, signature or disclaimer",)
    text = own_words(_INSERTED.sub("", mail.body(mail_html.thoroughly)))
    return replace(Document.from_text(text + "\n"), traces=tuple(traces), dropped=dropped)


def collect(kind: str, name: str, data: Buffer, progress: Progress) -> Collection:
    if kind == "mbox":
        outcomes = list(_mailbox(data, progress))
    else:
        outcomes = ["it was deleted" if _TRASHED_IN_MAILDIR.search(name) else _record(_single(data[:]))]
    mails = [outcome for outcome in outcomes if isinstance(outcome, Record)]
    programs = tuple(mail.author for mail in mails if not mail.text)
    reasons = [outcome for outcome in outcomes if isinstance(outcome, str)]
    reasons += ["it is an automatic reply or a newsletter"] * len(programs)
    return Collection(tuple(mail for mail in mails if mail.text), tuple(f"mails: {why}" for why in reasons), programs)


def _mailbox(data: Buffer, progress: Progress) -> Iterator[Record | str]:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\n" not in data[:HEAD]:
        limits.check_size(len(data), limits.FILE_BYTES)
        data = _as_sent(data[:])
    start = _next_mail(data, 0)
    if start == len(data) and data[:HEAD].strip():
        raise Unreadable("it is not a mailbox: no mail in it starts with a From line")
    count = 0
    while start < len(data):
        end = _next_mail(data, start + 1)
        if count % _BATCH == 0:
            progress("Reading mail", start // 1000, len(data) // 1000 + 1)
            if isinstance(data, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
                data.madvise(mmap.MADV_DONTNEED)  # Pages that were read would otherwise count as memory in use.
        try:
            limits.check_size(end - start, limits.FILE_BYTES)
            outcome = _record(_internet(data[start:end]))
        except Unreadable as cause:
            outcome = str(cause)
        except Exception:  # Whatever is wrong with one mail, the others are still good.
            outcome = "it is damaged"
        yield outcome
        start, count = end, count + 1


def _next_mail(data: Buffer, start: int) -> int:
    """The standard library's reader needs a path, and splits at every "From " that a careless export left in a body."""
    if not start and starts_mailbox(data[:HEAD]):
        return 0
    while (start := data.find(b"\nFrom ", start) + 1) > 0:
        if starts_mailbox(data[start : start + HEAD]):
            return start
    return len(data)


def _record(mail: _Mail) -> Record | str:
    """The mail's own words, or why there are none."""
    headers = {name: value.lower() for name, value in mail.headers.items()}
    if mail.deleted or _is_deleted(headers):
        return "it was deleted"
    if "spam" in headers.get("x-gmail-labels", "").split(","):
        return "it is spam"
    name, address = sender_of(mail.headers)
    if not (author := address or name):
        return "it names no sender"
    if declares_automation(headers):
        return Record(author, "")
    text, signature = words_and_signature(_INSERTED.sub("", mail.body(mail_html.quickly)))
    if not text:
        return "it has no words of the sender's own"
    return Record(author, text, name, mail.time, "mail", looks_automated(author, headers), signature)


def _is_deleted(headers: Mapping[str, str]) -> bool:
    flags = ((headers.get(name, ""), bit) for name, bit in _DELETED.items())
    flagged = any(re.fullmatch("[0-9a-f]{1,8}", value) and int(value, 16) & bit for value, bit in flags)
    return flagged or bool(re.fullmatch("[aft]*d[aft]*", headers.get("x-status", "")))


def _single(data: bytes) -> _Mail:
    if data.startswith(b"\xd0\xcf"):
        return _outlook(data)
    data = _as_sent(data)
    return _apple(data[count.end() :]) if (count := _BYTE_COUNT.match(data)) else _internet(data)


def _as_sent(data: bytes) -> bytes:
    """Undoes what saving a mail from a text editor does to it."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data)[0].encode()
    return (data if b"\n" in data[:HEAD] else data.replace(b"\r", b"\n")).removeprefix(b"\xef\xbb\xbf").lstrip()


def _internet(data: bytes) -> _Mail:
    message = Part(data.removeprefix(b"\xef\xbb\xbf").lstrip())
    if not (headers := message.headers()):
        raise Unreadable("it is not a mail: it has no headers")
    return _Mail(headers, _time(headers.get("date", "")), message.text)


def _apple(data: bytes) -> _Mail:
    """An .emlx file ends in a property list. The byte count before the mail goes wrong when line endings change."""
    if (end := data.rfind(b"<plist")) < 0 or not data.rstrip().endswith(b"</plist>"):
        return _internet(data)
    flags = _APPLE_FLAGS.search(data, end)
    declaration = data.rfind(b"<?xml", max(end - 300, 0), end)
    return replace(
        _internet(data[: end if declaration < 0 else declaration]), deleted=bool(flags and int(flags[1]) & 2)
    )


def _outlook(data: bytes) -> _Mail:
    from oxmsg import Message

    message = Message.load(data)
    headers = {name.lower(): " ".join(str(value).split()) for name, value in message.message_headers.items()}
    headers["from"] = " ".join((message.sender or "").split())
    name, address = sender_of(headers)
    if not address and (smtp := next(filter(None, map(message.properties.str_prop_value, _SMTP_ADDRESSES)), None)):
        headers["from"] = f'"{name}" <{smtp.strip(chr(0))}>'
    time = message.sent_date.timestamp() if message.sent_date else None
    return _Mail(headers, time, lambda from_html: message.body or from_html(message.html_body or ""))


def _time(date: str) -> float | None:
    try:
        parts = parsedate_tz(date)
        return mktime_tz(parts) if parts and 1900 < parts[0] < 3000 else None
    except (ValueError, OverflowError, IndexError):
        return None
