"""What is worth announcing after a win: a new best, a level up, a run of days."""

from datetime import timedelta
from functools import partial
from itertools import count

from desktop.hands.rating import level_at
from desktop.play.round import Round
from desktop.storage.attempt import now
from desktop.storage.history import days_played, fastest_times, has_solved_on
from desktop.storage.settings import AUTOMATIC
from desktop.storage.store import Store
from desktop.text.coaching import book_news
from desktop.text.language import tr
from desktop.text.names import duration, level_name
from desktop.text.remark import NO_WORDS, Words
from solver.levels import LEVELS, Level

_ATTEMPTS_BEFORE_BESTS = 5  # at first, nearly every hand is one


class Milestones:
    """A comparison of a player's record before and after a win. Make it before the win is saved; ask it after."""

    def __init__(self, store: Store, played: Round) -> None:
        self._store, self._puzzle = store, played.puzzle
        is_clean = not (played.demands.is_guided or played.slips or played.hints)
        self._was_in_book = is_clean and store.books.holds(store.player, played.puzzle)
        self._today = now().date()
        self._fastest = fastest_times(store.database, store.player)
        self._highest_level = self._highest_level_reached()
        self._had_solved = has_solved_on(store.database, store.player, self._today)

    def passed(self) -> list[str]:
        """List an announcement for each milestone that the win reached."""
        return [news for news in (self._level_up(), self._new_best(), self._run_of_days()) if news]

    def book_news(self) -> Words:
        """Say what the win did to the mistake book, if its hand was there."""
        if not self._was_in_book:
            return NO_WORDS
        books, player = self._store.books, self._store.player
        return partial(book_news, not books.holds(player, self._puzzle), *books.size(player))

    def _level_up(self) -> str:
        level = self._highest_level_reached()
        has_risen = LEVELS.index(level) > LEVELS.index(self._highest_level)
        is_automatic = self._store.preferences.level == AUTOMATIC
        return tr("Up to {level}!").format(level=level_name(level)) if has_risen and is_automatic else ""

    def _highest_level_reached(self) -> Level:
        """Give the level of the rating's peak, so that a rating which hovers at a border is announced only once."""
        rules = self._puzzle.rules
        return level_at(self._store.ratings.of(self._store.player, rules).peak, rules)

    def _new_best(self) -> str:
        store = self._store
        fastest = fastest_times(store.database, store.player)
        beaten = [fastest[setup] for setup, before in self._fastest.items() if fastest.get(setup, before) < before]
        level = self._puzzle.level
        if not (beaten and level and store.records.has_made_attempts(store.player, _ATTEMPTS_BEFORE_BESTS)):
            return ""
        return tr("Your fastest {level} hand: {time}!").format(level=level_name(level), time=duration(beaten[0]))

    def _run_of_days(self) -> str:
        store = self._store
        if self._had_solved or not has_solved_on(store.database, store.player, self._today):
            return ""
        days = days_played(store.database, store.player)
        run = next(back for back in count() if self._today - timedelta(days=back) not in days)
        return tr("{days} days in a row!", run).format(days=run) if run > 1 else ""
