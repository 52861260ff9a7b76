"""What a column's heading says that it holds."""

import re
import unicodedata
from enum import Enum
from functools import lru_cache

HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
_LONGEST = 80  # characters; a longer cell is no heading
_WHOSE = "(?:(?:pupil|student|child|learner|candidate)s?|学生|學生|考生|幼儿|児童|生徒)?"
_WHICH = f"{_WHOSE}(?:legal|preferred|registered|official)?"
_FAMILY, _GIVEN = "(?:sur|last|family)names?", "(?:fore|first|given|christian)names?"
_CLASS = re.compile(r"\b(?:class(?: ?name)?|form|homeroom|reg ?group)$|班[级級别別]?(?:名[称稱])?$", re.IGNORECASE)


class KnownHeading(Enum):
    """The known headings, as patterns for their letters and digits in lower case. The first that fits counts."""

    PREFERRED_NAME = f"{_WHOSE}preferredname"
    NAME = (
        f"{_WHOSE}(?:full|display|sortable)?names?(?:of(?:the)?{_WHOSE})?|{_WHICH}(?:full)?name"
        f"|{_WHOSE}(?:姓名|全名|名字|氏名|名前)?|(?:学生|學生)名[称稱]|lastfirst|firstlast"
        f"|{_WHICH}(?:{_FAMILY}(?:and)?{_GIVEN}|{_GIVEN}(?:and)?{_FAMILY})|nombre|nome|naam|성명|이름"
    )
    CHINESE_NAME = f"{_WHOSE}(?:中文姓?名字?|姓名中文?|chi(?:nese)?name|name(?:in)?chi(?:nese)?|chname)"
    ENGLISH_NAME = f"{_WHOSE}(?:英文姓?名字?|姓名英文?|eng(?:lish)?name|name(?:in)?eng(?:lish)?|enname)"
    FAMILY_NAME = f"{_WHICH}{_FAMILY}|姓氏?|last|nachname|nom|apellidos?"
    GIVEN_NAME = f"{_WHICH}{_GIVEN}|名|first|vorname|pr[eé]nom"
    ID = "id"
    NUMBER = (
        r"\w{0,2}[学學][号號]|[座考]位?[号號]|出席番号|(?:学生|學生)[编編][号號]|번호"
        f"|{_WHOSE}(?:roll|seat|register)?(?:number|num|id|idnumber)|(?:pupil|student|roll|seat|class|index)(?:no|#)"
        "|(?:class|index)number"
    )
    COUNT = r"\w{0,2}序[号號]|[编編][号號]|班[号號]|番号|no|nr|sn|#"
    REGISTRATION = r"\w{0,2}[学學]籍[号號番]\w?|upn|(?:sis|sisuser|local|state)id|adno|adm(?:ission)?(?:no|number)"
    GROUP = "(?:maths?)?(?:group|set|table|team)(?:name|no|number)?|[小分]?[组組](?:[别別号號名]|名称)?"
    OTHER = (  # these have no role, but show which row has the headings
        f"{_WHOSE}(?:user|login|nick|middle|class|teacher|parent)(?:name)?|password|e?mail(?:address)?|gender|sex"
        "|dob|dateofbirth|year|grade|section|reggroup|role|score|notes?|性[别別]|班[级級别別]|年[级級]|备注|成绩"
    )


@lru_cache(maxsize=1024)
def heading_of(cell: str) -> KnownHeading | None:
    """Give the heading that a cell is, if any.

    The cell is tried whole, then without its brackets, without a prefix such as `STUDENTS.`, and by its Chinese
    alone, as for `学号 Student No.`.
    """
    if len(cell) > _LONGEST:
        return None
    whole = unicodedata.normalize("NFKC", cell).casefold()
    bare = re.sub(r"\(.*\)|\[.*\]", "", whole)
    chinese = "" if re.search(r"\d", bare) else re.sub(f"[^{HAN}]", "", bare)
    forms = whole, bare, re.sub(r"^(?:u_)?students?\w*\.", "", bare), chinese
    return next(filter(None, map(_match, forms)), None)


def is_class_heading(cell: str) -> bool:
    """Whether a column with this heading says which class each pupil is in."""
    return bool(_CLASS.search(cell.strip()))


def _match(text: str) -> KnownHeading | None:
    letters = re.sub(r"[^\w#]|_", "", text)
    return next((each for each in KnownHeading if letters and re.fullmatch(each.value, letters)), None)
