"""Text that LaTeX sets but nobody can see: by its colour, its size, or a macro made for the purpose."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tinycss2.color3 import parse_color

from whilst.formats import latex_macros as macros
from whilst.formats.builder import HIDDEN_TEXT, removal
from whilst.formats.visibility import BLACK, WHITE, Colour, Look, fraction, from_components, from_hex, mixed, points
from whilst.text.document import Trace
from whilst.text.spans import Span

RULE = r"\rule{3em}{1.5ex}"
"""Stands where words were blacked out."""

Arguments = Callable[[int, int], tuple[Sequence[tuple[int, int, bool]], int]]

_TOKEN = re.compile(r"\\([a-zA-Z@]+|.)\*?|[{}&]|(?P<text>[^\\{}&$\s\x01\x02][^\\{}&$\x01\x02]*)", re.DOTALL)
_WORTH_A_LOOK = re.compile(r"color|phantom|censor|blackout|fontsize|(?:scale|resize)box|transparent|invisible|3 Tr")
_DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand|providecommand|DeclareRobustCommand)\*?\s*\{?\\([a-zA-Z]+)\}?\s*(\[1\])?\s*(?=\{)"
    r"|\\def\s*\\([a-zA-Z]+)(#1)?(?=\{)"
)
_BARS = {"censor", "blackout", "xblackout", "censorbox"}
_PHANTOMS = {"phantom", "hphantom", "vphantom", "invisible"}
_WRAPPERS = {
    "textcolor": 2,
    "colorbox": 2,
    "fcolorbox": 3,
    "scalebox": 2,
    "resizebox": 3,
    "texttransparent": 2,
    "hl": 1,
}
_SWITCHES = {"color": 1, "fontsize": 2, "transparent": 1, "cellcolor": 1, "rowcolor": 1, "pdfliteral": 1}
_PLAIN_GROUND = re.compile(
    r"document|abstract|center|flush\w+|itemize|enumerate|description|quot\w+|minipage|figure|table|tabular\w*|longtable"
    r"|small|footnotesize|multicols|equation|align|proof|theorem|lemma|letter|verse"
)


class _Unseen(NamedTuple):
    span: Span
    words: str
    barred: bool


@dataclass
class _Scope:
    look: Look
    found: list[_Unseen] = field(default_factory=list)
    shown: bool = False
    row: Look | None = None
    """In a table, how each cell of this row starts."""


class Concealment:
    """`masked` is the source with its comments and code blanked out."""

    def __init__(self, masked: str, closers: dict[int, int], arguments: Arguments) -> None:
        self._masked, self._closers, self._arguments = masked, closers, arguments
        self._colours: dict[str, Colour | None] = {}
        self._highlight: Colour | None = (1, 1, 0)
        self._page: Colour | None = None if re.search(r"\{beamer\}|poster|ShipoutPicture", masked[:20_000]) else WHITE
        self._own: dict[str, tuple[Span, bool]] = {}
        """The writer's macros: the body, and whether it takes an argument."""
        self._expanding: list[str] = []
        self._argument_look = Look()
        self._steps = 0
        self._doubts: list[Trace] = []

    def traces(self) -> Iterator[Trace]:
        if not _WORTH_A_LOOK.search(self._masked):
            return
        scope = _Scope(Look(ink=BLACK, ground=self._page, page=self._page))
        self._walk(0, len(self._masked), scope)
        for (start, end), words, barred in scope.found:
            doubled = not barred and self._masked[start - 1 : start] == " " == self._masked[end : end + 1]
            span = Span(start, end + doubled)
            yield removal(HIDDEN_TEXT, f"blacked out: {words}" if barred else words, span, RULE * barred)
        yield from self._doubts

    def _walk(self, position: int, end: int, scope: _Scope) -> None:
        environments: list[tuple[Look, Look | None]] = []
        while token := _TOKEN.search(self._masked, position, end):
            (start, position), name = token.span(), token[1]
            if token["text"]:
                self._text(Span(start, start + len(token[0].rstrip())), scope)
            elif token[0] == "{" and start in self._closers:
                position = self._closers[start] + 1
                self._group(Span(start + 1, position - 1), scope.look, scope, Span(start + 1, position - 1))
            elif (token[0] == "&" or name == "\\") and scope.row and environments:
                scope.look = scope.row = scope.row if token[0] == "&" else self._row(environments[-1][0])
            elif name == "begin":
                (kind,), position = self._values(position, 1) or ([""], position)
                environments.append((scope.look, scope.row))
                if not _PLAIN_GROUND.fullmatch(kind.rstrip("*")):
                    scope.look = scope.look.on(None)
                scope.row = self._row(scope.look) if kind.rstrip("*") in macros.TABLES else None
                scope.look = scope.row or scope.look
                position = self._arguments(position, 9)[1] if scope.row or kind == "minipage" else position
            elif name == "end":
                position = self._arguments(position, 1)[1]
                scope.look, scope.row = environments.pop() if environments else (scope.look, None)
            elif name:
                position = self._macro(name, start, position, scope)

    def _row(self, look: Look) -> Look:
        return look.on(None) if "rowcolors" in self._colours else look

    def _text(self, span: Span, scope: _Scope) -> None:
        words, look = self._masked[span.start : span.end], scope.look
        if self._expanding and "#1" in words:
            self._argument_look = look
        if look.concealed:
            scope.found.append(_Unseen(span, words, look.barred))
        else:
            scope.shown = True
            if look.ink == WHITE and look.ground is None and self._page and not self._expanding and "#" not in words:
                self._doubts.append(Trace(f"possible {HIDDEN_TEXT}", f"in white: {words}", span))

    def _group(self, inside: Span, look: Look, outer: _Scope, whole: Span) -> None:
        scope = _Scope(look)
        self._walk(*inside, scope)
        if scope.found and not scope.shown:
            words = " ".join(part.words for part in scope.found)
            scope.found = [_Unseen(whole, words, any(part.barred for part in scope.found))]
        outer.found += scope.found
        outer.shown |= scope.shown

    def _macro(self, name: str, start: int, end: int, scope: _Scope) -> int:
        look = scope.look
        if defined := _DEFINITION.match(self._masked, start):
            if (closer := self._closers.get(defined.end())) is None:
                return end
            body, takes_one = Span(defined.end() + 1, closer), bool(defined[2] or defined[4])
            self._own[defined[1] or defined[3]] = body, takes_one
            if not takes_one:  # It may be used on any ground.
                self._group(body, look.on(None), scope, body)
            return closer + 1
        if name in macros.DEFINITIONS:
            return self._arguments(end, 9)[1]
        if name in ("definecolor", "colorlet", "sethlcolor", "pagecolor", "rowcolors"):
            return self._setting(name, end, scope)
        if name in _SWITCHES and (given := self._values(end, _SWITCHES[name])):
            scope.look = self._changed(look, name, given[0], self._model(end))
            scope.row = scope.look if name == "rowcolor" else scope.row
            return given[1]
        if name == "normalcolor" or name in ("normalsize", "small", "footnotesize", "large"):
            scope.look = replace(look, ink=BLACK) if name == "normalcolor" else replace(look, size=10)
        own = self._own.get(name)
        count = _WRAPPERS.get(name, 1 if name in _BARS or name in _PHANTOMS or (own and own[1]) else 0)
        found, after = self._arguments(end, count or 9)
        braced = [Span(first, last) for first, last, optional in found if not optional]
        if count and len(braced) == count:
            values = [self._masked[first:last].strip() for first, last in braced]
            if name in _PHANTOMS and (re.search(r"[\\^_=]", values[0]) or not re.search(r"[^\W\d_]{3}", values[0])):
                return after  # It only makes room.
            inner = self._through(name, look) if own else self._changed(look, name, values, self._model(end))
            self._group(braced[-1], inner, scope, Span(start, after))
        elif name in macros.SETTINGS or not found:
            scope.shown |= not (found or look.concealed or name in macros.SWITCHES)
        else:
            known = name in macros.TRANSPARENT or name in macros.HEADINGS or name in macros.ASIDES
            inner = look if known or look.concealed else look.on(None)
            for part in braced[-1:] if name in macros.TRANSPARENT else braced:
                self._group(part, inner, scope, Span(start, after) if len(braced) == 1 else part)
        return after

    def _through(self, name: str, look: Look) -> Look:
        """How the argument of one of the writer's macros comes out."""
        body = self._own[name][0]
        self._steps += body.end - body.start
        if name in self._expanding or self._steps > 20 * len(self._masked) + 100_000:
            return look.on(None)
        self._expanding.append(name)
        self._argument_look = look
        self._walk(*body, _Scope(look))
        self._expanding.pop()
        return self._argument_look

    def _changed(self, look: Look, name: str, values: list[str], model: str) -> Look:
        if name in ("color", "textcolor"):
            return replace(look, ink=self._colour(values[0], model))
        if name in ("colorbox", "fcolorbox", "cellcolor", "rowcolor", "hl"):
            return look.on(self._highlight if name == "hl" else self._colour(values[name == "fcolorbox"], model))
        if name == "fontsize":
            return replace(look, size=10 if (size := points(values[0])) is None else size)
        if name == "scalebox":
            return replace(look, size=look.size * abs(fraction(values[0])))
        if name == "resizebox":
            return replace(look, size=min([look.size, *(n for v in values[:2] if (n := points(v)) is not None)]))
        if name in ("transparent", "texttransparent"):
            return replace(look, opacity=fraction(values[0]))
        if name == "pdfliteral":
            return replace(look, hidden=mode[1] == "3") if (mode := re.search(r"(\d) Tr", values[0])) else look
        return replace(look, ink=BLACK, ground=BLACK) if name in _BARS else replace(look, hidden=True)

    def _setting(self, name: str, position: int, scope: _Scope) -> int:
        if not (given := self._values(position, {"definecolor": 3, "colorlet": 2, "rowcolors": 3}.get(name, 1))):
            return position
        values, end = given
        colour = self._colour(values[-1], values[1] if name == "definecolor" else self._model(position))
        if name == "sethlcolor":
            self._highlight = colour
        elif name == "pagecolor":
            scope.look = replace(scope.look, ground=colour, page=colour)
        else:
            self._colours[name if name == "rowcolors" else values[0]] = colour
        return end

    def _values(self, position: int, count: int) -> tuple[list[str], int] | None:
        found, end = self._arguments(position, count)
        values = [self._masked[first:last].strip() for first, last, optional in found if not optional]
        return (values, end) if len(values) == count else None

    def _model(self, position: int) -> str:
        return model[1] if (model := re.match(r"\[(\w+)\]", self._masked[position : position + 10])) else ""

    def _colour(self, value: str, model: str = "") -> Colour | None:
        """In xcolor's terms, where `black!5` is a mix with white."""
        if model == "HTML":
            return from_hex(value)
        if model in ("rgb", "RGB", "gray", "cmyk"):
            parts = re.split(r"[,\s]+", value)
            return from_components(tuple(fraction(part, 0) / (255 if model == "RGB" else 1) for part in parts))
        first, *mixes = value.split("!")
        colour = self._named(first)
        for share, other in zip(mixes[::2], [*mixes[1::2], "white"], strict=False):
            second = self._named(other)
            colour = colour and second and mixed(colour, second, min(max(fraction(share) / 100, 0), 1))
        return colour

    def _named(self, name: str) -> Colour | None:
        if name in self._colours:
            return self._colours[name]
        colour = parse_color({"green": "lime", "darkgray": "#404040", "lightgray": "silver"}.get(name, name))
        return (colour[0], colour[1], colour[2]) if isinstance(colour, tuple) else None
