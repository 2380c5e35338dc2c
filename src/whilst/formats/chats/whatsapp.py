"""WhatsApp's text export, from iOS and Android.

Android's notices have no sender. iOS gives them one, and puts a left-to-right mark before whatever it wrote itself.
Both hold in any language. The phrases below are for placeholders on Android, and for files that have lost the marks.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from whilst.formats.chats.messages import BOT, SYSTEM, Messages
from whilst.formats.chats.stamps import STAMP, times
from whilst.formats.source import Collection

_MARK = "\u200e"
_DIRECTION = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]")
_NAMED = re.compile(r"(?i)(?:whatsapp[^/\\]*|(?:^|[/\\])_chat[^/\\]*)$")
_SENDER = re.compile(r"([^:：]{1,80})(?::(?:\s|$)|：)")
_QUOTE_MARK = re.compile('["“”„«»]')
_MENTION = re.compile(" ?@\u2068[^\u2069\n]{0,80}\u2069")
_PASTED = re.compile(r"\[[\d./-]{3,10},? \d{1,2}[:.]\d\d[^\]\n]{0,12}\] [^:\n]{1,60}: ")
_FILE = r"[^\n<>:]{1,200}\.[A-Za-z]\w{1,4}"
_ATTACHED = re.compile(rf"<[^<>:\n]{{3,25}}: ?({_FILE})>|\A({_FILE}) (?:\([^()\n]{{3,30}}\)|<\w+>)$(?:\n\2$)?", re.M)
_IN_BRACKETS = re.compile(r"\A<[^\W\d_][^<>@/\n]{3,60}>$| <[^\W\d_]+(?: [^\W\d_]+){1,6}\.?>\Z", re.MULTILINE)
"""`<Media omitted>` and `<This message was edited>`."""
_ENCRYPTION = re.compile(
    r"(?:Messages (?:and calls|to this|you send)|Nachrichten und Anrufe|Los mensajes y|Les messages et|I messaggi e"
    r"|As mensagens e|Berichten en|Сообщения и звонки).{0,80}(?:end-to-end|Ende-zu-Ende|extremo|bout en|ponta|сквозн)"
)
_PLACEHOLDER = re.compile(
    r"(?:null|(?:.* • .*)?(?:image|video|audio|sticker|GIF|document|Contact card|video note) omitted"
    r"|(?:Bild|Video|Audio|Sticker|GIF|Dokument) weggelassen|(?:imagen|video|audio|sticker|GIF|documento) omitid[oa]"
    r"|(?:image|vidéo|audio|sticker|GIF|document) (?:absente?|omise?|retirée?)|(?:imagem|vídeo|áudio) ocultad[oa]"
    r"|(?:This message was|You) deleted(?: this message)?(?: (?:by|as) admin.*)?|Diese Nachricht wurde gelöscht"
    r"|Du hast diese Nachricht gelöscht|Se eliminó este mensaje|Eliminaste este mensaje|Este mensaje fue eliminado"
    r"|Ce message a été supprimé|Vous avez supprimé ce message|Questo messaggio è stato eliminato"
    r"|Hai eliminato questo messaggio|Mensagem apagada|(?:Essa|Esta) mensagem foi apagada|Você apagou esta mensagem"
    r"|Dit bericht is verwijderd|(?:U hebt|Je hebt) dit bericht verwijderd|Данное сообщение удалено"
    r"|Вы удалили данное сообщение|Waiting for this message(?:\. .*)?|live location shared|\w+ ?: https://maps\.\S+"
    r"|(?:Missed|Silenced) (?:group )?(?:voice|video) call(?:[.,] .*)?|(?:Voice|Video) call[.,] (?:\d.*|No answer)"
    r"|Verpasster (?:Sprach|Video)anruf|Llamada perdida|Appel (?:vocal|vidéo) manqué"
    r"|[^\W\d_]{4,12} ?:\n(?s:.*)\n[^\W\d_]{4,12} ?: .* \(\d+ \w+\)|(?:POLL|EVENT):(?s:.*))\.?"
)
_ACTION = re.compile(
    r" (?:(?:created (?:this |the )?group|joined using |changed (?:the|this) (?:group|subject|settings)"
    r"|changed their phone number|pinned a message|turned (?:on|off) disappearing|deleted this group).*"
    r"|left|joined|was added|is a contact\.?|(?:added|removed) (?:you|[~+A-Z][^.!?]{0,100}))$"
)
_BOTS = {"Meta AI", "WhatsApp"}
_NOTICE_LENGTH = 200


class _Message(NamedTuple):
    stamp: str
    ios: bool
    sender: str
    lines: list[str]


def recognises(name: str, start: str) -> bool:
    """Whether a text that starts so is an export. Unless its name says so, one dated line is not enough."""
    dated = list(_messages(start))
    if _NAMED.search(name):
        return bool(dated)
    return len(dated) > 1 and any(one.sender for one in dated) and bool(STAMP.match(_plain(start[:200]).lstrip()))


def collect(text: str) -> Collection:
    messages = list(_messages(text))
    sent, guessed = times([message.stamp for message in messages])
    found, group = Messages(), _group(messages)
    attachments: set[str] = set()
    for message, time in zip(messages, sent, strict=True):
        body = _plain("\n".join(message.lines)).strip()
        attachments.update(first or second for first, second in _ATTACHED.findall(body))
        if message.sender in _BOTS:
            found.skip(BOT)
        elif message.sender in ("", group) or _is_notice(message.sender, body) or not (typed := _typed(message)):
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
        # A notice can quote a group's name, and that can hold a colon.
        if named and len(_QUOTE_MARK.findall(named[1])) % 2 == 0 and not _ACTION.search(named[1]):
            sender = " ".join(named[1].split()).removeprefix("~").strip()
            colons = len(re.findall("[:：]", plain[: named.end()]))
            lines = [re.split("[:：]", line, maxsplit=colons)[-1].lstrip(" ")]
        else:
            sender, lines = "", []
        yield _Message(stamp["stamp"], bool(stamp["open"]), sender, lines)


def _group(messages: list[_Message]) -> str | None:
    """iOS sends a group's notices in its name, but those of a chat between two in the other person's."""
    said: dict[str, list[list[str]]] = defaultdict(list)
    for message in messages:
        said[message.sender].append(message.lines)
    said.pop("", None)
    first = next(iter(said), "")
    if len(said) > 2 and _ENCRYPTION.match(_plain(said[first][0][0])):
        rest = [_plain("\n".join(lines)).strip() for lines in said[first][1:]]
        if all(len(text) < _NOTICE_LENGTH and "\n" not in text for text in rest):
            return first
    return None


def _is_notice(sender: str, body: str) -> bool:
    if _ENCRYPTION.match(body) or _PLACEHOLDER.fullmatch(body):
        return True
    actor = body.lstrip("~ \u202f")
    return any(actor.startswith(name) and _ACTION.match(actor, len(name)) for name in (sender, "You"))


def _typed(message: _Message) -> str:
    """A caption stays when its picture goes."""
    text = _MENTION.sub("", "\n".join(message.lines))
    if message.ios and _MARK in text:
        before, _, after = text.partition(_MARK)
        if not before.strip() or re.fullmatch(rf"{_FILE}(?: •)? ?", before):
            return ""
        text = before if len(after.strip()) < _NOTICE_LENGTH / 2 and "\n" not in after.strip() else text
    text = _IN_BRACKETS.sub("", _ATTACHED.sub("", _plain(text).strip()))
    return "\n".join(line for line in text.split("\n") if not _PASTED.match(line)).strip()


def _plain(text: str) -> str:
    return text if text.isascii() else _DIRECTION.sub("", text)
