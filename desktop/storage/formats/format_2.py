"""Format 2: books keyed by what decides a verdict, choices for each player, and attempts that know their origin.

A value that cannot be read is carried over as it is, so that it costs its own row and not the migration.
"""

import json
from collections import defaultdict
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)
_VERDICT_DEFAULTS = {
    "target": "24",
    "operators": "+-*/",
    "formulas": [],
    "whole": False,
    "max_step": None,
    "any_cards": False,
    "faces": "11-13",
}
_DEALING_DEFAULTS = {"cards": 4, "highest": 10}
_SHEET_CONTENT = ("rules", "count", "levels", "mix", "ways", "sets", "all_solutions")
_SHEET_LOOK = ("title", "language", "paper", "cards", "ink_saving", "step_lines", "blanks", "key", "two_sided")


def migrate(connection: Connection) -> None:
    _key_the_books(connection)
    _shorten_rules(connection)
    for column in ("round INTEGER", "mode TEXT", "sheet TEXT", "sheet_set INTEGER", "question INTEGER"):
        connection.execute(f"ALTER TABLE attempts ADD {column}")
    connection.execute("CREATE INDEX attempts_by_sheet ON attempts (sheet, sheet_set, player) WHERE sheet NOT NULL")
    _find_rounds(connection)
    _find_marked_sheets(connection)
    _give_each_player_the_choices(connection)
    _part_named_rules(connection)
    _regroup_sheet_options(connection)


def _brief(rules_json: Any, defaults: dict[str, Any]) -> Any:
    """Cut the JSON of some rules down to the fields that are in `defaults` and differ from them."""
    try:
        saved = json.loads(rules_json)
        changed = {name: saved[name] for name, default in defaults.items() if saved[name] != default}
    except _UNREADABLE:
        return rules_json
    return json.dumps(changed, ensure_ascii=False, sort_keys=True)


def _key_the_books(connection: Connection) -> None:
    """Key the mistake books by what decides a verdict. Of entries that then coincide, the one due sooner stays."""
    entries = connection.execute(
        """SELECT player, coalesce(json, ''), key, rules, hand, level, returns, due
        FROM mistakes LEFT JOIN rules ON rules = rules.id ORDER BY due"""
    ).fetchall()
    connection.execute("DROP TABLE mistakes")
    connection.execute(
        """CREATE TABLE mistakes (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, rules_key TEXT NOT NULL,
            hand_key TEXT NOT NULL, rules INTEGER NOT NULL REFERENCES rules, hand TEXT NOT NULL, level TEXT,
            returns INTEGER NOT NULL, due REAL NOT NULL, PRIMARY KEY (player, rules_key, hand_key))"""
    )
    keyed = [(player, _brief(rules_json, _VERDICT_DEFAULTS), *rest) for player, rules_json, *rest in entries]
    connection.executemany("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", keyed)


def _shorten_rules(connection: Connection) -> None:
    """Drop the fields that have their defaults from all stored rules."""
    for row, text in connection.execute("SELECT id, json FROM rules").fetchall():
        brief = _brief(text, _VERDICT_DEFAULTS | _DEALING_DEFAULTS)
        connection.execute("UPDATE OR IGNORE rules SET json = ? WHERE id = ?", (brief, row))


def _find_rounds(connection: Connection) -> None:
    """Give each attempt a round: the id of the same player's latest first attempt at the same hand."""
    latest: dict[tuple[Any, ...], int] = {}
    rounds = []
    for row, is_first, *whose in connection.execute("SELECT id, first, player, hand, rules FROM attempts ORDER BY id"):
        if is_first:
            latest[tuple(whose)] = row
        rounds.append((latest.get(tuple(whose), row), row))
    connection.executemany("UPDATE attempts SET round = ? WHERE id = ?", rounds)


