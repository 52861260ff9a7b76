"""What a named sheet must know of each pupil."""

from collections.abc import Callable
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.classes import Pupil, SchoolClass
from desktop.storage.store import Store
from desktop.worksheets.classes.results import results_of
from desktop.worksheets.composing.named import Needs, handing_of
from desktop.worksheets.request import Content, Handing
from desktop.worksheets.worksheet import Recipient, Worksheet


class Pupils(NamedTuple):
    school_class: SchoolClass
    needs: list[Needs]


class FollowUp(NamedTuple):
    """Who is to have a follow-up, and to what."""

    class_id: int
    pupil_ids: tuple[int, ...]
    sheet: Worksheet  # its rules and its kind of question are kept
    is_of_that_sheet_alone: bool


def pupils_for(store: Store, content: Content) -> Pupils | None:
    """Load the request's class, and what decides each pupil's questions. None for a sheet without names."""
    school_class = store.classes.find(content.class_id) if content.class_id else None
    if school_class is None:
        return None
    handing = handing_of(content)
    levels = store.classes.group_levels(school_class.id) if handing == "groups" else {}
    pupils = [
        each
        for each in store.classes.pupils(school_class.id)
        if each.player.id in (content.pupil_ids or [each.player.id])
    ]
    misses = _misses(store, school_class, content.follows) if handing == "mistakes" else lambda pupil: []

    def needs_of(pupil: Pupil) -> Needs:
        group = pupil.group if pupil.group in levels else ""
        recipient = Recipient(pupil.player.name, pupil.number, pupil.player.id, group=group)
        return Needs(recipient, levels.get(group, ()), misses(pupil))

    return Pupils(school_class, list(map(needs_of, pupils)))


def usual_handing(store: Store, class_id: int) -> Handing:
    """Give what pupils get unless the teacher chooses: their groups' levels if any is set, or else one sheet."""
    levels = store.classes.group_levels(class_id)
    return "groups" if any(pupil.group in levels for pupil in store.classes.pupils(class_id)) else "same"


def _misses(store: Store, school_class: SchoolClass, code: str) -> Callable[[Pupil], list[Puzzle]]:
    """Make a function that lists a pupil's misses on the sheet with this code or, with none, her latest ones."""
    sheet = store.sheets.load(code, Worksheet.from_json) if code else None
    if sheet is None:
        return lambda pupil: [entry.puzzle for entry in reversed(store.books.entries(pupil.player))]
    results = results_of(store, school_class)
    return lambda pupil: [
        sheet.puzzle_of(sheet.sets[number][place])
        for (its_code, number), place in results.missed_by(pupil)
        if its_code == code
    ]
