"""Two at one computer (抢答): whoever buzzes first may answer, and a miss passes the hand to the other.

Against an opponent, no way of leaving a hand keeps it from the opponent: see `skip`, `pause` and `finish`.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Order
from desktop.play.demands import Demands
from desktop.play.modes.mode import Display, Ending, GameTable, Mode, Offer, Sequel, TimeLeft
from desktop.play.opponents import Mood, Opponent, Reaction
from desktop.play.round import Round
from desktop.play.timekeeper import Stopwatch
from desktop.storage.players import Player
from desktop.storage.store import Store
from desktop.text.finding import how_i_found_it
from desktop.text.language import tr
from desktop.text.names import level_name, player_name, sentences
from desktop.text.remark import NO_WORDS, Remark, Tone, Words
from solver.hints import Try
from solver.levels import LEVELS, Level, levels_offered

SECONDS_TO_ANSWER = 15  # between two people
SECONDS_WHEN_PASSED = 30  # the other may not have found it yet
OPPONENTS_SECONDS_WHEN_PASSED = 3

_THINKING = dict(zip(LEVELS, (20, 32, 50, 80), strict=True))  # seconds, times an opponent's pace
_SPREAD = 0.2  # by which share an opponent's time may differ
_SECOND_THOUGHT, _NEARLY_THERE = 0.4, 0.75  # as shares of that time
_HOW_OFTEN = (4, 3, 2, 1)  # each level is dealt
_SHORT_OF_TIME = 5
_TAKING_OVER = Reaction(Mood.THINKING, lambda: tr("All right, let me try this one…"))
_INVITING_ANOTHER_GO = Reaction(Mood.KIND, lambda: tr("Have another go. There is still time."))


class Duellist(NamedTuple):
    """A player, an opponent, or else a guest, whose answers are not recorded."""

    player: Player | None = None
    opponent: Opponent | None = None
    handicap: int = 0  # seconds before they may buzz

    def name(self) -> str:
        if self.player:
            return player_name(self.player.name)
        return self.opponent.lines().name if self.opponent else tr("Guest")


@dataclass(frozen=True, kw_only=True)
class OpponentsEnding(Ending):
    """The ending of a duel against an opponent, which has the last word."""

    opponent: Opponent
    reaction: Reaction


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


def _in_turn(lines: Sequence[str], turn: int) -> str:
    return lines[turn % len(lines)]


class Duel(Mode):
    name = "duel"
    offers = Offer.LINGER | Offer.PAUSE | Offer.FINISH
    uses_the_deck = False  # a time that began with another's miss is no best
    hides_from_projector = True
    count_in = 3

    def __init__(self, store: Store, sides: Sequence[Duellist], goal: int, hardest: Level) -> None:
        """Prepare a duel. Only the second side may be an opponent."""
        super().__init__(store)
        self._sides, self.goal, self._hardest = sides, goal, hardest
        self.opponent = sides[1].opponent
        self._opponents_side = 1 if self.opponent else None
        self._seconds_to_answer = self.opponent.seconds_to_answer if self.opponent else SECONDS_TO_ANSWER
        self._demands = Demands(locks_when_over=True, shows_steps=not self.opponent)  # both would crowd the cards
        self._rules = store.preferences.rules
        self._scores = [0, 0]
        self._hands_dealt = self._hands_won = self._pauses = 0
        self._is_paused = False
        self._clear_the_hand()

    def _clear_the_hand(self) -> None:
        self._puzzle: Puzzle | None = None
        self._dealt_at = self.stopwatch.seconds
        self._thinking_time = 0.0  # that the opponent needs
        self._holder: int | None = None  # the side whose turn it is, or that won the hand
        self._deadline = 0.0  # of the holder or, until there is one, of the opponent's thinking
        self._is_passed = self._is_being_answered = self._is_over = False
        self._has_second_go = self._was_seen_before = False
        self._pause_that_counts: Stopwatch | None = None
        self._reaction: Reaction | None = None  # to the last thing that happened in this hand

    @property
    def player(self) -> Player | None:
        return None if self._holder is None else self._sides[self._holder].player

    @property
    def viewers(self) -> Sequence[Player]:
        return [side.player for side in self._sides if side.player]

    @property
    def has_more(self) -> bool:
        return max(self._scores) < self.goal

    def deal(self, table: GameTable) -> None:
        def take(puzzles: list[Puzzle]) -> None:
            (self._puzzle,) = puzzles
            self._hands_dealt += 1
            self._dealt_at, self._was_seen_before = self.stopwatch.seconds, self._is_seen
            usual = _THINKING[self._puzzle.level or Level.EASY] * (self.opponent.pace if self.opponent else 0)
            self._thinking_time = self._deadline = usual * random.uniform(1 - _SPREAD, 1 + _SPREAD)
            table.begin(Round(self._puzzle, demands=self._demands, is_unclaimed=True))

        self._clear_the_hand()
        levels = levels_offered(self._rules)[: LEVELS.index(self._hardest) + 1]
        (level,) = random.choices(levels, _HOW_OFTEN[: len(levels)])
        table.supply.request_many([Order(self._rules, level, any_level_will_do=True)], take, table.cannot_deal)

    # Whose hand it is

    def buzz(self, table: GameTable, side: int) -> None:
        """Give the hand to this side, if it may have it."""
        if self._puzzle and self._may_buzz(side):
            if not self._is_passed:
                self._deadline = self._seconds + self._seconds_to_answer
            self._holder, self._is_being_answered = side, True
            self._reaction = Reaction(Mood.WAITING, lambda: tr("Go on, show me your way!"))
            table.resume(Round(self._puzzle, demands=self._demands), Remark(self._instruction, Tone.HINT, lasting=True))

    def skip(self, table: GameTable, played: Round) -> None:
        """Pass the hand on. Only between two people can a hand that no one holds be put aside."""
        if self._is_being_answered:
            self._pass_on(table, table.record_miss(played), Remark(NO_WORDS, Tone.HINT))
        elif not self.opponent:
            self._show_solution(table, played.puzzle, NO_WORDS)
        elif self._holder is None:
            self._pass_to(1, table, played.puzzle, Remark(NO_WORDS, Tone.HINT))
            self._reaction = _TAKING_OVER

    def slipped(self, table: GameTable, played: Round, verdict: Words) -> None:
        if self.opponent and self.opponent.is_patient and not self._has_second_go:
            self._has_second_go = True
            self._deadline = self._seconds + self._seconds_to_answer
            self._reaction = _INVITING_ANOTHER_GO
        else:
            self._pass_on(table, played, Remark(verdict, Tone.BAD))

    def tick(self, table: GameTable, played: Round) -> None:
        if self._is_being_answered and played.is_combined_in_full:  # to another number, which is no slip
            self._reaction = _INVITING_ANOTHER_GO
        if self._is_over or self._seconds < self._deadline:
            return
        if self._is_being_answered:
            self._pass_on(table, table.record_miss(played), Remark(_time_is_up, Tone.BAD))
        elif self.opponent:
            self._let_opponent_answer(table, played.puzzle)
        elif self._is_passed:
            self._show_solution(table, played.puzzle, _time_is_up)

    def pause(self, table: GameTable, is_paused: bool) -> None:
        """Keep a pause from winning a hand, since the player can go on thinking in it, or look the hand up.

        An opponent waits through the duel's first pause within a hand. In later ones, the hand's time runs on.
        """
        if is_paused == self._is_paused:
            return
        self._is_paused = is_paused
        if not (self.opponent and self._puzzle and self._seconds) or self._is_over or self._is_passed:
            return
        if is_paused:
            self._pauses += 1
            if self._pauses > 1 and not self.opponent.is_patient:
                self._pause_that_counts = Stopwatch()
                self._pause_that_counts.run(True)
            return
        if self._pause_that_counts:
            self._dealt_at -= self._pause_that_counts.seconds
            self._pause_that_counts = None
        if self._is_seen and not self._was_seen_before:
            why = Remark(lambda: tr("You have seen this hand's answer now."), Tone.HINT)
            self._pass_to(1, table, self._puzzle, why)
            self._reaction = _TAKING_OVER
        elif self._seconds >= self._deadline:  # she may have been called away, so no miss is recorded
            self._let_opponent_answer(table, self._puzzle)

    def close(self, played: Round) -> Words | None:
        if not played.solved or self._holder is None:
            return None
        if opponent := self.opponent:
            turn, self._hands_won = self._hands_won, self._hands_won + 1
            self._reaction = Reaction(Mood.ADMIRING, lambda: _in_turn(opponent.lines().admiring, turn))
        return self._score(self._holder)

    def _may_buzz(self, side: int) -> bool:
        if self._puzzle is None or self._is_being_answered or self._is_over or side == self._opponents_side:
            return False
        if self.opponent and self._seconds >= self._thinking_time:  # it answers at the next tick
            return False
        return side == self._holder if self._is_passed else self._seconds >= self._sides[side].handicap

    def _pass_on(self, table: GameTable, played: Round, why: Remark) -> None:
        """Act on a miss: offer the hand to the other side or, if they have had it, show a solution."""
        assert self._holder is not None, "only one who has the hand can miss it"
        if self._is_passed:
            self._show_solution(table, played.puzzle, why.words)
            return
        if opponent := self.opponent:
            self._reaction = Reaction(Mood.KIND, lambda: opponent.lines().after_a_miss)
        self._pass_to(1 - self._holder, table, played.puzzle, why)

    def _pass_to(self, side: int, table: GameTable, puzzle: Puzzle, why: Remark) -> None:
        """Offer the hand to this side. A person must buzz, so that the other's late typing is not taken for theirs."""
        self._holder, self._is_passed, self._is_being_answered = side, True, False
        self._deadline = self._seconds + (OPPONENTS_SECONDS_WHEN_PASSED if self.opponent else SECONDS_WHEN_PASSED)

        def words() -> str:
            return sentences(why.words(), self._instruction(), "" if self.opponent else tr("Buzz when you are ready."))

        table.resume(Round(puzzle, demands=self._demands, is_unclaimed=True), Remark(words, why.tone, lasting=True))

    def _let_opponent_answer(self, table: GameTable, puzzle: Puzzle) -> None:
        self._reaction = Reaction(Mood.PLEASED, lambda: tr("I have found a way!"))
        self._show_solution(table, puzzle, self._score(1), winner=1)

    def _score(self, side: int) -> Words:
        """Give this side the hand's points, and say so."""
        points = self._points
        self._scores[side] += points
        self._is_over, self._is_being_answered = True, False
        return lambda: tr("{name} scores {points}!").format(name=self._sides[side].name(), points=points)

    def _show_solution(self, table: GameTable, puzzle: Puzzle, lead: Words, winner: int | None = None) -> None:
        def explain(routine: Sequence[Try]) -> None:
            if routine:
                self._reaction = Reaction(Mood.PLEASED, partial(how_i_found_it, routine))

        self._holder, self._is_over, self._is_being_answered = winner, True, False
        table.resume(Round(puzzle, demands=self._demands, shown=True), Remark(lead, Tone.HINT))
        table.coach.show_one_solution(puzzle, lead, explain)

    @property
    def _is_seen(self) -> bool:
        """Whether this hand has been seen today by the window's player, as whom either side would look it up."""
        return self._puzzle is not None and self.store.seen.holds(self.store.player, self._puzzle)

    @property
    def _is_as_good_as_the_opponents(self) -> bool:
        """Whether the hand is still open, but has been passed to the opponent or nearly solved by it."""
        if self.opponent is None or self._puzzle is None or self._is_over:
            return False
        return self._is_passed or self._seconds >= _NEARLY_THERE * self._thinking_time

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
        return words.format(seconds=self._seconds_to_answer)

    def display(self) -> Display:
        level, seconds = self._puzzle.level if self._puzzle else None, max(0, ceil(self._deadline - self._seconds))
        is_claimed = not self._is_over and self._holder not in (None, self._opponents_side)
        last_hand = tr("This hand goes to {name}.") if self._is_as_good_as_the_opponents else ""
        return Display(
            tr("First to {goal}").format(goal=self.goal),
            self._instruction(),
            status=f"{level_name(level)}  +{self._points}" if level and not is_claimed else "",
            shows_hand_clock=False,
            time_left=TimeLeft(seconds, seconds <= _SHORT_OF_TIME) if is_claimed else None,
            skip_label=tr("Pass") if is_claimed or self.opponent else tr("Skip"),
            cost_of_leaving=sentences(tr("No one has won the duel yet."), last_hand.format(name=self._sides[1].name())),
        )

    def buzzer(self, at: int) -> Buzzer:
        side, seconds = self._sides[at], self._seconds
        plain = Buzzer(side.name(), self._scores[at], self._may_buzz(at), self._holder == at)
        if self._puzzle is None or self._holder is not None or self._is_over:
            return plain
        if side.opponent:
            return plain._replace(filled=min(1, seconds / self._thinking_time))
        if seconds < side.handicap:
            note = tr("Wait {seconds}").format(seconds=ceil(side.handicap - seconds))
            return plain._replace(note=note, filled=seconds / side.handicap)
        return plain

    def reaction(self) -> Reaction:
        """Say how the opponent looks just now, and what it says."""
        opponent, turn = self.opponent, self._hands_dealt - 1
        assert opponent, "only an opponent reacts"
        if self._pause_that_counts:
            return Reaction(Mood.THINKING, lambda: tr("This time I will keep thinking while we pause."))
        if self._is_paused and not self._is_over:
            return Reaction(Mood.WAITING, lambda: tr("I will wait for you."))
        if self._reaction:
            return self._reaction
        if not self.stopwatch.has_run:
            return Reaction(Mood.WAITING, lambda: opponent.lines().greeting)
        if self._puzzle is None:
            return Reaction(Mood.WAITING, lambda: tr("Here come the cards…"))
        share = self._seconds / self._thinking_time
        if share >= _NEARLY_THERE:
            return Reaction(Mood.NEARLY_THERE, lambda: opponent.lines().nearly_there)
        return Reaction(Mood.THINKING, lambda: _in_turn(opponent.lines().thinking, turn + (share >= _SECOND_THOUGHT)))

    def finish(self) -> Ending | None:
        if self._is_as_good_as_the_opponents:
            self._score(1)
        if not any(self._scores):
            return None
        left, right = self._scores
        winner = None if left == right else self._sides[right > left]

        def title() -> str:
            if winner is None:
                return tr("A draw!")
            return (tr("{name} was ahead") if self.has_more else tr("{name} wins!")).format(name=winner.name())

        ending = Ending(
            title,
            scores=[(side.name, score) for side, score in zip(self._sides, self._scores, strict=True)],
            sequels=[Sequel(lambda: tr("Again"), partial(Duel, self.store, self._sides, self.goal, self._hardest))],
            is_a_triumph=not (self.has_more or (winner and winner.opponent)),
        )
        if self.opponent is None:
            return ending
        return OpponentsEnding(**vars(ending), opponent=self.opponent, reaction=self._last_word(self.opponent))

    def _last_word(self, opponent: Opponent) -> Reaction:
        if self.has_more:
            return Reaction(Mood.WAITING, lambda: tr("Let us play again soon!"))
        if self._scores[0] > self._scores[1]:
            return Reaction(Mood.ADMIRING, lambda: opponent.lines().after_losing)
        return Reaction(Mood.PLEASED, lambda: opponent.lines().after_winning)
