"""A class list that is being made. It outlasts a change of language."""

from dataclasses import dataclass, field

from desktop.lists.pupils.columns import Columns
from desktop.lists.source import ListSource
from desktop.storage.classes import SchoolClass


@dataclass
class ListDraft:
    adding_to: SchoolClass | None = None  # None for a new class
    name: str = ""
    source: ListSource = field(default_factory=ListSource)
    headings: list[str] = field(default_factory=list)  # of the table for which the next two were chosen
    columns: Columns | None = None  # None until the teacher changes a role
    unwanted: dict[int, set[str]] = field(default_factory=dict)  # the values that are left out, by column

    def clear(self) -> None:
        self.name = ""
        self.start_on(ListSource())

    def start_on(self, source: ListSource) -> None:
        """Take another list, and forget what was chosen for the last."""
        self.source, self.columns, self.unwanted = source, None, {}

    def fit_to(self, headings: list[str]) -> None:
        """Forget the roles and values that were chosen, if the table now has other columns."""
        if headings != self.headings:
            self.headings, self.columns, self.unwanted = headings, None, {}
