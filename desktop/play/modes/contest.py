"""So many hands in so many minutes, as in school contests. The window calls it a timed round."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from desktop.hands.outcome import Outcome
from desktop.hands.supply import Order, Solved
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Ending, Mode, Offer, Seat, Sequel, TimeLeft
from desktop.play.round import Round
from desktop.play.stopwatch import Stopwatch
from desktop.storage.attempt import SKIPPED, now
from desktop.storage.contests import ContestScore, PastContest, PlayedHand
from desktop.storage.history import Setup, best_contests
from desktop.storage.settings import ContestSize
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import clock, level_name, rules_line
from solver.expression import Expression
from solver.levels import Level, levels_offered
from solver.rules import Rules, deck_rules

_MIX = (8, 7, 4, 1)  # of each level, in twenty hands
_WARNING = 30  # seconds before the end, or a quarter of a short round


class Terms(NamedTuple):
    rules: Rules
    level: Level | None  # None is a mix, which rises
    size: ContestSize
    marks_at_the_end: bool = False

    @property
    def orders(self) -> list[Order]:
        if self.level:
            return [Order(self.rules, self.level, any_level_will_do=True)] * self.size.hands
        mix = [level for level, count in zip(levels_offered(self.rules), _MIX, strict=False) for _ in range(count)]
        places = (int((at + 0.5) * len(mix) / self.size.hands) for at in range(self.size.hands))
        return [Order(self.rules, mix[place], any_level_will_do=True) for place in places]


@dataclass
class _Entry:
    round: Round  # as it was last left
    solution: Expression | None
    seen: bool = False

    @property
    def played(self) -> PlayedHand:
        played = self.round.as_played(self.solution)
        return played if self.seen else replace(played, outcome=None)


class Contest(Mode):
    name = "contest"
    offers = Offer.PAUSE | Offer.FINISH
    count_in = 3

    def __init__(self, store: Store, terms: Terms) -> None:
        super().__init__(store)
        self.marks_at_the_end = terms.marks_at_the_end
        self._terms = terms
        self._limit = terms.size.minutes * 60
        self._entries: list[_Entry] = []  # empty until they have been dealt
        self._waiting: deque[_Entry] = deque()  # the first is on the table
        self._stopwatch = Stopwatch()
        self._has_begun = False

    def deal(self, seat: Seat) -> None:
        def take(hands: list[Solved]) -> None:
            self._entries = [_Entry(Round(puzzle), solution) for puzzle, solution in hands]
            self._waiting = deque(self._entries)
            self.deal(seat)

        if self._entries:
            self._waiting[0].seen = True
            seat.begin(self._waiting[0].round)
        else:
            seat.supply.request_many(self._terms.orders, take, seat.cannot_deal)

    @property
    def has_more(self) -> bool:
        return self._done < self._terms.size.hands

    @property
    def upcoming(self) -> None:
        return None

    def won(self, played: Round, answer: Expression | None) -> None:
        self._waiting.popleft().round = played

    def gave_up(self, played: Round) -> None:
        self._waiting.popleft().round = played

    def skipped(self, played: Round) -> None:
        """It comes back after the others, so it is not yet a miss."""
        self._waiting[0].round = played
        self._waiting.rotate(-1)

    def left(self, played: Round) -> None:
        """It is recorded at the finish, with all that were missed."""

    def run_clock(self, running: bool) -> None:
        self._stopwatch.run(running)
        self._has_begun |= running

    @property
    def time_left(self) -> TimeLeft:
        seconds = ceil(self._limit - self._seconds)
        return TimeLeft(seconds, is_short=seconds <= min(_WARNING, self._limit / 4))

    @property
    def is_out_of_time(self) -> bool:
        return self._seconds >= self._limit

    def title(self) -> str:
        return tr("Timed round")

    def status(self, hand_clock: str) -> list[str]:
        words = tr("Handed in: {done}/{hands}") if self.marks_at_the_end else "✓ {done}/{hands}"
        return [words.format(done=self._done, hands=self._terms.size.hands)]

    def cost_of_leaving(self) -> str:
        return tr("The timed round will be kept as it stands.")

    def skip_label(self) -> str:
        return tr("Skip")

    def finish(self, on_table: Round | None) -> Ending | None:
        if not self._has_begun:
            return None
        store, terms = self.store, self._terms
        if on_table and not on_table.solved:
            self._waiting[0].round = on_table
        store.record(*(entry.round.attempt(self.name, SKIPPED) for entry in self._waiting if entry.seen))
        hands = tuple(entry.played for entry in self._entries)
        first_time = sum(each.outcome is Outcome.FIRST_TIME for each in hands)
        score = ContestScore(first_time, len(hands), self._seconds)
        past = PastContest(now(), terms.rules, terms.level, score, hands, terms.size.minutes, terms.marks_at_the_end)
        setup = Setup(deck_rules(terms.rules), terms.level)
        earlier_best = best_contests(store.database, store.player).get(setup)
        store.contests.add(store.player, past)
        is_best = earlier_best not in (None, best_contests(store.database, store.player).get(setup))
        return review(store, past, is_best)

    @property
    def _done(self) -> int:
        return len(self._entries) - len(self._waiting)

    @property
    def _seconds(self) -> float:
        return min(self._stopwatch.seconds, self._limit)


def review(store: Store, past: PastContest, is_best: bool = False) -> Ending:
    """Just now, or long after."""
    score = past.score
    missed = [each.puzzle for each in past.hands if each.outcome not in (None, Outcome.FIRST_TIME)]
    solved = sum(each.outcome not in (None, Outcome.NOT_SOLVED) for each in past.hands) or score.solved

    def title() -> str:
        words = tr("{solved} of {hands} solved in {time}").format(
            solved=solved, hands=score.hands, time=clock(score.seconds)
        )
        return tr("{result}: your best yet!").format(result=words) if is_best else words

    def detail() -> str:
        first_time = tr("Right first time: {count}").format(count=score.solved)
        return " · ".join((first_time, f"{past.time:%Y-%m-%d}", terms_line(past)))

    again = Terms(past.rules, past.level, ContestSize(score.hands, past.minutes), past.marks_at_the_end)
    sequels = [Sequel(lambda: tr("Again"), partial(Contest, store, again))]
    if missed:
        sequels.append(Sequel(lambda: tr("Practise the missed ones"), partial(ChosenHands, store, missed)))
    return Ending(title, detail, hands=past.hands, sequels=sequels, is_a_triumph=is_best or solved == score.hands)


def terms_line(past: PastContest) -> str:
    level = level_name(past.level) if past.level else tr("A mix of levels")
    return f"{level} · {rules_line(past.rules)}"
