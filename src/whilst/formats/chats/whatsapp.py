"""WhatsApp's text export, from iOS and Android.

Android's notices have no sender. iOS gives them one, and puts a left-to-right mark before whatever it wrote itself.
Both hold in any language. The phrases in whatsapp.toml are for Android's placeholders, and for files that have
lost the marks.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from whilst.formats.chats.messages import BOT, SYSTEM, Messages
from whilst.formats.chats.stamps import STAMP, times
from whilst.formats.limits import Unreadable
from whilst.formats.source import Collection

_MARK = "\u200e"
_DIRECTION = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]")
_EXPORT_NAME = re.compile(r"(?:^|[/\\])(?:_chat[ (\d)]*|WhatsApp Chat (?:with|-) [^/\\]*)\.txt$")
_SENDER = re.compile(r"([^:：]{1,80})(?::(?:\s|$)|：)")
_QUOTE_MARK = re.compile('["“”„«»]')
_MENTION = re.compile(" ?@\u2068[^\u2069\n]{0,80}\u2069")
_PASTED = re.compile(r"\[[\d./-]{3,10},? \d{1,2}[:.]\d\d[^\]\n]{0,12}\] [^:\n]{1,60}: ")
_FILE = r"[^\n<>:]{1,200}\.[A-Za-z]\w{1,4}"
_ATTACHED = re.compile(rf"<[^<>:\n]{{3,25}}: ?({_FILE})>|\A({_FILE}) (?:\([^()\n]{{3,30}}\)|<\w+>)$(?:\n\2$)?", re.M)
_IN_BRACKETS = re.compile(r"\A<[^\W\d_][^<>@/\n]{3,60}>$| <[^\W\d_]+(?: [^\W\d_]+){1,6}\.?>\Z", re.MULTILINE)
"""`<Media omitted>` and `<This message was edited>`."""
PHRASES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_ENCRYPTION = re.compile("|".join(own["encryption"] for own in PHRASES.values() if "encryption" in own))
_PLACEHOLDER = re.compile(rf"(?:{'|'.join(one for own in PHRASES.values() for one in own['placeholders'])})\.?")
_ACTION = re.compile(rf" (?:{'|'.join(one for own in PHRASES.values() for one in own.get('actions', ()))})\.?$")
_BOTS = {"Meta AI", "WhatsApp"}
_NOTICE_LENGTH = 200
_POLL_LENGTH = 2_000
_TITLE_LINES = 5
_NAME_WORDS = 8


class _Message(NamedTuple):
    stamp: str
    ios: bool
    sender: str
    lines: list[str]


def recognises(name: str, start: str) -> bool:
    """Whether a text that starts so is an export. Unless its name says so, a dated line or two are not enough."""
    hinted = "chat" in (lower := name.lower()) or "whatsapp" in lower
    if hinted and _EXPORT_NAME.search(name):
        return True
    named = hinted and "whatsapp" in Path(lower).name
    lines = _plain(start).strip().split("\n", _TITLE_LINES)[:_TITLE_LINES]
    opening = [bool(STAMP.match(line.lstrip())) for line in "\n".join(lines).splitlines()[:_TITLE_LINES]]
    if not named and not any(opening):
        return False
    dated = list(_messages(start))
    senders = sum(bool(message.sender) for message in dated)
    if named or not senders:
        return bool(senders)
    return len(dated) > 1 if opening[0] else senders > 2


def collect(text: str) -> Collection:
    if not (messages := list(_messages(text))):
        raise Unreadable("it is named as a WhatsApp export, but no line in it starts with a date and a time")
    marked = _MARK in text
    sent, guessed = times([message.stamp for message in messages])
    found, group = Messages(), None if marked else _group(messages)
    attachments: set[str] = set()
    for message, time in zip(messages, sent, strict=True):
        body = _plain("\n".join(message.lines)).strip()
        attachments.update(first or second for first, second in _ATTACHED.findall(body))
        if message.sender in _BOTS:
            found.skip(BOT)
        elif message.sender in ("", group) or _is_notice(message, body, marked) or not (typed := _typed(message)):
            found.skip(SYSTEM)
        else:
            found.add(message.sender, typed, time)
    return replace(found.finish(), attachments=frozenset(attachments), guessed_dates=guessed)


def _messages(text: str) -> Iterator[_Message]:
    """Each is given when it starts, and its further lines are added as they come."""
    lines: list[str] = []
    for line in re.split(r"\r\n?|\n", text):
        plain = _plain(line).lstrip()
        if not (stamp := STAMP.match(plain)):
            lines.append(line)
            continue
        named = _SENDER.match(plain, stamp.end())
        if named and _is_a_name(named[1]):
            sender = " ".join(named[1].split()).removeprefix("~").strip()
            colons = len(re.findall("[:：]", plain[: named.end()]))
            lines = [re.split("[:：]", line, maxsplit=colons)[-1].lstrip(" ")]
        else:
            sender, lines = "", []
        yield _Message(stamp["stamp"], bool(stamp["open"]), sender, lines)


def _is_a_name(sender: str) -> bool:
    """A notice can have a colon in it too, as when it quotes a group's name."""
    balanced = len(_QUOTE_MARK.findall(sender)) % 2 == 0
    return balanced and len(sender.split()) <= _NAME_WORDS and not _ACTION.search(sender)


def _group(messages: list[_Message]) -> str | None:
    """iOS sends a group's notices in its name, but those of a chat between two in the other person's."""
    senders = {message.sender for message in messages}
    first = messages[0].sender
    opening, *rest = (_plain("\n".join(message.lines)).strip() for message in messages if message.sender == first)
    actors = ("You ", "~", *(f"{sender} " for sender in senders if sender != first))
    of_others = all(text.startswith(actors) and "\n" not in text for text in rest)
    return first if len(senders) > 2 and _ENCRYPTION.match(opening) and of_others else None


def _is_notice(message: _Message, body: str, marked: bool) -> bool:
    if len(body) < _POLL_LENGTH and (_ENCRYPTION.match(body) or _PLACEHOLDER.fullmatch(body)):
        return True
    if marked or not message.ios or len(body) > _NOTICE_LENGTH or not (action := _ACTION.search(body)):
        return False
    actor = body[: action.start()].lstrip("~ \u202f")
    return actor in (message.sender, "You") or (actor.istitle() and "group" in action[0])


def _typed(message: _Message) -> str:
    """A caption stays when its picture goes."""
    text = _MENTION.sub("", "\n".join(message.lines))
    if message.ios and _MARK in text and not text.startswith(f"{_MARK}<"):
        before, _, after = text.partition(_MARK)
        if not before.strip() or re.fullmatch(rf"{_FILE}(?: •)? ?", before):
            return ""
        text = before if len(after.strip()) < _NOTICE_LENGTH / 2 and "\n" not in after.strip() else text
    text = _IN_BRACKETS.sub("", _ATTACHED.sub("", _plain(text).strip()))
    return "\n".join(line for line in text.split("\n") if not _PASTED.match(line)).strip()


def _plain(text: str) -> str:
    return text if text.isascii() else _DIRECTION.sub("", text)
