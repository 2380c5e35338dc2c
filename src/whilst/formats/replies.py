"""Finds a mail's own words among quoted replies, forwards, signatures and disclaimers.

Mail programs word these things in every language but lay them out alike, so the rules go by layout first.
"""

import re

from whilst.text.contacts import find_contacts

_QUOTED = re.compile(r"\s{0,4}(?:[>＞]|[A-Z]{2,3}>\s)")
_DATE = re.compile(r"\d[:.h]\d\d\b|\b\d{1,4}[./-]\d{1,2}[./-]\d{2,4}\b|(?<!\d)(?:19|20)\d\d(?!\d)")
_CLOCK = re.compile(r"\d:\d\d")
_ADDRESS = re.compile(r"\w@[\w-]")
_WROTE = re.compile(
    r"\b(?:wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|kirjoitti|napisał|pisze|napsal|írta"
    r"|yazdı|scris|написала?|пишет|έγραψε)\b|写道|寫道|書きました|작성",
    re.IGNORECASE,
)
_OPENS_ATTRIBUTION = re.compile(r"(?:On|Am|Le|El|Em|Il|Op|Den|W dniu|Dne)\s.{0,20}\d")
_RULED = re.compile(r"\s*[-_=*—]{2,}\s*[^\W\d_][^\n]{3,120}?[-_=*—]{2,}\s*|\s*[-_=]{10,}\s*")
_HANDOVER = re.compile(
    r"\W*(?:original (?:message|appointment)|(?:begin )?forwarded (?:message|by\b.*)|reply separator)\W*", re.IGNORECASE
)
_HEADER = re.compile(r"\s*\*?([^\W\d_][^\s:：]{0,14}(?: [^\s:：]{1,10}){0,2})\s?[:：]")
_SENDER = re.compile(
    r"from|von|de|da|van|från|fra|od|от|lähettäjä|kimden|发件人|寄件者|差出人|보낸 사람", re.IGNORECASE
)
_DELIMITER = re.compile(r"--[ \xa0]?")
_DEVICE = re.compile(
    r"(?:sent (?:from|via|with|using) |get outlook for |envoyé de mon |von meinem .* gesendet|enviado desde mi "
    r"|inviato da |verzonden vanaf ).{0,50}",
    re.IGNORECASE,
)
_LEGAL = re.compile(
    r"confidential|privileged|intended (?:recipient|solely|only|for the)|addressee|prohibited|in error|unauthori[sz]ed"
    r"|notify the sender|delete (?:it|this|all|the)|disclaimer|vertraulich|irrtümlich|nicht gestattet|confidentiel"
    r"|destinataire|par erreur|confidencial|destinatario|por error",
    re.IGNORECASE,
)
_ABOUT_THE_MAIL = re.compile(
    r"\b(?:this|diese|ce|este|esta) (?:e-?mail|mail|mess|mensa|comm|transm|electr|nachr|courr)", re.I
)
_LIST_FOOTER = re.compile(
    r"^(?:[-_]{10,}\s+\S+ mailing list(?: -- \S+)?$|-=-=-=-=-=|You received this message because you are subscribed"
    r"|To unsubscribe(?: from this (?:list|group))?[,:] )",
    re.MULTILINE,
)
_SIGNATURE_LINES = 20
_FOOTER_LENGTH = 800
_SHORT_LINE = 60


def own_words(body: str) -> str:
    return words_and_signature(body)[0]


def words_and_signature(body: str) -> tuple[str, str]:
    lines = [line.rstrip("\r") for line in body.split("\n")]
    kept: list[str] = []
    signature: list[str] = []
    into = kept
    for number, line in enumerate(lines):
        if _QUOTED.match(line):
            if number and not _QUOTED.match(lines[number - 1]):
                _drop_attribution(into)
                kept.append("")
            into = kept
        elif (":" in line or "：" in line or line.lstrip()[:1] in "-_=*—") and _hands_over(lines, number):
            if not _quotes_follow(lines, number):
                _drop_lead_in(into, line)
                break
            _drop_lead_in(into, line)
            into = []  # What is left of the header block is skipped.
        elif _DELIMITER.fullmatch(line) and (len(line) == 3 or _is_short_tail(lines, number)):
            into = signature
        else:
            into.append(line)
    text = "\n".join(kept)
    if footer := _LIST_FOOTER.search(text, max(len(text) - _FOOTER_LENGTH, 0)):
        text = text[: footer.start()]
    paragraphs = [part.strip("\n") for part in re.split(r"\n(?:[ \t\xa0]*\n)+", text) if part.strip()]
    paragraphs = _without_footers(paragraphs)
    if len(paragraphs) > 1 and _is_business_card(card := paragraphs[-1].split("\n")):
        paragraphs[-1:] = [card.pop(0)] if card[0].rstrip().endswith(",") else []
        signature[:0] = card
    return "\n\n".join(paragraphs).strip(), "\n".join(signature[:_SIGNATURE_LINES]).strip()


