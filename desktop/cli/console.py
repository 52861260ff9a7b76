"""Attaching to the console that started the program, because Windows gives a windowed program none."""

import ctypes
import os
import sys
from collections.abc import Mapping
from ctypes import wintypes
from pathlib import Path
from typing import NamedTuple, TextIO

# Python knows these names, and passes their text as UTF-16 whatever the console's code page.
_DEVICES = {"stdin": ("CONIN$", "r"), "stdout": ("CONOUT$", "w"), "stderr": ("CONOUT$", "w")}
_SNAPSHOT_OF_PROCESSES = 2  # TH32CS_SNAPPROCESS


class Process(NamedTuple):
    program: str
    parent: int


def starter_of(own_id: int, processes: Mapping[int, Process]) -> int:
    """Find the id of the process that started this program.

    A one-file build runs twice, first as PyInstaller's loader. That has no console either, and is passed over.
    """
    own = processes[own_id]
    parent = processes.get(own.parent)
    if parent and parent.program.casefold() == own.program.casefold():
        return parent.parent
    return own.parent


if sys.platform == "win32":
    import msvcrt

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateToolhelp32Snapshot.restype = wintypes.HANDLE

    class _ProcessEntry(ctypes.Structure):
        """Windows' PROCESSENTRY32W, which describes one running process."""

        _fields_ = (
            ("dwSize", wintypes.DWORD),
            ("cntUsage", wintypes.DWORD),
            ("th32ProcessID", wintypes.DWORD),
            ("th32DefaultHeapID", ctypes.c_size_t),
            ("th32ModuleID", wintypes.DWORD),
            ("cntThreads", wintypes.DWORD),
            ("th32ParentProcessID", wintypes.DWORD),
            ("pcPriClassBase", wintypes.LONG),
            ("dwFlags", wintypes.DWORD),
            ("szExeFile", wintypes.WCHAR * wintypes.MAX_PATH),
        )

    def attach_console() -> None:
        """Attach to the starting process's console, and connect to it each standard stream that is not redirected."""
        processes = _running_processes()
        starter = starter_of(os.getpid(), processes) if processes else os.getppid()
        if not _kernel.AttachConsole(starter):  # it has none, or we have one already
            return
        for name, (device, mode) in _DEVICES.items():
            if not _is_redirected(getattr(sys, name)):
                setattr(sys, name, Path(device).open(mode, encoding="utf-8"))  # noqa: SIM115

    def _is_redirected(stream: TextIO | None) -> bool:
        """Tell whether a stream is a file or a pipe, not a console. `isatty` cannot tell a console from NUL."""
        if stream is None:
            return False
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        return not _kernel.GetConsoleMode(handle, ctypes.byref(wintypes.DWORD()))

    def _running_processes() -> dict[int, Process]:
        snapshot = wintypes.HANDLE(_kernel.CreateToolhelp32Snapshot(_SNAPSHOT_OF_PROCESSES, 0))
        entry = _ProcessEntry(dwSize=ctypes.sizeof(_ProcessEntry))
        processes = {}
        is_found = _kernel.Process32FirstW(snapshot, ctypes.byref(entry))
        while is_found:
            processes[entry.th32ProcessID] = Process(entry.szExeFile, entry.th32ParentProcessID)
            is_found = _kernel.Process32NextW(snapshot, ctypes.byref(entry))
        _kernel.CloseHandle(snapshot)
        return processes
