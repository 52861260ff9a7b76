"""What programs written against the released library rely on."""

from fractions import Fraction

import pytest

import solver
from solver.checking import Reason, Verdict
from solver.levels import Level
from solver.operators import Precedence
from solver.rules import CLASSIC

RELEASED = {
    "Expression",
    "Operator",
    "Refusal",
    "Rules",
    "Stopped",
    "Verdict",
    "check",
    "define",
    "reachable",
    "solutions",
    "solve",
}


def test_every_released_name_is_still_exported():
    assert set(solver.__all__) >= RELEASED
    assert all(callable(getattr(solver, name)) for name in solver.__all__)


def test_searching():
    solution = solver.solve([3, 3, 8, 8], CLASSIC, timeout=60)
    assert isinstance(solution, solver.Expression)
    assert str(solution) == "8÷(3−8÷3)"
    assert solution.value == 24
    assert solution.operator.symbol == "/"
    assert [step.value for step in solution.steps()] == [Fraction(8, 3), Fraction(1, 3), 24]
    assert [card.value for card in solution.cards()] == [8, 3, 8, 3]
    assert list(solver.solutions([3, 3, 8, 8])) == [solution]
    assert len(list(solver.solutions([1, 3, 8], every=True))) == 8
    assert set(solver.reachable([1, 2])) == {-1, Fraction(1, 2), 1, 2, 3}


def test_checking():
    verdict = solver.check("4*7", [4, 6])
    assert solver.Verdict is Verdict
    assert isinstance(verdict, Verdict)
    assert verdict.reason is Reason.CARDS
    assert verdict.correct is False
    assert verdict.span == (2, 3)
    assert verdict.details["value"] == "7"


def test_rules_and_own_operators():
    assert solver.Rules.from_json(CLASSIC.to_json()) == solver.Rules() == CLASSIC
    assert str(solver.solve([4, 5], solver.Rules(operators=[solver.define("a★b = a×b+a")]))) == "4★5"
    loose = solver.Operator("@", lambda a, b: a + b, Precedence.SUM)
    assert solver.check("4@4*5", [4, 4, 5], solver.Rules(operators=["*", loose])).correct


def test_enumerations_keep_their_members():
    assert list(Reason) == ["syntax", "cards", "undefined", "step", "value", "rule"]
    assert list(Level) == ["easy", "medium", "hard", "expert"]
    assert [each.name for each in sorted(Precedence)] == ["SUM", "PRODUCT", "POWER", "PREFIX", "POSTFIX", "ATOM"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("4*6", "correct"), ("4*", "unfinished"), ("4*7", "not-a-card"), ("4+6", "wrong-value"), ("-4*-6", "negation")],
)
def test_the_cause_of_a_verdict_is_a_plain_string(answer, cause):
    verdict = solver.check(answer, [4, 6])
    assert type(verdict.cause) is str
    assert verdict.cause == cause


def test_the_cause_of_a_refusal_is_a_plain_string():
    with pytest.raises(solver.Refusal) as raised:
        solver.solve(["banana"])
    refusal = raised.value
    assert isinstance(refusal, ValueError)
    assert type(refusal.cause) is str
    assert refusal.cause == "not-a-number"
    assert refusal.details == {"text": "banana"}


def test_the_cause_of_a_stop_is_a_plain_string():
    with pytest.raises(solver.Stopped) as raised:
        solver.solve(range(1, 9), solver.Rules(7187), timeout=0)
    assert type(raised.value.cause) is str
    assert raised.value.cause == "time"
