"""Rules that were saved under a name."""

from desktop.storage.database import Database
from desktop.storage.plain import rules_from_json
from solver.rules import Rules, brief_json


class NamedRules:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, Rules]:
        return dict(self._database.read_as(_named, "SELECT name, json FROM named_rules ORDER BY rowid"))

    def save(self, name: str, rules: Rules) -> None:
        self._database.execute("INSERT OR REPLACE INTO named_rules VALUES (?, ?)", name, brief_json(rules))

    def delete(self, name: str) -> None:
        self._database.execute("DELETE FROM named_rules WHERE name = ?", name)


def _named(name: object, json: str) -> tuple[str, Rules]:
    return str(name), rules_from_json(json)
