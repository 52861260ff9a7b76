"""What stands beside the cards."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop.text.remark import Note, Words


class Notes(NamedTuple):
    title: Words
    lines: Sequence[Note]
