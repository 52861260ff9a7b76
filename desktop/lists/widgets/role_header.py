"""The head of a class list's preview, with a drop-down list over each column for its role."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QWidget

from desktop.lists.pupils.columns import Role
from desktop.lists.widgets.preview import ListPreview
from desktop.text.language import tr
from desktop.ui.parts import choose, combo, discard, ignore_wheel, restyle

_HEIGHT, _MARGIN, _ARROW = 40, 3, 42  # pixels


def _role_names() -> dict[str, str]:
    return {
        Role.NAME.value: tr("Name"),
        Role.PART.value: tr("Part of a name"),
        Role.NUMBER.value: tr("Number"),
        Role.GROUP.value: tr("Group"),
        Role.IGNORE.value: tr("Ignore"),
    }


class RoleHeader(QHeaderView):
    """The preview's first column is for the ticks, so the list's columns are its sections from 1."""

    role_chosen = Signal(int, object)  # a column of the list, and its Role

    def __init__(self, preview: ListPreview) -> None:
        super().__init__(Qt.Orientation.Horizontal, preview)
        self._preview = preview
        self.boxes: list[QComboBox] = []
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.setResizeContentsPrecision(100)
        preview.setHeader(self)
        self.sectionResized.connect(self._place_boxes)
        self.geometriesChanged.connect(self._place_boxes)
        preview.horizontalScrollBar().valueChanged.connect(self._place_boxes)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), _HEIGHT)

    def show_roles(self, roles: Sequence[Role], titles: Sequence[str], is_asking: bool) -> None:
        """Show a box for each column, named by `titles` for screen readers. They stand out while `is_asking`."""
        discard(self.boxes[len(roles) :])
        del self.boxes[len(roles) :]
        while len(self.boxes) < len(roles):
            self._add_box()
        for column, (box, role, title) in enumerate(zip(self.boxes, roles, titles, strict=True)):
            choose(box, role.value)
            box.setAccessibleName(tr("What is in {column}").format(column=title))
            restyle(box, "state", "asking" if is_asking else "unused" if role is Role.IGNORE else "used")
            wanted = box.fontMetrics().horizontalAdvance(box.currentText()) + _ARROW + 2 * _MARGIN
            self.resizeSection(column + 1, max(self.sectionSize(column + 1), wanted))
        self._place_boxes()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scroll to a box that Tab has reached."""
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QComboBox) and watched in self.boxes:
            bar, place = self._preview.horizontalScrollBar(), watched.geometry()
            bar.setValue(bar.value() + min(place.left() - _MARGIN, max(0, place.right() + _MARGIN - self.width())))
        return False

    def _add_box(self) -> None:
        names = _role_names()
        box = combo("", names, role="column")
        box.setParent(self.viewport())
        ignore_wheel(box)
        box.view().setMinimumWidth(max(map(box.fontMetrics().horizontalAdvance, names.values())) + _ARROW)
        box.installEventFilter(self)
        box.activated.connect(partial(self._on_chosen, len(self.boxes)))
        QWidget.setTabOrder(self.boxes[-1] if self.boxes else self._preview, box)
        self.boxes.append(box)
        box.show()

    def _on_chosen(self, column: int, _: int) -> None:
        self.role_chosen.emit(column, Role(self.boxes[column].currentData()))

    def _place_boxes(self) -> None:
        for section, box in enumerate(self.boxes, 1):
            left, width = self.sectionViewportPosition(section), self.sectionSize(section)
            box.setGeometry(left + _MARGIN, _MARGIN, width - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN)
