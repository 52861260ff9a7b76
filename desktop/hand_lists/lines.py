"""Text as numbered lines, in plain characters."""

import re
from collections.abc import Iterator

from desktop.hand_lists.model import check_rows, check_size

_MAX_CELL_LINES = 20
_OPEN_CELL = re.compile(r'(?:^|[,;\t])"(?:[^"]|"")*$')
_CELL_END = re.compile(r'(?:[^"]|"")*"(?:[,;\t]|$)')
_BLANK = re.compile(r'(?:[\s,;|\ufeff\x1a]|"")*')

_CIRCLED = [("①", "⑳"), ("⑴", "⒇"), ("⒈", "⒛"), ("❶", "❿"), ("➀", "➉")]
# Not NFKC, which would fold ① into a card and 2² into 22.
_PLAIN = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | {chr(code): f"({code - ord(a) + 1}) " for a, z in _CIRCLED for code in range(ord(a), ord(z) + 1)}
    | {chr(code): f"({number}) " for number, code in enumerate([*range(0x3251, 0x3260), *range(0x32B1, 0x32C0)], 21)}
    | dict(zip("−–—⁄“”‘’【】〔〕「」。､", "---/\"\"''[][][].、", strict=True))
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000\x1a", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)
_SUIT = re.compile("[♠-♧]|黑桃|红桃|红心|梅花|草花|方块|方片")


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. A quoted cell with line breaks stays on its first line."""
    check_size(len(text))
    lines = text.splitlines()
    check_rows(len(lines))
    start = 0
    while start < len(lines):
        end = _row_end(lines, start) if '"' in lines[start] else start + 1
        line = " ".join(lines[start:end])
        if not _BLANK.fullmatch(line):
            yield start + 1, line
        start = end


def plain(line: str) -> str:
    """The line without full-width forms, invisible marks and suit signs."""
    return line if line.isascii() else _SUIT.sub(" ", line.translate(_PLAIN))


def _row_end(lines: list[str], start: int) -> int:
    """Where the row that starts on this line ends. A quote that is never closed takes no other line with it."""
    if lines[start].count('"') % 2 and _OPEN_CELL.search(lines[start]):
        for end, line in enumerate(lines[start + 1 : start + _MAX_CELL_LINES], start + 2):
            if line.count('"') % 2:
                return end if _CELL_END.match(line) else start + 1
    return start + 1
