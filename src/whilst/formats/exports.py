"""JSON files, which only their shape tells apart: exports of chats, and lists of authors and texts."""

import json
from typing import Any

from whilst.formats import tables
from whilst.formats.chats import discord, slack, telegram
from whilst.formats.limits import Unreadable
from whilst.formats.source import Collection


def collect(name: str, text: str) -> Collection:
    try:
        top = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            return tables.json_lines(text)
        raise Unreadable(f"it is cut short or is not JSON, at line {error.lineno:,}") from None
    if isinstance(top, dict):
        if telegram.is_export(top):
            return telegram.export(top)
        if discord.is_account(top):
            return discord.account(name, top)
        top = top.get("messages", [top])
    if isinstance(top, list) and all(isinstance(entry, dict) for entry in top):
        return _entries(name, top) if top else Collection()
    raise Unreadable(tables.NEITHER)


def _entries(name: str, entries: list[dict[str, Any]]) -> Collection:
    if any(map(slack.is_message, entries)):
        return slack.messages(entries)
    if any(map(discord.is_message, entries)):
        return discord.channel(entries)
    if discord.is_own_message(entries[0]):
        return discord.own_messages(name, entries)
    if any(map(slack.is_member, entries)):
        return slack.members(entries)
    return tables.objects(entries)
