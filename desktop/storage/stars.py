"""The stars that each player has earned in the course."""

from desktop.storage.database import Repository
from desktop.storage.players import Player

MOST_STARS = 3


class Stars(Repository):
    def of(self, player: Player) -> dict[str, int]:
        """Give the player's stars for each stage that they have finished, by the stage's key."""
        return dict(self._database.read_as(_entry, "SELECT stage, stars FROM stars WHERE player = ?", [player.id]))

    def award(self, player: Player, stage: str, stars: int) -> None:
        """Save the stars earned in a stage, unless the player already has more for it."""
        statement = """INSERT INTO stars VALUES (?1, ?2, ?3)
            ON CONFLICT (player, stage) DO UPDATE SET stars = ?3 WHERE stars NOT BETWEEN ?3 AND ?4"""
        self._database.execute(statement, player.id, stage, stars, MOST_STARS)


def _entry(stage: str, stars: int) -> tuple[str, int]:
    if stars not in range(1, MOST_STARS + 1):
        raise ValueError(stars)
    return stage, stars
