"""The whole course at a glance: the trail, the stars earned, and the way on."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop.course.contents import next_stage, stages
from desktop.course.stage import Stage
from desktop.learn.trail import Trail
from desktop.storage.stars import MOST_STARS
from desktop.text.language import tr
from desktop.ui.parts import STRETCH, button, column, label, let_enter_press_buttons, row


class PathView(QWidget):
    stage_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._upcoming: Stage | None = None
        self.total = label(role="figure")
        self.onward = button("", lambda: self.stage_chosen.emit(self._upcoming), "big")
        self.trail = Trail()
        for each in self.trail.buttons.values():
            each.clicked.connect(partial(self._choose, each.stage))
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(self.trail)
        self.trail.stage_focused.connect(self._bring_into_view)
        top = row(self.total, label(tr("Start anywhere you like."), "muted"), STRETCH, self.onward, spacing=16)
        top.setContentsMargins(6, 0, 12, 0)
        self.setLayout(column(top, (self._scroll, 1)))
        let_enter_press_buttons(self)

    def show_stars(self, stars: Mapping[str, int], age: int) -> None:
        self._upcoming = upcoming = next_stage(stars, age)
        earned = sum(stars.get(key, 0) for key in stages())
        self.total.setText(f"★ {earned} / {MOST_STARS * len(stages())}")
        self.onward.setVisible(upcoming is not None)
        self.trail.show_stars(stars, upcoming)
        if upcoming:
            words = tr("Next: {stage}") if stars else tr("Start: {stage}")
            self.onward.setText(words.format(stage=upcoming.title()) + " ▶")
        stone = self.trail.buttons[(upcoming or next(iter(stages().values()))).key]
        stone.setFocus()
        QTimer.singleShot(0, self, partial(self._bring_into_view, stone))  # once the trail has its height

    def _choose(self, stage: Stage) -> None:
        self.stage_chosen.emit(stage)

    def _bring_into_view(self, stone: QWidget) -> None:
        self._scroll.ensureWidgetVisible(stone, 0, stone.height() * 2 // 3)
