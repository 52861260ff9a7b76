"""The editor of a sheet's sections, each with its heading, kind, level, count and points."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame, QWidget

from desktop.text.language import tr
from desktop.ui.parts import button, choose, column, combo, ignore_wheel, offer, row, spin, styled
from desktop.worksheets.choices import kind_choices, level_choices, levels_key, levels_of
from desktop.worksheets.paper.phrases import usual_heading
from desktop.worksheets.request import MAX_HANDS, MAX_POINTS, MAX_SECTIONS, Content, Section
from desktop.worksheets.widgets.words_field import WordsField
from solver.levels import LEVELS
from solver.rules import Rules

_USUAL_COUNT = 6
_NUMBER_WIDTH = 116


class SectionFields(QFrame):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.heading = WordsField(tr("Heading"))
        self.remove = button("✕", role="small", name=tr("Remove this section"))
        self.remove.setFixedWidth(32)
        self.kind, self.level = combo(tr("Question type"), kind_choices()), combo(tr("Level"), {})
        self.count, self.points = spin(tr("Hands"), 1, MAX_HANDS), spin(tr("Points"), 0, MAX_POINTS)
        for box in (self.count, self.points):
            box.setPrefix(tr("{name}: ").format(name=box.accessibleName()))
            box.setFixedWidth(_NUMBER_WIDTH)
            box.valueChanged.connect(self.edited)
        for chooser in (self.kind, self.level):
            chooser.currentIndexChanged.connect(self.edited)
        self.heading.changed.connect(self.edited)
        ignore_wheel(self.kind, self.level, self.count, self.points)
        lines = (
            row(self.heading, self.remove),
            row((self.kind, 1), self.count, spacing=4),
            row((self.level, 1), self.points, spacing=4),
        )
        self.setLayout(column(*lines, spacing=4, margin=7))

    @property
    def section(self) -> Section:
        levels = levels_of(self.level.currentData() or "")
        return Section(self.count.value(), levels, self.kind.currentData(), self.points.value(), self.heading.words)

    def show_section(self, section: Section, rules: Rules, usual: str) -> None:
        """Fill in the fields. `usual` is the heading that the section has if none is typed."""
        with QSignalBlocker(self):
            offer(self.level, level_choices(rules, section.levels))
            self.heading.setPlaceholderText(usual)
            if section != self.section:  # else what is half typed would be written over
                self.heading.show_words(section.heading)
                choose(self.kind, section.kind)
                choose(self.level, levels_key(section.levels))
                self.count.setValue(section.count)
                self.points.setValue(section.points)


class SectionsEditor(QWidget):
    edited = Signal(object)  # the sections
    added = Signal(QWidget)

    def __init__(self) -> None:
        super().__init__()
        self._content = Content()
        self.fields = [SectionFields() for _ in range(MAX_SECTIONS)]
        for at, each in enumerate(self.fields):
            each.edited.connect(partial(self._on_section_edited, at))
            each.remove.clicked.connect(partial(self._remove, at))
        self.add = button("", self._add)
        self.setLayout(column(*self.fields, self.add, spacing=5))

    def show_content(self, content: Content) -> None:
        self._content, sections = content, content.sections
        kinds = [section.kind for section in sections]
        for at, each in enumerate(self.fields):
            each.setVisible(at < len(sections))
            each.level.setVisible(content.own_hands is None)
            if at < len(sections):
                each.show_section(sections[at], content.rules, usual_heading(kinds, at))
        self.add.setText(tr("Add a section") if sections else tr("Divide into sections"))
        self.add.setEnabled(len(sections) < MAX_SECTIONS)

    def _on_section_edited(self, at: int) -> None:
        sections = self._content.sections
        self.edited.emit((*sections[:at], self.fields[at].section, *sections[at + 1 :]))

    def _remove(self, at: int, checked: bool = False) -> None:
        sections = self._content.sections
        self.edited.emit(sections[:at] + sections[at + 1 :])
        self.add.setFocus()

    def _add(self) -> None:
        """Add a section like the last. A sheet without sections is first turned into some."""
        sections = self._content.sections or _as_sections(self._content)
        self.edited.emit((*sections, replace(sections[-1], count=_USUAL_COUNT, heading="")))
        self.fields[len(sections)].heading.setFocus()
        self.added.emit(self.fields[len(sections)])


def _as_sections(content: Content) -> tuple[Section, ...]:
    """Turn a sheet without sections into one section, or into one for each level of an exact mix."""
    by_level = tuple(
        Section(count, (level,), content.kind) for level, count in zip(LEVELS, content.mix, strict=False) if count
    )
    return by_level or (Section(max(1, min(content.count, content.size)), content.levels, content.kind),)
