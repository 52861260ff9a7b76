import json
from dataclasses import replace
from datetime import date
from itertools import combinations

import pytest

from desktop.storage.puzzles import numbers_of
from desktop.worksheets.composing.assembly import assemble
from desktop.worksheets.composing.composer import Composer, shares_hands
from desktop.worksheets.paper.game_cards import card_spots
from desktop.worksheets.paper.layout import lay_out_pages, shortfall
from desktop.worksheets.paper.phrases import set_label
from desktop.worksheets.request import NO_BRACKETS, PAPER_SIZES, Look, Section, Swap
from desktop.worksheets.shapes import MARGIN, Ink, Line, Printout, Rectangle, Text
from desktop.worksheets.templates import TEMPLATES
from solver import Refusal, Rules, solve
from solver.cards import hand_of
from solver.decks import Draw, hand_key
from solver.levels import LEVELS
from solver.rules import PRESETS
from solver.watch import Watch
from tests.driver import pdf_pages

RULES = PRESETS["full-deck"]
COMPOSER = Composer(RULES, Watch())
EVERY_KIND = tuple(Section(5, kind=kind, points=4) for kind in ("solve", "signs", "brackets", "missing", "join"))


def paper(template="practice", printed=frozenset(), **options):
    request = TEMPLATES[template].request(RULES, Look()).but(**options)
    sets = COMPOSER.compose(request.content, printed)
    return assemble(request, sets, COMPOSER.example(request.content, sets) if request.content.example else None)


def texts(page):
    return [shape.text for shape in page.shapes if isinstance(shape, Text)]


def hands(questions):
    return [hand_key(question.hand, RULES) for question in questions]


@pytest.mark.parametrize("seed", range(4))
def test_papers_a_and_b_are_equally_hard_question_by_question(seed):
    sheet = paper("contest", seed=seed, impossible=3)
    a, b = ([(each.level, each.needs_fraction, bool(each.solutions)) for each in one] for one in sheet.sets)
    assert a == b
    assert [solvable for *_, solvable in a].count(False) == 3
    assert shares_hands(sheet.sets, RULES) is False


@pytest.mark.parametrize("size", PAPER_SIZES)
def test_a_contest_paper_has_forty_to_a_page_with_its_terms_and_no_levels(size):
    sheet = paper("contest", paper=size, subtitle="Year 4", instruction="Pens only.")
    first, second = lay_out_pages(sheet, Printout.QUESTIONS)
    wanted = {"Paper A", "Year 4", "Pens only.", "Time: 30 min  ·  Total points: 100", "(40)"}
    assert wanted - set(texts(first)) == set()
    assert "Paper B" in texts(second)
    assert shortfall(sheet) is None
    assert "III.  Challenge  (4 points each, 40 in all)" in texts(first)
    assert not any("Easy" in text for text in texts(first))


@pytest.mark.parametrize("options", [{}, {"cards": False, "per_page": 25}, {"example": True, "step_lines": True}])
def test_mixed_sections_stay_within_the_margins_and_repeat_no_hand(options):
    sheet = paper(sections=EVERY_KIND, sets=3, paper="letter", all_solutions=True, **options)
    width, height = PAPER_SIZES["letter"]
    assert not shares_hands(sheet.sets, RULES)
    for page in lay_out_pages(sheet):
        for box in (shape.box for shape in page.shapes if not isinstance(shape, Line)):
            assert min(box.x, box.y, width - box.right, height - box.bottom) >= MARGIN - 0.01
        for a, b in combinations(page.spots.values(), 2):
            assert a.right <= b.x or a.bottom <= b.y + 1e-6 or b.right <= a.x


def test_own_hands_fill_the_sections_in_their_order():
    own = tuple(Draw(hand_of(cards)) for cards in ("1234", "2346", "3388"))
    sheet = paper(own_hands=own, sections=(Section(1, points=1), Section(1, kind="signs", points=5)))
    assert [each.kind for each in sheet.sets[0]] == ["solve", "signs", "signs"]
    assert sheet.total_points == 11


@pytest.mark.parametrize(("per_page", "counts"), [(5, [5, 5, 2]), (12, [12]), (1, [1] * 12)])
def test_so_many_to_a_page(per_page, counts):
    assert [len(page.spots) for page in lay_out_pages(paper(per_page=per_page), Printout.QUESTIONS)] == counts


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--count", 40, "--per-page", 40], "Only 12 of these questions fit"),
        (["--impossible", 13], "0 to 12 impossible"),
        (["--impossible", -1], "0 to 12 impossible"),
        (["--impossible", 1, "--kind", "signs"], "0 to 0 impossible"),
        (["--impossible", 200, "--count", 200], "Only 149 impossible"),
        (["--style", "cut-out", "--kind", "join"], "A game card holds"),
        (["--per-page", 0], "above 0"),
    ],
)
def test_what_cannot_be_made_is_refused(make24, tmp_path, flags, cause):
    code, _, error = make24("worksheet", "--out", tmp_path / "a.pdf", *flags)
    assert code == 2
    assert cause in error
    assert not (tmp_path / "a.pdf").exists()


