import json
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest
from pypdf import PdfReader

from desktop.worksheets.composing.composer import Composer, shares_hands
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.paper.output import save_pdf
from desktop.worksheets.question import Question, Sets, Written
from desktop.worksheets.request import PAPER_SIZES, Content, Look
from desktop.worksheets.shapes import MARGIN, Line, Printout, Rectangle, Text
from desktop.worksheets.worksheet import Worksheet
from solver import Refusal, Rules, Stopped, check, solutions
from solver.cards import hand_of
from solver.decks import Draw, hand_key
from solver.levels import LEVELS, Level
from solver.rules import CLASSIC, PRESETS
from solver.watch import Watch
from tests.driver import pdf_pages

COMPOSER = Composer(CLASSIC, Watch())


def sheet_of(content=None, **look):
    return Worksheet(CLASSIC, Look(**look), COMPOSER.compose(content or Content()))


def names(question):
    return [card.name for card in question.hand]


@pytest.mark.parametrize("key", ["one", "all"])
def test_the_printed_key_is_right_and_not_given_away(make24, tmp_path, key):
    pdf = tmp_path / "练习 sheet.pdf"
    code, output, _ = make24("worksheet", "--out", pdf, "--json", "--count", 20, "--style", "numbers", "--key", key)
    record, (questions, *key_pages) = json.loads(output), pdf_pages(pdf)
    assert code == 0
    assert record["pages"] == 1 + len(key_pages)
    printed = "".join(key_pages)
    for number, hand in enumerate(record["hands"], 1):
        cards = "".join(hand["cards"])
        assert cards in questions
        entry = re.search(rf"\({number}\){cards}((?:[^=]+=24){{{len(hand['solutions'])}}})", printed)[1]
        for solution in entry.split("=24")[:-1]:
            assert check(solution, hand["cards"]).correct
            assert solution not in questions


def test_cards_are_vectors_and_a_title_stays_text(make24, tmp_path):
    pdf = tmp_path / "a.pdf"
    make24("worksheet", "--out", pdf, "--title", "<b>Class 3 & 4</b> {x}", "--paper", "letter")
    page = PdfReader(pdf).pages[0]
    assert list(page.images) == []
    assert page.mediabox.width == 612
    assert page.mediabox.height == 792
    assert "<b>Class3&4</b>{x}" in pdf_pages(pdf)[0]


def test_a_chinese_key_uses_textbook_brackets(tmp_path, chinese_font):
    hands = Composer(Rules(target=76), Watch()).compose(
        Content(all_solutions=True, own_hands=(Draw(hand_of([2, 3, 4, 5, 4])),))
    )
    sheet = Worksheet(Rules(target=76), Look(language="zh", title="三年级"), hands)
    save_pdf(lay_out_pages(sheet), tmp_path / "a.pdf", "", Watch())
    questions, key = pdf_pages(tmp_path / "a.pdf")
    assert all(word in questions for word in ("三年级", "姓名"))
    assert all(word in key for word in ("答案", "[(", "]"))


def test_chinese_without_a_font_is_refused(make24, tmp_path, monkeypatch):
    monkeypatch.setattr("desktop.ui.fonts.has_chinese_font", lambda: False)
    code, _, error = make24("worksheet", "--out", tmp_path / "a.pdf", "--language", "zh")
    assert code == 2
    assert "no font for Chinese" in error
    assert list(tmp_path.glob("*.pdf")) == []


@pytest.mark.parametrize(("paper", "cards"), list(product(PAPER_SIZES, (True, False))))
def test_twelve_as_cards_or_twenty_as_numbers_fit_a_page(paper, cards):
    sheet = sheet_of(Content(count=12 if cards else 20), paper=paper, cards=cards)
    assert len(lay_out_pages(sheet, Printout.QUESTIONS)) == len(lay_out_pages(sheet, Printout.KEY)) == 1


@pytest.mark.parametrize(("cards", "steps", "size"), list(product((True, False), (True, False), (3, 6, 20))))
def test_nothing_leaves_the_margins_and_no_question_overlaps(cards, steps, size):
    hands = [hand_of([24 - extra, extra, *[1] * (size - 2)]) for extra in range(7)]
    sets = COMPOSER.compose(Content(ways=3, own_hands=tuple(map(Draw, hands))))
    width, height = PAPER_SIZES["letter"]
    for page in lay_out_pages(Worksheet(CLASSIC, Look(paper="letter", cards=cards, step_lines=steps), sets)):
        for box in (shape.box for shape in page.shapes if not isinstance(shape, Line)):
            assert min(box.x, box.y, width - box.right, height - box.bottom) >= MARGIN - 0.01
        for a, b in combinations([shape.box for shape in page.shapes if isinstance(shape, Rectangle)], 2):
            assert a.right <= b.x or a.bottom <= b.y or b.right <= a.x


