"""Ids that are made before anything is written, so that a change means the same whenever it reaches the file."""

import time

from desktop.storage.database import Database

_IDS_TO_A_MILLISECOND = 2**20


def next_id(database: Database, table: str) -> int:
    """Give an id larger than any in this table, whatever the clock says. Those that follow it are free too.

    It also grows with the time, so that it is not the id of a deleted row, or of a row in a file that is out of reach.
    """
    ((largest,),) = database.read(f"SELECT coalesce(max(id), 0) FROM {table}")
    return max(int(largest) + 1, time.time_ns() // 1_000_000 * _IDS_TO_A_MILLISECOND)
