"""A worked example, above its questions."""

import re

from desktop.cards.faces import face_of, target_face
from desktop.cards.painting import CARD_ASPECT
from desktop.text.language import tr
from desktop.worksheets.paper.phrases import in_local_words
from desktop.worksheets.shapes import Align, Box, Ink, Picture, Rectangle, Shape, Text
from desktop.worksheets.worksheet import Introduction, Worksheet

EXAMPLE_HEIGHT = 35.0

_PAD = 2.5
_LABEL = 17.0
_CARD, _CARD_GAP, _ARROW = 14.0, 1.2, 6.0
_WORKING = 9.0
_SUM_SPACE = re.compile(r" (?=[+−×÷=])|(?<=[+−×÷=]) ")  # no line breaks there


def example_shapes(sheet: Worksheet, introduction: Introduction, frame: Box) -> list[Shape]:
    """Lay out the worked example: its cards with the sentences beside them, and the working below."""
    shows_cards = introduction.title or sheet.sets[0][0].kind == "solve"  # else they would give a blank away
    hand, target = introduction.example if shows_cards else ((), None)
    card = Box(frame.x + _LABEL, frame.y + _PAD, _CARD, _CARD * CARD_ASPECT)
    working = Box(card.x, frame.bottom - _WORKING - 1.5, frame.right - card.x - _PAD, _WORKING)
    shapes: list[Shape] = [
        Rectangle(frame, ink=Ink.ACCENT),
        Text(Box(frame.x + _PAD, card.y, _LABEL - _PAD - 1, 5), tr("Example"), 10, bold=True, ink=Ink.ACCENT),
        Text(working, introduction.working, 12, bold=True, stacked=True),
    ]
    for each in hand:
        shapes.append(Picture(card, face_of(each, sheet.rules)))
        card = card._replace(x=card.right + _CARD_GAP)
    if target is not None:
        shapes.append(Text(card._replace(width=_ARROW - _CARD_GAP), "→", 14, Align.CENTRE, ink=Ink.GREY))
        shapes.append(Picture(card._replace(x=card.x + _ARROW), target_face(target)))
        card = card._replace(x=card.right + _ARROW + _CARD_GAP)
    left, height = card.x + _PAD, card.height / max(2, len(introduction.sentences))
    for at, sentence in enumerate(introduction.sentences):
        line = Box(left, card.y + at * height, frame.right - left - _PAD, height)
        shapes.append(Text(line, _SUM_SPACE.sub("\N{NO-BREAK SPACE}", in_local_words(sheet, sentence)), 11, wrap=True))
    return shapes
