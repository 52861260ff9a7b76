"""Two at one computer (抢答): whoever buzzes first may answer, and a miss passes the hand to the other."""

import random
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from desktop.hands.supply import Order, Solved
from desktop.play.modes.mode import Buzzer, Ending, Mode, Offer, Seat, Sequel, TimeLeft, Turn
from desktop.play.round import Round
from desktop.play.stopwatch import Stopwatch
from desktop.storage.attempt import SKIPPED
from desktop.storage.players import Player
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import level_name, player_name, sentences
from desktop.text.remark import Remark, Tone, Words
from solver.expression import Expression
from solver.levels import LEVELS, Level, levels_offered
from solver.notation import write_equation

SECONDS_TO_ANSWER = 15
SECONDS_WHEN_PASSED = 30  # the other may not have found it yet
PACES = {"slow": 2.0, "steady": 1.0, "quick": 0.4}  # of the computer, times the seconds below

_THINKING = dict(zip(LEVELS, (20, 32, 50, 80), strict=True))
_WHIM = 0.2  # by which share its time may differ
_SECONDS_TO_POUNCE = 3  # for the computer, after a miss
_HOW_OFTEN = (4, 3, 2, 1)  # each level is dealt
_SHORT_OF_TIME = 5


class Duellist(NamedTuple):
    """A player, the computer at a pace, or else a guest, whose answers are not recorded."""

    player: Player | None = None
    pace: str = ""
    handicap: int = 0  # seconds before they may buzz

    @property
    def name(self) -> str:
        if self.player:
            return player_name(self.player.name)
        return tr("Computer") if self.pace else tr("Guest")


def points_for(level: Level | None) -> int:
    return LEVELS.index(level) + 1 if level else 1


def _time_is_up() -> str:
    return tr("Time is up.")


