"""Rich Text Format.

striprtf decodes the characters, but it drops notes and keeps hidden and deleted text. So each change between those
streams is first marked with a private character, which comes through the decoding.
"""

import re
from collections.abc import Iterator

from striprtf.striprtf import rtf_to_text

from whilst.formats.builder import (
    AUTHOR_FIELD,
    COMMENT,
    HIDDEN_TEXT,
    METADATA,
    PARAGRAPH,
    REVISION,
    RUNNING_HEAD,
    Builder,
    Piece,
    Style,
)
from whilst.formats.limits import Unreadable, check_nesting
from whilst.formats.plain import is_utf8
from whilst.formats.source import Source
from whilst.text.document import Block, Document

_BODY, _NOTE, _BOX, _FIELD, _NOTHING = "body", "note", "box", "field", "nothing"
_GROUPS = {
    "footnote": _NOTE, "shptxt": _BOX, "fldinst": _FIELD, "annotation": COMMENT, "atnauthor": AUTHOR_FIELD,
    "author": AUTHOR_FIELD, "operator": AUTHOR_FIELD, "company": AUTHOR_FIELD, "manager": AUTHOR_FIELD,
    "revtbl": AUTHOR_FIELD, "title": METADATA, "subject": METADATA, "keywords": METADATA, "doccomm": METADATA,
    "generator": METADATA, "template": METADATA, "info": _NOTHING, "listtext": _NOTHING, "shprslt": _NOTHING,
    "shp": _NOTHING, "shpinst": _NOTHING, "nonesttables": _NOTHING,
    **{f"{place}{pages}": RUNNING_HEAD for place in ("header", "footer") for pages in ("", "l", "r", "f")},
}  # fmt: skip
_SWITCHES = {"v": HIDDEN_TEXT, "deleted": REVISION}
_RENAMED = {"cell": r"\par ", "nestcell": r"\par ", "row": "", "field": "", "fldrslt": "", "line": "\u2028"}
_STREAMS = (_BODY, *dict.fromkeys([*_GROUPS.values(), *_SWITCHES.values()]))
_FIRST_MARK = 0xFDD0  # Noncharacters, which no text holds.
_MARK = re.compile("([\ufdd0-\ufdef])")
_TOKEN = re.compile(r"(?:\\\*\s*)?\\([a-zA-Z]+)(-?\d+)? ?|\\.|[{}]|[^\\{}]+", re.DOTALL)


def read(source: Source) -> Document:
    if not source.data.lstrip().startswith(b"{\\rtf"):
        raise Unreadable("it is damaged, or not what its name says")
    encoding = source.encoding or ("utf-8" if is_utf8(source.data) else "cp1252")
    marked = "".join(_marked(source.data.decode(encoding, "replace")))
    text = rtf_to_text(marked, errors="replace").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    builder = Builder()
    body: list[Piece] = []
    asides: list[tuple[Block, list[Piece]]] = []
    inside = False
    parts = _MARK.split(chr(_FIRST_MARK) + text)
    for mark, part in zip(parts[1::2], parts[2::2], strict=True):
        stream = _STREAMS[ord(mark) - _FIRST_MARK]
        if stream == _BODY:
            body.append(Piece(part))
            inside = False
        elif stream in (_NOTE, _BOX):
            if not inside:
                asides.append((Block((), "note", number=builder.number()) if stream == _NOTE else PARAGRAPH, []))
                body.append(Piece("", Style(note=asides[-1][0].number)))
            asides[-1][1].append(Piece(part))
            inside = True
        elif stream == _FIELD:
            builder.link("".join(re.findall(r'HYPERLINK\s+"([^"]*)"', part)))
        elif stream != _NOTHING:
            builder.trace(stream, part.replace("Unknown;", ""))
    for shape, pieces in [(PARAGRAPH, body), *asides]:
        _add_paragraphs(builder, shape, pieces)
    builder.drop("formatting, pictures and the layout of lists and tables")
    return builder.finish()


def _marked(rtf: str) -> Iterator[str]:
    stack: list[tuple[str, frozenset[str]]] = [(_BODY, frozenset())]
    shown = _BODY
    for token in _TOKEN.finditer(rtf):
        word, (group, switches) = token[1], stack[-1]
        if token[0] == "{":
            stack.append(stack[-1])
            check_nesting(len(stack))
        elif token[0] == "}" and len(stack) == 2:
            yield "}"
            return
        elif token[0] == "}":
            stack.pop()
        elif word in _GROUPS:
            stack[-1] = _GROUPS[word] if group != _NOTHING or word != "footnote" else group, switches
        elif word in _SWITCHES:
            stack[-1] = group, switches - {word} if token[2] == "0" else switches | {word}
        elif word == "plain":
            stack[-1] = group, frozenset()
        yield "" if word in _GROUPS else _RENAMED.get(word, token[0])
        group, switches = stack[-1]
        stream = _SWITCHES[min(switches)] if switches and group in (_BODY, _NOTE, _BOX) else group
        if stream != shown:
            yield chr(_FIRST_MARK + _STREAMS.index(stream))
            shown = stream
    raise Unreadable("it is damaged: it stops before its end")


def _add_paragraphs(builder: Builder, shape: Block, pieces: list[Piece]) -> None:
    paragraph: list[Piece] = []
    for text, style in pieces:
        for number, line in enumerate(text.split("\n")):
            if number:
                builder.add(shape, paragraph)
                paragraph = []
            paragraph.append(Piece(line.replace("\u2028", "\n"), style))
    builder.add(shape, paragraph)
