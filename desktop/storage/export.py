"""Attempts as CSV that a spreadsheet opens correctly."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from desktop.storage.records import hand_from_text, rules_from_json
from desktop.wording.names import player_name, rules_line

ATTEMPTS_QUERY = """SELECT name, time, hand, json, level, answer, verdict, seconds, hints
    FROM attempts JOIN players ON player = players.id JOIN rules ON rules = rules.id ORDER BY attempts.id"""

_COLUMNS = ("player", "time", "hand", "target", "rules", "level", "answer", "verdict", "seconds", "hints")


def attempts_csv(rows: Iterable[Any]) -> bytes:
    """The rows of ATTEMPTS_QUERY, in UTF-8 with the byte order mark that Excel needs to show Chinese."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    described: dict[str, tuple[str, str]] = {}
    for name, time, hand, json, level, answer, verdict, seconds, hints in rows:
        if json not in described:
            rules = rules_from_json(json)
            described[json] = str(rules.target), rules_line(rules)
        cards = " ".join(card.name for card in hand_from_text(hand))
        texts = player_name(name), time[:19].replace("T", " "), cards, *described[json], level or "", answer, verdict
        writer.writerow([*map(_as_text, texts), "" if seconds is None else f"{seconds:.1f}", hints])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula, or reading 8/3 as a date."""
    is_formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    is_date = not cell.isdigit() and cell.replace("/", "").replace("-", "").isdigit()
    return f"'{cell}" if is_formula or is_date else cell
