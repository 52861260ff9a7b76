"""The standard streams: always there, in UTF-8, and quiet about a pipe that has been closed."""

import errno
import io
import os
import stat
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class ReaderLeft(BrokenPipeError):
    """Raised when the pipe that takes the output is closed by its reader, as `head` does."""


def prepare_streams(wants_console: bool) -> None:
    """Make sure that all three standard streams exist, and that output is UTF-8 and survives a closed pipe."""
    if sys.platform == "win32" and wants_console:
        from desktop.cli.console import attach_console

        attach_console()
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.FileIO(os.devnull), encoding="utf-8")
    _prepare_output("stdout", is_vital=True)
    _prepare_output("stderr", is_vital=False)


def _prepare_output(name: str, is_vital: bool) -> None:
    """Replace `sys.stdout` or `sys.stderr` with a UTF-8 stream. If it is vital, a closed pipe ends the command."""
    stream = getattr(sys, name)
    if stream is None:  # a windowed program with no console
        stream = io.TextIOWrapper(io.FileIO(os.devnull, "w"), encoding="utf-8")
    elif stream is getattr(sys, f"__{name}__") and not stream.isatty():
        raw = RedirectedOutput(stream.fileno(), is_vital)
        flushes_lines = stream.line_buffering or stream.write_through
        stream = io.TextIOWrapper(io.BufferedWriter(raw), encoding="utf-8", line_buffering=flushes_lines)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' code pages lack ÷ or √
    setattr(sys, name, stream)


class RedirectedOutput(io.FileIO):
    """Redirected output, which drops what it is given once its reader has left. If vital, it first raises ReaderLeft.

    The error is judged here because only here is it known to come from this stream.
    """

    def __init__(self, descriptor: int, is_vital: bool) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._must_raise = is_vital

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return os.write(self.fileno(), data)
        except OSError as error:
            if not self._is_closed_pipe(error):
                raise
        if self._must_raise:
            self._must_raise = False  # Python flushes again as it exits
            raise ReaderLeft
        return memoryview(data).nbytes

    def _is_closed_pipe(self, error: OSError) -> bool:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # its word for a closed pipe, among other things
            return stat.S_ISFIFO(os.fstat(self.fileno()).st_mode)
        return isinstance(error, BrokenPipeError)
