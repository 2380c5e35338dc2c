"""What a Markdown source holds that its page doesn't show: by HTML, by pandoc's spans and divs, and as review marks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from lxml import etree

from whilst.formats.builder import COMMENT, HIDDEN_TEXT, REVISION, removal
from whilst.formats.html_looks import USUAL_CLASSES, Looks
from whilst.formats.limits import NESTING
from whilst.formats.package import Element
from whilst.formats.runs import with_its_line
from whilst.formats.visibility import BAR
from whilst.text.document import Trace
from whilst.text.edits import Replacement
from whilst.text.spans import Span

_BLANK_LINE = r"\r?\n[ \t]*\r?\n"
_LITERAL = re.compile(
    rf"\\[^\w\s]|(?<!`)(`+)(?!`)(?:(?!{_BLANK_LINE}).){{1,2000}}?(?<!`)\1(?!`)|<!--(?:(?!<!--).)*?-->", re.DOTALL
)
_ATTRIBUTES = r"""(?:[^<>"'{}]|"[^"]{0,2000}"|'[^']{0,2000}'){0,2000}+"""
_TOKEN = re.compile(
    rf"""<(?P<closing>/)?(?P<tag>[a-zA-Z][a-zA-Z0-9-]*)(?P<attributes>[\s/]{_ATTRIBUTES})?>
      | ^[ ]{{0,3}}:{{3,}}[ \t]*(?P<div>[^\r\n]*)
      | (?P<bracket>\[) | \](?:\{{(?P<span>{_ATTRIBUTES})\}})? | (?P<gap>{_BLANK_LINE})""",
    re.VERBOSE | re.MULTILINE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([.#]?[a-zA-Z][\w-]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'}]+)))?""")
_REMARK = re.compile(
    r"""\{>>(?P<critic>(?:(?!\{>>).)*?)<<\} | \{--(?P<deleted>(?:(?!\{--).)*?)--\} | \{/\*(?P<mdx>(?:(?!\{/\*).)*?)\*/\}
      | \{%-?\s*comment\s*-?%\}(?P<liquid>(?:(?!\{%-?\s*comment).)*?)\{%-?\s*endcomment\s*-?%\}""",
    re.VERBOSE | re.DOTALL,
)
_EMPTY = {"br", "hr", "img", "input", "meta", "link", "wbr", "source", "col", "area", "embed", "track"}
_INLINE = {"span", "font", "a", "b", "i", "em", "strong", "u", "s", "small", "sub", "sup", "mark", "code", "kbd"}
_UNNESTED = {"p", "li", "td", "th", "tr"}
_COMMENTS = {"comment-start", "comment-end", "comment", "notes"}
_INSERTIONS = {"insertion", "paragraph-insertion"}
_DELETIONS = {"deletion", "paragraph-deletion"}


@dataclass(eq=False)
class _Node:
    element: Element
    start: int
    inside: Span
    end: int = 0
    children: list["_Node"] = field(default_factory=list)


def find_concealed(text: str, literal: Sequence[Span]) -> list[Trace]:
    """In order. `literal` is what is not Markdown's text: the front matter, and blocks of code."""
    text = re.sub(r"\r(?!\n)", "\n", text)
    masked = list(text)
    for start, end in literal:
        masked[start:end] = re.sub(r"[^\r\n]", "x", text[start:end])
    plain = _LITERAL.sub(lambda match: (" " if match[0][0] == "<" else "x") * len(match[0]), "".join(masked))
    traces = [
        removal(REVISION if mark["deleted"] else COMMENT, text[slice(*mark.span(mark.lastgroup or 0))].strip(), span)
        for mark in _REMARK.finditer(plain)
        if (span := with_its_line(text, Span(*mark.span())))
    ]
    root = _tree(plain, text)
    if root.children:
        traces += _Page(text, plain, Looks(root.element, (USUAL_CLASSES,))).traces(root)
    return traces


class _Page:
    def __init__(self, text: str, plain: str, looks: Looks) -> None:
        self._text, self._plain, self._looks = text, plain, looks

    def traces(self, node: _Node) -> Iterator[Trace]:
        element, whole = node.element, Span(node.start, node.end)
        classes, look = set(element.get("class", "").split()), self._looks.of(element)
        signed = ": ".join(filter(None, (element.get("author"), self._words(node))))
        if classes & (_COMMENTS | _DELETIONS) and element.get("pandoc"):
            kind = COMMENT if classes & _COMMENTS else REVISION
            yield removal(kind, signed or "(a mark)", with_its_line(self._text, whole))
        elif element.tag == "style":
            return
        elif node.end > node.inside.start and self._all_concealed(node) and (words := self._words(node)):
            yield self._removal(words, whole, look.barred or any(self._looks.of(e).barred for e in element.iter()))
        else:
            if classes & _INSERTIONS and element.get("pandoc"):
                trace = removal(REVISION, signed or "(a mark)", Span(node.inside.end, node.end))
                assert trace.fix
                opening = Replacement(node.start, node.inside.start, "")
                yield replace(trace, fix=replace(trace.fix, replacements=(opening, *trace.fix.replacements)))
            for span in self._own_text(node) if look.concealed else ():
                yield self._removal(self._text[span.start : span.end], span, look.barred)
            for inner in node.children:
                yield from self.traces(inner)

    def _removal(self, words: str, span: Span, barred: bool) -> Trace:
        if barred:
            return removal(HIDDEN_TEXT, f"blacked out: {words}", span, BAR)
        span = with_its_line(self._text, span)
        doubled = self._text[span.start - 1 : span.start] == " " == self._text[span.end : span.end + 1]
        return removal(HIDDEN_TEXT, words, Span(span.start, span.end + doubled))

    def _all_concealed(self, node: _Node) -> bool:
        if node.element.tag in ("body", "td", "th"):  # A table keeps its shape.
            return False
        if self._looks.is_gone(node.element) or node.element.tag == "template":
            return True
        shown = not self._looks.of(node.element).concealed and any(self._own_text(node))
        return not shown and all(self._all_concealed(inner) or inner.element.tag == "br" for inner in node.children)

    def _own_text(self, node: _Node) -> Iterator[Span]:
        edges = [
            node.inside.start,
            *(at for inner in node.children for at in (inner.start, inner.end)),
            node.inside.end,
        ]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if (part := self._plain[start:end]).strip():
                yield Span(end - len(part.lstrip()), start + len(part.rstrip()))

    def _words(self, node: _Node) -> str:
        return " ".join(re.sub("<[^<>]*>", " ", self._text[node.inside.start : node.inside.end]).split())


def _tree(plain: str, text: str) -> _Node:
    """Tags, spans and divs by their places in the source, each with an element that a style sheet can match."""
    root = _Node(etree.Element("body"), 0, Span(0, len(plain)), len(plain))
    opened = [root]
    brackets: list[tuple[int, _Node]] = []

    def close(depth: int, start: int, end: int) -> None:
        while len(opened) > depth:
            node = opened.pop()
            node.inside, node.end = Span(node.inside.start, start), end if len(opened) == depth else start
            if node.element.tag == "style":
                node.element.text = re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", text[node.inside.start : start])

    def add(name: str, attributes: str, start: int, end: int, pandoc: bool) -> _Node:
        element = etree.SubElement(opened[-1].element, name, _attributes(attributes, pandoc))
        opened[-1].children.append(node := _Node(element, start, Span(end, end), end))
        return node

    for token in _TOKEN.finditer(plain):
        (start, end), name = token.span(), (token["tag"] or "").lower()
        if token["gap"]:
            brackets.clear()
            depth = len(opened)
            while opened[depth - 1].element.tag in _INLINE and not _is_closed(opened[depth - 1], plain, end):
                depth -= 1
            close(depth, start, start)
        elif token["bracket"]:
            brackets.append((start, opened[-1]))
        elif token[0][0] == "]":
            first, holder = brackets.pop() if brackets else (0, None)
            if token["span"] is not None and holder is opened[-1]:
                inner = []
                while holder.children and holder.children[-1].start > first:
                    inner.append(holder.children.pop())
                node = add("span", text[slice(*token.span("span"))], first, end, True)
                node.inside, node.children = Span(first + 1, start), inner[::-1]
                node.element.extend(child.element for child in node.children)
        elif token["closing"] or (token["div"] is not None and not token["div"].strip()):
            names = [node.element.tag for node in opened]
            if (name := name or "div") in names[1:]:
                close(len(names) - 1 - names[::-1].index(name), start, end)
        else:
            if name in _UNNESTED and opened[-1].element.tag == name:
                close(len(opened) - 1, start, start)
            attributes = text[slice(*token.span("attributes" if name else "div"))]
            node = add(name or "div", attributes, start, end, not name)
            if name not in _EMPTY and not attributes.endswith("/") and len(opened) < NESTING // 2:
                opened.append(node)
    close(1, len(plain), len(plain))
    return root


def _is_closed(node: _Node, plain: str, position: int) -> bool:
    """Whether the next tag of an inline element's name closes it, some paragraphs on."""
    following = re.compile(rf"<(/?){node.element.tag}\b", re.IGNORECASE).search(plain, position, position + 20_000)
    return bool(following and following[1])


def _attributes(markup: str, pandoc: bool) -> dict[str, str]:
    found, classes = {"pandoc": "yes"} if pandoc else {}, []
    for name, *values in _ATTRIBUTE.findall(re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", markup)):
        value = "".join(values)
        if name[0] == "#":
            found["id"] = name[1:]
        elif name[0] == "." or (pandoc and "{" not in markup and markup.strip(" :") == name):
            classes.append(name.lstrip("."))
        elif name.isascii():
            found[name.lower()] = value
    # Quarto hides such a div only in the formats that it names.
    classes = [name for name in classes if name != "content-hidden" or not re.search("when-|unless-", markup)]
    return found | {"class": " ".join([found.get("class", ""), *classes])}
