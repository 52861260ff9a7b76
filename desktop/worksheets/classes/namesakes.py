"""Telling apart, on paper, pupils who have the same name."""

from collections.abc import Iterable

from desktop.storage.classes import Pupil, SchoolClass
from desktop.text.language import tr


def class_line(pupil: Pupil, school_class: SchoolClass, everyone: Iterable[Pupil]) -> str:
    """Name a pupil's class and, if someone else has the same name, give the pupil's number too."""
    has_a_namesake = any(each != pupil and each.player.name == pupil.player.name for each in everyone)
    if not (has_a_namesake and pupil.number):
        return school_class.name
    return tr("{name} · No. {number}").format(name=school_class.name, number=pupil.number)
