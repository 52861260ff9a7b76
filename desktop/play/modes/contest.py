"""So many hands in so many minutes, as in school contests. The window calls it a timed round."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from desktop.hands.outcome import Outcome
from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Order
from desktop.play.demands import Demands
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Display, Ending, GameTable, Mode, Offer, Sequel, TimeLeft
from desktop.play.round import Round
from desktop.storage.attempt import now
from desktop.storage.contests import ContestScore, PastContest, PlayedHand
from desktop.storage.history import Setup, best_contests
from desktop.storage.settings import ContestSize
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import clock, level_name, rules_name
from solver.expression import Expression
from solver.levels import Level, levels_offered
from solver.rules import Rules, deck_rules

_MIX = (8, 7, 4, 1)  # of each level, in twenty hands
_WARNING = 30  # seconds before the end, or a quarter of a short round


class Terms(NamedTuple):
    """The options of a timed round."""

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
class _ContestHand:
    round: Round  # as it was last left
    solution: Expression | None  # kept only if it would be slow to find again
    seen: bool = False

    @property
    def played(self) -> PlayedHand:
        played = self.round.as_played(self.solution)
        return played if self.seen else replace(played, outcome=None)


class Contest(Mode):
    name = "contest"
    offers = Offer.OWN_SUMS | Offer.PAUSE | Offer.FINISH
    hides_from_projector = True
    count_in = 3

    def __init__(self, store: Store, terms: Terms) -> None:
        super().__init__(store)
        self._terms = terms
        self._limit = terms.size.minutes * 60
        self._hands: list[_ContestHand] = []  # empty until they have been dealt
        self._waiting: deque[_ContestHand] = deque()  # the first is on the table

    @property
    def has_more(self) -> bool:
        return self._done < self._terms.size.hands

    def deal(self, table: GameTable) -> None:
        def take(puzzles: list[Puzzle]) -> None:
            demands = Demands(is_handed_in=self._terms.marks_at_the_end, counts_if_untouched=True)
            self._hands = [
                _ContestHand(Round(each, demands=demands), table.supply.built_solution(each)) for each in puzzles
            ]
            self._waiting = deque(self._hands)
            self.deal(table)

        if self._hands:
            self._waiting[0].seen = True
            table.begin(self._waiting[0].round)
        else:
            table.supply.request_many(self._terms.orders, take, table.cannot_deal)

    def skip(self, table: GameTable, played: Round) -> None:
        """Let the hand come back after the others."""
        self._waiting[0].round = played
        self._waiting.rotate(-1)
        table.put_back(played)

    def tick(self, table: GameTable, played: Round) -> None:
        if self._seconds >= self._limit:
            table.finish()

    def close(self, played: Round) -> None:
        hand = next(each for each in self._waiting if each.round.id == played.id)
        hand.round = played
        self._waiting.remove(hand)

    def display(self) -> Display:
        words = tr("Handed in: {done}/{hands}") if self._terms.marks_at_the_end else "✓ {done}/{hands}"
        seconds = ceil(self._limit - self._seconds)
        return Display(
            tr("Timed round"),
            status=words.format(done=self._done, hands=self._terms.size.hands),
            shows_hand_clock=False,
            time_left=TimeLeft(seconds, is_short=seconds <= min(_WARNING, self._limit / 4)),
            skip_label=tr("Skip"),
            cost_of_leaving=tr("The timed round will be kept as it stands."),
        )

    def finish(self) -> Ending | None:
        if not self.stopwatch.has_run:
            return None
        store, terms = self.store, self._terms
        hands = tuple(hand.played for hand in self._hands)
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
        return len(self._hands) - len(self._waiting)

    @property
    def _seconds(self) -> float:
        return min(self.stopwatch.seconds, self._limit)


def review(store: Store, past: PastContest, is_best: bool = False) -> Ending:
    """Make the ending for a timed round, whether it has just finished or is opened later."""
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
    return f"{level} · {rules_name(past.rules)}"
