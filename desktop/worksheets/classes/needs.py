"""What a named sheet must know of each pupil."""

from typing import NamedTuple

from desktop.storage.classes import Pupil, SchoolClass
from desktop.storage.store import Store
from desktop.worksheets.classes.results import results_of
from desktop.worksheets.composing.named import Needs, handing_of
from desktop.worksheets.request import Content
from desktop.worksheets.worksheet import Recipient


class Pupils(NamedTuple):
    school_class: SchoolClass
    needs: list[Needs]


def pupils_for(store: Store, content: Content) -> Pupils | None:
    """Load the request's class, and what decides each pupil's questions. None for a sheet without names."""
    school_class = store.classes.find(content.class_id) if content.class_id else None
    if school_class is None:
        return None
    handing = handing_of(content)
    levels = store.classes.group_levels(school_class.id) if handing == "groups" else {}
    results = results_of(store, school_class) if handing == "mistakes" else None

    def needs_of(pupil: Pupil) -> Needs:
        group = pupil.group if pupil.group in levels else ""
        recipient = Recipient(pupil.player.name, pupil.number, pupil.player.id, group=group)
        if results is None:
            return Needs(recipient, levels.get(group, ()))
        latest_first = [entry.puzzle for entry in reversed(store.books.entries(pupil.player))]
        return Needs(recipient, mistakes=latest_first, weakest=results.weakest_idea(pupil))

    return Pupils(school_class, list(map(needs_of, store.classes.pupils(school_class.id))))
