"""What the window keeps after a search: xvfb-run -a python -m tests.benchmarks.memory [CARDS TARGET]"""

import sys
import time

from tests.benchmarks.timing import real_window, resident_mb, run_until
from tests.benchmarks.window import ask


def settle(seconds):
    until = time.monotonic() + seconds
    run_until(lambda: time.monotonic() > until, every_ms=50)


def main(cards="1 2 3 4 5 6 7 8", target="7187"):
    with real_window() as window:
        window.open("solve")
        settle(2)  # the voice is still loading
        before = resident_mb()
        page = ask(window, cards, target)
        run_until(lambda: not page.lane.busy, every_ms=50)
        settle(0.5)
        print(f"{before:.0f} MB before, {resident_mb('VmHWM'):.0f} MB at the peak, {resident_mb():.0f} MB after")


if __name__ == "__main__":
    main(*sys.argv[1:])
