"""A list as text, with what a workbook knows of it besides."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class ListText(NamedTuple):
    """A list's text. A workbook's tab has a line for each row, with tab characters between the cells."""

    text: str = ""
    hidden: frozenset[int] = frozenset()  # the lines of rows that are hidden or filtered out
    merged: Mapping[int, Mapping[int, str]] = MappingProxyType({})  # by line and column: the merged cell from above
    tabs: tuple[str, ...] = ()  # empty unless this is from a workbook
    tab: str = ""
