"""The fields at the head of a Markdown file."""

import re
from collections.abc import Iterator

from whilst.formats.builder import AUTHOR_FIELD, COMMENT, METADATA, removal
from whilst.formats.runs import with_its_line
from whilst.text.document import Trace
from whilst.text.spans import Span

_BLOCK = re.compile(
    r"(---|\+\+\+)[ \t]*\r?\n(?=(?:#.*\n|\s)*[\w\"-]+\"?\s*[:=])((?:.*\n)*?)(?:\1|\.\.\.)[ \t]*\r?$", re.M
)
_TITLE_BLOCK = re.compile(r"%.*\n(?:%(.*?(?:\r?\n[ \t]+\S.*?)*)\r?\n(?:%(.*?)\r?\n)?)?")
_FIELD = re.compile(
    r"""^(?:#.*\n|["']?([\w.-][\w .-]{0,60}?)["']?[ \t]*[:=](.*\n(?:(?:[ \t]*\r?\n)*[ \t\]-].*\n)*))""", re.M
)
_NESTED = re.compile(r"(?mi)^[ \t]+(?:author|creator|e-?mail)s?[ \t]*:[ \t]*\S.*\n")
_PERSONAL = re.compile(
    r"author|creator|contributor|e-?mail|affiliation|institut|orcid|organi[sz]ation|company|thanks|reviewer|editor"
    r"|(?:modified|created|written).?by|copyright|^(?:by|byline|name|from|contact|phone|address|owner|twitter|github)$",
    re.IGNORECASE,
)
_DESCRIPTIVE = re.compile(
    r"date.*|created|modified|updated|lastmod|generator|uuid|id|identifier|subjects?|keywords?|tags?|categor(?:y|ies)"
    r"|description|summary|comments?|notes?|alias(?:es)?|publisher|rights|source|location|department|project|recipient",
    re.IGNORECASE,
)
_TYPESETTING = re.compile(
    r"(?:sub)?title|abstract|lang(?:uage)?|dir|layout|draft|output|format|theme|template|bibliography|csl|css|geometry"
    r"|documentclass|classoption|papersize|linestretch|marp|paginate|weight|\w*font\w*|toc.*|number-?sections|\w*color\w*"
    r"|link-citations|math|type",
    re.IGNORECASE,
)


def read_front_matter(source: str) -> tuple[list[Trace], int]:
    """Its traces, and where it ends. A field that isn't known may be needed, so it is reported and stays."""
    text = re.sub(r"\r(?!\n)", "\n", source)
    if title := _TITLE_BLOCK.match(text):
        lines = [(kind, line) for line, kind in enumerate((AUTHOR_FIELD, METADATA), 1) if (title[line] or "").strip()]
        return [removal(kind, title[line].strip(), Span(*title.span(line))) for kind, line in lines], title.end()
    if not (block := _BLOCK.match(text)):
        return [], 0
    found = [trace for field in _FIELD.finditer(text, *block.span(2)) for trace in _traces(field)]
    spans = [trace.span for trace in found if trace.span and trace.fix]
    if sum(end - start for start, end in spans) == len(block[2]):
        # Fences with nothing between them would show as rules.
        spans[0] = Span(0, spans[0].end)
        spans[-1] = Span(spans[-1].start, with_its_line(text, Span(0, block.end() - block[0].endswith("\r"))).end)
        found = [removal(trace.kind, trace.detail, span) for trace, span in zip(found, spans, strict=True)]
    return found, block.end()


def _traces(field: re.Match[str]) -> Iterator[Trace]:
    name, detail, span = field[1], field[0].strip(), Span(*field.span())
    if not name:
        yield removal(COMMENT, detail, span)
    elif _PERSONAL.search(name):
        yield removal(AUTHOR_FIELD, detail, span)
    elif _DESCRIPTIVE.fullmatch(name) and field[2].strip() not in ("true", "false"):
        yield removal(METADATA, detail, span)
    else:
        for nested in _NESTED.finditer(field[0]):
            yield removal(AUTHOR_FIELD, nested[0].strip(), Span(*nested.span()).shifted(span.start))
        if not _TYPESETTING.fullmatch(name) and field[2].strip() not in ("", "true", "false"):
            yield Trace("front matter", _NESTED.sub("", field[0]).strip(), Span(span.start, span.start + len(name)))
