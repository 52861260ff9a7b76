"""Files and bytes as text."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from desktop.lists.limits import MAX_BYTES, Limits, check_rows, check_size
from desktop.text.app_refusal import AppRefusal

_ZIP = b"PK\x03\x04"
_OTHER_DOCUMENTS = ("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")
_CONTROLS = [chr(code) for code in (*range(9), *range(14, 26), 27)]
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]


class Subject(NamedTuple):
    """What a list is of, hands or pupils: a test of whether a text holds any, and how to read such a list."""

    is_in: Callable[[str], bool]
    sampling: Mapping[str, Any]  # for charset-normalizer
    limits: Limits


def load_text(path: Path, subject: Subject) -> str:
    """Read a text file or a workbook as text. Its content decides which it is, not its name."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise AppRefusal("file-unreadable", path=str(path), reason=error.strerror) from error
    return decode(data, subject)


def decode(data: bytes, subject: Subject) -> str:
    """Turn a file's bytes into text. A workbook gives its first sheet with the subject, as tab-separated lines."""
    check_size(len(data))
    if data.startswith(_ZIP):
        from desktop.lists.workbooks import workbook_text  # openpyxl is slow to import

        return workbook_text(data, subject.is_in, subject.limits)
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, **subject.sampling).best()
    text = str(match)
    if match is None or text.startswith(_OTHER_DOCUMENTS) or any(control in text for control in _CONTROLS):
        raise AppRefusal("file-format")
    check_rows(len(text.splitlines()))
    return text
