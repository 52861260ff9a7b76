"""Writing a user's file whole, or not at all."""

import errno
import os
from pathlib import Path

from PySide6.QtCore import QSaveFile

from desktop.text.app_refusal import AppRefusal


def write_whole(path: Path, data: bytes) -> None:
    """Write a file, replacing any earlier one only once all of the data is on the disk. Failure raises a refusal."""
    if path.is_char_device() or path.is_fifo():  # Qt would put a file in its place
        raise AppRefusal("cannot-write", path=path, reason=os.strerror(errno.EACCES))
    file = QSaveFile(str(path))
    # Unbuffered, a full disk is reported by the write that meets it.
    is_open = file.open(QSaveFile.OpenModeFlag.WriteOnly | QSaveFile.OpenModeFlag.Unbuffered)
    if is_open and file.write(data) == len(data) and file.commit():
        return
    if file.error() == QSaveFile.FileError.ResourceError:
        raise AppRefusal("disk-full", path=path)
    if file.error() == QSaveFile.FileError.RenameError:  # Windows will not replace a file that a viewer holds open
        raise AppRefusal("file-in-use", path=path)
    raise AppRefusal("cannot-write", path=path, reason=file.errorString())
