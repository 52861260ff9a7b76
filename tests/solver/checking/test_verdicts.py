import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Operator, Rules, check, define
from solver.cards import hand_of
from solver.checking.unfinished import read_draft

EVERYTHING = Rules(operators=["+-*/^√!", define("a★b = a×b+a")])


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("3 3 8 8", "8÷（3－8÷3）＝24"),
        ("4 8 7 8", "(7-8、8）*4"),
        ("4 8 7 8", "(7——8∕8)✖️4。"),
        ("1 2 3 4", "1x2X3·4"),
        ("1 2 3 4", "4(1+2+3)"),
        ("1 2 3 4", "(1+3)(2+4)."),
        ("1 2 3 4", "(1+2+3)4"),
        ("1 2 3 4", "（１＋２＋３）＊４"),
        ("1 2 3 4", "24 = 1·2·3·4"),
        ("1 2 3 4", "=1乘2乘以3乘4等于24"),
        ("1 2 3 4", "(1+2+3)×4=6×4=24"),
        ("1 2 3 4", "(1+2+3)×4\n=6×4\n=24"),
        ("2 2 2 7", "{【7×2】–2}×2 ="),
        ("2 4 8 10", "(10-4)*8：2"),
        ("A 2 J K", "(j+K)*(2-a)"),
        ("1 5 5 1", "-1+5*5*1"),
        ("1 2 3 9", "-1-2+3*9"),
        ("2 3 5 6", "-2*3+5*6"),
        ("1 2 3 4", "1+3=4；2+4=6；4×6=24"),
        ("1 2 3 4", "1+2=3。3+3=6。6×4=24。"),
        ("1 2 3 4", "1+2=3、3+3=6、6×4=24"),
        ("1 2 3 4", "1+2=3 3+3=6 6×4=24"),
        ("1 2 3 4", "①1+2=3 ②3+3=6 ③6×4=24"),
        ("1 2 3 4", "1+2\r\n3+3\r\n6×4"),
        ("1 2 3 4", "3=1+2, 6=3+3, 24=6×4"),
        ("1 5 5 5", "1÷5=0。2，5-0。2=4．8，4。8×5=24"),
        ("1 5 5 5", "1÷5=.2; 5-1/5=24/5; 5×24/5=24"),
        ("3 3 8 8", "8÷3=8/3; 3-8/3=1/3; 8÷(1/3)=24"),
        ("3 3 8 8", "8/3=8/3; 3-8/3=⅓; 8÷1/3=24"),
        ("1 3 5 13", "3-5=-2, 1-13=-12, -2×-12=24"),
        ("-3 -8", "-3*(-8)"),
        ("1/2 12", "12÷0.5"),
        ("1/2 12", "12÷½"),
        ("48 2", "24=48/2"),
        ("4 1 3 6 3", "3÷6=1/2,1÷3=1/3,1/2-1/3=1/6,4÷(1/6)=24"),
        ("1 3 4 6", "6÷(1-3÷4)=6÷1/4=24"),
        ("1 2 3 4", "1×2×3×4=24！"),
        ("1 2 3 4", "解：1×2×3×4=24点"),
        ("1 2 3 4", "(1十2\u00ad+3)\uf0b44=?"),
        ("1 2 3 4", "1+2=3,3+3=6,6*4=24,(1+2+3)*4=24"),
        ("1 2 3 4", "1+2=3.3+3=6.6×4"),
        ("1 2 3 4", "1+2=3 -> 3+3=6 ⇒ 6×4得24"),
        ("1 2 3 4", "(1)1+2=3 (2)3+3=6 (3)6×4=24"),
        ("1 2 3 4", "1. 1+2=3\n2. 3+3=6\n3. 6×4=24"),
        ("1 2 3 4", "24=4×6=(1+3)×(2+4)"),
        ("1 2 3 4", "24=\n1*2*3*4"),
        ("1 5 5 5", "1÷5=1/5, 5-1/5=4⅘, 4又4/5×5=24"),
        ("1 5 5 5", "1÷5=0,2; 5-0,2=4,8; 4,8×5=24"),
        ("1 5 5 5", "1÷5=0·2; 5-0·2=4·8; 4·8×5=24"),
        ("1 5 5 5", "1÷5=0,2,5-0,2=4,8,4,8×5=24"),
        ("1 5 5 5", "1.1÷5=0.2.2.5-0.2=4.8.3.4.8×5=24."),
        ("1 5 5 5", "1) 1÷5=0,2; 2) 5-0,2=4,8; 3) 4,8×5=24"),
        ("1 5 5 5", "Answer: (5-1/5)*5 = 24"),
        ("1 2 3 4", "答案：(1+3)×(2+4)=24"),
        ("1 2 3 4", "(1+3)*(2+4) = 24!"),
        ("1 2 3 4", "1. 1+2=3; 2. (3+3)×4=24"),
        ("1 2 3 4", "1) 1+2 2) 3+3 3) 6×4"),
        ("1 2 3 4", "(1)1+2=3(2)(3+3)×4=24"),
        ("1 2 3 4", "(1)1+2= (2)3+3=6 (3)6×4=24"),
        ("1 2 3 4", "(1)(2)(3)(4)=24"),
        ("1 2 3 4", "(7)1×2×3×4=24"),
        ("1 2 3 4", "第一步：1+2=3第二步：3+3=6，所以6×4=24点。答：24"),
        ("1 2 3 4", "一、1+2=3 二、3+3=6 三、6×4=24"),
        ("1 2 3 4", "①、1+2=3√ ②、3+3=6√ ③、6×4=24√"),
        ("1 2 3 4", "First 1+3=4 and 2+4=6, so the answer is 4x6=24 points"),
        ("1 J K", "1) J+K=24; 2) 24×1=24"),
        ("1 3 5 13", "3-5=-2。1-13=-12。-2×(-12)=24"),
        ("1 3 5 13", "3-5=-2 1-13=-12 -2×(-12)=24"),
        ("3 9 4 1", "3x9=27, -4=23, +1=24"),
        ("3 9 4 1", "3x9=27 -4=23 +1=24"),
        ("8 4 2 4", "①8+4=12 ②×4=48 ③:2=24"),
        ("1 2 3 4", "4×6=(1+3)×(2+4)=24"),
        ("8 4 12", "8÷4=8/4, 12×8/4=24"),
        ("3 6 12", "3÷6=(1/2), 12÷(1/2)=24"),
        ("100 75 50 126", "100 x 75 = 7,500; 7,500 / 50 = 150; 150 - 126 = 24"),
    ],
)
def test_right_answers_however_written(cards, answer):
    assert check(answer, cards.split()).cause == "correct"


