"""Questions that a player answers on the cards and with a few large keys. None of this knows of any widget."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction

from desktop.hands.puzzle import Puzzle
from desktop.hands.standing import Standing
from desktop.text.language import tr
from solver.cards import read_number
from solver.characters import plain_character
from solver.notation import write_number, write_symbol
from solver.operators import Operator
from solver.refusal import Refusal

BOX = "□"
RUB_OUT, DONE = "←", "✓"  # keys

_DIGITS = "1234567890"
_LONGEST_TYPED = 12


def key_for(character: str) -> str:
    """Give the key that a typed character stands for: * is ×, and a full-width digit is the ordinary one."""
    plain = plain_character(character).upper()
    return {"*": "×", "X": "×", "/": "÷", "-": "−"}.get(plain, plain)


class CardQuestion(ABC):
    """A question that takes the place of the answer field until it is answered or put away."""

    typed = ""
    raised: Sequence[int] = ()  # the places of the cards that it is about

    @abstractmethod
    def line(self) -> str:
        """Give the arithmetic that is being filled in."""

    @abstractmethod
    def keys(self) -> list[str]:
        """List the keys to offer. DONE is among them if the answer must be confirmed."""

    @abstractmethod
    def press(self, key: str) -> None:
        """Take a key, of the screen or of the keyboard. Signs come as they are printed."""

    def pick(self, place: int) -> None:
        """Take a click on the card at this place."""

    def is_usable(self, key: str) -> bool:
        return True

    def rules_out(self, place: int) -> bool:
        """Whether the card at this place cannot be chosen, though others can."""
        return False


class NumberQuestion(CardQuestion):
    """Asks for the number in a box, as in 7 × 3 = □."""

    def __init__(
        self, with_box: str, answer: Fraction, on_answered: Callable[[Fraction], None], raised: Sequence[int] = ()
    ) -> None:
        self.with_box, self.answer, self._on_answered, self.raised = with_box, answer, on_answered, raised

    def line(self) -> str:
        return self.with_box.replace(BOX, f"[{self.typed}]" if self.typed else BOX)

    def keys(self) -> list[str]:
        signs = [sign for sign in "−/." if sign in write_number(self.answer)]
        return [*_DIGITS, *signs, RUB_OUT, DONE]

    def press(self, key: str) -> None:
        if key == RUB_OUT:
            self.typed = self.typed[:-1]
        elif key == DONE:
            typed, self.typed = self.typed, ""
            with suppress(Refusal):  # such as 3/, which is no number
                self._on_answered(sum(map(read_number, typed.split("+")), Fraction(0)))  # a tray writes 24/5 as 4+4/5
        elif key in [*_DIGITS, *"+−÷/."] and len(self.typed) < _LONGEST_TYPED:
            self.typed += key.replace("÷", "/")

    def is_usable(self, key: str) -> bool:
        return bool(self.typed) or key not in (RUB_OUT, DONE)

    def right_key(self) -> str:
        """Give the key that leads towards the right answer."""
        wanted = write_number(self.answer)
        if not wanted.startswith(self.typed):
            return RUB_OUT
        return wanted[len(self.typed) :][:1] or DONE


class GoalQuestion(NumberQuestion):
    """Asks what the other tiles must make, as in 3 × □ = 24. The player may still choose another tile to keep."""

    def __init__(
        self,
        with_box: str,
        answer: Fraction,
        on_answered: Callable[[Fraction], None],
        raised: Sequence[int],
        choose_again: Callable[[], CardQuestion | None],
    ) -> None:
        """`choose_again` goes back to the question of which tile to keep, and gives that question."""
        super().__init__(with_box, answer, on_answered, raised)
        self._choose_again = choose_again

    def pick(self, place: int) -> None:
        if question := self._choose_again():
            question.pick(place)

    def press(self, key: str) -> None:
        if key == RUB_OUT and not self.typed:
            self._choose_again()
        else:
            super().press(key)

    def is_usable(self, key: str) -> bool:
        return key == RUB_OUT or super().is_usable(key)


class KeepQuestion(CardQuestion):
    """Asks for a tile and a sign. On the keyboard, a tile is picked by typing its number."""

    def __init__(
        self,
        puzzle: Puzzle,
        choices: Sequence[Standing],
        signs: Sequence[Operator],
        target: Fraction,
        on_chosen: Callable[[int, Operator], None],
    ) -> None:
        """`on_chosen` is given the tile's place among the choices. With only one sign, a click on a tile is enough."""
        self._puzzle, self.choices, self._target, self._on_chosen = puzzle, choices, target, on_chosen
        self._signs = {write_symbol(sign): sign for sign in signs}
        self._choose(None)

    def line(self) -> str:
        kept = write_number(self.picked.value) if self.picked else "?"
        if list(self._signs) == ["−"]:
            return tr("Take away: {card}").format(card=kept)
        return f"{kept} {'○' if len(self._signs) > 1 else next(iter(self._signs))} {BOX} = {write_number(self._target)}"

    def keys(self) -> list[str]:
        return list(self._signs) if len(self._signs) > 1 else [DONE]

    def pick(self, place: int) -> None:
        self._choose(next((each for each in self.choices if place in each.places), self.picked))
        if len(self._signs) == 1:
            self.press(DONE)

    def press(self, key: str) -> None:
        sign = next(iter(self._signs.values())) if key == DONE and len(self._signs) == 1 else self._signs.get(key)
        if key == "÷" and self._goes_on_with(self.typed + "/"):
            self._pick_by_name("/")
        elif sign and self.picked:
            self._on_chosen(self.choices.index(self.picked), sign)
        elif key == RUB_OUT:
            self._choose(None)
        elif key.isalnum() or key in "−.":
            self._pick_by_name(key)

    def is_usable(self, key: str) -> bool:
        return self.picked is not None

    def rules_out(self, place: int) -> bool:
        return not any(place in each.places for each in self.choices)

    def _choose(self, choice: Standing | None, typed: str = "") -> None:
        self.picked, self.raised, self.typed = choice, choice.places if choice else (), typed

    def _pick_by_name(self, key: str) -> None:
        """Pick the tile whose name begins with what has been typed: 1 is an ace, until a 0 makes it a ten."""
        for typed in (self.typed + key, key):
            named = [(name, each) for each in self.choices for name in self._names_of(each) if name.startswith(typed)]
            if named:
                self._choose(None if typed == "−" else min(named, key=lambda pair: len(pair[0]))[1], typed)
                return

    def _goes_on_with(self, typed: str) -> bool:
        """Whether this begins the name of a card that is a fraction, and no card has the name typed so far."""
        names = [name for each in self.choices if not each.tile.operator for name in self._names_of(each)]
        return self.typed not in names and any(name.startswith(typed) for name in names)

    def _names_of(self, choice: Standing) -> list[str]:
        letter = [] if choice.tile.operator else [self._puzzle.hand[choice.places[0]].name]
        return [write_number(choice.value), *letter, write_number(abs(choice.value))]
