"""What a PDF's page paints, in order.

pdfminer follows the text and the colours. Opacity, clipping, layers and annotations are added here.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple, cast

from pdfminer.layout import LTChar
from pdfminer.pdfcolor import PDFColorSpace
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdffont import PDFType3Font, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFGraphicState, PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import PDFStream, dict_value, list_value, resolve1
from pdfminer.utils import MATRIX_IDENTITY, Matrix, Point, apply_matrix_pt, apply_matrix_rect, mult_matrix

from whilst.formats.builder import RUNNING_HEAD, WATERMARK
from whilst.formats.visibility import BLACK, SMALLEST_POINTS, WHITE, Colour, from_components

_UNKNOWN_SPACES = ("Pattern", "Indexed", "Lab")
_UNSHOWN = 2 | 32  # An annotation's flags Hidden and NoView.
_SMALL_MASK = 20_000


class Outline(NamedTuple):
    rings: list[list[Point]]
    even_odd: bool = False


@dataclass(frozen=True, slots=True)
class Brush:
    """The part of the graphics state that pdfminer ignores."""

    clips: tuple[Outline, ...] = ()
    filling: float = 1
    stroking: float = 1
    group: float = 1
    """The opacity of the groups around it."""
    darkens: bool = False
    """Like a highlighter's ink."""
    patchy: bool = False
    """Masked or blended in a way that isn't followed, so that it can't be said to cover anything."""


class Fill(NamedTuple):
    outline: Outline
    colour: Colour | None
    opacity: float
    brush: Brush
    picture: bool = False


class Letter(LTChar):
    brush: Brush
    ink: Colour | None
    opacity: float
    after: int
    """How many fills were painted before it."""
    role: str
    """The kind of trace that the file says it is, if any."""
    switched_off: bool
    stencil: bool
    """Not painted itself: later paint shows through its shape."""
    points: float
    stretch: float
    barred = False

    @property
    def angle(self) -> float:
        return math.degrees(math.atan2(self.matrix[1], self.matrix[0]))


class Painting(NamedTuple):
    letters: list[Letter]
    fills: list[Fill]
    width: float
    height: float


class Painter:
    def __init__(self, file: PDFDocument) -> None:
        resources = PDFResourceManager()
        self._canvas = _Canvas(resources, _layers_off(file))
        self._interpreter = _Interpreter(resources, self._canvas)

    def paint(self, sheet: PDFPage) -> Painting:
        canvas = self._canvas
        self._interpreter.process_page(sheet)
        for note in annotations(sheet):
            if not int(number(note.get("F"), 0)) & _UNSHOWN and canvas.shows(note.get("OC")):
                self._annotation(note)
        left, bottom, right, top = apply_matrix_rect(canvas.page, sheet.mediabox)
        return Painting(canvas.letters, canvas.fills, right - left, top - bottom)

    def _annotation(self, note: dict[str, Any]) -> None:
        canvas, kind, box = self._canvas, name_of(note.get("Subtype")), _numbers(note.get("Rect"))
        if len(box) != 4 or kind in ("Link", "Popup", "Text", "Widget"):
            return
        brush = Brush(group=number(note.get("CA"), 1), darkens=kind == "Highlight")
        look = resolve1(dict_value(note.get("AP")).get("N"))
        colour = from_components(_numbers(note.get("IC" if kind in ("Square", "Circle", "Polygon") else "C")))
        canvas.set_ctm(canvas.page)
        if kind == "Redact":  # Marked for redaction, which was never applied.
            canvas.fills.append(Fill(_marked_area(note, canvas.page), BLACK, 1, Brush()))
        elif isinstance(look, PDFStream) and "BBox" in look:
            canvas.marks, canvas.start = [WATERMARK], _State(brush)
            self._appearance(look, box)
        elif colour and kind == "Ink":
            width = number(dict_value(note.get("BS")).get("W"), 1)
            for stroke in map(_numbers, list_value(note.get("InkList"))):
                canvas.stroke([_placed(stroke, canvas.page)], width, colour, brush)
        elif colour and kind in ("Highlight", "Square", "Circle", "Polygon", "FreeText"):
            canvas.fills.append(Fill(_marked_area(note, canvas.page), colour, brush.group, brush))

    def _appearance(self, look: PDFStream, box: Sequence[float]) -> None:
        """Draws a form so that it fills a box."""
        own = _matrix(look)
        x0, y0, x1, y1 = apply_matrix_rect(own, _numbers(look["BBox"]))  # type: ignore[arg-type]
        if x0 < x1 and y0 < y1:
            across, up = abs(box[2] - box[0]) / (x1 - x0), abs(box[3] - box[1]) / (y1 - y0)
            fit = (across, 0, 0, up, min(box[::2]) - x0 * across, min(box[1::2]) - y0 * up)
            place = mult_matrix(own, mult_matrix(fit, self._canvas.page))
            self._interpreter.dup().render_contents(dict_value(look.get("Resources")), [look], place)


