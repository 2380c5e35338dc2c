"""Slack's export: a file of messages for each channel and day, and a list of members."""

import re
from typing import Any

from whilst.formats.chats.messages import BOT, SYSTEM, Messages, moment
from whilst.formats.source import Collection

_TYPED = {None, "", "thread_broadcast", "reply_broadcast", "me_message", "file_share"}
_REFERENCE = re.compile(r" ?<[@#!][^<>]*>[:,]?|<(\w+:[^<>|\s]+)(?:\|([^<>]*))?>")
_UPLOAD = re.compile(r"\A<@[^<>]*> (?:uploaded|shared) a file: <[^<>]*>(?: and commented: )?")


def is_message(entry: dict[str, Any]) -> bool:
    return "ts" in entry and ("type" in entry or "user" in entry)


def is_member(entry: dict[str, Any]) -> bool:
    """Channels have ids and names too, but their ids start with another letter."""
    return str(entry.get("id"))[:1] in ("U", "W") and not {"name", "real_name", "profile"}.isdisjoint(entry)


def messages(entries: list[dict[str, Any]]) -> Collection:
    found = Messages()
    for entry in entries:
        user, subtype = entry.get("user"), entry.get("subtype")
        if entry.get("bot_id") or subtype == "bot_message" or user == "USLACKBOT":
            found.skip(BOT)
        elif subtype not in _TYPED or entry.get("type", "message") != "message" or not user:
            found.skip(SYSTEM)
        else:
            if profile := entry.get("user_profile"):
                found.introduce(f"slack:{user}", map(profile.get, ("real_name", "display_name", "name")))
            found.add(f"slack:{user}", _plain(entry.get("text") or ""), moment(entry.get("ts")))
    return found.finish()


def members(entries: list[dict[str, Any]]) -> Collection:
    found = Messages()
    for entry in entries:
        profile = entry.get("profile") or {}
        names = entry.get("real_name"), profile.get("real_name"), profile.get("display_name"), entry.get("name")
        bot = bool(entry.get("is_bot") or entry.get("is_workflow_bot"))
        found.introduce(f"slack:{entry.get('id')}", (*names, profile.get("email")), bot=bot)
    return found.finish()


def _plain(text: str) -> str:
    """A link keeps the words that it was put on. Slack escapes only three characters."""
    text = _REFERENCE.sub(lambda link: link[2] or link[1] or "", _UPLOAD.sub("", text))
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
