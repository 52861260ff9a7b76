"""A list that stays smooth with a hundred thousand solutions."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from desktop.text.language import tr
from desktop.ui.maths import MathsDelegate
from desktop.ui.parts import styled
from solver.expression import Expression

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class SolutionModel(QAbstractListModel):
    """The solutions as rows. Each is written out only when it is on screen."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.solutions: list[Expression] = []

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.solutions)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return str(self.solutions[index.row()]) if role == Qt.ItemDataRole.DisplayRole else None

    def replace(self, solutions: list[Expression]) -> None:
        self.beginResetModel()
        self.solutions = solutions
        self.endResetModel()

    def extend(self, solutions: list[Expression]) -> None:
        self.beginInsertRows(_ROOT, len(self.solutions), len(self.solutions) + len(solutions) - 1)
        self.solutions += solutions
        self.endInsertRows()


class SolutionList(QTableView):
    """A list of solutions. It is a table, because a list view visits every row whenever one is added."""

    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        styled(self, "solutions", tr("Solutions"))
        self.listed = SolutionModel(self)
        self.setModel(self.listed)
        self.setItemDelegate(MathsDelegate(self, smallest=0.8))  # the steps beside it show the whole
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(36)

    @property
    def chosen(self) -> Expression | None:
        index = self.currentIndex()
        return self.listed.solutions[index.row()] if index.isValid() else None
