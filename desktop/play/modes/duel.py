"""Two at one computer (抢答): whoever buzzes first may answer, and a miss passes the hand to the other."""

import random
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Order
from desktop.play.demands import Demands
from desktop.play.modes.mode import Display, Ending, Mode, Offer, Sequel, Table, TimeLeft
from desktop.play.round import Round
from desktop.storage.players import Player
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import level_name, player_name, sentences
from desktop.text.remark import NO_WORDS, Remark, Tone, Words
from solver.levels import LEVELS, Level, levels_offered

SECONDS_TO_ANSWER = 15
SECONDS_WHEN_PASSED = 30  # the other may not have found it yet
PACES = {"slow": 2.0, "steady": 1.0, "quick": 0.4}  # of the computer, times the seconds below

_THINKING = dict(zip(LEVELS, (20, 32, 50, 80), strict=True))
_SPREAD = 0.2  # by which share the computer's time may differ
_COMPUTERS_SECONDS_WHEN_PASSED = 3
_HOW_OFTEN = (4, 3, 2, 1)  # each level is dealt
_SHORT_OF_TIME = 5
_DEMANDS = Demands(locks_when_over=True)


class Duellist(NamedTuple):
    """A player, the computer at a pace, or else a guest, whose answers are not recorded."""

    player: Player | None = None
    pace: str = ""
    handicap: int = 0  # seconds before they may buzz

    def name(self) -> str:
        if self.player:
            return player_name(self.player.name)
        return tr("Computer") if self.pace else tr("Guest")


class Buzzer(NamedTuple):
    """What one side's button shows."""

    name: str
    score: int
    is_ready: bool  # to be pressed
    has_the_hand: bool
    note: str = ""
    filled: float = 0.0  # how much of its wait has gone by


def points_for(level: Level | None) -> int:
    return LEVELS.index(level) + 1 if level else 1


def _time_is_up() -> str:
    return tr("Time is up.")