@pytest.mark.parametrize(
    ("cards", "answer", "reason", "cause", "marked"),
    [
        ("3 4 4 6", "4*6", "cards", "cards-left-out", None),
        ("1 2 3 4", "12+3*4", "cards", "joined-cards", "12"),
        ("1 2 3 4", "Q+3*4", "cards", "not-a-card", "Q"),
        ("1 2 3 8", "8+8+8", "cards", "card-used-up", "8"),
        ("1 2 3 8", "24", "cards", "not-a-card", "24"),
        ("1 2 4 6", "1+2=3, 4*6=24", "cards", "result-unused", None),
        ("1 2 3 4", "1+2=3, 3+3=6, 6×4=24, 24×1=24", "cards", "card-used-up", "1"),
        ("1 2 3 4", "1+2+3+4=24", "value", "wrong-value", None),
        ("1 2 3 4", "1+2+3×4", "value", "needs-brackets", None),
        ("1 2 3 4", "1*2*3*4=25", "value", "wrong-result", "25"),
        ("3 3 4 6", "4*6/(3-3)", "undefined", "undefined", "4*6/(3-3)"),
        ("3 3 4 6", "3-3=0, 4/0, 6*1", "undefined", "undefined", "4/0"),
        ("9 9 9", "9^9^9", "undefined", "undefined", "9^9^9"),
        ("2 12", "12*√2", "undefined", "undefined", "√2"),
        ("1 2 3 4", "1+2=4, 4+4=8, 8×3=24", "step", "untrue-step", "4"),
        ("1 2 3 4", "1+2=3+3=6×4=24", "step", "run-on", "1+2=3+3"),
        ("1 2 3 4", "(1+2+3)×4=5×4=20", "step", "unequal-sides", "(1+2+3)×4=5×4"),
        ("1 2 3 4", "1+2=3+3+4=10", "step", "run-on", "1+2=3+3+4"),
        ("3 9 4 1", "3 x 9 = 27 - 4 = 23 + 1 = 24", "step", "run-on", "3 x 9 = 27 - 4"),
        ("1 2 3 4", "1. 1+2 = 5. 2. (3+3)×4 = 24", "cards", "card-used-up", "3"),
        ("3 9 4 1", "3x9=27, -4=22, +1=24", "step", "untrue-step", "22"),
        ("1 2 3 4", "4×5=(1+3)×(2+4)=24", "step", "unequal-sides", "4×5=(1+3)×(2+4)"),
        ("3 8", "6/2×8", "cards", "not-a-card", "6"),
        ("4 6", "(1+2+3)×4=6×4=24", "cards", "not-a-card", "1"),
        ("1 2 3 4", "1) 1+2=3; 2) (3+2)×4=20", "cards", "card-used-up", "2"),
        ("1 2 4 4", "(1)2+4=6 (2)6×4=24", "cards", "cards-left-out", None),
        ("1 2 3 4", "(5)(1+2+3)×4=24", "cards", "not-a-card", "(5)"),
        ("1 2 3 4", "(1+2+3)×4!", "value", "wrong-value", None),
        ("1 2 3 4", "1+2+3√×4", "syntax", "missing-number", "×"),
        ("1 2 3 4", "×1×2×3×4", "syntax", "missing-number", "×"),
        ("1 2 3 4", "Answer:", "syntax", "empty", None),
        ("1 2 4 4", "-1+2*4*4", "value", "wrong-value", None),
        ("1 5 11 13", "5^(13-11)-1", "rule", "operator-not-allowed", "5^(13-11)"),
        ("4 6", "(-4)*(-6)", "rule", "negation", "(-4)*(-6)"),
        ("1 2 3 4", "(1+2+3*4", "syntax", "unclosed-bracket", "("),
        ("1 2 3 4", "1+2+3)*4", "syntax", "unopened-bracket", ")"),
        ("1 2 3 4", "(1+2+3]*4", "syntax", "mismatched-bracket", "]"),
        ("1 2 3 4", "1+2+*3*4", "syntax", "missing-number", "*"),
        ("1 2 3 4", "1 2 3 4", "syntax", "missing-operator", "1 2"),
        ("1 2 3 4", "1+2+", "syntax", "unfinished", "+"),
        ("1 2 3 4", '__import__("os")', "syntax", "unknown-character", "_"),
        ("1 2 3 4", " = ", "syntax", "empty", None),
        ("1", "1" + " " * 500, "syntax", "too-long", " "),
        ("1", "(" * 51 + "1" + ")" * 51, "syntax", "too-deep", "("),
    ],
)
def test_wrong_answers_name_the_cause_and_the_place(cards, answer, reason, cause, marked):
    verdict = check(answer, cards.split())
    assert verdict.reason == reason
    assert verdict.cause == cause
    assert (verdict.span and answer[slice(*verdict.span)]) == marked


