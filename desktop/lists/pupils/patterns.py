"""What the cells of a class list look like when they are not names."""

import re
from collections.abc import Sequence

NUMBER = re.compile(r"(?:[A-Z]{1,4}-?|[a-z])?\d+(?:-\d+)?[A-Za-z]?[.)号]?")  # 007, S12, 3-01, G1234X, 3.
GROUP = re.compile(r"(?i)\w{1,4}[组組]|(?:group|table|team|set) \w+|\w+ (?:group|table|team)")
DETAIL = re.compile(r"(?i)男|女|m|f|male|female|boy|girl|.*@.*|[\d\s/.,%年月日-]+|.+班")  # a sex, a date, a class

_TOTAL = (
    r"(?:class |overall |grand )?(?:totals?|average|mean|median|maximum|minimum|highest|lowest)"
    r"(?: score| mark| pupils| students)?(?:\W*\d.*)?|points possible|max(?:imum)? (?:points|marks?)|out of"
    r"|(?:[合总總小][计計]|共\s?\d|男生|女生|全班|班级?平均|平均|最[高低]分|总分|满分|总?人数|(?:及格|优秀)[率人]).*"
)
_TITLE = r".*\b(?:list|roster|register)|.*(?:名单|名册|表|学期)"
_REMARK = r"sep=|#\D.*|\D*[:：].*|(?:班主任|备注|制表).*"
_NOTE = re.compile(f"{_TOTAL}|{_TITLE}|{_REMARK}", re.IGNORECASE)
_CLASS = re.compile(r"(?i)(?:class|year|grade|form) \S*\d.*|.*(?:\bschool|小学|学校|年级)")


def is_a_note(cells: Sequence[str]) -> bool:
    """Whether a row is a title, a total or a remark, going by its first cell. A class before a name is not one."""
    first, *rest = [cell for cell in cells if cell] or [""]
    if GROUP.fullmatch(first) or DETAIL.fullmatch(first) or _CLASS.fullmatch(first):
        return not rest and not first.isdecimal()
    return bool(_NOTE.fullmatch(first))
