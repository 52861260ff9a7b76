"""A list that is being chosen from: where its text came from, and the ticks that the teacher has changed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from desktop.lists.list_text import ListText

RowKey = tuple[str, int]  # a row's text, and which of the rows with that text it is


def row_keys(texts: Iterable[str]) -> list[RowKey]:
    """Give each row a key that stays the same while other rows are added, changed or deleted."""
    seen: Counter[str] = Counter()
    keys = []
    for text in texts:
        seen[text] += 1
        keys.append((text, seen[text]))
    return keys


@dataclass
class ListSource:
    read: ListText = field(default_factory=ListText)
    ticks: dict[RowKey, bool] = field(default_factory=dict)
    file_name: str = ""  # empty for a list that was pasted
    data: bytes = b""  # the file's, from which another tab or encoding is read
    encoding: str = ""  # empty for whichever usual one fits

    @property
    def is_empty(self) -> bool:
        return not (self.read.text or self.file_name)

    def line_keys(self) -> dict[int, RowKey]:
        """Give the key of each line, by its number."""
        return dict(enumerate(row_keys(self.read.text.splitlines()), 1))

    def edit(self, text: str) -> None:
        """Take the text as it is now typed, which is no longer the file's. Rows that were hidden stay so."""
        hidden = {key for line, key in self.line_keys().items() if line in self.read.hidden}
        lines = (line for line, key in enumerate(row_keys(text.splitlines()), 1) if key in hidden)
        self.read = ListText(text, frozenset(lines))
        self.file_name, self.data, self.encoding = "", b"", ""
