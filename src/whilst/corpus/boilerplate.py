"""What only a whole mailbox shows not to be a sender's own words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from whilst.formats.source import Record

_TAIL = 25
"""How many lines at the end of a mail a signature and a disclaimer can take."""
_REPEATS = 3
_SIGN_OFF_WORDS = 4
_DISTINCTIVE = 80
"""From this length on, two people don't write the same paragraph by chance."""


def own_records(mails: Sequence[Record]) -> list[Record]:
    """The messages without the lines that end many mails, or paragraphs that someone else sent first."""
    endings: Counter[tuple[str, str]] = Counter()
    for author, text in {(mail.author, mail.text) for mail in mails if mail.medium == "mail"}:
        endings.update({_key(author, line) for line in text.rsplit("\n", _TAIL)[-_TAIL:]})
    texts = [_without_ending(mail, endings) if mail.medium == "mail" else mail.text for mail in mails]
    cuts = [mail.text[len(text) :].strip() for mail, text in zip(mails, texts, strict=True)]
    first: dict[int, Record] = {}
    for index in sorted(range(len(mails)), key=lambda index: mails[index].time or 0):
        mail, kept = mails[index], []
        for paragraph in texts[index].split("\n\n"):
            source = mail
            if len(paragraph) >= _DISTINCTIVE and mail.time and mail.medium != "row":
                source = first.setdefault(hash("".join(paragraph.split())), mail)
            if source.author == mail.author or source.time == mail.time:
                kept.append(paragraph)
        texts[index] = "\n\n".join(kept)
    return [
        mail if text == mail.text else replace(mail, text=text, signature=f"{cut}\n{mail.signature}".strip())
        for mail, text, cut in zip(mails, texts, cuts, strict=True)
    ]


def _key(author: str, line: str) -> tuple[str, str]:
    """A long line is counted over all senders, since they share a disclaimer."""
    line = line.strip()
    return "" if len(line) > _DISTINCTIVE / 2 else author, line


def _without_ending(mail: Record, endings: Counter[tuple[str, str]]) -> str:
    """A sign-off such as "Thanks, Ann" stays: it is typed, and it is style."""
    lines = mail.text.split("\n")
    start = len(lines)
    while start and (not lines[start - 1].strip() or endings[_key(mail.author, lines[start - 1])] >= _REPEATS):
        start -= 1
    if len(lines) - start >= _TAIL - 1 or not start:
        return mail.text  # A text that was sent several times with small changes.
    ending = [at for at in range(start, len(lines)) if lines[at].strip()]
    signed = bool(ending) and lines[ending[0]].rstrip().endswith((",", "!", "."))
    signed = signed and len(lines[ending[0]].split()) <= _SIGN_OFF_WORDS
    if len(ending) <= 1 + signed and all(len(lines[at].split()) <= _SIGN_OFF_WORDS for at in ending):
        return mail.text
    return "\n".join(lines[: ending[0] + 1 if signed else start]).rstrip()
