"""Writing a user's file whole, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from solver.refusal import Refusal


@contextmanager
def replacing(path: Path) -> Iterator[QSaveFile]:
    """A file that takes the path's place only if everything was written."""
    file = QSaveFile(str(path))
    if not file.open(QIODevice.OpenModeFlag.WriteOnly):
        raise Refusal("cannot-write", path=path, reason=file.errorString())
    try:
        yield file
    except BaseException:
        file.cancelWriting()
        file.commit()  # having been cancelled, this only removes the unfinished file
        raise
    reason = file.errorString()
    failed_earlier = file.error() != QSaveFile.FileError.NoError
    if not file.commit():
        raise Refusal("cannot-write", path=path, reason=reason if failed_earlier else file.errorString())
