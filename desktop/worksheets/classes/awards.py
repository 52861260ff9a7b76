"""The pages that end a contest: the list of winners, and a certificate for each."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from desktop.cards.faces import face_of
from desktop.cards.painting import CARD_ASPECT
from desktop.text.language import tr
from desktop.worksheets.classes.namesakes import class_line
from desktop.worksheets.classes.ranking import Contestant, Ranking
from desktop.worksheets.paper.loose_page import loose_pages, room_on, title_shapes, written_date
from desktop.worksheets.shapes import Align, Box, Ink, Line, Page, Picture, Rectangle, Shape, Text
from solver.cards import Card
from solver.rules import CLASSIC

_ROWS_TO_A_PAGE = 30  # of the list, counting each prize's heading as two
_TALLEST_ROW = 13.0
_EMBLEM = Card("2", "♠"), Card("3", "♥"), Card("4", "♣"), Card("A", "♦")  # they multiply to 24
_EMBLEM_WIDTH = 24.0
_SIGNATURE_WIDTH = 60.0


def winners_pages(ranking: Ranking, paper: str) -> list[Page]:
    """Lay out the winners, prize by prize, on as few pages as hold them."""
    winners = ranking.winners
    headings = 2 * len({each.prize for each in winners})
    count = -(-len(winners) // (_ROWS_TO_A_PAGE - headings))
    shares = [winners[len(winners) * at // count : len(winners) * (at + 1) // count] for at in range(count)]
    return loose_pages(paper, (_winners_shapes(ranking, each, paper) for each in shares))


def certificate_pages(ranking: Ranking, paper: str) -> list[Page]:
    return loose_pages(paper, (_certificate_shapes(ranking, each, paper) for each in ranking.winners))


def _winners_shapes(ranking: Ranking, winners: Sequence[Contestant], paper: str) -> list[Shape]:
    room = room_on(paper)
    taking_part = sorted({each.school_class for each in ranking.entries}, key=attrgetter("id"))
    classes = tr(", ").join(each.name for each in taking_part)
    about = tr("{classes} · {date} · Pupils ranked: {count}").format(
        classes=classes, date=written_date(ranking.day), count=len(ranking.ranked)
    )
    shapes = [
        *title_shapes(ranking.title, tr("Winners"), room),
        Text(room.below(15)._replace(height=7), about, 11),
        Text(room.below(room.height - 10), ranking.tie_break, 9, ink=Ink.GREY, wrap=True),
    ]
    bands = [list(band) for _, band in groupby(winners, attrgetter("prize"))]
    height = min(_TALLEST_ROW, (room.height - 36) / (len(winners) + 2 * len(bands)))
    size, row = min(16, height * 1.55), room.below(23)._replace(height=height)
    for band in bands:
        row = row._replace(y=row.y + 0.7 * height)
        heading = row._replace(height=1.2 * height)
        shapes += [
            Rectangle(heading, 1.5, fill=Ink.TINT),
            Text(heading.inset(4, 0), band[0].prize_name, size + 2, bold=True),
        ]
        row = row._replace(y=row.y + 1.3 * height)
        for entry in band:
            shapes += _winner_row(entry, ranking, row, size)
            row = row._replace(y=row.bottom)
    return shapes


def _winner_row(entry: Contestant, ranking: Ranking, row: Box, size: float) -> list[Shape]:
    score = f"{entry.score} / {ranking.sheet.highest_score}"
    return [
        Text(row._replace(width=12), str(entry.rank), size, Align.RIGHT, ink=Ink.GREY),
        Text(row.beside(20)._replace(width=70), entry.pupil.player.name, size, bold=True),
        Text(row.beside(94)._replace(width=48), _class_of(entry, ranking), size),
        Text(row.beside(row.width - 34)._replace(width=30), score, size, Align.RIGHT),
        Line(row.x, row.bottom, row.width, Ink.FAINT, 0.1),
    ]


def _certificate_shapes(ranking: Ranking, entry: Contestant, paper: str) -> list[Shape]:
    frame = room_on(paper)
    inside = frame.inset(14, 0)

    def strip(share_above: float, height: float) -> Box:
        return inside._replace(y=inside.y + share_above * inside.height, height=height)

    def centred(share_above: float, text: str, size: float, bold: bool = False, ink: Ink = Ink.BLACK) -> Text:
        return Text(strip(share_above, size * 0.5), text, size, Align.CENTRE, bold, ink)

    if sum(each.rank == entry.rank for each in ranking.entries) > 1:
        words = tr("Score: {score} of {highest} · Rank: joint {rank} of {ranked}")
    else:
        words = tr("Score: {score} of {highest} · Rank: {rank} of {ranked}")
    figures = words.format(
        score=entry.score, highest=ranking.sheet.highest_score, rank=entry.rank, ranked=len(ranking.ranked)
    )
    sentence = tr("took part in {contest}, and won the").format(contest=ranking.title)
    name_line, ribbon = strip(0.455, 0).inset(18, 0), strip(0.625, 26).inset(20, 0)
    return [
        *(Rectangle(frame.inset(gap, gap), 5 - gap, Ink.ACCENT) for gap in (0, 0.2, 0.4, 0.6, 0.8, 1, 3)),
        *_emblem(strip(0.065, _EMBLEM_WIDTH * CARD_ASPECT)),
        centred(0.225, tr("Certificate"), 50, bold=True, ink=Ink.ACCENT),
        centred(0.375, entry.pupil.player.name, 36, bold=True),
        Line(name_line.x, name_line.y, name_line.width, Ink.ACCENT, 0.4),
        centred(0.47, _class_of(entry, ranking), 16),
        Text(strip(0.53, 20), sentence, 16, Align.CENTRE, wrap=True),
        Rectangle(ribbon, 13, Ink.ACCENT, Ink.TINT),
        Text(ribbon.inset(8, 0), entry.prize_name, 38, Align.CENTRE, bold=True, ink=Ink.ACCENT),
        centred(0.755, figures, 13, ink=Ink.GREY),
        *_signature(strip(0.87, 18), written_date(ranking.day)),
    ]


def _class_of(entry: Contestant, ranking: Ranking) -> str:
    return class_line(entry.pupil, entry.school_class, (each.pupil for each in ranking.entries))


def _emblem(room: Box) -> list[Shape]:
    pitch = _EMBLEM_WIDTH + 3
    left = room.x + (room.width - pitch * len(_EMBLEM) + 3) / 2
    return [
        Picture(room._replace(x=left + at * pitch, width=_EMBLEM_WIDTH), face_of(card, CLASSIC))
        for at, card in enumerate(_EMBLEM)
    ]


def _signature(room: Box, day: str) -> list[Shape]:
    """Lay out a line to sign on at the right, with the date under it and room for a seal."""
    line = room.beside(room.width - _SIGNATURE_WIDTH)
    caption = room._replace(width=room.width - _SIGNATURE_WIDTH - 2, height=7)
    return [
        Text(caption, tr("Signed"), 11, Align.RIGHT, ink=Ink.GREY),
        Line(line.x, caption.bottom, line.width),
        Text(line.below(10)._replace(height=8), day, 13, Align.CENTRE),
    ]