def test_an_exact_mix_comes_easiest_first():
    (questions,) = COMPOSER.compose(Content(mix=(16, 0, 4, 0)))
    assert [question.level for question in questions] == [Level.EASY] * 16 + [Level.HARD] * 4


@pytest.mark.parametrize(
    ("levels", "sets", "shared"), [(LEVELS, 40, False), (LEVELS[:2], 5, False), (LEVELS[3:], 9, True)]
)
def test_class_sets_have_one_mix_and_share_hands_only_when_they_must(levels, sets, shared):
    made = COMPOSER.compose(Content(levels=levels, sets=sets))
    keys = [frozenset(hand_key(question.hand, CLASSIC) for question in questions) for questions in made]
    assert len(set(keys)) == sets
    assert set(map(len, keys)) == {12}
    assert shares_hands(made, CLASSIC) == shared
    assert all(Counter(q.level for q in questions) == Counter(q.level for q in made[0]) for questions in made)


def test_the_seed_repeats_the_sheet():
    assert sheet_of(Content(seed=7)) == Worksheet(CLASSIC, Look(), Composer(CLASSIC, Watch()).compose(Content(seed=7)))
    assert sheet_of(Content(seed=7)).code != sheet_of(Content(seed=8)).code


def test_too_few_hands_are_counted_not_padded():
    with pytest.raises(Refusal, match="available=566"):
        COMPOSER.compose(Content(count=567, levels=LEVELS))
    with pytest.raises(Refusal, match="too-few-at-level"):
        Composer(PRESETS["first-steps"], Watch()).compose(Content(mix=(0, 0, 0, 50)))


def test_several_ways_are_asked_for_only_where_they_exist():
    (dealt,) = COMPOSER.compose(Content(ways=3))
    (own,) = COMPOSER.compose(Content(ways=3, own_hands=(Draw(hand_of("3388")),)))
    for question in (*dealt, *own):
        assert len(question.solutions) == question.ways == min(3, len(list(solutions(names(question)))))
    assert own[0].needs_fraction


def test_a_long_list_is_cut_with_its_count():
    sets = COMPOSER.compose(Content(all_solutions=True, own_hands=(Draw(hand_of("23468")),)))
    (key,) = lay_out_pages(Worksheet(CLASSIC, Look(), sets), Printout.KEY)
    total = len(list(solutions("23468")))
    assert f"… {total} different solutions in all" in [shape.text for shape in key.shapes if isinstance(shape, Text)]


def test_two_sided_no_key_or_other_set_is_on_the_back_of_a_question():
    pages = lay_out_pages(sheet_of(Content(sets=3), two_sided=True))
    assert [bool(page.shapes) for page in pages] == [True, False] * 3 + [True]


def test_a_sheet_round_trips_through_json():
    sheet = sheet_of(Content(sets=2, all_solutions=True), title="三年级")
    assert Worksheet.from_json(sheet.to_json()) == sheet
    assert replace(sheet, look=replace(sheet.look, two_sided=True)).code == sheet.code


def test_a_code_does_not_change_when_options_are_added():
    question = Question(hand_of("1234"), Level.EASY, False, 1, (Written("1×2×3×4", "1*2*3*4", "1×2×3×4"),), 1)
    codes = {Worksheet(rules, Look(), Sets([(question,)])).code for rules in (CLASSIC, PRESETS["full-deck"])}
    assert codes == {"P9N3HV"}


def test_a_cancelled_job_leaves_the_earlier_file_whole(qapp, tmp_path):
    pdf, watch = tmp_path / "a.pdf", Watch()
    pdf.write_text("earlier")
    watch.report = lambda share: watch.cancel()
    with pytest.raises(Stopped):
        save_pdf(lay_out_pages(sheet_of()), pdf, "", watch)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_disk_that_fills_up_leaves_the_earlier_file_whole(qapp, tmp_path):
    resource = pytest.importorskip("resource")
    pdf, usual = tmp_path / "a.pdf", resource.getrlimit(resource.RLIMIT_FSIZE)
    pdf.write_text("earlier")
    pages = lay_out_pages(sheet_of())
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, usual[1]))
    try:
        with pytest.raises(Refusal, match="cannot-write"):
            save_pdf(pages, pdf, "", Watch())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