def _hands_over(lines: list[str], number: int) -> bool:
    """Whether someone else's mail starts here."""
    line = lines[number].strip()
    if not line or len(line) > 250:
        return False
    if _HANDOVER.fullmatch(line):
        return True
    if _RULED.fullmatch(line):
        return _is_header_block([line for line in lines[number + 1 : number + 8] if line.strip()], ruled=True)
    if line.endswith((":", "：")):
        whole = f"{lines[number - 1]} {line}" if number and len(line) < _SHORT_LINE else line
        signs = bool(_CLOCK.search(whole)), bool(_ADDRESS.search(whole)), bool(_WROTE.search(line))
        dated = _OPENS_ATTRIBUTION.match(line) and _DATE.search(line) and line.endswith("wrote:")
        if sum(signs) >= 2 or (dated and not (number and lines[number - 1].strip())):
            return True
    mid_paragraph = number and len(lines[number - 1]) > _SHORT_LINE and not _RULED.fullmatch(lines[number - 1])
    if mid_paragraph and not _SENDER.fullmatch(line.partition(":")[0]):
        return False
    return _is_header_block(lines[number : number + 6], ruled=False)


def _is_header_block(lines: list[str], *, ruled: bool) -> bool:
    if not lines or not (first := _HEADER.match(lines[0])):
        return False
    if not (_SENDER.fullmatch(first[1]) or _ADDRESS.search(lines[0]) or ruled):
        return False
    headers = [line for line in lines if _HEADER.match(line)]
    names = {match[1].lower() for line in headers if (match := _HEADER.match(line))}
    stamped = any(_CLOCK.search(line) for line in headers) or "subject" in names
    addressed = _SENDER.fullmatch(first[1]) or any(_ADDRESS.search(line) for line in headers)
    return bool(stamped and addressed) and len(names) >= (2 if ruled or "subject" in names else 3)


def _quotes_follow(lines: list[str], number: int) -> bool:
    """Whether the other mail is marked line by line, so that the sender may go on below it."""
    following = (line for line in lines[number + 1 : number + 12] if line.strip() and not _HEADER.match(line))
    return bool(_QUOTED.match(next(following, "")))


def _drop_lead_in(kept: list[str], line: str) -> None:
    """Takes back the start of a "wrote:" line that was wrapped, or the sender and date that Lotus Notes puts first."""
    if line.rstrip().endswith((":", "：")) and not _DATE.search(line):
        for count in 1, 2:
            if len(kept) >= count and all(kept[-count:]) and _DATE.search(kept[-count]):
                del kept[-count:]
                return
    elif line.lstrip().startswith("To:"):
        recent = range(len(kept) - 1, max(len(kept) - 6, -1), -1)
        if (stamp := next((at for at in recent if _CLOCK.search(kept[at]) and len(kept[at]) < 100), None)) is not None:
            del kept[stamp - (stamp > 0 and len(kept[stamp - 1]) < _SHORT_LINE) :]


def _drop_attribution(kept: list[str]) -> None:
    """Takes back the line that introduces a quotation, in whatever language."""
    while kept and not kept[-1].strip():
        kept.pop()
    last = kept[-1].strip() if kept else ""
    if len(last) > 250:
        return
    if last.endswith((":", "：")):
        if _DATE.search(last) or _ADDRESS.search(last) or _WROTE.search(last) or len(last.split()) <= 4:
            _drop_lead_in(kept, kept.pop())
    elif _DATE.search(last) and _ADDRESS.search(last):
        kept.pop()


def _is_short_tail(lines: list[str], number: int) -> bool:
    """Two hyphens without the usual space may be only a rule, so what follows must look like a signature."""
    tail: list[str] = []
    for line in lines[number + 1 : number + _SIGNATURE_LINES]:
        if _QUOTED.match(line) or line.rstrip().endswith(":") or (not line.strip() and any(tail)):
            break
        tail.append(line.strip())
    return len(tail) <= 8 and sum(len(line) > _SHORT_LINE for line in tail) <= 1 and sum(map(len, tail)) < 400


def _without_footers(paragraphs: list[str]) -> list[str]:
    for number in range(max(len(paragraphs) - 4, 1), len(paragraphs)):
        cues = {cue.lower() for cue in _LEGAL.findall(paragraphs[number])}
        if len(cues) >= 2 and len(paragraphs[number]) < 2000 and _ABOUT_THE_MAIL.search(paragraphs[number][:200]):
            del paragraphs[number:]
            break
    while paragraphs and (_DEVICE.fullmatch(paragraphs[-1].strip()) or not paragraphs[-1].strip("-_=* \n")):
        paragraphs.pop()
    return paragraphs


def _is_business_card(lines: list[str]) -> bool:
    if not 2 <= len(lines) <= _SIGNATURE_LINES or any(len(line) > _SHORT_LINE for line in lines):
        return False
    words = re.findall(r"(?<!\S)[^\W\d_]+(?![^\s,.:])", " ".join(lines))
    return sum(word.islower() for word in words) <= len(words) / 3 and any(find_contacts("\n".join(lines)))