@pytest.mark.parametrize(
    ("cards", "rules", "answer", "cause"),
    [
        ("1 5 5 5", Rules(whole=True), "(5-1/5)*5", "fraction-step"),
        ("1 3 5 13", Rules(whole=True), "(3-5)*(1-13)", "negative-step"),
        ("1 5 5", Rules(whole=True), "-1+5*5", "correct"),
        ("1 7 13 13", Rules(max_step=100), "(13*13-1)/7", "large-step"),
        ("1 2 3 4", Rules(-24), "-1*2*3*4", "negation"),
        ("1 3", Rules("0.3333333"), "1/3", "wrong-value"),
        ("2 2 J Q", Rules(faces="10"), "J+Q+2+2", "correct"),
        ("3 4 4 6", Rules(any_cards=True), "4*6", "correct"),
        ("256", EVERYTHING, "(√√256)!", "stacked"),
        ("1 2 5", EVERYTHING, "5²-1", "correct"),
        ("4 5", EVERYTHING, "4★5", "correct"),
        ("24", Rules(), "(" * 50 + "24" + ")" * 50, "correct"),
    ],
)
def test_rules(cards, rules, answer, cause):
    assert check(answer, cards.split(), rules).cause == cause


@given(st.text(max_size=60) | st.text("0123489+-*/÷^√!()[]=,. 。、½²\nAK★", max_size=40))
def test_no_text_crashes_the_checker_or_the_draft(text):
    cards = [1, 2, 3, "1/2"]
    verdict = check(text, cards, EVERYTHING)
    assert verdict.span is None or 0 <= verdict.span[0] < verdict.span[1] <= len(text)
    assert read_draft(text, EVERYTHING.tiles(hand_of(cards)), EVERYTHING).used <= {0, 1, 2, 3}


