"""What a sheet says, besides its questions."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import count, islice
from string import ascii_uppercase

from PySide6.QtCore import QDate, QLocale

from desktop.text.language import ENGLISH, catalogue, speaking, tr
from desktop.text.names import listed, sentences, target_phrase
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.request import SCHOOL_DAYS, KindName
from desktop.worksheets.worksheet import NameList, Worksheet

_AMERICAN_DATE = "ddd, MMM d"


def sheet_title(sheet: Worksheet) -> str:
    with speaking(sheet.look.language):
        of_stage = sheet.introduction.title if sheet.introduction else ""
        usual = in_local_words(sheet, of_stage) or target_phrase(sheet.rules, sheet.has_own_targets)
    return " ".join(sheet.look.title.split()) or usual


def set_code(code: str, number: int, sets: int) -> str:
    """Give the code of one set: the sheet's code, with the set's number if there are several."""
    return f"{code}-{number + 1}" if code and sets > 1 else code


def set_label(sheet: Worksheet, number: int) -> str:
    """Give the label beside a set's title, such as "Paper A" or a date. A lone set has none unless it is dated."""
    if sheet.name_list:
        return _version_label(sheet.name_list, number)
    labels = "number" if sheet.by_day else sheet.look.labels
    if labels in ("date", "school-date") and sheet.look.first_day:
        return day_label(sheet, number, len(sheet.sets))
    if len(sheet.sets) == 1:
        return ""
    if labels in ("weekday", "day"):
        return day_label(sheet, number, len(sheet.sets))
    if labels == "letter" and len(sheet.sets) <= len(ascii_uppercase):
        return tr("Paper {letter}").format(letter=ascii_uppercase[number])
    return tr("Set {number}").format(number=number + 1)


def day_label(sheet: Worksheet, day: int, days: int) -> str:
    """Name one of so many days, counted from 0: by its date, its weekday or its number."""
    labels = sheet.look.labels
    locale = QLocale("en_US" if _is_american(sheet) else catalogue(sheet.look.language).locale)
    if labels in ("date", "school-date") and sheet.look.first_day:
        dated = next(islice(_days_from(date.fromordinal(sheet.look.first_day), labels == "date"), day, None))
        form = _AMERICAN_DATE if _is_american(sheet) else tr("ddd d MMM")
        return locale.toString(QDate(dated.year, dated.month, dated.day), form)
    if labels != "weekday":
        return tr("Day {number}").format(number=day + 1)
    week, weekday = divmod(day, SCHOOL_DAYS)
    name = locale.dayName(weekday + 1)
    return tr("Week {week}, {day}").format(week=week + 1, day=name) if days > SCHOOL_DAYS else name


def set_name(sheet: Worksheet, number: int) -> str:
    """Name a set, for a list of a sheet's sets. That of a pupil who has been deleted has only its number."""
    if sheet.name_list is None:
        return set_label(sheet, number)
    return sheet.name_list.recipients[number].label or tr("Set {number}").format(number=number + 1)


def listed_title(sheet: Worksheet) -> str:
    """Give the sheet's name in the list of printed sheets: its title, with its class or its range of labels."""
    with speaking(sheet.look.language):
        ends = dict.fromkeys(set_label(sheet, number) for number in (0, len(sheet.sets) - 1))
        if sheet.by_day:
            ends = dict.fromkeys(section_title(sheet, section) for section in (0, len(sheet.sets.sections) - 1))
    labels = "" if sheet.look.labels == "number" else " – ".join(ends)
    return " · ".join(filter(None, (sheet_title(sheet), sheet.name_list.class_name if sheet.name_list else labels)))


def key_label(sheet: Worksheet, number: int) -> str:
    """Name whom a set's key is for: the sets with the same questions, or their pupils, groups or class."""
    alike = [at for at, first in enumerate(sheet.sets.first_equals) if first == sheet.sets.first_equals[number]]
    if sheet.name_list is None or len(alike) == 1:
        return listed([set_name(sheet, at) for at in alike])
    recipients = [sheet.name_list.recipients[at] for at in alike]
    if any(each.group for each in sheet.name_list.recipients):
        return listed(list(dict.fromkeys(each.group or tr("Everyone else") for each in recipients)))
    if len(alike) == len(sheet.sets):
        return sheet.name_list.class_name
    return listed(list(dict.fromkeys(set_label(sheet, at) or set_name(sheet, at) for at in alike)))


