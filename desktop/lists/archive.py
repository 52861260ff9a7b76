"""A workbook's zip archive, which refuses to unpack more than can be read soon."""

from io import BytesIO
from typing import Any
from zipfile import ZipFile

from desktop.lists.limits import MAX_BYTES, Limits, check_size
from desktop.text.app_refusal import AppRefusal

_MAX_UNPACKED = 10 * MAX_BYTES  # room for the XML of the longest list allowed
_MAX_TAGS_IN_A_ROW = 100_000  # a spreadsheet has 16,384 columns


class LimitedArchive(ZipFile):
    """Only what is read counts, so pictures and other sheets may be large."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        super().__init__(BytesIO(data))
        check_size(sum(member.file_size for member in self.infolist()), _MAX_UNPACKED)
        self._tags_left = limits.workbook_tags
        self._most_at_once = limits.style_tags

    def open(self, *arguments: Any, **options: Any) -> Any:
        member: Any = super().open(*arguments, **options)
        read, tags_in_row = member.read, 0

        def counted_read(size: int = -1) -> bytes:
            nonlocal tags_in_row
            xml: bytes = read(size)
            tags = xml.count(b"<")
            self._tags_left -= tags
            tags_in_row = 0 if b"row>" in xml or b"si>" in xml else tags_in_row + tags  # si is a shared string
            if self._tags_left < 0 or tags_in_row > _MAX_TAGS_IN_A_ROW or tags > self._most_at_once:
                raise AppRefusal("workbook-too-large")
            return xml

        member.read = counted_read
        return member
