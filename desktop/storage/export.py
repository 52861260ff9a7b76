"""Attempts as CSV that a spreadsheet opens correctly."""

import csv
import io
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from desktop.storage.connections import empty_store
from desktop.storage.file import FILE_NAME, snapshot
from desktop.storage.plain import hand_from_text, rules_from_json
from desktop.storage.puzzles import read_level
from desktop.storage.troubles import UNREADABLE, Trouble, Unusable
from desktop.text.app_refusal import AppRefusal
from desktop.text.names import player_name, rules_line

# One value for each column of the CSV. The JSON of the rules gives both the target and the rules.
_ATTEMPTS = """SELECT name, time, hand, json, json, level, answer, verdict, seconds, hints FROM attempts
    LEFT JOIN players ON player = players.id LEFT JOIN rules ON rules = rules.id"""
ATTEMPTS_QUERY = f"{_ATTEMPTS} ORDER BY attempts.id"
ONE_PLAYERS_QUERY = f"{_ATTEMPTS} WHERE player = ? ORDER BY attempts.id"

_LOCK_TIMEOUT = 5.0  # seconds for the command to wait while a window writes


class Export(NamedTuple):
    """The bytes of a CSV file, and whether every attempt could be read in full."""

    data: bytes  # UTF-8, with the byte order mark that Excel needs to show Chinese
    is_whole: bool  # else something was damaged, and is missing


def read_only_copy(folder: Path) -> tuple[Connection, bool]:
    """Copy a folder's store into memory without migrating the file, and say whether the copy is whole."""
    path = folder / FILE_NAME
    if not path.exists():
        return empty_store(), True
    try:
        return snapshot(path, _LOCK_TIMEOUT)
    except Unusable as unusable:
        if unusable.trouble is Trouble.NEWER:
            raise AppRefusal("store-newer", path=path) from None
        if unusable.trouble is Trouble.LOCKED:
            raise AppRefusal("store-locked", path=path) from None
        raise AppRefusal("store-unreadable", path=path, reason=unusable.reason) from None


def export_folder(folder: Path) -> Export:
    """Export every attempt in a folder's store as CSV."""
    copy, is_whole = read_only_copy(folder)
    with closing(copy):
        export = attempts_csv(copy.execute(ATTEMPTS_QUERY))
    return Export(export.data, export.is_whole and is_whole)


def attempts_csv(rows: Iterable[Any]) -> Export:
    """Write the rows of ATTEMPTS_QUERY as CSV. A damaged value leaves its own cell empty."""
    text = io.StringIO()
    writer = csv.writer(text)
    cell_writers = _cell_writers()
    writer.writerow(cell_writers)
    is_whole = True

    def cell(write: Callable[[Any], str], value: object) -> str:
        nonlocal is_whole
        try:
            return write(value)
        except UNREADABLE:
            is_whole = False
            return ""

    for row in rows:
        writer.writerow(map(cell, cell_writers.values(), row))
    return Export(text.getvalue().encode("utf-8-sig", errors="replace"), is_whole)


def _cell_writers() -> dict[str, Callable[[Any], str]]:
    """Map each column's heading to the function that writes its cells from stored values."""
    return {
        "player": lambda name: _escaped(player_name(_require_text(name))),
        "time": lambda time: _escaped(_require_text(time)[:19].replace("T", " ")),
        "hand": lambda hand: _escaped(" ".join(card.name for card in hand_from_text(hand))),
        "target": lambda json: _escaped(str(rules_from_json(json).target)),
        "rules": cache(lambda json: _escaped(rules_line(rules_from_json(json)))),
        "level": lambda level: read_level(level) or "",
        "answer": _escaped,
        "verdict": _escaped,
        "seconds": lambda seconds: "" if seconds is None else f"{seconds:.1f}",
        "hints": "{:d}".format,
    }


def _require_text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _escaped(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would run as a formula or, like 8/3, read as a date."""
    is_formula = _require_text(cell).lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    is_date = not cell.isdigit() and cell.replace("/", "").replace("-", "").isdigit()
    return f"'{cell}" if is_formula or is_date else cell