def _find_marked_sheets(connection: Connection) -> None:
    """Link marks to their sheet, set and question. They were saved without seconds, in the order of a set's hands."""
    connection.execute("UPDATE attempts SET mode = 'marked' WHERE seconds IS NULL")
    marks = connection.execute("SELECT id, hand FROM attempts WHERE seconds IS NULL ORDER BY id").fetchall()
    sets = _kept_sets(connection)
    start = 0
    while start < len(marks):
        length = 1
        for code, number, hands in sets[marks[start][1]]:
            run = marks[start : start + len(hands)]
            if [hand for _, hand in run] == hands:
                places = [(code, number, question, row) for question, (row, _) in enumerate(run)]
                connection.executemany(
                    "UPDATE attempts SET sheet = ?, sheet_set = ?, question = ? WHERE id = ?", places
                )
                length = len(run)
                break
        start += length


def _kept_sets(connection: Connection) -> dict[str, list[tuple[str, int, list[str]]]]:
    """Give each kept set's code, number and hands, by its first hand. Longer sets come first, then newer ones."""
    sets = defaultdict(list)
    for code, text in connection.execute("SELECT code, json FROM sheets ORDER BY rowid DESC"):
        with suppress(*_UNREADABLE):
            for number, questions in enumerate(json.loads(text)["sets"]):
                hands = [question["hand"] for question in questions]
                sets[hands[0]].append((code, number, hands))
    for alike in sets.values():
        alike.sort(key=lambda found: -len(found[2]))
    return sets


def _take_setting(connection: Connection, name: str) -> Any:
    """Delete a setting and give its text, or None if it was never set."""
    row = connection.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    connection.execute("DELETE FROM settings WHERE name = ?", (name,))
    return row[0] if row else None


def _give_each_player_the_choices(connection: Connection) -> None:
    """Copy the settings that all players shared into each player's own preferences."""
    connection.execute(
        """CREATE TABLE preferences (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, name TEXT NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (player, name))"""
    )
    shared = {name: _take_setting(connection, name) for name in ("rules", "level", "mix_in_impossible")}
    if _take_setting(connection, "combining") == "true":
        shared["answering"] = json.dumps("combine")
    ladders = _take_setting(connection, "ladders")
    for (player,) in connection.execute("SELECT id FROM players").fetchall():
        choices = {**shared, "ladder": _ladder(ladders, player)}
        rows = [(player, name, text) for name, text in choices.items() if text is not None]
        connection.executemany("INSERT INTO preferences VALUES (?, ?, ?)", rows)


def _ladder(ladders: Any, player: int) -> Any:
    """Give one player's ladder as JSON, from the setting that held everyone's."""
    try:
        height, momentum = json.loads(ladders).get(str(player), [0, 0])
        streak = {-2: -1, -1: 1}.get(momentum, momentum)  # in format 1 a miss counts −2, and a win +1
    except _UNREADABLE:
        return ladders
    return json.dumps([height, streak])


def _part_named_rules(connection: Connection) -> None:
    """Give each set of named rules a row of its own."""
    connection.execute("CREATE TABLE named_rules (name TEXT PRIMARY KEY, json TEXT NOT NULL)")
    text = _take_setting(connection, "saved_rules") or "{}"
    try:
        rows = [(name, str(rules_json)) for name, rules_json in json.loads(text).items()]
    except _UNREADABLE:
        rows = [("", text)]
    connection.executemany("INSERT INTO named_rules VALUES (?, ?)", rows)


def _regroup_sheet_options(connection: Connection) -> None:
    """Turn the saved worksheet options into a request, with its content and its look apart."""
    text = _take_setting(connection, "sheet_options")
    with suppress(*_UNREADABLE):
        options = json.loads(json.loads(text))
        content = {name: options[name] for name in _SHEET_CONTENT}
        look = {name: options[name] for name in _SHEET_LOOK}
        text = json.dumps({"content": content, "look": look})
    if text is not None:
        connection.execute("INSERT INTO settings VALUES ('sheet_request', ?)", (text,))
