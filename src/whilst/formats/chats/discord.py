"""Discord: a channel as DiscordChatExporter or the API gives it, and the package of one's own data."""

import re
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

from whilst.formats.chats.messages import BOT, SYSTEM, Messages, moment
from whilst.formats.source import Collection

_TYPED = {"Default", "Reply", "0", "19"}
_REFERENCE = re.compile(r" ?<(?:@[!&]?|#|a?:\w+:|t:|/[\w -]+:)\d+(?::\w)?>[:,]?|<(https?://[^<>\s]+)>")
_MASKED_LINK = re.compile(r"\[([^\[\]\n]+)\]\(<?https?://[^()\s]+\)")
_NOTICE = re.compile(
    r"(?:Joined the server|Pinned a message|Started a (?:thread|call that lasted .*)|Changed the channel icon"
    r"|(?:Added|Removed) .{1,40} (?:to|from) the group|(?:Added|Removed) a recipient|Left the group)\."
    r"|Changed the channel name[.:].*"
)
"""A table doesn't say which messages are the system's."""


def is_message(entry: Mapping[str, Any]) -> bool:
    return isinstance(entry.get("author"), dict) and "content" in entry and "timestamp" in entry


def is_own_message(columns: Iterable[str]) -> bool:
    return {"ID", "Timestamp", "Contents"} <= set(columns)


def is_table(columns: Iterable[str]) -> bool:
    return {"AuthorID", "Author", "Date", "Content"} <= set(columns)


def is_account(top: Mapping[str, Any]) -> bool:
    return "username" in top and "id" in top


def channel(entries: list[dict[str, Any]]) -> Collection:
    found = Messages()
    for entry in entries:
        author = entry.get("author") or {}
        if author.get("isBot") or author.get("bot") or entry.get("webhook_id"):
            found.skip(BOT)
        elif str(entry.get("type", 0)) not in _TYPED or not (names := _names(author)):
            found.skip(SYSTEM)
        else:
            found.introduce(account := f"discord:{author.get('id') or names[-1]}", names)
            text = entry.get("content") or ""
            for mentioned in entry.get("mentions") or ():
                for name in _names(mentioned):
                    text = text.replace(f"@{name}", "<@0>")
            found.add(account, _plain(text), moment(entry.get("timestamp")))
    return found.finish()


def table(rows: Iterable[Mapping[str, str]]) -> Collection:
    found = Messages()
    for row in rows:
        if _NOTICE.fullmatch(row["Content"]):
            found.skip(SYSTEM)
        else:
            found.introduce(account := f"discord:{row['AuthorID']}", [row["Author"]])
            found.add(account, _plain(row["Content"]), moment(row["Date"]))
    return found.finish()


def own_messages(name: str, rows: Iterable[Mapping[str, Any]]) -> Collection:
    """They name no sender. PACKAGE/messages/CHANNEL/messages.json is by whoever PACKAGE/account/user.json names."""
    found, holder = Messages(), _holder(PurePath(name).parent.parent.parent)
    found.introduce(holder, ["me"])
    for row in rows:
        found.add(holder, _plain(row.get("Contents") or ""), moment(row.get("Timestamp")))
    return found.finish(owner=holder)


def account(name: str, top: Mapping[str, Any]) -> Collection:
    found = Messages()
    found.introduce(_holder(PurePath(name).parent.parent), [*_names(top), top.get("email")])
    return found.finish()


def _holder(package: PurePath) -> str:
    return f"discord:{package.name or 'me'}"


def _names(user: Mapping[str, Any]) -> list[str]:
    return [name for key in ("nickname", "global_name", "name", "username") if (name := user.get(key))]


def _plain(text: str) -> str:
    return _REFERENCE.sub(r"\1", _MASKED_LINK.sub(r"\1", text))
