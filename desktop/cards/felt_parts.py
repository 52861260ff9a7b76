"""Layout helpers for the screens that show cards on the green felt."""

from collections.abc import Iterable

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget


def top_bar(left: QLayout, middle: QWidget, right: QLayout) -> QGridLayout:
    """Lay out three parts in a line. The sides share the spare width equally, which centres the middle."""
    bar = QGridLayout()
    bar.addLayout(left, 0, 0)
    bar.addWidget(middle, 0, 1)
    bar.addLayout(right, 0, 2)
    for side in (0, 2):
        bar.setColumnStretch(side, 1)
    return bar


def discard(widgets: Iterable[QWidget]) -> None:
    """Hide these widgets now, and delete them later: one may still be handling its own click."""
    for widget in widgets:
        widget.hide()
        widget.deleteLater()
