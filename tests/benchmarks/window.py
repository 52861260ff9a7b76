"""The window under load: xvfb-run -a python -m tests.benchmarks.window"""

import random
import statistics
import tempfile
import time
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from desktop.hands.puzzle import Puzzle
from desktop.storage.attempt import CORRECT, SKIPPED, Attempt, now
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.paper.output import save_pdf
from desktop.worksheets.request import MAX_SETS, Content, Look
from desktop.worksheets.worksheet import Worksheet
from solver.decks import Deck
from solver.levels import LEVELS
from solver.rules import CLASSIC, PRESETS
from solver.watch import Watch
from tests.benchmarks.timing import real_window, report, run_until, seconds


def ask(window, numbers, target):
    page = window.open("solve")
    page.numbers.setText(numbers)
    page.target.setText(target)
    page.solve()
    return page


def gaps(name, finished):
    """Between the ticks of a 5 ms timer."""
    ticks = []
    run_until(lambda: ticks.append(time.perf_counter()) or finished(), every_ms=5)
    spaces = [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
    print(f"{name:<52} p99 {statistics.quantiles(spaces, n=100)[-1]:.1f} ms, worst {max(spaces):.1f} ms", flush=True)


def searching(window):
    page = ask(window, "1 2 3 4 5 6 7 8", "7187")
    gaps("event-loop gaps, 1..8 -> 7187", lambda: not page.lane.busy)
    cancels = []
    for wait in (0.1, 0.2, 0.3, 0.4, 0.5, 0.6):
        page.solve()
        deadline = time.monotonic() + wait
        run_until(lambda deadline=deadline: time.monotonic() > deadline)
        assert page.lane.busy
        cancels.append(seconds(lambda: (page.go.click(), run_until(lambda: not page.lane.busy))))
    report("Cancel, until the thread has ended", cancels, "ms", f"worst {1000 * max(cancels):.0f} ms")
    ask(window, "1 2 3 4 5 6 7 8 9", "24")
    gaps("event-loop gaps, listing 100,000 solutions", lambda: len(page.solutions.listed.solutions) >= 100_000)
    page.lane.cancel()
    run_until(lambda: not page.lane.busy)
    bar = page.solutions.verticalScrollBar()
    frames = [seconds(lambda row=row: (bar.setValue(row), page.solutions.repaint())) for row in range(0, 10**5, 500)]
    report("a frame of scrolling through them", frames, "ms")
    ask(window, "", "24")


def previewing(window):
    page = window.open("worksheets")

    def follow(change):
        return seconds(
            lambda: (change(), run_until(lambda: page.output_pane.sheet), page.output_pane.preview.repaint())
        )

    follow(lambda: None)
    for name, change in (
        ("new hands", page.form.shuffle.click),
        ("the title", lambda: page.form.title.insert("x")),
        ("the level", lambda: page.form.level.setCurrentIndex((page.form.level.currentIndex() + 1) % 7)),
    ):
        runs = [follow(change) for _ in range(7)]
        report(f"the preview follows {name}", runs, "ms", f"worst {1000 * max(runs):.0f} ms")
    for count, sets in ((20, 40), (200, MAX_SETS), (2000, 10)):
        large = {"rules": PRESETS["big-numbers" if count > 500 else "classic"], "levels": LEVELS}
        follow(lambda count=count, sets=sets, large=large: page.form.change(count=count, sets=sets, **large))
        runs = [follow(lambda: page.form.title.insert("x")) for _ in range(7)]
        report(
            f"the preview follows the title, with {sets} sets of {count}",
            runs,
            "ms",
            f"worst {1000 * max(runs):.0f} ms",
        )
    follow(page.form.reset_requested.emit)


def hinting(window):
    """From each click on Hint until it has been painted, up to the one that plays the solution."""
    page, coach = window.open("play"), window.game.coach

    def one_hint():
        page.hint.click()
        run_until(lambda: not coach.lane.busy)
        window.repaint()

    runs = []
    for draw in Deck(PRESETS["full-deck"]).shuffled(random.Random(24), as_dealt=False):
        window.workspace.hand_over("play", [Puzzle(draw.hand, CLASSIC)])
        for _ in range(20):  # an impossible hand has no solution to end with
            if coach.replay is None:
                runs.append(seconds(one_hint))
    report(f"each of {len(runs):,} hints, on every hand", runs, "ms", f"worst {1000 * max(runs):.0f} ms")


def class_sets():
    def write(path, count):
        sets = Composer(CLASSIC, Watch()).compose(Content(count=count, sets=40))
        save_pdf(lay_out_pages(Worksheet(CLASSIC, Look(), sets)), path, "", Watch())

    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "class.pdf")
        for count in (12, 120):
            runs = [seconds(lambda count=count: write(pdf, count)) for _ in range(3)]
            report(f"40 sheets of {count} card hands", runs, note=f"{pdf.stat().st_size / 1e6:.1f} MB")


def long_history(store):
    chance = random.Random(24)
    puzzles = [Puzzle(draw.hand, CLASSIC, chance.choice(LEVELS)) for draw in Deck(CLASSIC).shuffled(chance)]
    attempts = (
        Attempt(chance.choice(puzzles), chance.choice([CORRECT] * 4 + [SKIPPED]), "", chance.uniform(3, 90), time=time)
        for time in (now() - timedelta(minutes=5 * back) for back in range(100_000, 0, -1))
    )
    store.record(*attempts)


def main():
    with real_window(long_history) as window:
        opens, advised = [], []
        for _ in range(7):
            opens.append(seconds(lambda: (window.open("progress"), window.repaint())))
            advised.append(opens[-1] + seconds(lambda: run_until(window.pages["progress"].practise.isEnabled)))
            window.open("play")
        report("Progress opens with 100,000 attempts", opens, "ms", f"first {1000 * opens[0]:.0f} ms")
        report("and has its advice", advised, "ms", f"first {1000 * advised[0]:.0f} ms")
        hinting(window)
        previewing(window)
        class_sets()
        searching(window)


if __name__ == "__main__":
    main()
