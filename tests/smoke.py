"""Try an installed or frozen make24 from another folder: a solve, a list, a PDF, a closed pipe and the window.

    python tests/smoke.py PROGRAM [--window]

--window needs an X display and xdotool. On Windows, the program is also run from a console.
"""

import csv
import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCRIPT = Path(__file__).absolute()


def run(*command):
    return subprocess.run(command, capture_output=True, check=True, timeout=120, encoding="utf-8-sig").stdout


def read_a_gbk_list(program):
    """The build leaves out most codecs. In the wrong one, these commas would not part the cards."""
    Path("题目.txt").write_text("三年级数学练习\n3，3，8，8\n5，5，5，1\n", encoding="gbk")
    lines = run(program, "solve", "--file", "题目.txt", "--json").splitlines()
    assert [json.loads(line)["cards"] for line in lines] == [list("3388"), list("5551")], lines


def write_to_a_closed_pipe(program):
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run([program, "solve", "3", "3", "8", "8"], stdout=writing, stderr=subprocess.PIPE, timeout=120)
    os.close(writing)
    assert ended.returncode == 0, ended
    assert ended.stderr == b"", ended


def write_to_a_console(program):
    """This script starts itself on a hidden console, where it stands for the user's shell."""
    subprocess.run([sys.executable, SCRIPT, program, "--as-shell"], creationflags=subprocess.CREATE_NO_WINDOW)
    screen = Path("screen.txt").read_text("utf-8")
    assert screen.count("8÷(3−8÷3)") == 1, screen
    assert "算" in screen, screen
    assert "错" in screen, screen
    assert Path("redirected.txt").read_text("utf-8") == "8÷(3−8÷3)\n"


def act_as_shell(program):
    subprocess.run([program, "solve", "3", "3", "8", "8"], timeout=120)
    subprocess.run([program, "solve", "3", "算"], timeout=120)
    with Path("redirected.txt").open("wb") as file:
        subprocess.run([program, "solve", "3", "3", "8", "8"], stdout=file, timeout=120)
        subprocess.run([program, "solve", "3", "错"], stdout=file, timeout=120)
    Path("screen.txt").write_text(console_text(), "utf-8")


def console_text():
    import msvcrt

    text = ctypes.create_unicode_buffer(2000)
    top_left, count = 0, ctypes.c_ulong()
    screen = ctypes.c_void_p(msvcrt.get_osfhandle(os.open("CONOUT$", os.O_RDWR)))
    ctypes.windll.kernel32.ReadConsoleOutputCharacterW(screen, text, len(text) - 1, top_left, ctypes.byref(count))
    return text.value


def play_a_hand(program):
    """The hand comes from a second start, which must pass it to the first window."""
    with subprocess.Popen([program]) as game:
        try:
            window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Make 24").split()[-1]
            run(program, "play", "3", "3", "8", "8")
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
    with tempfile.TemporaryDirectory(prefix="算24点 smoke ", ignore_cleanup_errors=True) as folder:
        os.environ.update(MAKE24_HOME=folder, MAKE24_SILENT="1")
        os.environ.pop("PYTHONPATH", None)
        os.chdir(folder)
        assert json.loads(run(program, "solve", "3", "3", "8", "8", "--json"))["solutions"] == ["8/(3-8/3)"]
        assert json.loads(run(program, "worksheet", "--out", "练习 1.pdf", "--json"))["pages"] == 2
        assert Path("练习 1.pdf").read_bytes().startswith(b"%PDF")
        read_a_gbk_list(program)
        write_to_a_closed_pipe(program)
        if sys.platform == "win32":
            write_to_a_console(program)
        if "--window" in flags:
            play_a_hand(program)
        assert not Path("errors.log").exists(), Path("errors.log").read_text()
        os.chdir(Path(folder).parent)
    print("smoke test passed")


if __name__ == "__main__":
    if "--as-shell" in sys.argv:
        act_as_shell(sys.argv[1])
    else:
        main(*sys.argv[1:])
