"""Plays a chosen solution on the cards, after the tries that fail on the way to it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from desktop.cards.replay import watch_in_a_dialog
from desktop.hands.puzzle import Puzzle
from desktop.hands.solutions import SolutionFinder, Tries, has_quick_tries
from desktop.storage.store import Store
from solver.expression import Expression
from solver.hints import Plan, Try


class Watcher:
    """Follows the routine in a worker, and then opens the replay. Failing that, it plays only the steps."""

    def __init__(self, page: QWidget, store: Store) -> None:
        self._page, self._store = page, store
        self._play_steps: Callable[[], None] = lambda: None
        self._finder = SolutionFinder(page, store.note_seen, lambda failure: self._play_steps())

    def watch(self, puzzle: Puzzle, solution: Expression) -> None:
        chosen = Plan(None, puzzle.tiles, solution)

        def play(tries: Sequence[Try] = ()) -> None:
            watch_in_a_dialog(self._page, self._store.settings, puzzle, solution, tries)

        def play_search(found: Tries) -> None:
            reached = found.routine[-1].plan if found.routine else None
            play(found.routine if reached and reached.ends_like(chosen) else ())

        self._play_steps = play
        if has_quick_tries(puzzle) and solution.value == puzzle.rules.target:  # else it is only the nearest number
            self._finder.reveal_tries(puzzle, play_search, likings=[chosen.ends_like])
        else:
            play()

    def abandon(self) -> None:
        """Open no replay for a solution that was asked for earlier."""
        self._finder.lane.abandon()
