"""Header rows, and the rows beneath them read column by column."""

import csv
import re
from dataclasses import dataclass
from enum import Enum, auto

from desktop.hand_lists.model import USUAL_CARDS
from desktop.hand_lists.rows import Row, find_row, is_remark, not_a_card, unclear
from desktop.hand_lists.tokens import Gap


class Role(Enum):
    NUMBERING = auto()
    CARDS = auto()
    EITHER = auto()  # "Question" may stand over a hand or over its number
    NOTE = auto()
    UNKNOWN = auto()
    BLANK = auto()


_ORDINAL = "(?:[1-9]|1[0-9]|20|[a-h]|one|two|three|four|five|six|[一二三四五六七八九十])"
_NAMES = {
    Role.NUMBERING: r"(?:q|question|problem|puzzle|hand|item|row|s|sr|serial)?(?:no|nr|#|id)|№|n°|index|idx|row|line"
    r"|(?:question|problem|puzzle|hand|item|serial)number|sn|seq|序号?|编号|题号|行号|序號|編號|題號",
    Role.EITHER: r"number|num|n|q|question|problem|puzzle|exercise|item|hand|题目?|題目|习题|试题",
    Role.CARDS: rf"(?:cards?|numbers?|nums?|values?|digits?|[cnxv]){_ORDINAL}?"
    rf"|(?:[数數]字?|(?:手|纸|扑克)?牌[面组]?|卡片|点数){_ORDINAL}?"
    rf"|(?:first|second|third|fourth|fifth|sixth|\d+(?:st|nd|rd|th))(?:card|number)?|第{_ORDINAL}[张个]?(?:牌|数字?)?"
    r"|(?:the|four|4)(?:cards|numbers)|hands|puzzles|questions|problems|[四4][张个](?:牌|数字?)|[a-h]",
    Role.NOTE: r".*(?:note|comment|remark|score|point|mark|date|time|answer|solution|result|target|goal|total|level"
    r"|difficulty|name|student|pupil|class|group|grade|week|page|rank|rating|hint|count|star)s?"
    r"|.*(?:备注|说明|得分|分数|分值|成绩|日期|时间|用时|答案|解法|解数|结果|目标|难度|等级|姓名|学号|班级|组别|小组).*",
}
_PATTERNS = {role: re.compile(names) for role, names in _NAMES.items()}
_ORNAMENT = re.compile(r"\(.*?\)|[\s._:/*-]")
_SPACED_NAME = re.compile(r"\S+(?: \d+\b)?")
_LONE_CARD = re.compile(r"-?\d{1,3}(?:[./]\d+)?|[AJQK]", re.IGNORECASE)
_WHOLE = re.compile(r"\d+(?:\.0+)?")
_MAX_HEADER = 2000


@dataclass(frozen=True)
class Header:
    """What each column holds."""

    separator: str
    roles: tuple[Role, ...]
    hand: tuple[int, ...]  # the columns of the cards

    def find_row(self, text: str) -> Row | None:
        """The hand in a line under this header, or None if there is none."""
        cells = _cells(text, self.separator)
        if len(cells) == 1 or is_remark(text):
            return find_row(text)
        start = self.hand[0]
        cells += [""] * (start + 1 - len(cells))
        if len(self.hand) == 1 and self._spills(cells):
            if Role.UNKNOWN in self.roles[:start] or (
                len(cells) == USUAL_CARDS and self.roles[0] is not Role.NUMBERING
            ):
                return find_row(text)  # the header was only a title, such as "Class, cards"
            row = self._spilled_row(cells[start:], text)
        else:
            row = self._aligned_row(cells)
        number = cells[self.roles.index(Role.NUMBERING)] if Role.NUMBERING in self.roles[:start] else None
        if row is None:
            if number and _WHOLE.fullmatch(number) and cells[start]:
                return Row([], [], refusal=not_a_card(cells[start]))
            # A hand in the wrong column must not pass for a footer.
            misplaced = find_row(text)
            return Row([], [], refusal=unclear(text)) if misplaced and len(misplaced.cards) > 2 else None
        if row.label is None and number is not None:
            if _WHOLE.fullmatch(number):
                row.cards.insert(0, number)
                row.gaps.insert(0, Gap.COLUMN)
                row.first_is_number = True
            else:
                row.label = ""
        elif len(self.hand) > 1 and self.roles[start] is Role.CARDS:
            row.first_is_number = False
        return row

    def _spills(self, cells: list[str]) -> bool:
        """Whether the cards stand one to a cell, although the header gives them a single column."""
        start = self.hand[0]
        return len(cells) > start + 1 and bool(_LONE_CARD.fullmatch(cells[start].rstrip(",;、")) and cells[start + 1])

    def _spilled_row(self, cells: list[str], text: str) -> Row | None:
        row = find_row(self.separator.join(cells))
        notes = self.roles[self.hand[0] + 1 :].count(Role.NOTE)
        if row and notes and len(row.cards) != USUAL_CARDS:
            if len(cells) - notes == USUAL_CARDS:
                return find_row(self.separator.join(cells[:USUAL_CARDS]))
            if len(row.cards) > len(cells) - notes:  # the last card may as well be a score
                row.refusal = unclear(text)
        return row

    def _aligned_row(self, cells: list[str]) -> Row | None:
        chosen = [cells[at] for at in self.hand if at < len(cells)]
        if self.hand[-1] == len(self.roles) - 1:
            chosen += cells[len(self.roles) :]
        text = ("\t" if len(self.hand) > 1 else self.separator).join(chosen).rstrip()
        row = find_row(text)
        if row is None and any(_LONE_CARD.fullmatch(cell) for cell in chosen[:USUAL_CARDS]) and all(chosen[:3]):
            return Row([], [], refusal=unclear(text))
        if row and row.stray and self.roles.count(Role.CARDS) > 1 and row.stray.text in chosen[: len(self.hand)]:
            row.refusal = not_a_card(row.stray.text)
        return row