class _State(PDFGraphicState):
    def __init__(self, brush: Brush) -> None:
        super().__init__()
        self.brush = brush

    def copy(self) -> "_State":
        twin = _State.__new__(_State)
        twin.__dict__.update(self.__dict__)
        return twin


class _Canvas(PDFTextDevice):
    ctm: Matrix

    def __init__(self, resources: PDFResourceManager, layers_off: set[int]) -> None:
        super().__init__(resources)
        self._layers_off = layers_off
        self._mode = 0

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        self.page = ctm
        self.letters: list[Letter] = []
        self.fills: list[Fill] = []
        self.marks: list[str | None] = []
        """For each open stretch of marked content, its role, or None if its layer is off."""
        self.start = _State(Brush(clips=(_box(page.cropbox, ctm), _box(page.mediabox, ctm))))
        """The state that the next page or form starts in."""

    def shows(self, layer: Any) -> bool:
        members = dict_value(layer).get("OCGs", layer)
        members = resolve1(members) if isinstance(resolve1(members), list) else [members]
        on = [getattr(member, "objid", None) not in self._layers_off for member in members] or [True]
        policy = name_of(dict_value(layer).get("P"))
        return {"AllOn": all(on), "AnyOff": not all(on), "AllOff": not any(on)}.get(policy, any(on))

    def fill(self, outline: Outline, colour: Colour | None, brush: Brush, picture: bool = False) -> None:
        if None not in self.marks and outline.rings:
            self.fills.append(Fill(outline, colour, brush.filling * brush.group, brush, picture))

    def stroke(self, lines: list[list[Point]], width: float, colour: Colour | None, brush: Brush) -> None:
        """Only a broad line, such as a marker pen's, can hide a letter."""
        half = width * math.sqrt(abs(self.ctm[0] * self.ctm[3] - self.ctm[1] * self.ctm[2])) / 2
        if half < SMALLEST_POINTS / 2:
            return
        rings = []
        for (x0, y0), (x1, y1) in (pair for line in lines for pair in pairwise(line) if pair[0] != pair[1]):
            length = math.hypot(x1 - x0, y1 - y0)
            x, y = (y0 - y1) * half / length, (x1 - x0) * half / length
            rings.append([(x0 + x, y0 + y), (x1 + x, y1 + y), (x1 - x, y1 - y), (x0 - x, y0 - y)])
        self.fill(Outline(rings), colour, replace(brush, filling=brush.stroking))

    def paint_path(self, graphicstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Any) -> None:
        state, rings = graphicstate, _flattened(path, self.ctm)
        if fill:
            brush = replace(state.brush, patchy=True) if state.ncs.name == "Pattern" else state.brush
            self.fill(Outline(rings, evenodd), _colour(state.ncs, state.ncolor), brush)
        if stroke:
            self.stroke(rings, state.linewidth, _colour(state.scs, state.scolor), state.brush)

    def render_image(self, name: str, stream: PDFStream) -> None:
        brush = replace(self.start.brush, patchy=self.start.brush.patchy or not _is_opaque(stream))
        self.fill(_box((0, 0, 1, 1), self.ctm), None, brush, picture=True)

    def render_string(self, textstate: Any, seq: Any, ncs: Any, graphicstate: Any) -> None:
        self._mode = textstate.render
        super().render_string(textstate, seq, ncs, graphicstate)

    def render_char(
        self, matrix: Matrix, font: Any, fontsize: float, scaling: float, rise: float, cid: int, ncs: Any,
        graphicstate: Any,
    ) -> float:  # fmt: skip
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = "\ufffd"
        state, brush, paints = graphicstate, graphicstate.brush, self._mode % 4
        letter = Letter(
            matrix, font, fontsize, scaling, rise, text, font.char_width(cid), font.char_disp(cid), ncs, state
        )
        letter.ink, opacity = _colour(state.ncs, state.ncolor), brush.filling * (paints != 3)
        if paints == 1 or (paints == 2 and letter.ink == WHITE):
            letter.ink, opacity = _colour(state.scs, state.scolor), brush.stroking
        letter.brush, letter.opacity, letter.after = brush, opacity * brush.group, len(self.fills)
        letter.role = next(filter(None, self.marks), "")
        letter.switched_off, letter.stencil = None in self.marks, self._mode == 7
        tall = math.hypot(*matrix[2:4])
        # A font of drawings has a scale of its own.
        letter.points = max(abs(fontsize) * tall, 2 * letter.width, 6 * isinstance(font, PDFType3Font))
        letter.stretch = abs(scaling) * math.hypot(*matrix[:2]) / (tall or 1)
        self.letters.append(letter)
        return letter.adv


