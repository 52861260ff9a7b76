from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from desktop.play.album import HANDS_ON_A_PAGE
from desktop.play.widgets.album_art import MOTIONS, SCENE_SIZE, paint_backdrop, paint_thing, scene_of, scene_titles

SCENES = len(scene_titles())


def painted(paint):
    image = QImage(SCENE_SIZE.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return image


@pytest.mark.parametrize("page", range(2 * SCENES))
def test_a_scene_has_a_thing_for_each_hand_in_sight_and_apart(page):
    things = scene_of("classic", page).things
    assert len(things) == HANDS_ON_A_PAGE
    assert {thing.motion for thing in things} <= MOTIONS.keys()
    assert all(QRectF(QPointF(), SCENE_SIZE).adjusted(50, 50, -50, -50).contains(thing.centre) for thing in things)
    assert not any(one.box.contains(other.centre) for one, other in combinations(things, 2))


@pytest.mark.parametrize("page", range(SCENES))
def test_each_thing_is_solid_in_colour_and_faint_in_outline(qapp, page):
    scene = scene_of("classic", page)

    def strongest(thing, is_coloured):
        image = painted(lambda painter: paint_thing(painter, thing, 1, is_coloured, QTransform()))
        x, y = thing.centre.toPoint().toTuple()
        return max(image.pixelColor(x + step, y).alpha() for step in range(-40, 40))

    assert painted(lambda painter: paint_backdrop(painter, scene, 1)).pixelColor(600, 250).alpha() == 255
    assert [thing.name for thing in scene.things if strongest(thing, True) < 255] == []
    assert [thing.name for thing in scene.things if not 0 < strongest(thing, False) < 160] == []


def test_a_scene_differs_when_it_comes_round_again():
    first, again = scene_of("classic", 0), scene_of("classic", SCENES)
    assert again.name == first.name
    assert [thing.colour for thing in again.things] != [thing.colour for thing in first.things]