class Duel(Mode):
    name = "duel"
    offers = Offer.LINGER | Offer.PAUSE | Offer.FINISH
    uses_the_deck = False  # a time that began with another's miss is no best
    count_in = 3
    turn = Turn.WAITING

    def __init__(self, store: Store, sides: Sequence[Duellist], goal: int, hardest: Level) -> None:
        super().__init__(store)
        self._sides, self._goal, self._hardest = sides, goal, hardest
        self._rules = store.preferences.rules
        self._scores = [0, 0]
        self._hand: Solved | None = None
        self._clock = Stopwatch()  # of this hand
        self._holder: int | None = None  # the side that is answering, or that won the hand
        self._deadline = 0.0  # of the holder or, until there is one, of the computer's thinking
        self._is_passed = False

    @property
    def player(self) -> Player | None:
        return None if self._holder is None else self._sides[self._holder].player

    def deal(self, seat: Seat) -> None:
        def take(hands: list[Solved]) -> None:
            (self._hand,) = hands
            self._deadline = self._thinking_time(self._hand.puzzle.level or Level.EASY)
            seat.begin(Round(self._hand.puzzle))

        self.turn, self._hand, self._holder, self._is_passed = Turn.WAITING, None, None, False
        self._clock = Stopwatch()
        levels = levels_offered(self._rules)[: LEVELS.index(self._hardest) + 1]
        (level,) = random.choices(levels, _HOW_OFTEN[: len(levels)])
        seat.supply.request_many([Order(self._rules, level, any_level_will_do=True)], take, seat.cannot_deal)

    @property
    def has_more(self) -> bool:
        return max(self._scores) < self._goal

    @property
    def upcoming(self) -> None:
        return None

    # Whose hand it is

    def buzz(self, seat: Seat, played: Round, side: int) -> None:
        if not self._may_buzz(side):
            return
        if not self._is_passed:
            self._deadline = self._clock.seconds + SECONDS_TO_ANSWER
        self._holder, self.turn = side, Turn.OPEN
        seat.resume(Round(played.puzzle), Remark(self.task, Tone.HINT, lasting=True))

    def won(self, played: Round, answer: Expression | None) -> None:
        self._score()

    def slipped(self, seat: Seat, played: Round, verdict: Words) -> None:
        self._pass_on(seat, played, Remark(verdict, Tone.BAD))

    def keeps_on_table(self, seat: Seat, played: Round) -> bool:
        if self.turn is Turn.OPEN:
            self.record(played, SKIPPED)
            self._pass_on(seat, played, Remark(str, Tone.HINT))
        elif self._holder is None or self._holder != self._computer:
            self._show_solution(seat, played, str)
        return True

    def tick(self, seat: Seat, played: Round) -> None:
        if self.turn is Turn.OVER or self._clock.seconds < self._deadline:
            return
        if self.turn is Turn.OPEN:
            self.record(played, SKIPPED)
            self._pass_on(seat, played, Remark(_time_is_up, Tone.BAD))
        elif self._is_passed and self._holder != self._computer:
            self._show_solution(seat, played, _time_is_up)
        elif self._computer is not None:
            self._holder = self._computer
            self._score()
            self._show_solution(seat, played, self.after_win, winner=self._computer)

    def _may_buzz(self, side: int) -> bool:
        if self._hand is None or self.turn is not Turn.WAITING or side == self._computer:
            return False
        return side == self._holder if self._is_passed else self._clock.seconds >= self._sides[side].handicap

    def _pass_on(self, seat: Seat, played: Round, why: Remark) -> None:
        """The other side must buzz to take it up, so that the first one's late typing is not taken for theirs."""
        assert self._holder is not None, "only one who has the hand can miss it"
        if self._is_passed:
            self._show_solution(seat, played, why.words)
            return
        self._holder, self._is_passed, self.turn = 1 - self._holder, True, Turn.WAITING
        is_computer = self._holder == self._computer
        self._deadline = self._clock.seconds + (_SECONDS_TO_POUNCE if is_computer else SECONDS_WHEN_PASSED)

        def words() -> str:
            return sentences(why.words(), self.task(), "" if is_computer else tr("Buzz when you are ready."))

        seat.resume(Round(played.puzzle), Remark(words, why.tone, lasting=True))

    def _score(self) -> None:
        assert self._holder is not None, "only one who has the hand can win it"
        self._scores[self._holder] += self._points
        self.turn = Turn.OVER

    def _show_solution(self, seat: Seat, played: Round, lead: Words, winner: int | None = None) -> None:
        self._holder, self.turn = winner, Turn.OVER
        solution = write_equation(self._hand.solution) if self._hand and self._hand.solution else ""
        self.store.note_looked_up(played.puzzle)
        remark = Remark(lambda: sentences(lead(), tr("One way: {solution}").format(solution=solution)), Tone.HINT)
        seat.resume(Round(played.puzzle, shown=True), remark)

    # Time

    def run_clock(self, running: bool) -> None:
        self._clock.run(running)

    @property
    def time_left(self) -> TimeLeft | None:
        seconds = max(0, ceil(self._deadline - self._clock.seconds))
        is_claimed = self.turn is not Turn.OVER and self._holder not in (None, self._computer)
        return TimeLeft(seconds, seconds <= _SHORT_OF_TIME) if is_claimed else None

    def _thinking_time(self, level: Level) -> float:
        pace = 0 if self._computer is None else PACES[self._sides[self._computer].pace]
        return _THINKING[level] * pace * random.uniform(1 - _WHIM, 1 + _WHIM)

    @property
    def _computer(self) -> int | None:
        return next((at for at, side in enumerate(self._sides) if side.pace), None)

    # What is shown

    @property
    def _points(self) -> int:
        return points_for(self._hand.puzzle.level if self._hand else None)

    def title(self) -> str:
        return tr("Duel")

    def task(self) -> str:
        if self._holder is not None:
            return tr("Over to you, {name}!").format(name=self._sides[self._holder].name)
        return tr("Can you see a way? Buzz, and then answer within {seconds} seconds.").format(
            seconds=SECONDS_TO_ANSWER
        )

    def status(self, hand_clock: str) -> list[str]:
        level = self._hand.puzzle.level if self._hand else None
        return [f"{level_name(level)}  +{self._points}"] if level and not self.time_left else []

    def after_win(self) -> str:
        name = "" if self._holder is None else self._sides[self._holder].name
        return tr("{name} scores {points}!").format(name=name, points=self._points)

    def buzzers(self) -> Sequence[Buzzer]:
        return [self._buzzer(at, side) for at, side in enumerate(self._sides)]

    def _buzzer(self, at: int, side: Duellist) -> Buzzer:
        plain = Buzzer(side.name, self._scores[at], self._goal, "", self._may_buzz(at), self._holder == at)
        seconds = self._clock.seconds
        if self._hand is None or self._holder is not None or self.turn is Turn.OVER:
            return plain
        if side.pace:
            return plain._replace(note=tr("Thinking…"), filled=min(1, seconds / self._deadline))
        if seconds < side.handicap:
            note = tr("Wait {seconds}").format(seconds=ceil(side.handicap - seconds))
            return plain._replace(note=note, filled=seconds / side.handicap)
        return plain

    def cost_of_leaving(self) -> str:
        return tr("No one has won the duel yet.")

    def skip_label(self) -> str:
        return tr("Pass") if self.time_left else tr("Skip")

    def finish(self, on_table: Round | None) -> Ending | None:
        scores = self._scores
        if not any(scores):
            return None
        winner = None if scores[0] == scores[1] else self._sides[scores.index(max(scores))]

        def title() -> str:
            if winner is None:
                return tr("A draw!")
            return (tr("{name} was ahead") if self.has_more else tr("{name} wins!")).format(name=winner.name)

        return Ending(
            title,
            scoreline=self.buzzers,
            sequels=[Sequel(lambda: tr("Again"), partial(Duel, self.store, self._sides, self._goal, self._hardest))],
            is_a_triumph=not (self.has_more or (winner and winner.pace)),
        )
