"""Tells a file's format from its first bytes and its name."""

import re

from whilst.formats.limits import Unreadable

SUFFIXES = {
    ".txt": "txt", ".text": "txt", ".md": "markdown", ".markdown": "markdown", ".mdown": "markdown",
    ".rmd": "markdown", ".qmd": "markdown", ".tex": "latex", ".latex": "latex", ".ltx": "latex", ".html": "html",
    ".htm": "html", ".xhtml": "html", ".docx": "docx", ".docm": "docx", ".dotx": "docx", ".odt": "odt", ".rtf": "rtf",
    ".epub": "epub", ".pdf": "pdf", ".eml": "eml", ".msg": "msg", ".mbox": "mbox", ".mbx": "mbox", ".csv": "csv",
    ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".emlx": "eml", ".tei": "tei",
}  # fmt: skip
MAIL = frozenset({"eml", "msg", "mbox"})
COLLECTIONS = MAIL | {"csv", "jsonl", "tei-corpus"}
HEAD = 4096
"""How many bytes it takes to tell."""

_SAVE_AS = {
    ".doc": "docx", ".wpd": "docx", ".pages": "docx", ".fodt": "odt", ".xls": "CSV", ".xlsx": "CSV", ".ods": "CSV",
    ".pst": "mbox", ".ost": "mbox", ".olm": "mbox", ".pptx": "text",
}  # fmt: skip
_BY_CONTENTS = (".json", ".xml", ".zip")
_PACKED = (b"\x1f\x8b\x08", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")
_PACKAGE_PARTS = (b"[Content_Types].xml", b"word/", b"_rels/", b"docProps/", b"mimetype")
_BEFORE_TEXT = b"\0\xef\xbb\xbf\xff\xfe \t\r\n\f\v"
_COMPOUND = b"\xd0\xcf\x11\xe0"
_PICTURE = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_HEADERS = re.compile(rb"(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+")
_ENVELOPE = re.compile(rb"(?:\xef\xbb\xbf)?\s*From (.*)\n(?:>From .*\n)*(?=[!-9;-~]+:)")
_OF_A_MAIL = re.compile(rb"(?im)^(?:from|received|message-id|return-path|delivered-to|x-mozilla-status|x-gm-thrid):")
_SUFFIX = re.compile(r"\.[A-Za-z][A-Za-z0-9]{0,7}")
_APPLE = re.compile(rb"\d+ *\r?\n")
_TEI = re.compile(rb"(?s)\s*(?:<[?!].*?)??<(?:!DOCTYPE |\w+:)?(TEI|teiCorpus)\b")


def suffix_of(name: str) -> str:
    """In lower case. What follows the dot in `12.` or in a Maildir's `1700000000.M1P2.host:2,S` is no suffix."""
    match = _SUFFIX.fullmatch(name, name.rfind("."))
    return match[0].lower() if match else ""


def could_be_read(name: str) -> bool:
    """Whether a file that turns up in a folder is worth opening."""
    suffix = suffix_of(name)
    known = suffix in SUFFIXES or suffix in _SAVE_AS or suffix in _BY_CONTENTS
    return not suffix or known or name.split("/")[-2:-1] in (["cur"], ["new"])


def is_archive(name: str, head: bytes) -> bool:
    """Whether it is a zip archive of files, and not one document in that form."""
    suffix = suffix_of(name)
    if not head.startswith(b"PK"):
        return suffix == ".zip"
    return head[2:4] in (b"\3\4", b"\5\6") and suffix in ("", ".zip") and not head[30:].startswith(_PACKAGE_PARTS)


def starts_mailbox(head: bytes) -> bool:
    """Whether a From line and a mail's headers stand here. Thunderbird's From line may be bare."""
    if not (envelope := _ENVELOPE.match(head)):
        return False
    if re.search(rb"^\S+ .*\d:\d\d:\d\d.* \d{4}\b", envelope[1]):
        return True
    headers = _HEADERS.match(head, envelope.end())
    plausible = len(envelope[1].split()) < 2 or re.search(rb"\d:\d\d", envelope[1])
    return bool(plausible and headers and _OF_A_MAIL.search(headers[0]))


def kind_of(name: str, head: bytes) -> str:
    """The contents decide where they can, since files get renamed."""
    suffix = suffix_of(name)
    named = SUFFIXES.get(suffix)
    if head.startswith(b"%PDF-"):
        return "pdf"
    if head.startswith(b"{\\rtf"):
        return "rtf"
    if suffix in _SAVE_AS:
        raise Unreadable(f"{suffix} files are not read; save or export it as {_SAVE_AS[suffix]}")
    if head.startswith(_PICTURE):
        raise Unreadable("it is a picture, not text")
    if head.startswith(_PACKED):
        raise Unreadable("it is an archive, and only zip archives are read; unpack it first")
    if is_archive(name, head):
        return "zip"
    if head.startswith(b"PK\x03\x04"):
        return _package(head, named)
    if head.startswith(_COMPOUND) and named != "msg":
        raise Unreadable("it is encrypted with a password, or in Word's old format; save a copy as docx without one")
    if named == "txt" and not head.lstrip(_BEFORE_TEXT).startswith((b"F", b"<")):
        return "txt"
    # What follows looks only for ASCII, in whichever encoding and line endings.
    head = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    if b"\r" in head:
        head = head.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if named in (None, "txt", "eml") and starts_mailbox(head):
        return "mbox"
    if named is None and _is_mail(head[count.end() :] if (count := _APPLE.match(head)) else head.lstrip()):
        return "eml"
    if named in (None, "txt", "tei") and (root := _TEI.match(head)):
        return "tei" if root[1] == b"TEI" else "tei-corpus"
    return named or "txt"


def _package(head: bytes, named: str | None) -> str:
    if b"application/epub+zip" in head[:100]:
        return "epub"
    if b"opendocument.text" in head[:100]:
        return "odt"
    if named in ("docx", "odt", "epub"):
        return named
    if any(part in head for part in (b"[Content_Types].xml", b"word/", b"_rels/.rels")):
        return "docx"
    raise Unreadable("it is a zip archive; unpack it first")


def _is_mail(head: bytes) -> bool:
    headers = _HEADERS.match(head)
    names = set(re.findall(rb"(?m)^[\w-]+(?=:)", headers[0].lower())) if headers else set()
    addressed = headers is not None and b"@" in headers[0] and {b"from", b"date"} <= names
    return addressed or bool(names & {b"received", b"message-id", b"mime-version"})
