"""Files and bytes as text."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from desktop.lists.limits import MAX_BYTES, Limits, check_rows, check_size
from desktop.lists.list_text import ListText
from desktop.text.app_refusal import AppRefusal

_OTHER_DOCUMENTS = ("%pdf", "{\\rtf", "<?xml", "<!doctype", "<html", "<meta", "<table")
_CONTROLS = [chr(code) for code in (*range(9), *range(14, 26), 27)]
_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]
_XLSX, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Subject(NamedTuple):
    """What a list is of, hands or pupils: a test of whether a text holds any, and how to read such a list."""

    is_in: Callable[[str], bool]
    sampling: Mapping[str, Any]  # for charset-normalizer
    limits: Limits


def read_file(path: Path) -> bytes:
    """Read a file, but no more of it than shows that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise AppRefusal("file-unreadable", path=str(path), reason=error.strerror) from error


def is_workbook(data: bytes) -> bool:
    return data.startswith((_XLSX, _XLS))


def decode(data: bytes, subject: Subject, encoding: str = "", tab: str = "") -> ListText:
    """Turn the bytes of a text file or a workbook into text. The content decides which it is, not the file's name."""
    check_size(len(data))
    if is_workbook(data):
        return _workbook_text(data, subject, tab)
    text = _text_in(encoding, data) if encoding else _text_in_a_usual_encoding(data, subject)
    if text[:100].lstrip().lower().startswith(_OTHER_DOCUMENTS) or any(control in text for control in _CONTROLS):
        raise AppRefusal("file-format")
    check_rows(len(text.splitlines()))
    return ListText(text)


def _workbook_text(data: bytes, subject: Subject, tab: str) -> ListText:
    # The libraries are slow to import, so each waits until a file needs it.
    from desktop.lists.workbooks import read_workbook

    if data.startswith(_XLSX):
        from desktop.lists.xlsx import open_xlsx as open_tabs
    else:
        from desktop.lists.xls import open_xls as open_tabs
    return read_workbook(open_tabs(data, subject.limits), tab, subject.is_in, subject.limits)


def _text_in(encoding: str, data: bytes) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise AppRefusal("unknown-encoding", name=encoding) from error
    except ValueError as error:
        raise AppRefusal("wrong-encoding", name=encoding) from error


def _text_in_a_usual_encoding(data: bytes, subject: Subject) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_USUAL_ENCODINGS, **subject.sampling).best()
    if match is None:
        raise AppRefusal("file-format")
    return str(match)
