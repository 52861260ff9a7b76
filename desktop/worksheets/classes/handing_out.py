"""Which pupils have a sheet: keeping it as given to them, and giving its questions to a late pupil or another class."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.storage.assignments import NO_SHARED_SET, Assignment
from desktop.storage.classes import Pupil, SchoolClass
from desktop.storage.store import Store
from desktop.worksheets.paper.phrases import listed_title
from desktop.worksheets.question import Question, Sets
from desktop.worksheets.worksheet import NameList, Recipient, Worksheet


def keep_sheet(store: Store, sheet: Worksheet) -> None:
    """Store a sheet under its code. A named one is recorded as given to its pupils, who are then due to be marked."""
    kept = store.sheets.find(sheet.code)
    if not (kept and kept.contents and kept.contents.sets > len(sheet.sets)):  # else a late pupil would lose her copy
        sets = [sheet.puzzles(number) for number in range(len(sheet.sets))]
        store.sheets.keep(sheet.code, listed_title(sheet), sheet.to_json(), sets)
    if name_list := sheet.name_list:
        copies = [(each.player_id, number) for number, each in enumerate(name_list.recipients)]
        assignment = Assignment(name_list.class_id, sheet.code, NO_SHARED_SET)
        store.assignments.hand_out(assignment, "", sheet.highest_score, copies)
    store.sheet_kept.emit(sheet.code)


def can_be_given(sheet: Worksheet) -> bool:
    """Whether each pupil would get one of its sets. That is not so of game cards, or of a set for each day."""
    are_for_pupils = sheet.name_list is not None or len(sheet.sets) == 1 or sheet.look.labels in ("number", "letter")
    return are_for_pupils and not sheet.look.cut_out


def pupils_without(store: Store, sheet: Worksheet) -> list[Pupil]:
    """List the pupils of a named sheet's class whose name is on none of its sets."""
    if sheet.name_list is None:
        return []
    named = {each.player_id for each in sheet.name_list.recipients}
    return [pupil for pupil in store.classes.pupils(sheet.name_list.class_id) if pupil.player.id not in named]


def give_to_pupil(store: Store, sheet: Worksheet, pupil: Pupil) -> Worksheet:
    """Add a set with this pupil's name to a kept, named sheet. Its code and its other sets stay as they are."""
    assert sheet.name_list, "only a named sheet has a class"
    recipients = sheet.name_list.recipients
    recipient = _recipient(sheet, pupil, recipients)
    longer = replace(
        sheet,
        sets=Sets((*sheet.sets, _versions(sheet)[recipient.version])),
        name_list=replace(sheet.name_list, recipients=(*recipients, recipient)),
        kept_code=sheet.code,
    )
    keep_sheet(store, longer)
    return longer


def give_to_class(store: Store, sheet: Worksheet, school_class: SchoolClass) -> Worksheet:
    """Make and keep a sheet of the same questions with this class's names. It has a code of its own."""
    recipients: list[Recipient] = []
    for pupil in store.classes.pupils(school_class.id):
        recipients.append(_recipient(sheet, pupil, recipients))
    versions = _versions(sheet)
    name_list = NameList(tuple(recipients), school_class.id, school_class.name)
    named = replace(sheet, sets=Sets(versions[each.version] for each in recipients), name_list=name_list, kept_code="")
    keep_sheet(store, named)
    return named


def with_the_same_questions(store: Store, sheet: Worksheet) -> list[Worksheet]:
    """List the kept sheets that have these questions for these points, whoever is named on them. This one is first."""

    def questions_of(each: Worksheet) -> object:
        return set(each.different_sets), [heading.points for heading in each.headings]

    codes = (code for code in store.sheets.with_the_hands_of(sheet.code) if code != sheet.code)
    others = filter(None, (store.sheets.load(code, Worksheet.from_json) for code in codes))
    return [sheet, *(each for each in others if questions_of(each) == questions_of(sheet))]


def classes_without(store: Store, sheet: Worksheet) -> list[SchoolClass]:
    """List the classes that have pupils, and have not been given these questions."""
    given = (store.assignments.of_sheet(each.code) for each in with_the_same_questions(store, sheet))
    have_it = {assignment.class_id for assignments in given for assignment in assignments}
    return [each for each in store.classes.all() if each.id not in have_it and store.classes.pupils(each.id)]


def _versions(sheet: Worksheet) -> dict[int, tuple[Question, ...]]:
    """Give each of the sheet's different sets, by its version."""
    if sheet.name_list is None:
        return dict(enumerate(sheet.sets))
    return {each.version: questions for each, questions in zip(sheet.name_list.recipients, sheet.sets, strict=True)}


def _recipient(sheet: Worksheet, pupil: Pupil, so_far: Sequence[Recipient]) -> Recipient:
    """Choose a pupil's version: that of her group, if the sheet goes by groups, or else the one that fewest have."""
    named = Recipient(pupil.player.name, pupil.number, pupil.player.id)
    by_group = {each.group: each.version for each in sheet.name_list.recipients} if sheet.name_list else {}
    if any(by_group):
        group = pupil.group if pupil.group in by_group else ""
        return named._replace(version=by_group.get(group, min(by_group.values())), group=group)
    taken = [each.version for each in so_far]
    return named._replace(version=min(_versions(sheet), key=taken.count))
