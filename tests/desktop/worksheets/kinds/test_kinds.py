import json
import re
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from desktop.hands.writing_tasks import goes_in_a_circle
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import read_solution
from desktop.worksheets.paper.header_footer import key_heading
from desktop.worksheets.request import Content, Look, Section
from desktop.worksheets.worksheet import Worksheet
from solver import Refusal, Rules, check
from solver.cards import hand_of
from solver.decks import Draw
from solver.levels import LEVELS
from solver.rules import CLASSIC, PRESETS
from solver.watch import Watch
from tests.driver import pdf_pages

POSED = ["signs", "brackets", "missing", "join"]


def sheet_of(kind, rules=CLASSIC, **content):
    asked = Content(rules, kind=kind, levels=LEVELS, **content)
    return Worksheet(rules, Look(), Composer(rules, Watch()).compose(asked))


def own(kind, cards):
    sheet = sheet_of(kind, own_hands=(Draw(hand_of(cards.split())),), all_solutions=True)
    return sheet.sets[0][0], sheet.puzzles(0)[0]


def printed(plain):
    return plain.translate(str.maketrans("*/-", "×÷−", " _,"))


@pytest.mark.parametrize("kind", POSED)
def test_the_pdf_has_each_question_and_a_right_key(make24, tmp_path, kind):
    output = make24("worksheet", "--out", tmp_path / "a.pdf", "--json", "--kind", kind, "--paper", "a4")[1]
    questions, key = pdf_pages(tmp_path / "a.pdf")
    for number, hand in enumerate(json.loads(output)["hands"], 1):
        solution = printed(hand["solutions"][0])
        assert f"({number}){printed(hand['question'])}" in questions.replace("/", "÷")
        assert re.search(rf"\({number}\)\d{{0,2}}{re.escape(solution)}=24", key)
        assert check(solution, hand["cards"]).correct


@pytest.mark.parametrize("kind", POSED)
@pytest.mark.parametrize("preset", ["classic", "negatives", "first-steps", "krypto"])
def test_every_answer_on_a_full_key_is_judged_right(kind, preset):
    sheet = sheet_of(kind, PRESETS[preset], count=4, all_solutions=True)
    assert Worksheet.from_json(sheet.to_json()) == sheet
    for question, puzzle in zip(sheet.sets[0], sheet.puzzles(0), strict=True):
        for answer in (form for solution in question.solutions for form in solution):
            assert KINDS[kind].judge(answer, question, puzzle).is_right, (question.given, answer)


def test_a_full_key_has_every_way_to_fill_in_the_signs():
    for question in sheet_of("signs", all_solutions=True).sets[0]:
        lines = (question.given.plain.replace("_", "{}").format(*signs) for signs in product("+-*/", repeat=3))
        right = {line for line in lines if check(line, [card.name for card in question.hand]).correct}
        assert {solution.plain for solution in question.solutions} == right


def test_a_line_is_never_right_without_its_brackets():
    for question in sheet_of("brackets", count=100).sets[0]:
        assert not check(question.given.plain, [card.name for card in question.hand]).correct


@pytest.mark.parametrize("operators", ["+-*/", "+-*/^"])
def test_exactly_one_number_fits(operators):
    rules = Rules(24, operators)
    for question in sheet_of("missing", rules, count=15).sets[0]:
        lines = [question.given.plain.replace("_", str(number)) for number in range(30)]
        fitting = [line for line in lines if check(line, re.findall(r"\d+", line), rules).correct]
        assert fitting == [question.solutions[0].plain]


@pytest.mark.parametrize(
    ("kind", "given", "right", "wrong"),
    [
        ("signs", "(5_3)_(10_2)", ["-×+", "－ × ＋", "(5-3)*(10+2)=24"], ["+++", "(10+2)*(5-3)"]),
        ("brackets", "5-3*10+2", ["（5-3）×（10+2）", "[(5-3)]*(10+2)"], ["5-3*10+2", "(5-3)*(2+10)"]),
        ("join", "5-3=2, 10+2=12, 2*12=24", ["(2+10)*(5-3)"], ["5-3=2, 10+2=12, 2*12=24", "5-3*10+2"]),
        ("missing", "6/(1-_/4)", ["3", "３", "6/(1-3/4)"], ["4", "-3", "6/(1-2/4)"]),
    ],
)
def test_an_answer_must_keep_to_its_question(kind, given, right, wrong):
    question, puzzle = own(kind, "1 3 4 6" if kind == "missing" else "2 3 5 10")
    assert question.given.plain == given
    assert [answer for answer in right + wrong if KINDS[kind].judge(answer, question, puzzle).is_right] == right


def test_no_solution_is_right_only_for_an_impossible_hand():
    sheet = sheet_of("solve", count=4, impossible=1)
    for at, question in enumerate(sheet.sets[0]):
        assert KINDS["solve"].judge("无解", question, sheet.puzzles(0)[at]).is_right == (not question.solutions)


def test_every_hand_makes_joined_steps_that_do_not_go_round_in_a_circle():
    sheet = sheet_of("join", PRESETS["full-deck"], count=1362)
    for question, puzzle in zip(sheet.sets[0], sheet.puzzles(0), strict=True):
        assert not goes_in_a_circle(read_solution(question.solutions[0], puzzle))


def test_a_hand_whose_plainest_solution_goes_in_a_circle_is_joined_in_another_way():
    question, _ = own("join", "3 3 3 8")
    assert question.given.plain == "3-3=0, 8+0=8, 8*3=24"


def test_adding_and_taking_away_make_questions_on_brackets(make24, tmp_path):
    flags = "--json", "--preset", "adding", "--kind", "brackets", "--count", 36
    hands = json.loads(make24("worksheet", "--out", tmp_path / "a.pdf", *flags)[1])["hands"]
    assert len(hands) == 36
    for hand in hands:
        rules = replace(PRESETS["adding"], targets=None, target=Fraction(hand["target"]))
        assert re.sub("[()]", "", hand["solutions"][0]) == hand["question"]
        assert check(hand["solutions"][0], hand["cards"], rules).correct
        assert not check(hand["question"], hand["cards"], rules).correct


def test_rules_that_allow_no_such_question_are_refused():
    with pytest.raises(Refusal, match="none-that-suit"):
        sheet_of("brackets", Rules(24, "+"))


@pytest.mark.parametrize(
    ("kinds", "opening"),
    [
        (["solve"], "Any other answer"),
        (["join"], "Another line is right only if it follows the same steps"),
        (["signs"], "Other signs"),
        (["brackets"], "Other brackets"),
        (["missing"], ""),
        (["solve", "join"], "Another answer is right only if"),
    ],
)
def test_the_key_says_which_other_answers_are_right_for_its_kinds(qapp, kinds, opening):
    sheet = sheet_of("solve", sections=tuple(Section(1, kind=kind) for kind in kinds))
    note = key_heading(sheet)[0][-1].text
    assert note.startswith(opening)
    assert bool(note) == bool(opening)