def _version_label(name_list: NameList, number: int) -> str:
    """Give "Paper A" or the like where pupils get a few papers by turns. A group's level is never shown."""
    has_groups = any(each.group for each in name_list.recipients)
    is_in_turns = name_list.versions > 1 and name_list.are_sets_shared and not has_groups
    version = name_list.recipients[number].version
    has_a_letter = is_in_turns and version < len(ascii_uppercase)
    return tr("Paper {letter}").format(letter=ascii_uppercase[version]) if has_a_letter else ""


def terms(sheet: Worksheet) -> str:
    """Word the time limit and the total points, where the sheet has them."""
    parts = []
    if sheet.look.minutes:
        parts.append(tr("Time: {minutes} min").format(minutes=sheet.look.minutes))
    if sheet.total_points:
        parts.append(tr("Total points: {points}").format(points=sheet.total_points))
    return "  ·  ".join(parts)


def instruction(sheet: Worksheet) -> str:
    """Give the instruction at the top of the page: the teacher's own, or else the usual one for its questions."""
    kinds = _kinds_by_section(sheet)
    of_stage = sheet.introduction.instruction if sheet.introduction else ""
    if "solve" in kinds:
        asks_for_ways = any(each.ways > 1 for questions in sheet.sets.distinct_questions for each in questions)
        task = of_stage or (tr("Find as many different ways as each question says.") if asks_for_ways else "")
        usual = sentences(KINDS["solve"].instruction(sheet.rules, sheet.has_own_targets), task)
    else:
        usual = "" if sheet.headings else KINDS[kinds[0]].instruction(sheet.rules, sheet.has_own_targets)
    warning = tr("If a hand cannot be done, write “No solution”.") if sheet.sets.have_impossible else ""
    return sentences(" ".join(sheet.look.instruction.split()) or in_local_words(sheet, usual), warning)


def key_note(sheet: Worksheet) -> str:
    """Say, at the top of the key, which other answers are right for the sheet's kinds of question."""
    kind, *others = set(_kinds_by_section(sheet))
    if others:
        return tr(
            "Another answer is right only if it does what its question as"
            "ks, and keeps the steps, numbers and signs that are given."
        )
    return in_local_words(sheet, KINDS[kind].key_note())


def section_title(sheet: Worksheet, section: int) -> str:
    """Word a section's heading, with its numeral and its points. A day has only its name."""
    if sheet.by_day:
        return day_label(sheet, section, len(sheet.sets.sections))
    places = sheet.sets.sections[section]
    first = sheet.sets[0][places.start]
    text, points = sheet.headings[first.section]
    name = " ".join(text.split()) or in_local_words(sheet, usual_heading(_kinds_by_section(sheet), section))
    title = tr("{numeral}.  {title}").format(numeral=section_numeral(section), title=name)
    if not points:
        return title
    words = tr("{title}  ({points} points each, {total} in all)", points)
    return words.format(title=title, points=points, total=points * len(places))


def section_numeral(section: int) -> str:
    return tr("I II III IV V VI").split()[section]


def usual_heading(kinds: Sequence[KindName], section: int) -> str:
    """Give a section's default heading: its kind's name or, among several to solve, one such as "Warm up"."""
    if kinds[section] != "solve" or kinds.count("solve") == 1:
        return KINDS[kinds[section]].title()
    return {0: tr("Warm up"), len(kinds) - 1: tr("Challenge")}.get(section, tr("Think it through"))


def section_instruction(sheet: Worksheet, section: int) -> str:
    """Give the instruction in a section's heading. Hands to solve have theirs at the top of the page."""
    kind = KINDS[_kinds_by_section(sheet)[section]]
    return "" if kind.shows_the_hand else in_local_words(sheet, kind.instruction(sheet.rules, sheet.has_own_targets))


def in_local_words(sheet: Worksheet, ours: str) -> str:
    """Say "parentheses" for "brackets" on an American sheet. Not for text that a teacher has typed."""
    return ours.replace("brackets", "parentheses").replace("Brackets", "Parentheses") if _is_american(sheet) else ours


def blank_names() -> dict[str, str]:
    """Name the lines that a pupil fills in at the top of a sheet."""
    return {"name": tr("Name"), "class": tr("Class"), "date": tr("Date"), "score": tr("Score")}


def _is_american(sheet: Worksheet) -> bool:
    return sheet.look.language == ENGLISH and sheet.look.paper == "letter"


def _kinds_by_section(sheet: Worksheet) -> list[KindName]:
    return [sheet.sets[0][places.start].kind for places in sheet.sets.sections]


def _days_from(first: date, with_weekends: bool) -> Iterator[date]:
    days = (first + timedelta(days=later) for later in count())
    return (day for day in days if with_weekends or day.weekday() < SCHOOL_DAYS)
