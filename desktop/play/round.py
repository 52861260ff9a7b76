"""One hand in play, as a plain value. A move makes a new one, so undo is going back to an earlier position."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from desktop.hands.outcome import Outcome, outcome_of
from desktop.hands.puzzle import Puzzle
from desktop.hands.standing import Standing
from desktop.play.demands import Demands
from desktop.storage.attempt import Attempt, new_round_id
from desktop.storage.contests import PlayedHand
from solver.causes import Objection
from solver.checking.unfinished import Draft, read_draft
from solver.expression import Expression, step
from solver.joining import may_join
from solver.operators import JOIN, Operator
from solver.rules import countdown_points
from solver.search.sameness import Core, core_of

_LONGEST_ANSWER_KEPT = 80

Position = tuple[Expression | None, ...]  # by place on the table; a place empties when its tile is merged away


class Move(NamedTuple):
    step: Expression
    places: tuple[int, ...]  # of its operands; the result lies at the last
    position: Position  # after it


class IllegalMove(Exception):
    def __init__(self, objection: Objection | Literal["undefined"], step: Expression) -> None:
        super().__init__(objection)
        self.objection = objection
        self.step = step


@dataclass(frozen=True)
class Round:
    """One hand in play: the puzzle, the answer so far, and the attempts, hints and time spent on it."""

    puzzle: Puzzle
    id: int = field(default_factory=new_round_id)
    demands: Demands = field(default_factory=Demands)
    is_unclaimed: bool = False  # nobody has yet won the right to answer
    # Writing
    text: str = ""
    clicked: tuple[int, ...] = ()  # so that, of two equal cards, the one clicked is the one dimmed
    # Combining
    moves: tuple[Move, ...] = ()
    picked: int | None = None
    carried: bool = False  # the tile in hand is the last step's result, and has not been clicked
    operator: Operator | None = None
    onto: int | None = None  # where the tile in hand was dropped; only the sign is wanting
    # How it has gone
    seconds: float = 0.0  # as of the last time that the clock was read
    attempts: int = 0
    last_answer: str = ""
    slips: int = 0
    hints: int = 0
    computer_did_sums: bool = False  # it gave a step's result, or the value of what was being written
    shown: bool = False  # the solutions were asked for
    solved: bool = False
    answers: tuple[Expression, ...] = ()  # the right ones, no two the same
    near_miss: Expression | None = None  # the best that scores, in a game where a near miss does

    @property
    def is_open(self) -> bool:
        """Whether it has been neither won nor given up."""
        return not (self.solved or self.shown)

    @property
    def is_locked(self) -> bool:
        """Whether no answer may be given now."""
        return self.is_unclaimed or (self.demands.locks_when_over and not self.is_open)

    @property
    def found(self) -> frozenset[Core]:
        return frozenset(map(core_of, self.answers))

    def same_as(self, answer: Expression) -> Expression | None:
        """Find the earlier answer that is the same solution as this one, if there is one."""
        return next((earlier for earlier in self.answers if core_of(earlier) == core_of(answer)), None)

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.solved, self.hints, self.slips)

    @property
    def points(self) -> int:
        """What the best near miss so far would score."""
        return (countdown_points(self.near_miss.value, self.puzzle.rules) or 0) if self.near_miss else 0

    def with_near_miss(self, made: Expression) -> "Round":
        """Keep what was made, if it is not the target and scores more than anything before it."""
        nearer = replace(self, near_miss=made)
        return nearer if made.value != self.puzzle.rules.target and nearer.points > self.points else self

    def as_played(self, solution: Expression | None = None) -> PlayedHand:
        """Sum the round up for an ending's list of hands."""
        best = self.answers[0] if self.answers else self.near_miss
        answer = str(best) if best else " ".join((self.last_answer or self.text).split())
        seconds = round(float(self.seconds), 2) if self.solved else None
        return PlayedHand(self.puzzle, self.outcome, seconds, answer[:_LONGEST_ANSWER_KEPT], str(solution or ""))

    def helped(self) -> "Round":
        """Return the round with one more hint counted."""
        return replace(self, hints=self.hints + 1)

    def attempt(self, mode: str, verdict: str, answer: str = "") -> Attempt:
        """Make the record of the round's next attempt, without saving it."""
        return Attempt(
            self.puzzle,
            verdict,
            answer,
            round(self.seconds, 2),
            self.hints,
            first=not self.attempts,
            round=self.id,
            mode=mode,
            slips=self.slips,
            did_the_sums=not self.computer_did_sums,
        )

    @cached_property
    def draft(self) -> Draft:
        """What can be read from the text so far, with the places of the cards that it uses."""
        cards = self.puzzle.tiles
        order = list(dict.fromkeys([*self.clicked, *range(len(cards))]))
        draft = read_draft(self.text, [cards[place] for place in order], self.puzzle.rules)
        return replace(draft, used=frozenset(order[at] for at in draft.used))

    def click(self, place: int) -> "Round":
        """Note that this card was clicked into a written answer."""
        return replace(self, clicked=(*sorted(self.draft.used), place))

    @property
    def position(self) -> Position:
        return self.moves[-1].position if self.moves else self.puzzle.tiles

    @property
    def tiles(self) -> tuple[Expression, ...]:
        return tuple(tile for tile in self.position if tile)

    @property
    def standing(self) -> list[Standing]:
        """The tiles on the table, with where their cards were."""
        origins: dict[int, tuple[int, ...]] = {place: (place,) for place in range(len(self.puzzle.hand))}
        for move in self.moves:
            origins[move.places[-1]] = tuple(card for place in move.places for card in origins[place])
        return [Standing(tile, origins[place]) for place, tile in enumerate(self.position) if tile]

    @property
    def held(self) -> Expression | None:
        """The tile that has been picked up."""
        return None if self.picked is None else self.position[self.picked]

    @property
    def combined(self) -> Expression | None:
        """The whole answer, once combining has come to its end."""
        rules = self.puzzle.rules
        if rules.any_cards and self.moves and self.moves[-1].step.value == rules.target:
            return self.moves[-1].step
        return self.tiles[0] if len(self.tiles) == 1 else None

    @property
    def is_combined_in_full(self) -> bool:
        """Whether the answer is complete, and no root or factorial could still mend it."""
        combined, rules = self.combined, self.puzzle.rules
        if combined is None:
            return False
        return combined.value == rules.target or not any(operator.is_unary for operator in rules.operators)

    def pick(self, place: int) -> "Round":
        """Pick a tile up, put it down, or merge the one held into it."""
        first, second = self.held, self.position[place]
        if second is None:
            return self
        if place == self.picked and not self.carried:
            return self.put_down()
        if first is None or self.picked is None or self.operator is None:
            return replace(self.put_down(), picked=place)
        return self._merge(self.operator, (self.picked, place), first, second)

    def drop(self, place: int, onto: int) -> "Round":
        """Note that one tile was dragged onto another. The sign is still to be chosen."""
        if self.puzzle.rules.in_order:
            place, onto = self._in_order((place, onto), may_turn_round=True)
        return replace(self.put_down(), picked=place, onto=onto)

    def choose(self, operator: Operator) -> "Round":
        """Select or deselect an operator. Take the step at once if it needs no further tile."""
        held = self.held
        if held is None or self.picked is None:
            return self
        if operator.is_unary:
            return self._merge(operator, (self.picked,), held)
        if self.onto is not None:
            return self._merge(operator, (self.picked, self.onto), *self.dropped_pair(operator))
        return replace(self, operator=None if operator is self.operator else operator, carried=False)

    def dropped_pair(self, operator: Operator) -> tuple[Expression, ...]:
        """Order the two tiles as dragged, unless the rules allow only the reverse: 3 dropped on 5 may be 5 − 3."""
        pair = self._tiles_at(at for at in (self.picked, self.onto) if at is not None)
        orders = [pair] if self.puzzle.rules.in_order else [pair, pair[::-1]]
        return next((order for order in orders if self._allows(operator, order)), pair)

    def _tiles_at(self, places: Iterable[int]) -> tuple[Expression, ...]:
        return tuple(tile for at in places if (tile := self.position[at]))

    def _allows(self, operator: Operator, operands: tuple[Expression, ...]) -> bool:
        try:
            self._step(operator, operands)
        except IllegalMove:
            return False
        return True

    def undo(self) -> "Round":
        """Take back the chosen sign or the drop if there is one, and otherwise the last step."""
        if self.operator or self.onto is not None:
            return replace(self, operator=None, onto=None)
        return replace(self.put_down(), moves=self.moves[:-1])

    def start_again(self) -> "Round":
        return replace(self.put_down(), moves=())

    def wiped(self) -> "Round":
        """Return the round with neither steps nor writing, as it was dealt."""
        return replace(self.start_again(), text=self.demands.given_line)

    def put_down(self) -> "Round":
        return replace(self, picked=None, carried=False, operator=None, onto=None)

    def _merge(self, operator: Operator, places: tuple[int, ...], *operands: Expression) -> "Round":
        if self.puzzle.rules.in_order:
            places = self._in_order(places, may_turn_round=operator.commutative)
            operands = self._tiles_at(places)
        result = self._step(operator, operands)
        position = [None if at in places else tile for at, tile in enumerate(self.position)]
        position[places[-1]] = result
        return self.after(Move(result, places, tuple(position)))

    def _in_order(self, places: tuple[int, ...], may_turn_round: bool) -> tuple[int, ...]:
        """Give a step's places from left to right. Raise `IllegalMove` if it would take the cards out of order."""
        ordered = tuple(sorted(places))
        is_turned_round = ordered != places and not may_turn_round
        jumps_a_tile = any(self.position[ordered[0] + 1 : ordered[-1]]) and not self.puzzle.rules.any_cards
        if is_turned_round or jumps_a_tile:
            raise IllegalMove("out-of-order", self._tiles_at(ordered)[0])
        return ordered

    def _step(self, operator: Operator, operands: tuple[Expression, ...]) -> Expression:
        """Work out a step. Raise `IllegalMove` if it has no value, or is against the rules."""
        unworked = Expression(operands[0].value, operator, operands)
        if operator is JOIN and not may_join(*operands):
            raise IllegalMove("not-digits", unworked)
        result = step(operator, *operands)
        if result is None:
            raise IllegalMove("undefined", unworked)
        if objection := self.puzzle.rules.objection(result):
            raise IllegalMove(objection, result)
        return result

    def after(self, move: Move) -> "Round":
        """Make a move that is known to be allowed. Its result stays in hand, unless it ends the answer."""
        merged = replace(self.put_down(), moves=(*self.moves, move)).with_near_miss(move.step)
        return merged if merged.is_combined_in_full else replace(merged, picked=move.places[-1], carried=True)
