"""How large a list may be. Each limit is checked before the slow work that it guards."""

from typing import NamedTuple

from desktop.text.app_refusal import AppRefusal

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 100_000
MAX_LINE = 10_000  # characters
MAX_COLUMNS = 256
MAX_HAND_LINE = 2000  # characters; no hand is looked for in a longer line
MAX_WITHOUT_A_HAND = 30_000  # characters, one after another


class Limits(NamedTuple):
    """The limits on a list's size that depend on what it is for."""

    rows: int  # that are not blank
    characters: int
    workbook_tags: int  # in the XML that has to be read; a cell has about four
    style_tags: int  # in its styles, or any other part that is read whole; these are several times slower


TO_SOLVE = Limits(MAX_ROWS, MAX_BYTES, 5_000_000, 200_000)
FOR_A_SHEET = Limits(5000, 200_000, 100_000, 15_000)
FOR_A_CLASS = Limits(2000, 200_000, 100_000, 15_000)


def check_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise AppRefusal("file-too-large", limit=MAX_MEGABYTES)


def check_rows(count: int, most: int = MAX_ROWS) -> None:
    if count > most:
        raise AppRefusal("too-many-rows", limit=most)


def check_line(line: int, length: int) -> None:
    if length > MAX_LINE:
        raise AppRefusal("line-too-long", line=line, limit=MAX_LINE)


def check_without_a_hand(line: int, characters: int) -> None:
    if characters > MAX_WITHOUT_A_HAND:
        raise AppRefusal("too-long-without-hands", line=line, limit=MAX_WITHOUT_A_HAND)


def check_columns(line: int, count: int) -> None:
    if count > MAX_COLUMNS:
        raise AppRefusal("too-many-columns", line=line, limit=MAX_COLUMNS)


def check_characters(count: int, limits: Limits) -> None:
    if count > limits.characters:
        raise AppRefusal("list-too-long", limit=limits.characters)
