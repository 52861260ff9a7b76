"""Which safety copies still hold the names of deleted players."""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from desktop.storage.backup import unpacked
from desktop.storage.connections import in_memory
from desktop.storage.players import Player
from desktop.storage.safety_copies import ALL_KINDS, BACKUP_ENDING, DAMAGED, SafetyCopy, safety_copies
from desktop.storage.troubles import SQLITE_ERRORS
from desktop.text.app_refusal import AppRefusal


def copies_naming(folder: Path, players: Sequence[Player]) -> list[SafetyCopy]:
    """List the safety copies that still hold one of these players. It may run on any thread."""
    return [copy for copy in safety_copies(folder, *ALL_KINDS) if _holds_any(copy, players)]


def _holds_any(copy: SafetyCopy, players: Sequence[Player]) -> bool:
    """Whether a copy names one of these players. One that cannot be opened is assumed to."""
    try:
        if copy.kind.ending == BACKUP_ENDING:
            with unpacked(copy.path) as store:
                return _lists_any(store, players)
        data = copy.path.read_bytes()
    except (AppRefusal, OSError):
        return True  # it cannot be shown not to
    if copy.kind is not DAMAGED:
        with suppress(*SQLITE_ERRORS), closing(in_memory(data)) as store:
            return _lists_any(store, players)
    return any(player.name.encode() in data for player in players)


def _lists_any(store: Connection, players: Sequence[Player]) -> bool:
    """Whether one of them is in the store, perhaps under an earlier spelling or from an earlier class list."""
    ids, names = {player.id for player in players}, {player.name for player in players}
    listed = store.execute("SELECT id, name FROM players WHERE name != ''")
    return any(player_id in ids or name in names for player_id, name in listed)
