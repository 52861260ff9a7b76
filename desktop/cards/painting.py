"""Paints playing cards as pure vectors, for the screen and the page alike.

A card is composed of the motifs in resources/cards, on a grid of 500 × 700 with its origin in the middle. They are
read here rather than by QtSvg so that they can be recoloured, turned into line art and written compactly to a PDF.
They keep to a small part of SVG: groups, circles, and paths of the absolute commands M, L, H, V, Q, C and Z.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from itertools import product
from xml.etree import ElementTree

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

CARD_ASPECT = 1.4  # height / width
CORNER = 0.08  # corner radius / width
TARGET = "◎"  # in place of a suit, on the card that shows a target

Outline = tuple[QPainterPath, dict[str, str]]  # with its SVG attributes, inherited ones included
Inked = tuple[QPainterPath, QPen, QBrush]
Layer = tuple[QTransform, list[Inked]]  # paths, and where they lie on the card's grid

_FACES_KEPT = 400
_WIDTH, _HEIGHT = 500, 500 * CARD_ASPECT
_PAPER, _EDGE, _INK, _RED = "#fffdf7", "#8d8f98", "#22283a", "#cf3341"
_WEIGHT, _TRACKING = 23, 34  # the pen that writes characters 100 high, and the step from one to the next

_SUITS = {"♠": "spade", "♥": "heart", "♣": "club", "♦": "diamond"}
_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_COURTS = {11: "jack", 12: "queen", 13: "king"}
_COSTUMES = {  # robe, trim, backdrop, hair, beard, skin, cheeks; the art is drawn in the first row's colours
    "♠": ("#2f6db5", "#8fc1ee", "#e1ebf7", "#5b4035", "#e6e8ef", "#fbd5b5", "#f5a391"),
    "♥": ("#cf3341", "#f9b4b4", "#fde6e1", "#e9a04a", "#fffdf7", "#fddfc6", "#f8a9a0"),
    "♣": ("#1d8a70", "#a3dbb9", "#e0f1e5", "#3d3a4d", "#cfd3dc", "#d49a6c", "#cc7659"),
    "♦": ("#e8702e", "#fcd98c", "#fdeed2", "#a3452b", "#c9764a", "#f6c9a0", "#ef9678"),
}
_PIPS = {  # their size, the heights of the pairs, and the heights of the single ones down the middle
    2: (1.6, (), (-130, 130)),
    3: (1.35, (), (-195, 0, 195)),
    4: (1.24, (-106, 106), ()),
    5: (1.12, (-116, 116), (0,)),
    6: (1.0, (-132, 0, 132), ()),
    7: (0.92, (-134, 0, 134), (-67,)),
    8: (0.92, (-134, 0, 134), (-67, 67)),
    9: (0.76, (-147, -49, 49, 147), (0,)),
    10: (0.76, (-147, -49, 49, 147), (-98, 98)),
}


@dataclass(frozen=True)
class Face:
    """What the front of a card shows."""

    rank: int | None  # 1..13, or None for a plain number card
    suit: str  # one of ♠♥♣♦, or TARGET
    value: str  # what it is worth: "11", "97", "1/2", "-3", "0.25"

    @property
    def is_negative(self) -> bool:
        return self.value.startswith("-")


class CardPainter:
    """Paints cards, composing each face once, when it is first needed. Make one for each thread that paints."""

    def __init__(self) -> None:
        self._art = _Art()
        self._faces: dict[tuple[Face | None, bool], list[Layer]] = {}

    def paint(self, painter: QPainter, rect: QRectF, face: Face | None, *, ink_saving: bool = False) -> None:
        """Fill `rect` with a card: its back if `face` is None, black line art on white if `ink_saving`."""
        if rect.isEmpty():
            return
        painter.save()
        try:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(rect.center())
            painter.scale(rect.width() / _WIDTH, rect.height() / _HEIGHT)
            grid = painter.transform()
            for place, paths in self._layers(face, ink_saving):
                painter.setTransform(place * grid)
                for path, pen, brush in paths:
                    painter.setPen(pen)
                    painter.setBrush(brush)
                    painter.drawPath(path)
        finally:
            painter.restore()

    def _layers(self, face: Face | None, ink_saving: bool) -> list[Layer]:
        layers = self._faces.get((face, ink_saving))
        if layers is None:
            if len(self._faces) >= _FACES_KEPT:
                self._faces.clear()
            drawing = _Drawing(self._art, face.suit if face and face.suit in _SUITS else "♠", ink_saving)
            drawing.card(face)
            layers = self._faces[face, ink_saving] = drawing.layers
        return layers


class _Art:
    """The motifs that cards are made of, by their SVG ids."""

    def __init__(self) -> None:
        self._inked: dict[tuple[str, str, bool], list[Inked]] = {}

    @cached_property
    def _motifs(self) -> dict[str, list[Outline]]:
        motifs: dict[str, list[Outline]] = {}
        for name in ("glyphs", "suits", "courts", "ornaments"):
            svg = ElementTree.fromstring((files("resources") / "cards" / f"{name}.svg").read_bytes())
            for path, style in _outlines(svg, {}):
                motifs.setdefault(style["id"], []).append((path, style))
        return motifs

    def inked(self, motif: str, suit: str, ink_saving: bool) -> list[Inked]:
        """Return a motif's paths, with the pens and brushes for a card of this suit."""
        key = motif, suit, ink_saving
        if key not in self._inked:
            colour_in = _as_line_art if ink_saving else _in_colour
            self._inked[key] = [inked for outline in self._motifs[motif] if (inked := colour_in(outline, suit))]
        return self._inked[key]

    def lettering(self, text: str) -> QPainterPath:
        """Return the centre lines of `text`, 100 high and centred on the origin."""
        names = [unicodedata.name(character, "").lower().replace(" ", "-") for character in text.replace("−", "-")]
        line, x = QPainterPath(), 0.0
        for name in names:
            glyph = self.path(name if name in self._motifs else "question-mark")
            line.addPath(glyph.translated(x, 0))
            x += round(glyph.boundingRect().right()) + _TRACKING
        return line.translated((_TRACKING - x) / 2, 0)

    def path(self, motif: str) -> QPainterPath:
        return self._motifs[motif][0][0]


