"""Who wrote a mail, where mailing lists and Exchange have put something else in its From line.

Headers are given by their names in lower case.
"""

import re
from collections.abc import Mapping
from email.utils import getaddresses, parseaddr
from typing import NamedTuple

from whilst.formats.automation import looks_automated
from whilst.formats.mime import decoded

_SIMPLE = re.compile(r'(?:"([^"\\]*)"|([^"<>()\\]*)) ?<([^<>\s]+@[^<>\s]+)>|([^<>\s()",]+@[^<>\s()",]+)')
_X500 = re.compile(r"(?i)(?:EX:)?/O=[^<>\"]*|IMCEAEX-[^<>\s\"]*")
_VIA = re.compile(r"(.*?)(?:---)?(?: via | \(via | \[via |@\S+ \[).+")
_ORIGINAL = ("x-original-from", "x-original-sender", "x-original-author", "x-mailfrom")
_FOLDED_IN = re.compile(r"([^@]+?)=(?:40)?([^@=]+\.[a-z]+)@(?:dmarc\..*|.*groups\.io)")
"""As in ann=example.org@groups.io."""
_LONGEST = 1_000


class Sender(NamedTuple):
    name: str
    address: str
    """Empty if the mail gives none that is the sender's own."""


def sender_of(headers: Mapping[str, str]) -> Sender:
    name, address = _parsed(headers.get("from", "")[:_LONGEST])
    via = _VIA.fullmatch(name)
    listed = bool(address) and f"mailto:{address}" in headers.get("list-post", "").lower()
    if via or listed or "x-original-from" in headers:
        short = via[1].strip(" \"'") if via else name
        for header in _ORIGINAL:
            if (original := _parsed(headers.get(header, ""))).address not in ("", address):
                return Sender(original.name or short, original.address)
        # "Ann via Docs <no-reply@…>" is a service's notice, in its own words.
        if "list-post" in headers or (via and not looks_automated(address, headers)):
            return _behind_the_list(headers, short, address)
    if folded := _FOLDED_IN.fullmatch(address):
        return Sender(name, f"{folded[1]}@{folded[2]}")
    if address:
        return Sender(name, address)
    return Sender(name, "") if name else _parsed(headers.get("sender", ""))


def _behind_the_list(headers: Mapping[str, str], name: str, list_address: str) -> Sender:
    """Lists move the writer's address to Reply-To or, if replies go to the list, to Cc."""
    if folded := _FOLDED_IN.fullmatch(list_address):
        return Sender(name, f"{folded[1]}@{folded[2]}")
    lists = f"{list_address} {headers.get('list-post', '')}".lower()
    for header in "reply-to", "cc":
        found = [Sender(_name(shown), own.lower()) for shown, own in getaddresses([headers.get(header, "")])]
        others = [one for one in found if "@" in one.address and one.address not in re.split(r"[\s<>:?]", lists)]
        named = [one for one in others if name in (one.name, one.address.partition("@")[0])]
        if match := named or (others if header == "reply-to" and len(others) == 1 else None):
            return Sender(name, match[0].address)
    return Sender(name, "")


def _parsed(value: str) -> Sender:
    if directory := _X500.search(value):
        shown = _name(value[: directory.start()].rstrip('<["= '))
        alias = re.split(r"(?i)CN=", directory[0])[-1].partition("@")[0].strip("] ")
        return Sender(shown or re.sub(r"(?i)^[0-9a-f]{32}-", "", alias).lower(), "")
    if simple := _SIMPLE.fullmatch(value):
        name, address = simple[1] or simple[2] or "", simple[3] or simple[4]
    else:
        # A list's public archive writes ann at example.org (Ann Lee).
        name, address = parseaddr(re.sub(r"^(\S+) at (\S+\.\S+)(?= \(|$)", r"\1@\2", value))
        if "@" not in address or "(via " in value:
            name, _, address = value.rstrip("> ").partition("<")
    address = address.lower().strip().removesuffix(".invalid")
    if "@" not in address and (inner := _SIMPLE.fullmatch(_name(name))) and inner[3]:
        return Sender(_name(inner[1] or inner[2] or ""), inner[3].lower())
    # readpst writes MAILER-DAEMON where Exchange knew no address.
    return Sender(_name(name) or address * ("@" not in address), address * ("@" in address))


def _name(shown: str) -> str:
    return " ".join(decoded(shown).split()).strip(" \"'")
