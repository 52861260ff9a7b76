import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from desktop.text.language import speaking

ROOT = Path(__file__).parents[3]


def in_new_process(*arguments, **environment):
    hidden = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    variables = {name: value for name, value in os.environ.items() if name not in hidden} | environment
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, encoding="utf-8", cwd=ROOT, env=variables, timeout=120
    )


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("solve 3 3 8 8", 0),
        ("solve 1 1 1 1", 1),
        ("solve -3 -8", 0),
        ("solve -1/2 12 --target -24", 0),
        ("solve 25 1 --ops -*/", 0),
        ("solve 4 6 97 --any-cards", 0),
        ("solve 1 7 13 13 --max-step 100", 1),
        ("solve 2 2 j q --faces 10", 0),
        ("solve 4 5 --define a#b=a*b+a", 0),
        ("solve 9 9 9 9 --ops ^", 1),
        ("solve 1 2 3 4 5 6 7 8 --target 7187 --timeout 0.01", 3),
        ("check -1+25 1 25", 0),
        ("check -- -1+25 1 25", 0),
        ("check 4*6 4 6 1", 1),
        ("--version", 0),
    ],
)
def test_exit_codes(make24, arguments, code):
    assert make24(*arguments.split())[0] == code


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("solve 3 3 8 banana", "banana"),
        ("solve 1/0 2", "1/0"),
        ("solve", "cards or --file"),
        ("solve 1 2 --timeout 0", "--timeout"),
        ("solve 1 2 --ops %", "%"),
        ("solve 4 5 --define a#b=open(a)", "open"),
        ("solve --file missing.txt", "missing.txt"),
        ("worksheet --out a.pdf --count 2001", "2,000"),
        ("worksheet --out a.pdf --sets 101", "100"),
        ("worksheet --out a.pdf --cards 7", "3 to 6"),
        ("worksheet --out a.txt --file a.txt", "another name"),
        ("worksheet --out a.pdf --mix 1 1 0 0 --count 5", "--mix"),
        ("worksheet --out missing/a.pdf", "a.pdf"),
    ],
)
def test_refusals_name_the_cause_and_leave_no_file(make24, tmp_path, monkeypatch, arguments, named):
    monkeypatch.chdir(tmp_path)
    code, output, error = make24(*arguments.split())
    assert code == 2
    assert output == ""
    assert named in error
    assert list(tmp_path.iterdir()) == []


def test_json(make24):
    assert json.loads(make24("solve", "3", "3", "8", "8", "--json")[1]) == {
        "cards": ["3", "3", "8", "8"],
        "target": "24",
        "solvable": True,
        "solutions": ["8/(3-8/3)"],
    }
    assert json.loads(make24("check", "--json", "1*2*3", "1", "2", "3", "4")[1]) == {
        "correct": False,
        "reason": "cards",
        "message": "You left out a 4.",
    }


def test_a_list_on_standard_input(make24, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("1 1 1 1\nA 1 4 6\n".encode("utf-16"))))
    code, output, _ = make24("solve", "--file", "-", "--json", "--grade")
    records = [json.loads(line) for line in output.splitlines()]
    assert code == 0
    assert [(each["solvable"], each["level"]) for each in records] == [(False, None), (True, "easy")]


def test_a_worksheet_names_the_lines_that_it_cannot_use(make24, tmp_path):
    (tmp_path / "hands.txt").write_text("3 3 8 8\n1 1 1 1\n3 3 8 banana\n")
    code, _, error = make24("worksheet", "--out", tmp_path / "a.pdf", "--file", tmp_path / "hands.txt")
    assert code == 2
    assert "Line 2" in error
    assert "Line 3" in error
    assert not (tmp_path / "a.pdf").exists()


def solve_list(make24, folder, text, *options):
    (folder / "hands.txt").write_text(text, encoding="utf-8")
    return make24("solve", "--file", folder / "hands.txt", *options)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("options", ["", "--all", "--grade", "--all --grade", "--ops +-*/^!√", "--define a★b=a*b+a"])