class _Interpreter(PDFPageInterpreter):
    """pdfminer calls `do_` and an operator's name, with as many operands as the method has arguments."""

    device: _Canvas
    graphicstate: _State

    def init_state(self, ctm: Matrix) -> None:
        super().init_state(ctm)
        self.graphicstate = self.device.start.copy()

    def do_gs(self, name: Any) -> None:
        settings, brush = dict_value(self._resource("ExtGState", name)), self.graphicstate.brush
        self.graphicstate.linewidth = number(settings.get("LW"), self.graphicstate.linewidth)
        blend = name_of(settings.get("BM"))
        patchy = brush.patchy if "SMask" not in settings else name_of(settings["SMask"]) != "None"
        self._change(
            filling=number(settings.get("ca"), brush.filling),
            stroking=number(settings.get("CA"), brush.stroking),
            darkens=blend in ("Multiply", "Darken") if blend else brush.darkens,
            patchy=patchy or blend not in ("", "Normal", "Compatible", "Multiply", "Darken"),
        )

    def do_cs(self, name: Any) -> None:
        super().do_cs(name)
        self.graphicstate.ncolor = 0
        space = resolve1(self._resource("ColorSpace", name))
        if isinstance(space, list) and list(map(name_of, space[:2])) in (
            ["Separation", "Black"],
            ["Separation", "All"],
        ):
            self.graphicstate.ncs = PDFColorSpace("Black", 1)

    def do_W(self) -> None:
        self._clip(Outline(_flattened(self.curpath, self.ctm)))

    def do_W_a(self) -> None:
        self._clip(Outline(_flattened(self.curpath, self.ctm), even_odd=True))

    def do_F(self) -> None:
        self.do_f()

    def do_sh(self, name: object) -> None:
        brush = self.graphicstate.brush
        if brush.clips:
            self.device.fill(brush.clips[-1], None, brush)

    def do_ET(self) -> None:
        if self.textstate.render >= 4:  # What follows is clipped to the letters.
            self._change(patchy=True)

    def do_BMC(self, tag: Any) -> None:
        self.device.marks.append("")

    def do_BDC(self, tag: Any, props: Any) -> None:
        found = props if isinstance(props, dict) else self._resource("Properties", props)
        if name_of(tag) == "OC":
            self.device.marks.append("" if self.device.shows(found) else None)
        else:
            roles = {"Watermark": WATERMARK, "Header": RUNNING_HEAD, "Footer": RUNNING_HEAD}
            self.device.marks.append(roles.get(name_of(dict_value(found).get("Subtype")), ""))

    def do_EMC(self) -> None:
        del self.device.marks[-1:]

    def do_EI(self, obj: Any) -> None:
        self.device.start = self.graphicstate
        super().do_EI(obj)

    def do_Do(self, xobjid_arg: Any) -> None:
        canvas, drawn = self.device, resolve1(self.xobjmap.get(name_of(xobjid_arg)))
        if not isinstance(drawn, PDFStream):
            return
        canvas.start = state = self.graphicstate.copy()
        brush = state.brush
        if len(box := _numbers(drawn.get("BBox"))) == 4:
            brush = replace(brush, clips=(*brush.clips, _box(box, mult_matrix(_matrix(drawn), self.ctm))))
        if "Group" in drawn:
            plain = not (brush.darkens or brush.patchy)
            state.brush = replace(brush, filling=1, stroking=1, group=brush.group * brush.filling)
            first = len(canvas.fills)
        else:
            state.brush, plain, first = brush, True, 0
        outer = canvas.marks
        canvas.marks = [*outer, "" if canvas.shows(drawn.get("OC")) else None]
        super().do_Do(xobjid_arg)
        canvas.marks = outer
        canvas.set_ctm(self.ctm)
        if not plain:  # A group is blended as a whole, whatever it sets within.
            canvas.fills[first:] = [
                fill._replace(brush=replace(fill.brush, darkens=brush.darkens, patchy=brush.patchy))
                for fill in canvas.fills[first:]
            ]

    def _resource(self, kind: str, name: Any) -> Any:
        return dict_value(dict_value(self.resources).get(kind)).get(name_of(name))

    def _clip(self, outline: Outline) -> None:
        if outline.rings and outline not in (clips := self.graphicstate.brush.clips):
            self._change(clips=(*clips[-20:], outline))

    def _change(self, **changes: Any) -> None:
        self.graphicstate.brush = replace(self.graphicstate.brush, **changes)


