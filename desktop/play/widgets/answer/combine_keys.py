"""Combining by keyboard alone: type the numbers and signs, or move with the arrows."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence

from desktop.cards.table import CardTable
from desktop.play import moves
from desktop.play.game import Game
from desktop.play.round import Round
from solver.characters import plain_character
from solver.notation import Style, write_number
from solver.operators import DIVIDE, JOIN

_NEXT_DIGIT_MS = 700
_FRACTION_BAR_MS = 2000  # how long an 8 waits to become 8/3, when both are on the table


class CombineKeys(QObject):
    def __init__(self, parent: QObject, game: Game, table: CardTable) -> None:
        super().__init__(parent)
        self._game, self._table = game, table
        self._digits = ""  # typed so far, while they could still mean more than one number
        self._to_come = ""  # the rest of a number that was picked by its first digits
        self._typed_on: object = None  # the state of the table when the last key was pressed
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._on_pause)

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and return whether it meant something."""
        game, key = self._game, event.key()
        typed = plain_character(event.text()[:1] or " ").upper()
        if game.round is None or key == Qt.Key.Key_Shift:
            return False
        if self._typed_on != _state_of(game.round):  # a click or a new hand has come between
            self._digits = ""
        is_undo = key == Qt.Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Undo)
        if self._is_part_of_a_name(typed, game.round) and not is_undo:  # the event for Ctrl+Z may have z as its text
            self._type_into_name(typed, game.round)
            return True
        self._pick_typed_tile()
        operators = {plain_character(each.symbol): each for each in game.rules.ways_to_merge}
        if operator := operators.get(typed):
            moves.make(game, lambda before: before.choose(operator))
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._table.move_focus(1 if key == Qt.Key.Key_Right else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter(game.round)
        elif is_undo:
            moves.make(game, Round.undo)
        elif key == Qt.Key.Key_Escape:
            moves.make(game, Round.put_down)
        else:
            return False
        return True

    def _is_part_of_a_name(self, typed: str, played: Round) -> bool:
        if typed in "./":
            goes_on = self._digits and any(name.startswith(self._digits + typed) for name in _places_by_name(played))
            return bool(goes_on) or self._to_come.startswith(typed)
        return typed.isalnum() or (typed == "-" and self._awaits_negative(played))

    def _awaits_negative(self, played: Round) -> bool:
        """Whether a minus typed now is the start of a number, and not a step."""
        awaits_number = not self._digits and (played.picked is None or played.operator is not None)
        return awaits_number and any(name.startswith("-") for name in _places_by_name(played))

    def _enter(self, played: Round) -> None:
        focused = next((card for card in self._table.buttons if card.hasFocus()), None)
        if focused and not played.combined:
            focused.click()
        else:
            self._game.enter()

    def _type_into_name(self, typed: str, played: Round) -> None:
        """Add a character to the tile's name being typed, and pick the tile once only one name fits."""
        if self._to_come.startswith(typed):
            self._to_come = self._to_come[1:]
            return
        if self._continues_a_number(typed, played):
            moves.make(self._game, lambda before: before.choose(JOIN))
            played = self._game.round or played
        begun = self._digits + typed
        fitting = {name for name in _places_by_name(played) if name.startswith(begun)}
        if self._digits and not fitting:  # the number was complete, and this key begins the next
            self._pick_typed_tile()
            if self._game.coach.question:
                moves.press_key(self._game, typed)
            else:
                self._type_into_name(typed, self._game.round or played)
            return
        self._digits, self._typed_on = begun if fitting else "", _state_of(played)
        may_be_a_fraction = any("/" in name[len(begun) - 1 :] for name in fitting - {begun})
        if begun not in fitting and (may_be_a_fraction or (moves.asks_for_results(self._game) and played.operator)):
            self._pause.stop()
            return  # were it picked now, the rest of its name would be taken for a division, or for the result
        self._pause.start(_FRACTION_BAR_MS if may_be_a_fraction else _NEXT_DIGIT_MS)
        if len(fitting) == 1:
            self._digits = fitting.pop()
            rest = self._digits[len(begun) :]
            self._pick_typed_tile()
            self._to_come = rest
            self._pause.start(_NEXT_DIGIT_MS)

    def _on_pause(self) -> None:
        """Pick the tile whose whole name has been typed. Part of a name waits for the rest, however long it takes."""
        self._to_come = ""
        played = self._game.round
        if played and self._typed_on == _state_of(played) and self._digits in _places_by_name(played):
            self._pick_typed_tile()

    def _continues_a_number(self, typed: str, played: Round) -> bool:
        """Whether this digit was typed straight after a card's, in a game where the two may be joined."""
        held = played.held if self._pause.isActive() and not (played.operator or self._digits) else None
        may_join = played.puzzle.rules.join_digits and typed.isdigit()
        return may_join and held is not None and held.is_digits and not played.carried

    def _pick_typed_tile(self) -> None:
        """Pick the tile that the digits name. If it is already held, pick the next of that name."""
        name, played = self._digits.removesuffix("/"), self._game.round
        divides = name != self._digits  # the slash began no fraction after all
        self._digits = self._to_come = ""
        self._pause.stop()
        if played and (places := _places_named(played, name)):
            places.sort(key=partial(self._distance_from_the_hint, played))
            onward = 0 if played.carried else 1
            turn = places.index(played.picked) + onward if played.picked in places else 0
            self._table.picked.emit(places[turn % len(places)])
            if divides:
                moves.make(self._game, lambda before: before.choose(DIVIDE))

    def _distance_from_the_hint(self, played: Round, place: int) -> tuple[bool, bool]:
        """Give a key that sorts equal tiles: one that is lit comes first, and the one that is kept comes last."""
        guidance = self._game.coach.guidance
        if guidance is None:
            return False, False
        return place not in guidance.lit(played.standing), place not in guidance.not_kept


def _state_of(played: Round) -> object:
    return played.id, played.position, played.picked, played.operator


def _places_named(played: Round, typed: str) -> list[int]:
    """Give the places of the tiles with this name or, if there are none, with the only name that begins so."""
    places = _places_by_name(played)
    fitting = [name for name in places if typed and name.startswith(typed)]
    return places.get(typed) or (places[fitting[0]] if len(fitting) == 1 else [])


def _places_by_name(played: Round) -> dict[str, list[int]]:
    """Map what may be typed to the places it picks: a number, or a face card's letter.

    A negative number may be typed without its sign, unless a positive one has that name.
    """
    places: dict[str, list[int]] = {}
    for place, (tile, card) in enumerate(zip(played.position, played.puzzle.hand, strict=True)):
        if tile and not (played.operator and place == played.picked):
            letter = [card.name] if card.name.isalpha() and not tile.operator else []
            for name in (write_number(tile.value, Style.PLAIN), *letter):
                places.setdefault(name, []).append(place)
    unsigned = {name.removeprefix("-"): alike for name, alike in places.items()}
    return unsigned | places
