"""Writing a user's file whole, or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from solver.refusal import Refusal


def write_whole(path: Path, data: bytes) -> None:
    """The new file takes the path's place only once all of it is on the disk."""
    target = path.resolve()
    unfinished = target.parent / f".make24-{os.urandom(4).hex()}.tmp"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            code = errno.EISDIR if target.is_dir() else errno.EACCES
            raise OSError(code, os.strerror(code))
        with unfinished.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        cause = "disk-full" if error.errno == errno.ENOSPC else "cannot-write"
        raise Refusal(cause, path=path, reason=error.strerror) from None
