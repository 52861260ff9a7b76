"""Animations at 1920×1080: xvfb-run -a -s "-screen 0 1920x1080x24" python -m tests.benchmarks.frames"""

import time
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject

from desktop.play import moves
from solver import solve
from tests.benchmarks.timing import real_window, run_until

RUNS = 5


class Frames(QObject):
    """When the window was painted."""

    def __init__(self, window):
        super().__init__()
        self.times = []
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.UpdateRequest:
            self.times.append(time.perf_counter())
        return False


def pause(seconds):
    end = time.perf_counter() + seconds
    run_until(lambda: time.perf_counter() > end, every_ms=10)


def measure(name, frames, animate, seconds, prepare=lambda: None):
    gaps = []
    for _ in range(RUNS):
        prepare()
        pause(1.3)
        animate()
        frames.times.clear()
        pause(seconds)
        gaps += [later - earlier for earlier, later in pairwise(frames.times[1:])]
    print(
        f"{name:<28} {len(gaps) / sum(gaps):.0f} frames a second; the longest took {1000 * max(gaps):.0f} ms",
        flush=True,
    )


def main():
    with real_window() as window:
        window.resize(1920, 1080)
        frames, game = Frames(window), window.game

        def win():
            puzzle = game.round.puzzle
            moves.write(game, str(solve([card.name for card in puzzle.hand], puzzle.rules)))
            game.check()

        def nearly_finish_a_set():
            game.start()
            for _ in range(10):
                run_until(lambda: game.round)
                win()
                if game.mode.has_more:
                    game.new_hand()

        measure("dealing", frames, game.start, 0.36)
        measure("a win", frames, win, 1, prepare=game.start)
        measure("a set's result", frames, game.new_hand, 1, prepare=nearly_finish_a_set)


if __name__ == "__main__":
    main()