def annotations(sheet: PDFPage) -> Iterator[dict[str, Any]]:
    return (note for note in map(resolve1, list_value(sheet.annots)) if isinstance(note, dict))


def name_of(value: object) -> str:
    return str(getattr(resolve1(value), "name", ""))


def number(value: object, default: float) -> float:
    return found if isinstance(found := resolve1(value), int | float) else default


def _numbers(value: object) -> tuple[float, ...]:
    return tuple(number(part, 0) for part in list_value(value))


def _matrix(form: PDFStream) -> Matrix:
    return cast(Matrix, found) if len(found := _numbers(form.get("Matrix"))) == 6 else MATRIX_IDENTITY


def _layers_off(file: PDFDocument) -> set[int]:
    layers = dict_value(file.catalog.get("OCProperties"))
    start = dict_value(layers.get("D"))

    def listed(value: object) -> set[int]:
        return {layer.objid for layer in list_value(value) if hasattr(layer, "objid")}

    if name_of(start.get("BaseState")) == "OFF":
        return listed(layers.get("OCGs")) - listed(start.get("ON"))
    return listed(start.get("OFF"))


def _colour(space: PDFColorSpace, value: Any) -> Colour | None:
    parts = tuple(value) if isinstance(value, list | tuple) else (value,)
    if space.name in _UNKNOWN_SPACES or not all(isinstance(part, int | float) for part in parts):
        return None
    if space.name in ("Separation", "DeviceN"):  # How much of an ink, whose colour isn't followed.
        return None if any(parts) else WHITE
    return from_components((1 - parts[0],) if space.name == "Black" else parts)


def _is_opaque(picture: PDFStream) -> bool:
    """Many programs give every picture a mask. One that packs small is unpacked, to see if it masks anything."""
    if picture.get_any(("ImageMask", "IM")) or "Mask" in picture:
        return False
    mask = resolve1(picture.get("SMask"))
    if not isinstance(mask, PDFStream):
        return True
    small = number(mask.get("Length"), 0) < _SMALL_MASK
    if not small or [name_of(method) for method, _ in mask.get_filters()] not in ([], ["FlateDecode"]):
        return False
    return not mask.get_data().strip(b"\0" if _numbers(mask.get("Decode")) == (1, 0) else b"\xff")


def _placed(coordinates: Sequence[float], ctm: Matrix) -> list[Point]:
    return [apply_matrix_pt(ctm, point) for point in zip(coordinates[::2], coordinates[1::2], strict=False)]


def _box(box: Sequence[float], ctm: Matrix) -> Outline:
    x0, y0, x1, y1 = box
    return Outline([_placed((x0, y0, x1, y0, x1, y1, x0, y1), ctm)])


def _marked_area(note: dict[str, Any], ctm: Matrix) -> Outline:
    corners = _numbers(note.get("QuadPoints"))
    quads = [corners[at : at + 8] for at in range(0, len(corners) - 7, 8)]
    boxes: list[Sequence[float]] = [
        (min(quad[::2]), min(quad[1::2]), max(quad[::2]), max(quad[1::2])) for quad in quads
    ]
    if not boxes and (vertices := _numbers(note.get("Vertices"))):
        return Outline([_placed(vertices, ctm)])
    return Outline([_box(box, ctm).rings[0] for box in boxes or [_numbers(note["Rect"])]])


def _flattened(path: Sequence[Any], ctm: Matrix) -> list[list[Point]]:
    """Each part of a path as a line through points. A curve goes through its middle."""
    rings: list[list[Point]] = []
    for operator, *coordinates in path:
        points = _placed(coordinates, ctm)
        if operator == "m":
            rings.append(points)
        elif rings and operator == "h":
            rings[-1].append(rings[-1][0])
        elif rings:
            if len(points) > 1:
                a, b, c, d = rings[-1][-1], points[0], points[-2], points[-1]
                rings[-1].append(((a[0] + 3 * (b[0] + c[0]) + d[0]) / 8, (a[1] + 3 * (b[1] + c[1]) + d[1]) / 8))
            rings[-1].append(points[-1])
    return [ring for ring in rings if len(ring) > 1]
