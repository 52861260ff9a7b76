"""A week on one sheet."""

from datetime import date

import pytest

from desktop.worksheets.composing.assembly import assemble
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.composing.named import Needs, compose_named
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.paper.output import save_pdf
from desktop.worksheets.paper.phrases import key_label, listed_title, section_title
from desktop.worksheets.request import Look
from desktop.worksheets.shapes import Printout
from desktop.worksheets.templates import TEMPLATES
from desktop.worksheets.worksheet import NameList, Recipient, Worksheet
from solver.cards import hand_of
from solver.decks import Draw, hand_key
from solver.levels import LEVELS, Level
from solver.rules import CLASSIC
from solver.watch import Watch
from tests.driver import pdf_pages

COMPOSER = Composer(CLASSIC, Watch())
CLASS = [Needs(Recipient(f"Pupil{number}")) for number in range(45)]


def week(pupils=CLASS[:2], **options):
    template = TEMPLATES["week"]
    request = template.for_its_class(template.request(CLASSIC, Look()).but(class_id=1)).but(**options)
    sets, recipients = compose_named(COMPOSER, request.content, pupils)
    return assemble(request, sets, name_list=NameList(recipients, 1, "4B"))


@pytest.mark.parametrize(("handing", "paper"), [("same", "a4"), ("different", "letter")])
def test_a_class_of_45_takes_45_pages(qapp, tmp_path, handing, paper):
    sheet = week(CLASS, handing=handing, paper=paper)
    pages = lay_out_pages(sheet, Printout.QUESTIONS)
    assert len(pages) == 45
    assert {len({hand_key(each.hand, CLASSIC) for each in questions}) for questions in sheet.sets} == {30}
    save_pdf(pages[-1:], tmp_path / "a.pdf", "", Watch())
    (text,) = pdf_pages(tmp_path / "a.pdf")
    assert "Pupil44" in text
    assert "MondayTuesdayWednesdayThursdayFriday" in text
    assert "(30)" in text
    assert Worksheet.from_json(sheet.to_json()) == sheet


def test_each_group_has_its_level_all_week_and_equal_keys_are_printed_once():
    levels = {"Owls": (Level.HARD,), "Larks": LEVELS[:2], "": ()}
    sheet = week([Needs(Recipient("Ann", group=group), each) for group, each in levels.items()], handing="groups")
    assert [each.level for each in sheet.sets[0]] == [Level.HARD] * 30
    assert [key_label(sheet, number) for number in sheet.keyed(range(3))] == ["Ann", "Larks and Everyone else"]


@pytest.mark.parametrize(("options", "counts"), [({"kind": "join"}, [18, 12]), ({"per_page": 6}, [6] * 5)])
def test_no_day_is_split_between_pages(options, counts):
    assert [len(page.spots) for page in lay_out_pages(week(**options), Printout.QUESTIONS, only_set=0)] == counts


def test_days_can_be_dated():
    sheet = week(labels="school-date", first_day=date(2027, 1, 7).toordinal())
    assert [section_title(sheet, day) for day in (0, 2)] == ["Thu 7 Jan", "Mon 11 Jan"]
    assert listed_title(sheet) == "Make 24 · 4B"


def test_own_hands_are_shared_evenly_among_the_days():
    hands = tuple(Draw(hand_of([24 - extra, extra, 1, 1])) for extra in range(2, 9))
    assert [len(places) for places in week(own_hands=hands, handing="same").sets.sections] == [2, 2, 1, 1, 1]
