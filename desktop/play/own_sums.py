"""In Combine, the player may give each step's result herself, before the two tiles are merged."""

from collections.abc import Callable
from fractions import Fraction

from desktop.hands.questions import BOX, NumberQuestion
from desktop.play.round import Move, Round
from desktop.text.language import tr
from solver.notation import write_number, write_operation, write_steps
from solver.operators import BASIC

_LONGEST_RESULT = 7  # characters; nobody works out more in their head


class StepQuestion(NumberQuestion):
    """Asks for the result of the move that the player has just chosen."""

    def __init__(self, move: Move, on_answered: Callable[[Fraction], None]) -> None:
        self.move, self._sum = move, write_operation(move.step)
        self.was_missed = False
        super().__init__(f"{self._sum} = {BOX}", move.step.value, on_answered, raised=move.places)

    @staticmethod
    def suits(move: Move) -> bool:
        return move.step.operator in BASIC and len(write_number(move.step.value)) <= _LONGEST_RESULT

    def words(self) -> str:
        """Ask for the result or, once it has been missed, say what it is."""
        words = (
            tr("Not quite. {sum} is {result}. Put in {result} to go on.") if self.was_missed else tr("What is {sum}?")
        )
        return words.format(sum=self._sum, result=write_number(self.answer))

    def result_in_words(self) -> str:
        return tr("{sum} is {result}.").format(sum=self._sum, result=write_number(self.answer))

    def as_written(self, played: Round, given: Fraction) -> str:
        """Write the round's steps and then this one with the result given, as they would be typed in Write."""
        steps = [*(write_steps(move.step)[-1] for move in played.moves), f"{self._sum} = {write_number(given)}"]
        return ", ".join(step.replace(" ", "") for step in steps)
