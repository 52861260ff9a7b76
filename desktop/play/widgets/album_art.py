"""Reads and paints the album's scenes.

A scene in resources/album has a backdrop, and a `use` of things.svg for each hand of a page, in the order of filling.
"""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from desktop.play.album import DECKS
from desktop.text.language import tr
from desktop.ui.pictures import cached_picture

SCENE_SIZE = QSizeF(1200, 500)

_SCENE_BOX = QRectF(QPointF(), SCENE_SIZE)
_THING_BOX = QRectF(-56, -56, 112, 112)  # a thing is drawn within 50 of the origin, and its outline needs a margin
_OUTLINE, _OUTLINE_WIDTH = QColor(30, 40, 80, 105), 1.7
_BLANK = QColor(255, 255, 255, 85)

# How a thing is moved at each angle of its cycle.
MOTIONS: dict[str, Callable[[float], QTransform]] = {
    "float": lambda angle: QTransform().translate(0, 4 * math.sin(angle)).rotate(2 * math.cos(angle)),
    "drift": lambda angle: QTransform().translate(7 * math.sin(angle / 2), 0),
    "hop": lambda angle: QTransform().translate(0, -24 * max(0, math.sin(angle) - 0.6)),
    "rock": lambda angle: QTransform().rotate(5 * math.sin(angle)),
    "sway": lambda angle: QTransform().translate(0, 48).rotate(3 * math.sin(angle)).translate(0, -48),
    "pulse": lambda angle: QTransform.fromScale(1 + 0.025 * math.sin(angle), 1 + 0.025 * math.sin(angle)),
    "flutter": lambda angle: QTransform().translate(0, 4 * math.sin(angle)).scale(0.88 + 0.12 * math.cos(3 * angle), 1),
    "spin": lambda angle: QTransform().rotate(6 * angle),
}


class Thing(NamedTuple):
    """The picture of one hand, and where it stands in its scene."""

    name: str
    colour: str
    motion: str
    centre: QPointF
    scale: float
    is_mirrored: bool

    @property
    def box(self) -> QRectF:
        return QRectF(self.centre + _THING_BOX.topLeft() * self.scale, _THING_BOX.size() * self.scale)


class Scene(NamedTuple):
    name: str
    things: list[Thing]


def scene_titles() -> dict[str, str]:
    """Give each scene's title by the name of its file, in the order of the pages."""
    return {
        "pond": tr("The pond"),
        "sea": tr("Under the sea"),
        "space": tr("Outer space"),
        "farm": tr("The farm"),
        "jungle": tr("The jungle"),
        "snow": tr("In the snow"),
        "town": tr("The town"),
        "fair": tr("The fair"),
    }


def scene_of(deck: str, page: int) -> Scene:
    """Give the scene on a page of a deck's album. Each deck begins with a different one."""
    names = list(scene_titles())
    return _scene(names[(DECKS.index(deck) + page) % len(names)], page // len(names))


def paint_backdrop(painter: QPainter, scene: Scene, pixels: float) -> None:
    """Paint a scene without its things. The painter works in the scene's units, each of which is so many `pixels`."""

    def paint(picture: QPainter, room: QRectF) -> None:
        _render(picture, room, _source(_parts(scene.name)["backdrop"]), _SCENE_BOX)

    _draw(painter, _SCENE_BOX, cached_picture(f"scene {scene.name}", SCENE_SIZE * pixels, 1, paint))


def paint_thing(painter: QPainter, thing: Thing, pixels: float, is_coloured: bool, pose: QTransform) -> None:
    """Paint a thing in colour or as a faint outline, moved by `pose` about its centre."""
    size = _THING_BOX.size() * thing.scale * pixels
    painter.save()
    painter.translate(thing.centre)
    painter.scale(-thing.scale if thing.is_mirrored else thing.scale, thing.scale)
    painter.setTransform(pose, combine=True)
    _draw(painter, _THING_BOX, _coloured(thing, size) if is_coloured else _outline(thing, size))
    painter.restore()


@cache
def _scene(name: str, repeat: int) -> Scene:
    """Read a scene. Each time that it comes round again in an album, it changes sides and colours."""
    things, used = [], Counter[str]()
    for use in _parts(name)["things"]:
        kind = use.attrib["href"].partition("#")[2]
        x, y, across, scale = map(float, re.findall(r"-?[\d.]+", use.attrib["transform"]))
        if repeat % 2:
            x, across = SCENE_SIZE.width() - x, -across
        drawing = _parts("things")[kind].attrib
        choices = drawing["data-colours"].split()
        colour = choices[(used[kind] + repeat) % len(choices)]
        used[kind] += 1
        things.append(Thing(kind, colour, drawing["data-motion"], QPointF(x, y), scale, across < 0))
    return Scene(name, things)


@cache
def _parts(name: str) -> dict[str, ElementTree.Element]:
    """Read a file's elements by their ids."""
    root = ElementTree.fromstring((files("resources") / "album" / f"{name}.svg").read_bytes())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]  # else it is written out with a prefix, which QtSvg does not read
    return {element.attrib["id"]: element for element in root.iterfind(".//*[@id]")}


def _source(element: ElementTree.Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


def _render(painter: QPainter, room: QRectF, source: str, box: QRectF) -> None:
    view = f"{box.x()} {box.y()} {box.width()} {box.height()}"
    whole = f'<svg viewBox="{view}"><g stroke-linecap="round" stroke-linejoin="round">{source}</g></svg>'
    QSvgRenderer(whole.encode()).render(painter, room)


def _draw(painter: QPainter, box: QRectF, picture: QPixmap) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


def _coloured(thing: Thing, size: QSizeF) -> QPixmap:
    def paint(painter: QPainter, room: QRectF) -> None:
        _render(painter, room, _source(_parts("things")[thing.name]).replace("currentColor", thing.colour), _THING_BOX)

    return cached_picture(f"thing {thing.name} {thing.colour}", size, 1, paint)


def _outline(thing: Thing, size: QSizeF) -> QPixmap:
    """Make a thing's outline, by spreading its shape in every direction and cutting the shape itself out."""

    def paint_blank(painter: QPainter, room: QRectF) -> None:
        painter.drawPixmap(0, 0, _coloured(thing, size))
        _tint(painter, room, _BLANK)

    def paint(painter: QPainter, room: QRectF) -> None:
        shape, reach = _coloured(thing, size), _OUTLINE_WIDTH * size.width() / _THING_BOX.width()
        for step in range(12):
            painter.drawPixmap(QPointF(math.cos(step * math.tau / 12), math.sin(step * math.tau / 12)) * reach, shape)
        _tint(painter, room, _OUTLINE)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.drawPixmap(0, 0, shape)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.drawPixmap(0, 0, cached_picture(f"blank {thing.name}", size, 1, paint_blank))

    return cached_picture(f"outline {thing.name}", size, 1, paint)


def _tint(painter: QPainter, room: QRectF, colour: QColor) -> None:
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
    painter.fillRect(room, colour)
