"""Today's hands: three from the player's deck, which earn the day's star."""

from dataclasses import replace
from datetime import date
from functools import partial

from desktop.hands.daily import HANDS_OF_A_DAY, hands_of
from desktop.hands.puzzle import Puzzle
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.mode import Collection, Display, GameTable, Mode, Offer, Screen, Sequel
from desktop.play.modes.tally import tally
from desktop.play.round import Round
from desktop.storage.contests import PlayedHand
from desktop.storage.puzzles import numbers_of
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone, Words


class Today(Mode):
    """A hand whose solution the player has seen is spoilt: it does not count, and another takes its place."""

    name = "today"
    offers = (
        Offer.HINTS | Offer.LINGER | Offer.MORE_WAYS | Offer.NEWS | Offer.RUNNING_VALUE | Offer.OWN_SUMS | Offer.FINISH
    )
    uses_the_deck = False

    def __init__(self, store: Store, day: date) -> None:
        super().__init__(store)
        self._day = day
        solved = store.days.solved(store.player).get(day, {})
        self._is_for_the_star = len(solved) < HANDS_OF_A_DAY
        self._earlier = solved if self._is_for_the_star else {}  # a day that is done starts afresh
        self._waiting = [place for place in range(HANDS_OF_A_DAY) if place not in self._earlier]
        self._rounds: dict[int, Round] = {}  # by place, once they have been dealt
        self._played: list[PlayedHand] = []

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    def deal(self, table: GameTable) -> None:
        place, spoilt = self._waiting[0], self._spoilt_hands()

        def take(puzzles: list[Puzzle]) -> None:
            if not self._rounds:
                kept = self.store.days.hands(self.store.player, self._day)
                self._played = [kept.get(at) or PlayedHand(puzzles[at], how) for at, how in self._earlier.items()]
            self._rounds = dict(enumerate(map(Round, puzzles))) | self._rounds | {place: Round(puzzles[place])}
            table.begin(self._rounds[place])

        if place in self._rounds and numbers_of(self._rounds[place].puzzle) not in spoilt:
            table.begin(self._rounds[place])
        else:
            deal = partial(hands_of, self._day, self.store.preferences.rules)
            job = partial(deal, is_spoilt=lambda puzzle: numbers_of(puzzle) in spoilt)
            table.supply.request_job(job, take, table.cannot_deal)

    def skip(self, table: GameTable, played: Round) -> None:
        """Let the hand come back after the others. A spoilt one is given up for its replacement."""
        if numbers_of(played.puzzle) in self._spoilt_hands():
            table.give_up(played)
        elif len(self._waiting) == 1:
            advice = Remark(lambda: tr("This is the last one. Try a hint, or finish and come back later."), Tone.HINT)
            table.resume(played, advice)
        else:
            place = self._waiting.pop(0)
            self._rounds[place] = played
            self._waiting.append(place)
            table.put_back(played)

    def close(self, played: Round) -> Words | None:
        if not played.solved:
            return None
        if numbers_of(played.puzzle) in self._spoilt_hands():
            return lambda: tr("You saw how that one goes. Now try a new one for your star!")
        self.store.days.add(self.store.player, self._day, self._waiting.pop(0), played.as_played())
        self._played.append(played.as_played())
        return None

    def display(self) -> Display:
        outcomes = [each.outcome for each in self._played if each.outcome]
        return Display(tr("Today's hands"), hands=HANDS_OF_A_DAY, outcomes=outcomes, skip_label=tr("Skip"))

    def finish(self) -> Screen:
        if self.has_more:
            return Collection.CALENDAR
        calendar = Sequel(lambda: tr("See the calendar"), lambda: Collection.CALENDAR)
        ending = replace(tally(self._played, partial(ChosenHands, self.store), calendar), is_a_triumph=True)
        return (
            replace(ending, detail=lambda: tr("Today's star is on your calendar.")) if self._is_for_the_star else ending
        )

    def _spoilt_hands(self) -> frozenset[str]:
        return self.store.seen.solutions(self.store.player) if self._is_for_the_star else frozenset()
