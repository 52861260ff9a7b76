"""Computing a result, such as its effort, for every expression of a small hand without building the expressions."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from solver.operators import Operator
from solver.operators.ratios import Ratio
from solver.search.engine import Search
from solver.search.piles import Part, are_alike

Note = TypeVar("Note")
Finding = TypeVar("Finding")
Result = TypeVar("Result")


class Fold(NamedTuple, Generic[Note, Finding]):
    """Three functions that sum an expression up: for a card, for a step from its operands' notes, for a last step."""

    card: Callable[[Ratio], Note]
    step: Callable[[Operator, Ratio, Note, Note], Note]
    last_step: Callable[[Operator, Ratio, Note, Note], Finding]


_MAX_REMEMBERED = 50_000


class Folder(Generic[Note, Finding]):
    """Applies a fold to expressions of + − × ÷. It remembers the notes of parts, which many hands share."""

    def __init__(self, search: Search, fold: Fold[Note, Finding]) -> None:
        self._search, self._fold = search, fold
        self._notes: dict[Part, list[Note]] = {}

    def findings(self, whole: Part) -> list[Finding]:
        """List the fold's result for each expression that makes this part, with a + b and b + a only once."""
        if len(self._notes) > _MAX_REMEMBERED:
            self._notes.clear()
        return self._fold_last_steps(self._fold.last_step, whole)

    def _fold_last_steps(self, step: Callable[[Operator, Ratio, Note, Note], Result], part: Part) -> list[Result]:
        """Apply `step` to the operands' notes of each expression that makes this part."""
        results = []
        pile, value = part
        for operator, left, right in self._search.joins(pile, value):
            firsts = self._notes.get(left) or self._compute_notes(left)
            seconds = self._notes.get(right) or self._compute_notes(right)
            are_twins = operator.commutative and are_alike(left, right)
            for at, first in enumerate(firsts):
                for second in seconds[at:] if are_twins else seconds:
                    results.append(step(operator, value, first, second))
        return results

    def _compute_notes(self, part: Part) -> list[Note]:
        pile, value = part
        fold, is_a_card = self._fold, len(pile.cards) == 1
        notes = self._notes[part] = [fold.card(value)] if is_a_card else self._fold_last_steps(fold.step, part)
        return notes