class Duel(Mode):
    name = "duel"
    offers = Offer.LINGER | Offer.PAUSE | Offer.FINISH
    uses_the_deck = False  # a time that began with another's miss is no best
    hides_from_projector = True
    count_in = 3

    def __init__(self, store: Store, sides: Sequence[Duellist], goal: int, hardest: Level) -> None:
        super().__init__(store)
        self._sides, self.goal, self._hardest = sides, goal, hardest
        self._computer = next((at for at, side in enumerate(sides) if side.pace), None)
        self._rules = store.preferences.rules
        self._scores = [0, 0]
        self._clear_the_hand()

    def _clear_the_hand(self) -> None:
        self._puzzle: Puzzle | None = None
        self._dealt_at = self.stopwatch.seconds
        self._holder: int | None = None  # the side whose turn it is, or that won the hand
        self._deadline = 0.0  # of the holder or, until there is one, of the computer's thinking
        self._is_passed = self._is_being_answered = self._is_over = False

    @property
    def player(self) -> Player | None:
        return None if self._holder is None else self._sides[self._holder].player

    @property
    def viewers(self) -> Sequence[Player]:
        return [side.player for side in self._sides if side.player]

    @property
    def has_more(self) -> bool:
        return max(self._scores) < self.goal

    def deal(self, table: Table) -> None:
        def take(puzzles: list[Puzzle]) -> None:
            (self._puzzle,) = puzzles
            pace = 0 if self._computer is None else PACES[self._sides[self._computer].pace]
            usual = _THINKING[self._puzzle.level or Level.EASY] * pace
            self._deadline = usual * random.uniform(1 - _SPREAD, 1 + _SPREAD)
            table.begin(Round(self._puzzle, demands=_DEMANDS, is_unclaimed=True))

        self._clear_the_hand()
        levels = levels_offered(self._rules)[: LEVELS.index(self._hardest) + 1]
        (level,) = random.choices(levels, _HOW_OFTEN[: len(levels)])
        table.supply.request_many([Order(self._rules, level, any_level_will_do=True)], take, table.cannot_deal)

    # Whose hand it is

    def buzz(self, table: Table, side: int) -> None:
        """Give the hand to this side, if it may have it."""
        if self._puzzle and self._may_buzz(side):
            if not self._is_passed:
                self._deadline = self._seconds + SECONDS_TO_ANSWER
            self._holder, self._is_being_answered = side, True
            table.resume(Round(self._puzzle, demands=_DEMANDS), Remark(self._instruction, Tone.HINT, lasting=True))

    def skip(self, table: Table, played: Round) -> None:
        if self._is_being_answered:
            self._pass_on(table, table.record_miss(played), Remark(NO_WORDS, Tone.HINT))
        elif self._holder is None or self._holder != self._computer:
            self._show_solution(table, played, NO_WORDS)

    def slipped(self, table: Table, played: Round, verdict: Words) -> None:
        self._pass_on(table, played, Remark(verdict, Tone.BAD))

    def tick(self, table: Table, played: Round) -> None:
        if self._is_over or self._seconds < self._deadline:
            return
        if self._is_being_answered:
            self._pass_on(table, table.record_miss(played), Remark(_time_is_up, Tone.BAD))
        elif self._is_passed and self._holder != self._computer:
            self._show_solution(table, played, _time_is_up)
        elif self._computer is not None:
            self._show_solution(table, played, self._score(self._computer), winner=self._computer)

    def close(self, played: Round) -> Words | None:
        return self._score(self._holder) if played.solved and self._holder is not None else None

    def _may_buzz(self, side: int) -> bool:
        if self._puzzle is None or self._is_being_answered or self._is_over or side == self._computer:
            return False
        return side == self._holder if self._is_passed else self._seconds >= self._sides[side].handicap

    def _pass_on(self, table: Table, played: Round, why: Remark) -> None:
        """Offer the hand to the other side. They must buzz, so that the first's late typing is not taken for theirs."""
        assert self._holder is not None, "only one who has the hand can miss it"
        if self._is_passed:
            self._show_solution(table, played, why.words)
            return
        self._holder, self._is_passed, self._is_being_answered = 1 - self._holder, True, False
        is_computer = self._holder == self._computer
        self._deadline = self._seconds + (_COMPUTERS_SECONDS_WHEN_PASSED if is_computer else SECONDS_WHEN_PASSED)

        def words() -> str:
            return sentences(why.words(), self._instruction(), "" if is_computer else tr("Buzz when you are ready."))

        table.resume(Round(played.puzzle, demands=_DEMANDS, is_unclaimed=True), Remark(words, why.tone, lasting=True))

    def _score(self, side: int) -> Words:
        """Give this side the hand's points, and say so."""
        points = self._points
        self._scores[side] += points
        self._is_over, self._is_being_answered = True, False
        return lambda: tr("{name} scores {points}!").format(name=self._sides[side].name(), points=points)

    def _show_solution(self, table: Table, played: Round, lead: Words, winner: int | None = None) -> None:
        self._holder, self._is_over, self._is_being_answered = winner, True, False
        table.resume(Round(played.puzzle, demands=_DEMANDS, shown=True), Remark(lead, Tone.HINT))
        table.coach.show_one_solution(played.puzzle, lead)

    # What is shown

    @property
    def _seconds(self) -> float:
        """The time since this hand was dealt."""
        return self.stopwatch.seconds - self._dealt_at

    @property
    def _points(self) -> int:
        return points_for(self._puzzle.level if self._puzzle else None)

    def _instruction(self) -> str:
        if self._holder is not None:
            return tr("Over to you, {name}!").format(name=self._sides[self._holder].name())
        words = tr("Can you see a way? Buzz, and then answer within {seconds} seconds.")
        return words.format(seconds=SECONDS_TO_ANSWER)

    def display(self) -> Display:
        level, seconds = self._puzzle.level if self._puzzle else None, max(0, ceil(self._deadline - self._seconds))
        is_claimed = not self._is_over and self._holder not in (None, self._computer)
        return Display(
            tr("Duel"),
            self._instruction(),
            status=f"{level_name(level)}  +{self._points}" if level and not is_claimed else "",
            shows_hand_clock=False,
            time_left=TimeLeft(seconds, seconds <= _SHORT_OF_TIME) if is_claimed else None,
            skip_label=tr("Pass") if is_claimed else tr("Skip"),
            cost_of_leaving=tr("No one has won the duel yet."),
        )

    def buzzer(self, at: int) -> Buzzer:
        side, seconds = self._sides[at], self._seconds
        plain = Buzzer(side.name(), self._scores[at], self._may_buzz(at), self._holder == at)
        if self._puzzle is None or self._holder is not None or self._is_over:
            return plain
        if side.pace:
            return plain._replace(note=tr("Thinking…"), filled=min(1, seconds / self._deadline))
        if seconds < side.handicap:
            note = tr("Wait {seconds}").format(seconds=ceil(side.handicap - seconds))
            return plain._replace(note=note, filled=seconds / side.handicap)
        return plain

    def finish(self) -> Ending | None:
        scores = self._scores
        if not any(scores):
            return None
        winner = None if scores[0] == scores[1] else self._sides[scores.index(max(scores))]

        def title() -> str:
            if winner is None:
                return tr("A draw!")
            return (tr("{name} was ahead") if self.has_more else tr("{name} wins!")).format(name=winner.name())

        return Ending(
            title,
            scores=[(side.name, score) for side, score in zip(self._sides, scores, strict=True)],
            sequels=[Sequel(lambda: tr("Again"), partial(Duel, self.store, self._sides, self.goal, self._hardest))],
            is_a_triumph=not (self.has_more or (winner and winner.pace)),
        )