@pytest.mark.parametrize("piece", ["√", "-", "1+", "1!", "!", "9^", "(", ")", "9", "1/2+", "1=", "1,", "½", "9★", "(-"])
def test_long_runs_do_not_overflow(piece):
    for text in ("1" + piece * (498 // len(piece)), piece * (498 // len(piece)) + "1"):
        assert not check(text, [1, 2, "1/2"], EVERYTHING).correct
        assert read_draft(text, EVERYTHING.tiles(hand_of([1, 2])), EVERYTHING).used <= {0, 1}


@pytest.mark.parametrize(
    ("cards", "target", "answer"), [("4 1 1/2 6 3", "8/3", "-((4/(1-1/2))/-(6-3))"), ("4 -2 4", "2/3", "-(4/-(--2+4))")]
)
def test_a_step_that_was_turned_round_is_not_marked_at_the_place_of_another(cards, target, answer):
    verdict = check(answer, cards.split(), Rules(target, whole=True))
    assert verdict.cause == "fraction-step"
    assert verdict.span is None


def test_an_own_operator_is_not_taken_for_an_arrow_or_a_tick():
    rules = Rules(operators=["+", define("a➡b = a×b"), define("a✓b = a−b")])
    assert check("4➡7✓4", [4, 7, 4], rules).correct


@pytest.mark.parametrize("piece", ["1/2+", "1/2=", "1,2+", "1·", "½,", ",-1=1", "1、1=1 "])
def test_the_work_is_bounded_however_many_readings_there_are(piece):
    steps = []
    counted = Operator("@", lambda a, b: steps.append(1) or a)
    text = "1@1=" + f"{piece}1@1+" * (490 // (len(piece) + 4)) + "1"
    check(text, [1, 2, "1/2", "1.2"] * 5, Rules(operators=["+-*/", counted]))
    assert 0 < len(steps) < 500


def test_too_many_uses_of_a_long_formula_are_refused():
    rules = Rules(operators=["+", define("a★b=" + "b-b+" * 23 + "a")])
    assert check("24" + "★1" * 19, [24] + [1] * 19, rules).correct
    assert check("24★1=24" + "★1" * 200, [24, 1], rules).cause == "too-long"