def read_header(text: str) -> Header | None:
    """The columns that this line names, or None if it is not a header."""
    if len(text) > _MAX_HEADER:
        return None
    separator = next((mark for mark in "\t|;,、" if mark in text), " ")
    names = _SPACED_NAME.findall(text) if separator == " " else _cells(text, separator)
    roles = [_role(name) for name in names]
    if roles[:1] == [Role.NUMBERING] and names[1:5] == ["1", "2", "3", "4"]:
        roles = [Role.CARDS if name.isdigit() else role for name, role in zip(names, roles, strict=True)]
    elif any(map(_WHOLE.fullmatch, names)) or all(_LONE_CARD.fullmatch(name) for name in names if name):
        return None
    if len(roles) < 2 or (separator == " " and Role.UNKNOWN in roles):
        return None
    if set(roles) <= {Role.UNKNOWN, Role.BLANK} or (separator == " " and roles == [Role.EITHER, Role.CARDS]):
        return None  # a title, such as "Number cards"
    _settle_either(roles)
    hand = _hand_columns(roles)
    return Header(separator, tuple(roles), hand) if hand else None


def _cells(text: str, separator: str) -> list[str]:
    if separator == " ":
        return text.split()
    quoted = '"' in text and len(text) < csv.field_size_limit()
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True)) if quoted else text.split(separator)
    return [cell.strip() for cell in cells]


def _role(name: str) -> Role:
    if not name:
        return Role.BLANK
    name = _ORNAMENT.sub("", name.lower())
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(name)), Role.UNKNOWN)


def _settle_either(roles: list[Role]) -> None:
    """A "Question" column numbers the hands when they have a later column; otherwise it holds them."""
    several = roles.count(Role.EITHER) > 2  # Number, Number, Number, Number
    for at, role in enumerate(roles):
        if role is Role.EITHER:
            later = not several and (Role.CARDS in roles[at + 1 :] or Role.EITHER in roles[at + 1 :])
            roles[at] = Role.NUMBERING if later else Role.CARDS


def _hand_columns(roles: list[Role]) -> tuple[int, ...]:
    """The columns named as cards, with the blank ones that a merged name spans; or else those not named otherwise."""
    hand: list[int] = []
    for at, role in enumerate(roles):
        if role is Role.CARDS or (role is Role.BLANK and hand[-1:] == [at - 1]):
            hand.append(at)
    if hand:
        return tuple(hand)
    unnamed = tuple(at for at, role in enumerate(roles) if role in (Role.UNKNOWN, Role.BLANK))
    # "Name,,,," and "Homework, name, date" are titles.
    names_a_table = roles[0] is Role.NUMBERING or roles.count(Role.UNKNOWN) >= USUAL_CARDS
    return unnamed if names_a_table else ()
