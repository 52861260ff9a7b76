"""A puzzle as the columns of a row."""

from sqlite3 import Connection

from desktop.hands.puzzle import Puzzle
from desktop.storage.plain import hand_from_text, hand_to_text, rules_from_json
from solver.decks import hand_key
from solver.levels import Level
from solver.rules import Rules, brief_json, verdict_rules

_IMPOSSIBLE = "impossible"  # in place of a level; NULL is a hand that was not graded


def puzzle_columns(connection: Connection, puzzle: Puzzle) -> tuple[int, str, str | None]:
    """Give the values that store a puzzle: the id of its rules, its hand and its level."""
    level = _IMPOSSIBLE if puzzle.impossible else puzzle.level
    return rules_row(connection, puzzle.rules), hand_to_text(puzzle.hand), level


def rules_row(connection: Connection, rules: Rules) -> int:
    """Give the id of these rules in the rules table, adding them if they are new."""
    text = brief_json(rules)
    connection.execute("INSERT OR IGNORE INTO rules (json) VALUES (?)", (text,))
    row: int = connection.execute("SELECT id FROM rules WHERE json = ?", (text,)).fetchone()[0]
    return row


def read_puzzle(rules_json: str, hand: str, level: str | None) -> Puzzle:
    return Puzzle(hand_from_text(hand), rules_from_json(rules_json), read_level(level), level == _IMPOSSIBLE)


def read_level(level: str | None) -> Level | None:
    return None if level is None or level == _IMPOSSIBLE else Level(level)


def rules_key(rules: Rules) -> str:
    """Give a key that is equal for rules with the same verdicts, whatever the deck. Defaults are left out."""
    return brief_json(verdict_rules(rules))


def puzzle_key(puzzle: Puzzle) -> tuple[str, str]:
    """Give a key that is equal for the same values under the same rules, whatever their order and suits."""
    return rules_key(puzzle.rules), _values(puzzle)


def numbers_of(puzzle: Puzzle) -> str:
    """Write a hand's sorted values and target, as in "3 3 8 8 = 24". This names the hand whatever its other rules."""
    return f"{_values(puzzle)} = {puzzle.rules.target}"


def _values(puzzle: Puzzle) -> str:
    return " ".join(map(str, hand_key(puzzle.hand, puzzle.rules)))
