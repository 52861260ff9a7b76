"""How a stage went."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from desktop.course.contents import next_stage, stage_after
from desktop.course.stage import Stage, StageResult
from desktop.storage.settings import Settings
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.ui.parts import STRETCH, button, column, label, row, styled, takes_enter
from desktop.ui.stars import StarRow


class ResultView(QFrame):
    stop_chosen = Signal(object)
    play_requested = Signal(Stage)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        styled(self, "felt")
        self._settings = settings
        self._following: Stage | None = None
        self.title = label(role="on-felt", centred=True)
        self.stars = StarRow()
        self.praise = label(role="target", centred=True, wrap=True)
        self.detail = label(role="on-felt", centred=True, wrap=True)
        self.onward = button("", lambda: self.stop_chosen.emit(self._following), "big")
        self.again = button(tr("Again"), lambda: self.play_requested.emit(self._stage), "chip")
        self.back = button(tr("The path"), partial(self.stop_chosen.emit, None), "chip", keys="Esc")
        choices = row(STRETCH, self.onward, STRETCH), row(STRETCH, self.again, self.back, STRETCH)
        words = self.praise, self.detail
        self.setLayout(
            column(STRETCH, self.title, (self.stars, 4), *words, STRETCH, *choices, STRETCH, spacing=12, margin=16)
        )
        takes_enter(self)

    def show_result(self, result: StageResult, earned: Mapping[str, int]) -> None:
        stage = self._stage = result.stage
        self._following = following = (stage_after(stage) or next_stage(earned)) if stage.key else None
        self.title.setText(stage.title())
        self.stars.show_stars(result.stars, self._settings.animate)
        is_the_end = bool(stage.key) and next_stage(earned) is None and following is None
        self.praise.setText(tr("You have walked the whole path!") if is_the_end else _praise(result.stars))
        self.detail.setText(sentences(_tally(result), _next_star(result.stars)))
        self.onward.setText(tr("Next: {stage}").format(stage=following.title()) + " ▶" if following else "")
        self.onward.setVisible(following is not None)
        (self.onward if following else self.back).setFocus()


def _praise(stars: int) -> str:
    return {1: tr("You kept going to the end!"), 2: tr("Well done!"), 3: tr("You have got it!")}[stars]


def _tally(result: StageResult) -> str:
    if not result.first_time:
        return ""
    words = tr("On your own, you got {right} of {hands} right first time.")
    return words.format(right=result.first_time, hands=result.stage.hands - result.stage.guided)


def _next_star(stars: int) -> str:
    return {
        1: tr("Solve half of them without hints for another star."),
        2: tr("Get nearly all right first time for the third star."),
    }.get(stars, "")
