"""Sheets that earlier releases kept come out with the same hands, keys and codes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from desktop.cards.painting import TARGET
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.paper.output import save_pdf
from desktop.worksheets.shapes import Picture, Printout
from desktop.worksheets.worksheet import Worksheet
from solver.watch import Watch
from tests.driver import pdf_pages

STORES = sorted((Path(__file__).parents[1] / "storage" / "formats").glob("format_[5-9].sql"))


def suits_of_the_questions(page):
    top = min(spot.y for spot in page.spots.values())  # a worked example lies above
    pictures = (shape for shape in page.shapes if isinstance(shape, Picture) and shape.box.y > top)
    return [each.face.suit for each in pictures if each.face.suit != TARGET]


@pytest.mark.parametrize("store", STORES, ids=lambda path: path.stem)
def test_a_kept_sheet_is_reprinted_as_it_was(qapp, tmp_path, store):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(store.read_text(encoding="utf-8"))
        kept = connection.execute("SELECT code, json FROM sheets").fetchall()
    assert kept
    for code, stored in kept:
        sheet, sets = Worksheet.from_json(stored, code), json.loads(stored)["sets"]
        for number, questions in enumerate(sets):
            pages = lay_out_pages(sheet, Printout.QUESTIONS, sheet.code, number)
            save_pdf(lay_out_pages(sheet, Printout.KEY, sheet.code, number), tmp_path / "key.pdf", "", Watch())
            key = "".join(pdf_pages(tmp_path / "key.pdf"))
            assert code in key
            assert [place for page in pages for place in page.spots] == list(range(len(questions)))
            for printed, _, textbook in (solution for each in questions for solution in each["solutions"]):
                assert printed in key or textbook in key
            cards = [suit for page in pages for suit in suits_of_the_questions(page)]
            hands = (each["hand"] for each in questions if sheet.look.cards and "given" not in each)
            assert cards == [card[-1] for hand in hands for card in hand.split()]