def test_what_solve_prints_reads_back(make24, tmp_path, language, options):
    hands = "1 1 1 1/2 3 4 6/3 3 8 8/A 2 J K/30 3 2 1/48 12 12/25 1/24/5/4/-3 -8/0.5 12 4/1 2 3 4 5/28 1 1 1 1"
    lines = hands.split("/")[:: 1 if "!" not in options and "★" not in options else 2]
    with speaking(language):
        printed = solve_list(make24, tmp_path, "\n".join([*lines, "1/2 12"]), *options.split())[1]
    assert ("无解" in printed) == (language == "zh")
    code, output, _ = solve_list(make24, tmp_path, printed)
    assert code == 0
    assert [line.split(":")[0] for line in output.splitlines()] == [line.split(":")[0] for line in printed.splitlines()]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1 3 3 8 8\n2 1 5 5 5\n3 6 6 6 6", "read as numbering, not as cards. If that is wrong, add --no-numbered."),
        ("1 2 3 4\n2 3 4 6\n3 3 8 8", "read as cards, not as numbering. If that is wrong, add --numbered."),
        ("1,5,5,5\n3,3,8,\n6,6,6,6", "fewer cards than the longest: 1, starting at line 2."),
        ("Title\n" * 25 + "3 3 8 8", "Lines skipped in all: 25."),
    ],
)
def test_guesses_are_said(make24, tmp_path, text, said):
    code, _, error = solve_list(make24, tmp_path, text)
    assert code == 0
    assert said in error


def test_nothing_is_said_when_nothing_is_guessed(make24, tmp_path):
    assert solve_list(make24, tmp_path, "1 3 3 8 8\n2 1 5 5 5\n3 6 6 6 6", "--numbered")[2] == ""
    assert solve_list(make24, tmp_path, "1. 3 3 8 8\n2. 1 5 5 5\n3. 6 6 6 6")[2] == ""
    assert make24("solve", 1000)[2] == ""


def test_unreadable_lines_are_totalled(make24, tmp_path):
    code, output, error = solve_list(make24, tmp_path, "3 3 8 x\n" * 244)
    assert code == 2
    assert output == ""
    assert error.count("\n") == 21
    assert error.endswith("Lines that cannot be used: 244.\n")


@pytest.mark.parametrize(("word", "code"), [("3388", 1), ("3-3-8-8", 2), ("3,3,8,8", 2)])
def test_cards_in_one_word_get_a_suggestion(make24, word, code):
    found, _, error = make24("solve", word)
    assert found == code
    assert "write 3 3 8 8" in error


def test_only_the_window_writes_to_the_store(make24, home, tmp_path):
    make24("worksheet", "--out", tmp_path / "a.pdf")
    assert make24("export")[1].count("\n") == 1
    assert not home.exists()


def test_solve_and_check_import_only_qt_core():
    script = "import sys, desktop.cli as c; c.main(['solve', '24']); c.main(['check', '1', '1']); print(*sys.modules)"
    modules = in_new_process("-c", script).stdout.split()
    assert [name for name in modules if name.startswith("PySide6.Qt")] == ["PySide6.QtCore"]


def test_output_is_utf_8_whatever_the_console():
    assert in_new_process("-m", "desktop", "solve", "4", "6", PYTHONIOENCODING="ascii").stdout.strip() in ("4×6", "6×4")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_no_display_gets_a_sentence_not_an_abort(environment):
    done = in_new_process("-m", "desktop", **environment)
    assert done.returncode == 2
    assert done.stderr.startswith("make24: The")
    assert done.stderr.count("\n") == 1


def test_a_flag_may_still_be_cut_as_short_as_it_once_could(make24, tmp_path):
    output = make24("worksheet", "--out", tmp_path / "a.pdf", "--json", "--co", 3, "--k", "none", "--no")[1]
    assert len(json.loads(output)["hands"]) == 3
    assert json.loads(output)["pages"] == 1