def test_impossible_hands_are_keyed_and_not_given_away(make24, tmp_path):
    record = json.loads(make24("worksheet", "--out", tmp_path / "a.pdf", "--impossible", 3, "--json")[1])
    questions, key = pdf_pages(tmp_path / "a.pdf")
    assert [solve(hand["cards"]) for hand in record["hands"] if not hand["solutions"]] == [None] * 3
    assert key.count("Nosolution") == 3
    assert "write“Nosolution”" in questions
    assert "Easy" not in questions


def test_a_second_week_repeats_nothing():
    first = paper("week", count=12)
    printed = {numbers_of(each) for day in range(5) for each in first.puzzles(day)}
    second = paper("week", printed, count=12)
    assert printed.isdisjoint(numbers_of(each) for day in range(5) for each in second.puzzles(day))


@pytest.mark.parametrize(
    ("labels", "wanted"),
    [
        ("weekday", ["Week 1, Monday", "Week 2, Monday"]),
        ("day", ["Day 1", "Day 6"]),
        ("school-date", ["Mon 4 Jan", "Mon 11 Jan"]),
        ("date", ["Sat 2 Jan", "Thu 7 Jan"]),
    ],
)
def test_sheets_are_labelled_by_day_or_date(labels, wanted):
    sheet = paper("week", sets=6, labels=labels, first_day=date(2027, 1, 2).toordinal())
    assert [set_label(sheet, 0), set_label(sheet, 5)] == wanted


def test_hands_that_need_no_brackets_or_a_chosen_operator():
    assert all("(" not in each.solutions[0].plain for each in paper(needs=NO_BRACKETS).sets[0])
    for question in paper(needs="/", levels=LEVELS).sets[0]:
        assert solve([card.name for card in question.hand], Rules(24, "+-*")) is None


def test_a_worked_example_is_on_no_sheet():
    sheet = paper("week", example=True)
    assert hand_key(sheet.introduction.example.hand, RULES) not in hands(each for one in sheet.sets for each in one)
    assert sheet.introduction.working[-4:] == "= 24"
    assert "Example" in texts(lay_out_pages(sheet)[0])


def test_a_swap_changes_one_question_for_its_like():
    before, after = paper("contest"), paper("contest", swaps=(Swap(1, 39), Swap(1, 39)))
    old, new = before.sets[1][39], after.sets[1][39]
    assert after.sets[0] == before.sets[0]
    assert after.sets[1][:39] == before.sets[1][:39]
    assert new.level == old.level
    assert new.needs_fraction == old.needs_fraction
    assert new.section == old.section
    assert hands([new])[0] not in hands([*before.sets[0], *before.sets[1]])
    with pytest.raises(Refusal, match="no-other-hand"):
        paper(count=1362, levels=LEVELS, swaps=(Swap(0, 0),))


@pytest.mark.parametrize("size", PAPER_SIZES)
def test_each_back_lies_behind_its_card(size):
    sheet = paper("cards", count=14, paper=size)
    front, back = lay_out_pages(sheet)[2:]
    assert card_spots(sheet, range(12, 14)) == front.spots
    for place, spot in front.spots.items():
        solution = f"{sheet.sets[0][place].solutions[0].printed} = 24"
        (box,) = [shape.box for shape in back.shapes if isinstance(shape, Text) and shape.text == solution]
        assert PAPER_SIZES[size][0] - (box.x + box.width / 2) == pytest.approx(spot.x + spot.width / 2)
        assert spot.y < box.y < spot.bottom


def test_a_card_has_four_large_numerals_and_tells_6_from_9():
    sheet = paper("cards", own_hands=(Draw(hand_of("6936")),), key=False)
    (page,) = lay_out_pages(sheet)
    numerals = [shape for shape in page.shapes if isinstance(shape, Text) and shape.size >= 40]
    assert [each.text for each in numerals] == list("6936")
    assert (
        sum(isinstance(shape, Line) and shape.y > page.spots[0].y and shape.weight > 0.5 for shape in page.shapes) == 3
    )
    dots = [shape for shape in page.shapes if isinstance(shape, Rectangle) and shape.fill is Ink.ACCENT]
    assert len(dots) == LEVELS.index(sheet.sets[0][0].level) + 1


def test_keys_share_pages_run_as_the_questions_do_and_show_steps():
    keys = lay_out_pages(paper(sets=45), Printout.KEY)
    assert len(keys) == 12
    assert [number for page in keys for number in page.sets] == list(range(45))
    first, second = (shape.box for shape in keys[0].shapes[:20] if getattr(shape, "text", "") in ("(1)", "(2)"))
    assert first.y == second.y
    assert first.x < second.x
    (key,) = lay_out_pages(paper(own_hands=(Draw(hand_of("3388")),), step_lines=True), Printout.KEY)
    assert "8 ÷ 3 = 8/3,  3 − 8/3 = 1/3,  8 ÷ (1/3) = 24" in texts(key)


def test_letter_paper_says_parentheses_but_a_title_stays_as_typed():
    sheet = paper(kind="brackets", paper="letter", title="My brackets")
    assert [text for text in texts(lay_out_pages(sheet)[0]) if "brackets" in text] == ["My brackets"]
    assert "Put in brackets, so that it comes out right." in texts(lay_out_pages(replace(sheet, look=Look()))[0])
