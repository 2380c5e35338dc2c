"""Gathers a chat's messages, keeping only what each sender typed as their own prose."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from whilst.formats.source import Collection, Record

SYSTEM = "it is a system message, or stands for a picture or file"
BOT = "a bot sent it"
FORWARDED = "it was forwarded"

_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
_QUOTATION = re.compile(r"^>>>(?s:.*)|^>(?![.:_<-]\S?(?:\s|$)).*\n?", re.MULTILINE)
_NOT_WORDS = re.compile(
    r" ?(?:\bhttps?://\S*[^\s.,;:!?)]|(?<![\w@])@[\w.-]*\w[:,]?|(?<![\w:])(?::(?:[a-z][a-z0-9_+-]*|[+-]1|100):)+(?!\w))"
)
"""Addresses of pages, mentions, and emoji that are spelt out."""
_EMPHASIS = re.compile(r"(?<![\w*~|])(\*{1,3}|_{1,2}|~{1,2}|\|\|)([^\s*_~|](?:[^\n*_~|]*[^\s*_~|])?)\1(?![\w*~|])")
_LETTER = re.compile(r"[^\W\d_]")


class Messages:
    """An author is a name, or an account as `service:id` that `introduce` explains, here or in another file."""

    def __init__(self) -> None:
        self._records: list[Record] = []
        self._skipped: list[str] = []
        self._people: dict[str, tuple[str, ...]] = {}
        self._bots: set[str] = set()

    def add(self, author: str, text: str, time: float | None, *, automated: bool = False) -> None:
        if _LETTER.search(text := own_words(text)):
            self._records.append(Record(author, text, "", time, "chat", automated))
        else:
            self.skip("it has no words of the sender's own")

    def skip(self, reason: str) -> None:
        self._skipped.append(f"messages: {reason}")

    def introduce(self, account: str, names: Iterable[object], *, bot: bool = False) -> None:
        """The best name comes first. Exports leave names out, empty or null."""
        if known := [" ".join(name.split()) for name in names if isinstance(name, str) and name.strip()]:
            self._people[account] = tuple(dict.fromkeys(known))
        if bot:
            self._bots.add(account)

    def finish(self, *, owner: str | None = None) -> Collection:
        records, skipped = tuple(self._records), tuple(self._skipped)
        return Collection(records, skipped, people=self._people, bots=frozenset(self._bots), owner=owner)


def own_words(text: str) -> str:
    """Without quoted lines, code, and the marks that the services share for emphasis."""
    text = text.replace("\r\n", "\n")
    if "`" in text:
        text = _CODE.sub("", text)
    if ">" in text:
        text = _QUOTATION.sub("", text)
    if ":" in text or "@" in text:
        text = _NOT_WORDS.sub("", text)
    if "*" in text or "_" in text or "~" in text or "|" in text:
        text = _EMPHASIS.sub(r"\2", text)
    return text.strip()


def moment(stamp: object) -> float | None:
    """Seconds since 1970 from such a number or an ISO date, which is in UTC unless it says otherwise."""
    text = str(stamp).strip()
    if re.fullmatch(r"\d{9,10}(?:\.\d+)?", text):
        return float(text)
    try:
        time = datetime.fromisoformat(text)
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None
