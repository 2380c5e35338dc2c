"""Rich Text Format.

striprtf decodes the characters, but it drops notes and keeps hidden and deleted text. So each change between those
streams is first marked with private characters, which come through the decoding.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from striprtf.striprtf import rtf_to_text, specialchars

from whilst.formats.builder import (
    ALT_TEXT,
    AUTHOR_FIELD,
    COMMENT,
    COVERED,
    GAP,
    LEFT_OUT,
    METADATA,
    PARAGRAPH,
    REVISION,
    RUNNING_HEAD,
    USER_FIELD,
    VARIABLE,
    WATERMARK,
    Builder,
    Piece,
    Style,
)
from whilst.formats.fields import field_trace
from whilst.formats.floating import NEARBY, Cover, blacked_out, may_cover
from whilst.formats.limits import Unreadable, check_nesting
from whilst.formats.plain import is_utf8
from whilst.formats.rtf_looks import Looks, Settings
from whilst.formats.source import Source
from whilst.formats.visibility import Look
from whilst.text.document import Block, Document

_BODY, _NOTE, _BOX, _FIELD, _NOTHING = "body", "note", "box", "field", "nothing"
_GROUPS = {
    "footnote": _NOTE, "shptxt": _BOX, "fldinst": _FIELD, "annotation": COMMENT, "atnauthor": AUTHOR_FIELD,
    "author": AUTHOR_FIELD, "operator": AUTHOR_FIELD, "company": AUTHOR_FIELD, "manager": AUTHOR_FIELD,
    "revtbl": AUTHOR_FIELD, "title": METADATA, "subject": METADATA, "keywords": METADATA, "doccomm": METADATA,
    "generator": METADATA, "template": METADATA, "category": METADATA, "userprops": METADATA, "propname": METADATA,
    "staticval": METADATA, "docvar": VARIABLE, "info": _NOTHING, "listtext": _NOTHING, "shprslt": _NOTHING,
    "shp": _NOTHING, "shpinst": _NOTHING, "nonesttables": _NOTHING,
    **{f"{place}{pages}": RUNNING_HEAD for place in ("header", "footer") for pages in ("", "l", "r", "f")},
}  # fmt: skip
_TEXT = (_BODY, _NOTE, _BOX)
_DESCRIPTIONS = {"wzDescription": ALT_TEXT, "gtextUNICODE": WATERMARK}
_RENAMED = {"cell": r"\par ", "nestcell": r"\par ", "row": "", "field": "", "fldrslt": "", "line": "\u2028"}
_STREAMS = (_BODY, REVISION, USER_FIELD, COVERED, *dict.fromkeys(_GROUPS.values()))
_STYLES = (Style(), Style(hidden=True), Style(hidden=True, barred=True))
_ANCHOR = Piece("", Style(opaque=True, hidden=True))
"""Where a shape that may cover text hangs."""
_FIRST_MARK = 0xFDD0  # Noncharacters, which no text holds.
_MARK = re.compile("([\ufdd0-\ufdef]{2})")
_TOKEN = re.compile(
    r"""\{\\sp\s*\{\\sn\ (?P<property>\w+)\}\s*\{\\sv\ ?(?P<value>[^{}]*)\}\s*\}
      | (?:\\\*\s*)?\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})?\ ? | \\. | [{}] | [^\\{}]+""",
    re.DOTALL | re.VERBOSE,
)


class _Group(NamedTuple):
    stream: str
    settings: Settings
    home: str = _BODY
    """The stream that a shape stands in."""


def read(source: Source) -> Document:
    if not source.data.lstrip().startswith(b"{\\rtf"):
        raise Unreadable("it is damaged, or not what its name says")
    encoding = source.encoding or ("utf-8" if is_utf8(source.data) else "cp1252")
    builder = Builder()
    covers: list[Cover] = []
    text = _decoded("".join(_marked(source.data.decode(encoding, "replace"), builder, covers)))
    body: list[Piece] = []
    asides: list[tuple[Block, list[Piece]]] = []
    current, within = body, _BODY
    parts = _MARK.split(_mark(_BODY, Style()) + text)
    for mark, group in groupby(zip(parts[1::2], parts[2::2], strict=True), lambda pair: pair[0]):
        stream, style = _STREAMS[ord(mark[0]) - _FIRST_MARK], _STYLES[ord(mark[1]) - _FIRST_MARK]
        if not (part := "".join(words for _, words in group)):
            continue
        if stream in _TEXT:
            if stream == _BODY:
                current = body
            elif stream != within:
                shape = Block((), "note", number=builder.number()) if stream == _NOTE else PARAGRAPH
                asides.append((shape, current := []))
                if shape.number and not style.hidden:
                    body.append(Piece("", Style(note=shape.number)))
            current.append(Piece(part, style))
            within = stream
        elif stream == COVERED:
            body += [_ANCHOR] * len(part)
        elif stream == _FIELD:
            builder.link("".join(re.findall(r'HYPERLINK\s+"([^"]*)"', part)))
        elif stream != _NOTHING:
            builder.trace(stream, part.replace("Unknown;", ""))
            current += [LEFT_OUT] if stream == USER_FIELD and not style.hidden else []
            current += [GAP] if stream == AUTHOR_FIELD and current and current[-1].text.endswith(" ") else []
    for paragraph in _uncovered(builder, _paragraphs(body), covers):
        builder.add(PARAGRAPH, paragraph)
    for shape, pieces in asides:
        for paragraph in _paragraphs(pieces):
            builder.add(shape, paragraph)
    builder.drop("formatting, pictures and the layout of lists and tables")
    return builder.finish()


def _decoded(rtf: str) -> str:
    return rtf_to_text(rtf, errors="replace").encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _mark(stream: str, style: Style) -> str:
    return chr(_FIRST_MARK + _STREAMS.index(stream)) + chr(_FIRST_MARK + _STYLES.index(style))


def _marked(rtf: str, builder: Builder, covers: list[Cover]) -> Iterator[str]:
    looks = Looks(rtf)
    stack = [_Group(_BODY, {})]
    instruction, shown, stale = "", "", True
    for token in _TOKEN.finditer(rtf):
        word, group = token["word"], stack[-1]
        if token["property"]:
            looks.describe_shape(group.settings, token["property"], token["value"].strip())
            if kind := _DESCRIPTIONS.get(token["property"]):
                builder.trace(kind, _decoded(token["value"]))
            continue
        if token[0] == "{":
            stack.append(group)
            check_nesting(len(stack))
        elif token[0] == "}":
            if len(stack) == 2:
                yield "}"
                return
            stack.pop()
            if group.stream == VARIABLE or (group.stream == METADATA and stack[-1].stream == METADATA):
                yield " "
            if "shp" in group.settings and "shp" not in stack[-1].settings and (cover := _cover(looks, group)):
                covers.append(cover)
                yield "}" + _mark(COVERED, Style()) + "x{"
            shown, stale = "", True  # striprtf drops a mark with any group that it ignores.
        elif not word or word == "u" or word in specialchars:
            if stale:
                mark, stale = _stream_mark(group, looks), False
                yield mark if mark != shown else ""
                shown = mark
            if group.stream == _BOX and not word and token[0].strip():
                looks.shape["words"] = ""
            instruction += token[0] if group.stream == _FIELD and len(instruction) < 200 else ""
        if word and word != "u":
            instruction = "" if word == "field" else instruction
            stack[-1], stale = _after(group, word, int(token["number"] or 1), looks, instruction), True
        yield "" if word in _GROUPS else _RENAMED.get(word, token[0])
    raise Unreadable("it is damaged: it stops before its end")


def _after(group: _Group, word: str, value: int, looks: Looks, instruction: str) -> _Group:
    settings = looks.after(group.settings, word, value)
    if word == "fldrslt" and group.stream in _TEXT and (traced := field_trace(instruction)):
        return _Group(traced[0], settings)
    if word not in _GROUPS or (word == "footnote" and group.stream == _NOTHING):
        return _Group(group.stream, settings, group.home)
    if word == "shp":
        return _Group(_NOTHING, {**settings, "shp": 1}, group.stream)
    if word == "shptxt" and group.home == RUNNING_HEAD:
        return _Group(RUNNING_HEAD, settings)
    return _Group(_GROUPS[word], settings, group.home)


def _stream_mark(group: _Group, looks: Looks) -> str:
    if group.stream not in (*_TEXT, USER_FIELD):
        return _mark(group.stream, Style())
    if group.settings.get("deleted"):
        return _mark(REVISION, Style())
    return _mark(group.stream, Style().seen_as(looks.of(group.settings)))


def _cover(looks: Looks, group: _Group) -> Cover | None:
    """The shape just read, if it is a blank, filled one that floats over the body."""
    shape, fill = looks.shape, looks.filled(Look(ground=None)).ground
    over = shape.get("shpwr") == "3" and shape.get("shpfblwtxt") != "1" and shape.get("fBehindDocument") != "1"
    plain = shape.get("shapeType", "1") in ("1", "2", "3", "202") and "background" not in group.settings
    left, top, right, bottom = (int(shape.get(f"shp{edge}", 0)) / 20 for edge in ("left", "top", "right", "bottom"))
    if not (over and plain and group.home == _BODY and fill and "words" not in shape) or bottom - top < 6:
        return None
    hangs = shape.get("posrelv", "2") in ("2", "3") and not shape.keys() & {"shpbypage", "shpbymargin"}
    return Cover(fill, bottom - top, right - left, left, top if hangs else None)


def _paragraphs(pieces: list[Piece]) -> list[list[Piece]]:
    paragraphs: list[list[Piece]] = [[]]
    for text, style in pieces:
        for number, line in enumerate(text.split("\n")):
            if number:
                paragraphs.append([])
            paragraphs[-1].append(Piece(line.replace("\u2028", "\n"), style))
    return paragraphs


def _uncovered(builder: Builder, paragraphs: list[list[Piece]], covers: list[Cover]) -> list[list[Piece]]:
    texts = ["".join(piece.text for piece in paragraph).strip() for paragraph in paragraphs]
    anchors = [index for index, paragraph in enumerate(paragraphs) for piece in paragraph if piece == _ANCHOR]
    for anchor, cover in zip(anchors, covers, strict=False):
        first = max(anchor - NEARBY, 0)
        under = list(cover.over([len(text) for text in texts[first : anchor + NEARBY]], anchor - first))
        for index in under:
            paragraphs[first + index] = blacked_out(builder, paragraphs[first + index])
        if not under:
            may_cover(builder, texts[anchor])
    return paragraphs
