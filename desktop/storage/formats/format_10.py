"""Format 10: a pupil may be absent, and papers A and B of a sheet without names are one assignment.

Rules may also keep cards in order, join digits, choose large numbers, and name three more decks.
"""

from sqlite3 import Connection

# A class in which somebody was marked on two of the papers sat them one after the other, so they stay apart.
_PAPERS_BY_TURNS = """SELECT class, sheet FROM assignments AS given JOIN sheets ON code = sheet
    WHERE part >= 0 AND CASE WHEN json_valid(json) THEN json_extract(json, '$.look.labels') END = 'letter'
        AND NOT EXISTS (
            SELECT 1 FROM handouts WHERE class = given.class AND sheet = given.sheet AND marks NOT NULL
            GROUP BY player HAVING count(*) > 1)
    GROUP BY class, sheet"""

_MERGE = (
    """INSERT OR IGNORE INTO assignments SELECT class, sheet, -1, '', total FROM assignments
        WHERE class = ? AND sheet = ?""",
    """INSERT OR IGNORE INTO handouts SELECT class, sheet, -1, player, sheet_set, score, marks, ideas, numbers, absent
        FROM handouts WHERE class = ? AND sheet = ? ORDER BY marks IS NULL, part""",
    "DELETE FROM handouts WHERE class = ? AND sheet = ? AND part >= 0",
    "DELETE FROM assignments WHERE class = ? AND sheet = ? AND part >= 0",
)


def migrate(connection: Connection) -> None:
    connection.execute("ALTER TABLE handouts ADD absent INTEGER NOT NULL DEFAULT 0")
    for class_and_sheet in connection.execute(_PAPERS_BY_TURNS).fetchall():
        for statement in _MERGE:
            connection.execute(statement, class_and_sheet)