@dataclass
class _Drawing:
    """One card being composed, as layers from the bottom up."""

    art: _Art
    suit: str
    ink_saving: bool
    layers: list[Layer] = field(default_factory=list)
    place: QTransform = field(default_factory=QTransform)  # of the next layer

    def card(self, face: Face | None) -> None:
        self.blank()
        if face is None:
            self.back()
        elif face.suit == TARGET:
            self.target_card(face.value)
        elif face.rank is None:
            self.number_card(face.value)
        else:
            if face.rank in _COURTS:
                self.court(_COURTS[face.rank])
            elif face.rank == 1:
                self.motif("halo")
                self.pip(0, 0, 1.5 if self.ink_saving else 2.1)
            else:
                self.pips(face.rank, small=self.ink_saving or face.is_negative)
            self.indices(face.rank, face.is_negative)
            if face.rank in _LETTERS:
                self.badge(face)

    def blank(self) -> None:
        edge, radius = 4, CORNER * _WIDTH
        outline = QPainterPath()
        outline.addRoundedRect(_box(_WIDTH - edge, _HEIGHT - edge), radius, radius)
        line, fill = ("black", "white") if self.ink_saving else (_EDGE, _PAPER)
        self.layers.append((self.place, [(outline, _pen(line, edge), _brush(fill))]))

    def back(self) -> None:
        self.motif("back")
        for column, row in product(range(-2, 3), range(-3, 4)):
            if max(abs(column), abs(row)) > 1:  # the seal takes the middle
                self.motif(("plus", "minus", "times", "divide")[(column + 2 * row) % 4], column * 80, row * 86)
        self.motif("seal")
        self.number("24", _box(160, 120), _INK)

    def number_card(self, value: str) -> None:
        self.motif("plaque")
        self.pip(-182, -278, 0.78)
        self.pip(182, 278, 0.78)
        self.number(value, _box(392, 350 if "/" in value else 270), _colour_of(self.suit))

    def target_card(self, value: str) -> None:
        self.motif("target")
        self.number(value, _box(250, 230 if "/" in value else 190), _INK)

    def court(self, figure: str) -> None:
        """Draw a jack, queen or king."""
        self.motif("alcove")
        for upside_down, motif in product((False, True), (figure, f"{_SUITS[self.suit]}-token", "hand")):
            self.motif(motif, scale=-1 if upside_down else 1)
        self.motif("belt")
        self.pip(0, 0, 0.56)

    def pips(self, count: int, small: bool) -> None:
        size, pairs, singles = _PIPS[count]
        size *= 0.85 if small else 1
        for x, y in (*product((-100, 100), pairs), *product((0,), singles)):
            self.pip(x, y, -size if y > 0 else size)

    def indices(self, rank: int, negative: bool) -> None:
        """Draw the rank in two corners, both upright so that a 6 is not read as a 9.

        A letter's sign is on its badge.
        """
        if rank in _LETTERS:
            index = self.art.lettering(_LETTERS[rank])
        elif negative:
            index = self.art.lettering(f"-{rank}")
        else:
            index = self.art.path("ten") if rank == 10 else self.art.lettering(str(rank))
        bounds = index.boundingRect()
        for side in (-1, 1):
            with self.placed(side * min(174, 210 - bounds.width() / 2), side * 261, 1.06):
                self.write(index.translated(-bounds.center().x(), 0), _colour_of(self.suit))
            if rank in _LETTERS:  # on a card of pips, a child would count these too
                self.pip(side * 176, side * 148, 0.56)

    def badge(self, face: Face) -> None:
        """Draw what an A, J, Q or K is worth, in its top right corner."""
        if face.is_negative:  # a child must not miss the sign
            with self.placed(110, -264):
                self.motif("wide-badge")
                self.number(face.value, _box(190, 96), _RED)
            return
        with self.placed(165, -264):
            self.motif("badge")
            self.number(face.value, _box(92, 76), _INK)

    def number(self, text: str, room: QRectF, colour: str) -> None:
        """Write a number as large as `room` allows, a fraction stacked."""
        line = self.fraction(*text.split("/", 1)) if "/" in text else self.art.lettering(text)
        bounds = line.boundingRect()
        scale = min(room.width() / (bounds.width() + _WEIGHT), room.height() / (max(bounds.height(), 100) + _WEIGHT))
        with self.placed(0, 0, scale):
            self.write(line.translated(-bounds.center().x(), 0), colour)

    def fraction(self, top: str, bottom: str) -> QPainterPath:
        unsigned = top.lstrip("-−")
        stack = self.art.lettering(unsigned).translated(0, -92)
        stack.addPath(self.art.lettering(bottom).translated(0, 92))
        reach = stack.boundingRect().width() / 2 + 16
        stack.moveTo(-reach, 0)
        stack.lineTo(reach, 0)
        if unsigned != top:
            stack.moveTo(-reach - 48, 0)
            stack.lineTo(-reach - 86, 0)
        return stack

    def write(self, line: QPainterPath, colour: str) -> None:
        pen = _pen("black" if self.ink_saving else colour, _WEIGHT)
        self.layers.append((self.place, [(line, pen, _brush("none"))]))

    def pip(self, x: float, y: float, scale: float) -> None:
        self.motif(_SUITS[self.suit], x, y, scale)

    def motif(self, name: str, x: float = 0, y: float = 0, scale: float = 1) -> None:
        with self.placed(x, y, scale):
            self.layers.append((self.place, self.art.inked(name, self.suit, self.ink_saving)))

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        """Move the origin for a while. A negative scale turns things upside down."""
        before = self.place
        self.place = QTransform(scale, 0, 0, scale, x, y) * before
        yield
        self.place = before


