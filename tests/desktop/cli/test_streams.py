import errno
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from desktop.cli import commands
from desktop.cli.console import Process, starter_of
from desktop.cli.streams import ReaderLeft, RedirectedOutput


@contextmanager
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    try:
        yield writing
    finally:
        os.close(writing)


def run(*arguments, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    environment = os.environ | {"PYTHONUNBUFFERED": "", "PYTHONIOENCODING": "ascii"}
    return subprocess.run([sys.executable, "-m", "desktop", *arguments], env=environment, timeout=120, **streams)


@pytest.mark.parametrize(
    ("command", "code"),
    [("solve 3 3 8 8", 0), ("solve 1 2 3 4 5 6 --all", 0), ("--help", 0), ("export", 0), ("solve 1 1 1 1", 1)],
)
def test_a_closed_pipe_ends_quietly(command, code):
    with closed_pipe() as pipe:
        ended = run(*command.split(), stdout=pipe)
    assert ended.returncode == code
    assert ended.stderr == b""


def test_a_refusal_keeps_its_code_when_nobody_reads_it():
    with closed_pipe() as pipe:
        assert run("solve", "3", "what", stdout=pipe, stderr=pipe).returncode == 2


def test_redirected_output_is_utf_8_whatever_the_code_page():
    assert run("solve", "3", "3", "8", "8").stdout.decode().strip() == "8÷(3−8÷3)"
    assert "算" in run("solve", "3", "算").stderr.decode()


@pytest.mark.parametrize("error", [OSError(errno.EINVAL, "from elsewhere"), BrokenPipeError()])
def test_the_same_error_from_anything_else_is_not_hidden(make24, monkeypatch, error):
    def fail(options):
        raise error

    monkeypatch.setitem(commands.COMMANDS, "export", fail)
    with pytest.raises(type(error)):
        make24("export")


def write_on_windows(monkeypatch, descriptor, number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "write", fail)
        RedirectedOutput(descriptor, is_vital=True).write(b"24")


def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch):
    with closed_pipe() as pipe, pytest.raises(ReaderLeft):
        write_on_windows(monkeypatch, pipe, errno.EINVAL)


@pytest.mark.parametrize("number", [errno.EINVAL, errno.ENOSPC])
def test_a_file_that_cannot_be_written_is_no_closed_pipe(monkeypatch, tmp_path, number):
    with (tmp_path / "out").open("wb") as file, pytest.raises(OSError) as raised:
        write_on_windows(monkeypatch, file.fileno(), number)
    assert raised.value.errno == number


def test_a_program_with_no_streams_still_runs(make24, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, None)
        assert make24("solve", 3, 3, 8, 8)[0] == 0


@pytest.mark.parametrize(
    ("ancestry", "starter"),
    [
        pytest.param(["make24.exe", "cmd.exe", "explorer.exe"], 1, id="folder"),
        pytest.param(["make24.exe", "MAKE24.EXE", "cmd.exe"], 2, id="single file"),
        pytest.param(["算24点.exe", "算24点.exe", "pwsh.exe"], 2, id="renamed"),
        pytest.param(["make24.exe", "explorer.exe", "cmd.exe"], 1, id="a console further up is not ours"),
        pytest.param(["make24.exe"], 1, id="the parent has ended"),
    ],
)
def test_whose_console_is_borrowed(ancestry, starter):
    processes = {number: Process(program, parent=number + 1) for number, program in enumerate(ancestry)}
    assert starter_of(0, processes) == starter
