"""The number facts that a player gets wrong: single steps such as 7 × 3."""

from collections.abc import Iterable
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from solver.checking.readings import Reader
from solver.checking.sides import is_number, value_of
from solver.expression import Expression, step
from solver.operators import ADD, MULTIPLY, NEGATE
from solver.reading.parsing import Mistake, Node, parse
from solver.reading.statements import AnswerText
from solver.rules import Rules


class WrongResult(NamedTuple):
    fact: Expression  # one step, with its true value
    said: str


def wrong_results(answer: str, puzzle: Puzzle) -> list[WrongResult]:
    """Find each single step that the answer gives a false result for.

    A verdict will not do: it names one mistake at most, and of "3×7=24" it says only that the target is missed.
    """
    try:
        mistakes = Reader(answer, puzzle.tiles, puzzle.rules).best_working().mistakes
        return [
            WrongResult(fact, str(mistake.details["claim"]))
            for mistake in mistakes
            if mistake.cause in ("untrue-step", "wrong-result")
            and (fact := _fact_of(str(mistake.details["worked"]), puzzle.rules))
        ]
    except Mistake:  # the answer cannot be read
        return []


def missed_facts(results: Iterable[WrongResult]) -> dict[Expression, list[str]]:
    """Gather what was said for each fact, the fact missed most often first."""
    said_for: dict[Expression, list[str]] = {}
    for fact, said in results:
        said_for.setdefault(fact, []).append(said)
    return dict(sorted(said_for.items(), key=lambda entry: -len(entry[1])))


def _fact_of(worked: str, rules: Rules) -> Expression | None:
    """Read a calculation as one step, or give None if it has several. 7 × 3 is read as 3 × 7, to be the same fact."""
    statement, *_ = AnswerText(worked, [operator.symbol for operator in rules.own_operators]).likeliest_statements()
    node = parse(statement.tokens, rules.own_operators)
    numbers = [number for operand in node.operands if (number := _number_of(operand, rules))]
    if node.operator is None or node.operator is NEGATE or len(numbers) < len(node.operands):
        return None
    if node.operator in (ADD, MULTIPLY):
        numbers.sort(key=lambda number: number.value)
    return step(node.operator, *numbers)


def _number_of(node: Node, rules: Rules) -> Expression | None:
    """Read an operand as one number, or give None if it is a step. 8/3 is a number, but 8/4 is a step."""
    value = value_of(node, rules)
    if value is None or not is_number(node):
        return None
    is_whole_quotient = len(node.operands) == 2 and value.denominator == 1
    return None if is_whole_quotient else Expression(value)
