"""Rules that were saved under a name."""

from desktop.storage.database import Repository
from desktop.storage.plain import rules_from_json
from solver.rules import Rules, brief_json


class NamedRules(Repository):
    def all(self) -> dict[str, Rules]:
        query = "SELECT name, json FROM named_rules ORDER BY rowid"
        return dict(self._database.read_as(lambda name, json: (str(name), rules_from_json(json)), query))

    def save(self, name: str, rules: Rules) -> None:
        self._database.execute("INSERT OR REPLACE INTO named_rules VALUES (?, ?)", name, brief_json(rules))

    def delete(self, name: str) -> None:
        self._database.execute("DELETE FROM named_rules WHERE name = ?", name)
