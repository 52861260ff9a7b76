import pytest

from solver import Operator, Refusal, Rules, define
from solver.rules import PRESETS


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), Rules("-1/3", ["+^√!", define("x△y = 2x−y²")], max_step="2.5", any_cards=True)]
)
def test_rules_round_trip_through_json(rules):
    assert Rules.from_json(rules.to_json()) == rules


def test_a_python_function_cannot_be_saved():
    with pytest.raises(ValueError, match="formula"):
        Rules(operators=[Operator("%", max)]).to_json()


@pytest.mark.parametrize(
    ("formula", "result"),
    [("a★b = a×b+a", 24), ("x△y = 2x−y", 3), ("ａ＃ｂ＝（a＋b）÷3", 3), ("a@b = ab", 20), ("a#b = a/(b-5)", None)],
)
def test_formulas(formula, result):
    rules = Rules()
    assert define(formula).apply(rules.value_of("4"), rules.value_of("5")) == result


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("a#b = open(a)", "formula-mistake"),
        ("a#b = a+", "formula-mistake"),
        ("a#b =", "formula-mistake"),
        ("a+b = a", "symbol-taken"),
        ("a×b = a", "symbol-taken"),
        ("a#a = a", "formula-shape"),
        ("a*b+a", "formula-shape"),
        ("a#b = a = b", "formula-shape"),
        ("a#b = " + "a+" * 50 + "a", "formula-too-long"),
    ],
)
def test_bad_formulas_are_refused(formula, cause):
    with pytest.raises(Refusal, match=cause):
        define(formula)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"operators": ""}, "no-operators"),
        ({"operators": "+%"}, "unknown-operator"),
        ({"operators": [define("a#b = a"), define("a#b = b")]}, "symbol-taken"),
        ({"max_step": 0}, "max-step-not-positive"),
        ({"cards": 7}, "dealt-cards"),
        ({"highest": 14}, "highest-rank"),
        ({"faces": "12"}, "unknown-faces"),
    ],
)
def test_bad_rules_are_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        Rules(**fields)
