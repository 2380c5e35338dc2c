"""Telegram Desktop's exports, of one chat or of an account, as JSON or as web pages."""

import re
from typing import Any

from whilst.formats.chats.messages import BOT, FORWARDED, SYSTEM, Messages, moment
from whilst.formats.source import Collection

_NOT_PROSE = {"blockquote", "code", "pre", "mention", "mention_name", "bot_command", "link"}
_TELEGRAM_ITSELF = "telegram:777000"
_BOT_NAME = re.compile(r"(?:[\s_]bot|Bot)$")
"""Exports don't mark the bots in a group."""
_PAGE_TIME = re.compile(r"(\d\d)\.(\d\d)\.(\d{4}) ([\d:]+)(?: (?:UTC|GMT)([+-]\d\d:\d\d))?")


def is_export(top: dict[str, Any]) -> bool:
    if isinstance(messages := top.get("messages"), list):
        return all(isinstance(entry, dict) and "date" in entry and "type" in entry for entry in messages[:1])
    return any(isinstance(top.get(key), dict) and "list" in top[key] for key in ("chats", "left_chats"))


def export(top: dict[str, Any]) -> Collection:
    found = Messages()
    for chat in [top, *(chat for key in ("chats", "left_chats") for chat in top.get(key, {}).get("list", ()))]:
        bot = _account(chat.get("id")) if chat.get("type") == "bot_chat" else None
        for entry in chat.get("messages", ()):
            if entry.get("type") != "message" or not (entry.get("from_id") or entry.get("from")):
                found.skip(SYSTEM)
            elif "forwarded_from" in entry or "saved_from" in entry:
                found.skip(FORWARDED)
            elif entry.get("via_bot"):
                found.skip(BOT)
            else:
                # A channel's post may be signed.
                name = entry.get("author") or entry.get("from")
                account = _account(entry.get("author") or entry.get("from_id") or name)
                found.introduce(account, [name], bot=account in (bot, _TELEGRAM_ITSELF))
                time = moment(entry.get("date_unixtime") or entry.get("date"))
                automated = "inline_bot_buttons" in entry or bool(_BOT_NAME.search(name or ""))
                found.add(account, _plain(entry.get("text") or ""), time, automated=automated)
    owner = top.get("personal_information", {}).get("user_id")
    return found.finish(owner=_account(owner) if owner else None)


def page(markup: str) -> Collection:
    """A message that follows another by the same sender doesn't repeat the name."""
    from lxml import etree

    root = etree.fromstring(markup.encode("utf-8", "replace"), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    found, sender = Messages(), ""
    for message in root.xpath("//div[starts-with(@class, 'message ')]"):
        parts = {part.get("class"): part for part in message.iterfind("div[@class='body']/div")}
        via_bot = False
        if (name := parts.get("from_name")) is not None:
            sender, via_bot = " ".join((name.text or "").split()), "via @" in "".join(name.itertext())
            sender = sender.partition(" via @")[0]
        if "forwarded body" in parts:
            found.skip(FORWARDED)
        elif via_bot:
            found.skip(BOT)
        elif not sender or (text := parts.get("text")) is None:
            found.skip(SYSTEM)
        else:
            etree.strip_elements(text, "blockquote", "pre", "code", with_tail=False)
            for line_break in text.iter("br"):
                line_break.tail = f"\n{line_break.tail or ''}"
            date = parts.get("pull_right date details")
            stamp = _PAGE_TIME.match("" if date is None else date.get("title", ""))
            time = moment(stamp.expand(r"\3-\2-\1T\4\5")) if stamp else None
            found.add(sender, "".join(text.itertext()).strip(), time, automated=bool(_BOT_NAME.search(sender)))
    return found.finish()


def _account(identifier: object) -> str:
    return f"telegram:{str(identifier).removeprefix('user')}"


def _plain(text: str | list[Any]) -> str:
    if isinstance(text, str):
        return text
    pieces = ({"text": piece} if isinstance(piece, str) else piece for piece in text)
    return "".join(piece.get("text", "") for piece in pieces if piece.get("type") not in _NOT_PROSE)