def _box(width: float, height: float) -> QRectF:
    return QRectF(-width / 2, -height / 2, width, height)


def _colour_of(suit: str) -> str:
    return _RED if suit in "♥♦" else _INK


def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _brush(colour: str) -> QBrush:
    # Without the style, PySide would first load its classes of gradients, which the first hand would wait for.
    return QBrush() if colour == "none" else QBrush(QColor(colour), Qt.BrushStyle.SolidPattern)


def _in_colour(outline: Outline, suit: str) -> Inked:
    path, style = outline
    swaps = dict(zip(_COSTUMES["♠"], _COSTUMES[suit], strict=True), currentColor=_colour_of(suit))
    fill, stroke = (swaps.get(style[key], style[key]) for key in ("fill", "stroke"))
    # Without a pen Qt writes a PDF path in page coordinates, which never repeat and so do not compress.
    pen = _pen(fill, 1) if stroke == "none" else _pen(stroke, float(style["stroke-width"]))
    return path, pen, _brush(fill)


def _as_line_art(outline: Outline, suit: str) -> Inked | None:
    """Turn an outline into black on white. Only eyes and black pips stay solid; a patch with no edge is left out."""
    path, style = outline
    if style["stroke"] == "none":
        return None
    fill = _colour_of(suit) if style["fill"] == "currentColor" else style["fill"]
    return path, _pen("black", float(style["stroke-width"])), _brush({"none": "none", _INK: "black"}.get(fill, "white"))


def _outlines(element: ElementTree.Element, inherited: dict[str, str]) -> Iterator[Outline]:
    style = inherited | element.attrib
    if "d" in style:
        yield _read_path(style["d"]), style
    elif "r" in style:
        x, y, radius = (float(style.get(key, 0)) for key in ("cx", "cy", "r"))
        circle = QPainterPath()
        circle.addEllipse(QPointF(x, y), radius, radius)
        yield circle, style
    for child in element:
        yield from _outlines(child, style)


def _read_path(data: str) -> QPainterPath:
    path = QPainterPath()
    commands: dict[str, Callable[..., None]] = {
        "M": path.moveTo,
        "L": path.lineTo,
        "H": lambda x: path.lineTo(x, path.currentPosition().y()),
        "V": lambda y: path.lineTo(path.currentPosition().x(), y),
        "Q": path.quadTo,
        "C": path.cubicTo,
        "Z": path.closeSubpath,
    }
    for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        commands[command](*map(float, numbers.split()))
    return path
