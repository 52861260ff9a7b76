"""Header rows, which say in what columns a run is to be found."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from desktop.lists.hands.model import USUAL_CARDS
from desktop.lists.hands.phrases import Gap, Sense, phrases_of
from desktop.lists.hands.runs import CardsNeeded, Run, find_run, refused
from desktop.lists.rows import cells_of, separator_of

_WHICH = "(?:[1-9]|1[0-9]|20|[a-h]|one|two|three|four|five|six|[一二三四五六七八九十])"
_NTH = r"(?:first|second|third|fourth|fifth|sixth|\d+(?:st|nd|rd|th))(?:card|number)?"  # 1st card
_CARD = f"(?:cards?|numbers?|nums?|values?|digits?|[cnxv]|[数數]字?|(?:手|纸|扑克)?牌[面组]?|卡片|点数){_WHICH}?"
_HAND = "(?:the|four|4|playing)(?:cards|numbers)|hands|puzzles|questions|problems|[四4][张个](?:牌|数字?)"
_NUMBER = "(?:q|row|s|sr)?(?:no|nr|#|id)|(?:question|problem|puzzle|hand|item|serial)(?:no|nr|#|id|number)"  # Item #
_RESULT = "note|comment|remark|score|point|mark|answer|solution|result|total|level|difficulty|rating|hint"
_OCCASION = "target|goal|date|time|name|student|pupil|class|group|grade|week|page|rank|count|star"
_CHINESE = "备注|说明|得分|分数|分值|成绩|日期|时间|用时|答案|解法|解数|结果|难度|等级|姓名|学号|班级|组别|小组|目标"


class HeaderWord(Enum):
    """What a column holds, by its name in lower case and without spaces. The first that fits counts."""

    NUMBERING = f"{_NUMBER}|№|n°|index|idx|row|line|sn|seq|序号?|编号|题号|行号|序號|編號|題號"
    EITHER = "number|num|n|q|question|problem|puzzle|exercise|item|hand|题目?|題目|习题|试题"  # a hand or its number
    CARDS = f"{_CARD}|{_NTH}|{_HAND}|第{_WHICH}[张个]?(?:牌|数字?)?|[a-h]"
    TARGET = "(?:the)?(?:target|goal|(?:to)?make)s?(?:number|value|card)?|目[标標](?:[数數]字?|值)?"
    NOTE = f".*(?:{_RESULT}|{_OCCASION})s?|.*(?:{_CHINESE}).*"
    BLANK = ""
    UNKNOWN = "(?s:.*)"


class Header(NamedTuple):
    """A header row: its separator, what each column holds, and which columns hold cards."""

    separator: str
    roles: list[HeaderWord]
    card_columns: list[int]

    def find_run(self, row: str) -> Run | None:
        """Find the run of cards in a row under this header. Give None if the row is no hand."""
        cells, first = cells_of(row, self.separator), self.card_columns[0]
        if len(cells) <= 1 or _senses(cells[0] or cells[1]) == [Sense.REMARK]:
            return find_run(row)
        cells += [""] * (first + 2 - len(cells))
        number = cells[self.roles.index(HeaderWord.NUMBERING)] if HeaderWord.NUMBERING in self.roles[:first] else ""
        spills = len(self.card_columns) == 1 and len(cells[first]) < 4 and _is_card(cells[first]) and cells[first + 1]
        if spills and not number and (HeaderWord.UNKNOWN in self.roles[:first] or len(cells) == USUAL_CARDS):
            return find_run(row)  # the header was only a title, such as "Class, cards"
        run = self._spilled_run(cells[first:]) if spills else self._aligned_run(cells)
        if run is None and _is_whole(number) and cells[first]:
            return refused(cells[first])
        if run is None:  # a hand in the wrong column must not pass for a footer
            has_cards = _senses(row).count(Sense.CARD) > 2 or (all(cells[:3]) and any(map(_is_card, cells[first:])))
            return refused() if has_cards else None
        if _is_whole(number) and run.label is None:
            run.cards, run.gaps, run.starts_with_number = [number, *run.cards], [Gap.COLUMN, *run.gaps], True
        elif number or self.roles.count(HeaderWord.CARDS) > 1:
            run.starts_with_number, run.label = False, "".join(filter(str.isdecimal, number)) or run.label
        if HeaderWord.TARGET in self.roles:
            at = self.roles.index(HeaderWord.TARGET)
            if spills and at > first:  # the cards have pushed it along
                at += max(USUAL_CARDS - 1, len(cells) - len(self.roles))
            run.target = "".join(cells[at : at + 1]).lstrip("= ") or run.target
        return run

    def _spilled_run(self, cells: list[str]) -> Run | None:
        """Find a run whose cards stand one to a cell, although the header gives them a single column."""
        run = find_run(self.separator.join(cells))
        later_roles = self.roles[self.card_columns[0] + 1 :]
        room = len(cells) - later_roles.count(HeaderWord.NOTE) - later_roles.count(HeaderWord.TARGET)
        if run is None or len(run.cards) == USUAL_CARDS or len(run.cards) <= room:
            return run
        return find_run(self.separator.join(cells[:room])) if room == USUAL_CARDS else refused()

    def _aligned_run(self, cells: list[str]) -> Run | None:
        """Find a run whose cards stand in the columns that the header gives them."""
        end = self.card_columns[-1] + 1 if self.card_columns[-1] + 1 < len(self.roles) else len(cells)
        chosen = [cell for at, cell in enumerate(cells[:end]) if at in self.card_columns or at >= len(self.roles)]
        run = find_run(("\t" if len(self.card_columns) > 1 else self.separator).join(chosen).rstrip())
        if run and len(run.cards) > 1 and len(self.card_columns) > 1 and _is_card(chosen[1]):  # a card to a cell
            named = [cell for role, cell in zip(self.roles, cells, strict=False) if role is HeaderWord.CARDS and cell]
            if lost := [cell for cell in named if Sense.CARD not in _senses(cell)]:
                return refused(lost[0])
            if not chosen[0] or (not chosen[-1] and any(cells[end:])):
                run.doubts.setdefault(CardsNeeded.LONGEST, "")
        return run


def read_header(row: str) -> Header | None:
    """Read a row as a header. Give None if it is not one."""
    separator = separator_of(row)
    names = re.findall(r"\S+(?: \d+\b)?", row) if separator == " " else cells_of(row, separator)  # Card 1, Score
    roles = [HeaderWord.CARDS if name.isdecimal() else _role(name) for name in names]
    is_comment = names[:1] == ["#"] and len(names) == 2
    is_short_title = is_comment or roles == [HeaderWord.EITHER, HeaderWord.CARDS]  # Number cards
    is_sentence = separator == " " and (HeaderWord.UNKNOWN in roles or is_short_title)
    if len(roles) < 2 or is_sentence or set(roles) <= {HeaderWord.UNKNOWN, HeaderWord.BLANK}:
        return None
    has_numbers = any(map(_is_whole, names)) or len((find_run(row) or refused()).cards) > 2
    if has_numbers and not (roles[:1] == [HeaderWord.NUMBERING] and names[1:5] == ["1", "2", "3", "4"]):
        return None  # it is a hand
    is_each_a_card = roles.count(HeaderWord.EITHER) > 2  # Number, Number, Number, Number
    columns: list[int] = []
    for at, role in enumerate(roles):
        if role is HeaderWord.EITHER:
            cards_follow = HeaderWord.CARDS in roles[at + 1 :] or HeaderWord.EITHER in roles[at + 1 :]
            roles[at] = HeaderWord.NUMBERING if cards_follow and not is_each_a_card else HeaderWord.CARDS
        is_under_a_merged_name = role is HeaderWord.BLANK and at - 1 in columns
        if roles[at] is HeaderWord.CARDS or is_under_a_merged_name:
            columns.append(at)
    may_hold_cards = roles[0] is HeaderWord.NUMBERING or roles.count(HeaderWord.UNKNOWN) >= USUAL_CARDS
    if not columns and may_hold_cards:  # not "Name,,,,"
        columns = [at for at, role in enumerate(roles) if role in (HeaderWord.UNKNOWN, HeaderWord.BLANK)]
    return Header(separator, roles, columns) if columns else None


@lru_cache(maxsize=1024)
def _role(name: str) -> HeaderWord:
    bare_name = "".join(sign for sign in name.lower().partition("(")[0] if sign not in " \t._:/*-")
    return next(role for role in HeaderWord if re.fullmatch(role.value, bare_name))


def _senses(text: str) -> list[Sense]:
    return [Sense.CARD] if text.isdecimal() else [phrase.sense for phrase in phrases_of(text)]


def _is_card(cell: str) -> bool:
    return _senses(cell) == [Sense.CARD]


def _is_whole(cell: str) -> bool:
    """Whether a cell is a whole number, such as 7 or 7.0."""
    return cell.removesuffix(".0").isdecimal()
