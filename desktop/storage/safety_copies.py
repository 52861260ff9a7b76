"""The copies of the store that the program keeps in the data folder, and how many of each kind."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

BACKUP_ENDING = ".make24"

_CLOCK_SLACK = timedelta(hours=1)  # a network drive dates files by its own clock


class CopyKind(NamedTuple):
    """One reason for keeping a copy: how such files are named, and how many are kept."""

    prefix: str
    ending: str
    most_kept: int
    least_age: timedelta = timedelta(0)  # a younger copy is kept, however many there are

    def path(self, folder: Path, label: str) -> Path:
        return folder / f"{self.prefix}{label}{self.ending}"


DAILY = CopyKind("daily-backup-", BACKUP_ENDING, 5)
# Someone who tries one backup after another has their own records in the first of these copies alone.
BEFORE_RESTORING = CopyKind("before-restoring-", BACKUP_ENDING, 3, least_age=timedelta(days=30))
BEFORE_MIGRATING = CopyKind("make24-format-", ".sqlite", 3)
DAMAGED = CopyKind("make24-damaged-", ".sqlite", 3)
ALL_KINDS = DAILY, BEFORE_RESTORING, BEFORE_MIGRATING, DAMAGED


class SafetyCopy(NamedTuple):
    made: datetime
    path: Path
    kind: CopyKind


def safety_copies(folder: Path, *kinds: CopyKind) -> list[SafetyCopy]:
    """List the copies of these kinds, the newest first. One dated in the future, by a wrong clock, comes last."""
    copies = []
    for kind in kinds:
        with suppress(OSError):
            for path in folder.glob(f"{kind.prefix}*{kind.ending}"):
                copies.append(SafetyCopy(datetime.fromtimestamp(path.stat().st_mtime), path, kind))
    latest_likely = datetime.now() + _CLOCK_SLACK
    return sorted(copies, key=lambda copy: (copy.made <= latest_likely, copy), reverse=True)


def prune_copies(folder: Path, kind: CopyKind) -> None:
    """Remove the oldest copies of this kind, beyond the number that is kept."""
    spare = safety_copies(folder, kind)[kind.most_kept :]
    remove_copies([copy for copy in spare if abs(datetime.now() - copy.made) >= kind.least_age])


def remove_copies(copies: list[SafetyCopy]) -> list[SafetyCopy]:
    """Delete the files, and give those that could not be deleted."""
    left = []
    for copy in copies:
        try:
            copy.path.unlink(missing_ok=True)
        except OSError:
            left.append(copy)
    return left
