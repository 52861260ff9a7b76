"""From starting an executable to the cards' faces on an X screen: python -m tests.benchmarks.start_up PROGRAM…"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.timing import report
from tests.loops import until_deadline

WIDTH, HEIGHT = 1280, 800
CARD_PAPER = bytes.fromhex("f7fdff")  # blue, green, red
ROW_THROUGH_CARDS = 300


def shows_cards(screen):
    with screen.open("rb") as pixels:
        pixels.seek(-4 * WIDTH * (HEIGHT - ROW_THROUGH_CARDS), os.SEEK_END)
        return pixels.read(4 * WIDTH).count(CARD_PAPER) > 200


def start(program, screen, environment):
    for _ in until_deadline():
        if not shows_cards(screen):
            break
        time.sleep(0.01)
    started = time.perf_counter()
    with subprocess.Popen([program], env=environment) as game:
        try:
            for _ in until_deadline():
                if shows_cards(screen):
                    break
                assert game.poll() is None, "the program ended"
                time.sleep(0.005)
            spent = time.perf_counter() - started
            time.sleep(0.3)
        finally:
            game.terminate()
    return spent


def main(*programs):
    """By turns, each with a data folder of its own."""
    runs = {program: [] for program in programs}
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                display = f":{server.stdout.readline().strip()}"
                for _ in range(15):
                    for at, program in enumerate(programs):
                        environment = {"DISPLAY": display, "MAKE24_HOME": f"{folder}/{at}", "LANG": "C.UTF-8"}
                        runs[program].append(start(program, Path(folder, "Xvfb_screen0"), environment))
            finally:
                server.terminate()
    for program, times in runs.items():
        report(program, times, note=f"first {times[0]:.2f} s; {Path(program).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
