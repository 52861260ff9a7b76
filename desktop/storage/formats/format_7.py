"""Format 7: the same tables, without what deleting a pupil or a sheet used to leave behind."""

import json
from contextlib import suppress
from sqlite3 import Connection

from desktop.storage.formats.format_3 import UNREADABLE

# An attempt stays in its player's record. It stops being a mark if its sheet is gone, or if the sheet was deleted
# and saved again, which left a pupil with marks and no score.
_DETACH_MARKS = """UPDATE attempts SET (sheet, sheet_set, question) = (NULL, NULL, NULL)
    WHERE sheet NOT NULL AND (
        NOT EXISTS (SELECT 1 FROM sheets WHERE code = attempts.sheet)
        OR player IN (SELECT player FROM pupils) AND (player, sheet, sheet_set) NOT IN (
            SELECT player, sheet, sheet_set FROM handouts WHERE marks NOT NULL))"""


def migrate(connection: Connection) -> None:
    connection.execute(_DETACH_MARKS)
    _remove_deleted_names(connection)


def _remove_deleted_names(connection: Connection) -> None:
    """Blank the name, number and id of each pupil who is on a kept sheet but no longer a player."""
    players = {player_id for (player_id,) in connection.execute("SELECT id FROM players")}
    for (row,) in connection.execute("""SELECT rowid FROM sheets WHERE json LIKE '%"recipients"%'""").fetchall():
        with suppress(*UNREADABLE):
            sheet = json.loads(connection.execute("SELECT json FROM sheets WHERE rowid = ?", [row]).fetchone()[0])
            deleted = [each for each in sheet["roll"]["recipients"] if each[2] not in players]
            for recipient in deleted:
                recipient[:3] = "", "", 0
            if deleted:
                connection.execute("UPDATE sheets SET json = ? WHERE rowid = ?", (json.dumps(sheet), row))
