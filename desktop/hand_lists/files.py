"""Files and bytes as text."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from desktop.hand_lists.limits import FOR_A_SHEET, MAX_BYTES, TO_SOLVE, Limits, check_rows, check_size
from desktop.hand_lists.reading import read_hands
from desktop.refusal import AppRefusal

_ZIP = b"PK\x03\x04"
_OTHER_DOCUMENTS = ("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")
_CONTROLS = [chr(code) for code in (*range(9), *range(14, 26), 27)]
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]


class Subject(NamedTuple):
    """What a list is of."""

    is_in: Callable[[str], bool]
    sampling: Mapping[str, Any]  # for charset-normalizer
    limits: Limits


# Hands are not words, so no sample of them is judged: the first encoding that fits is taken.
HANDS = Subject(lambda text: bool(read_hands(text).hands), {"steps": 1, "chunk_size": 0}, TO_SOLVE)
HANDS_FOR_A_SHEET = Subject(lambda text: bool(read_hands(text, limits=FOR_A_SHEET).hands), HANDS.sampling, FOR_A_SHEET)


def load_text(path: Path, subject: Subject = HANDS) -> str:
    """A text file or a workbook as text. Its content decides which it is, not its name."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise AppRefusal("file-unreadable", path=str(path), reason=error.strerror) from error
    return decode(data, subject)


def decode(data: bytes, subject: Subject = HANDS) -> str:
    """These bytes as text. Of a workbook, the first sheet with the subject gives tab-separated lines."""
    check_size(len(data))
    if data.startswith(_ZIP):
        from desktop.hand_lists.workbook import workbook_text  # openpyxl is slow to import

        return workbook_text(data, subject.is_in, subject.limits)
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, **subject.sampling).best()
    text = str(match)
    if match is None or text.startswith(_OTHER_DOCUMENTS) or any(control in text for control in _CONTROLS):
        raise AppRefusal("file-format")
    check_rows(len(text.splitlines()))
    return text
