"""Try an installed or frozen make24 from another folder: a solve, a PDF, and a hand played in the real window.

    python tests/smoke.py PROGRAM [--window]

--window needs an X display and xdotool.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def run(*command):
    return subprocess.run(command, capture_output=True, check=True, timeout=120, encoding="utf-8-sig").stdout


def play_a_hand(program):
    with subprocess.Popen([program, "play", "3", "3", "8", "8"]) as game:
        try:
            window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Make 24").split()[-1]
            run("xdotool", "windowfocus", "--sync", window, "sleep", "1", "type", "8/(3-8/3)")
            run("xdotool", "key", "Return")
            deadline = time.monotonic() + 30
            while not (attempts := list(csv.DictReader(run(program, "export").splitlines()))):
                assert time.monotonic() < deadline, "the answer was never recorded"
            assert [attempt["verdict"] for attempt in attempts] == ["correct"], attempts
        finally:
            game.terminate()
    assert game.returncode == 0, f"the window closed with {game.returncode}"


def main(program, *flags):
    program = str(Path(program).absolute())
    with tempfile.TemporaryDirectory(prefix="算24点 smoke ") as folder:
        os.environ["MAKE24_HOME"] = folder
        os.environ.pop("PYTHONPATH", None)
        os.chdir(folder)
        assert json.loads(run(program, "solve", "3", "3", "8", "8", "--json"))["solutions"] == ["8/(3-8/3)"]
        assert json.loads(run(program, "worksheet", "--out", "练习 1.pdf", "--json"))["pages"] == 2
        assert Path("练习 1.pdf").read_bytes().startswith(b"%PDF")
        if "--window" in flags:
            play_a_hand(program)
        assert not Path("errors.log").exists(), Path("errors.log").read_text()
        os.chdir(Path(folder).parent)
    print("smoke test passed")


if __name__ == "__main__":
    main(*sys.argv[1:])
