"""The Play page's place in the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage, StageResult
from desktop.play.game import Game
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.free_play import FreePlay
from desktop.play.modes.lesson import Lesson
from desktop.play.modes.mode import Result
from desktop.play.widgets.page import PlayPage
from desktop.text.language import tr
from desktop.workspace import Errand, Tab, Workspace


def game_of(workspace: Workspace) -> Game:
    return workspace.keep("game", partial(_new_game, workspace))


def _new_game(workspace: Workspace) -> Game:
    def report_to_learn(result: Result) -> None:
        if isinstance(result, StageResult) and (result.stars or result.stage.key):
            workspace.hand_over("learn", result)

    game = Game(workspace, workspace.store, usual_mode=FreePlay(workspace.store))
    game.ended.connect(report_to_learn)
    return game


def _make(workspace: Workspace) -> QWidget:
    page = PlayPage(game_of(workspace))
    page.course_requested.connect(partial(workspace.hand_over, "learn", []))
    return page


def _take(workspace: Workspace, errand: Errand) -> None:
    game = game_of(workspace)
    if isinstance(errand, Stage):
        is_under_way = isinstance(game.mode, Lesson) and game.mode.stage == errand and game.mode.has_more
        if not is_under_way:  # one who only looked at the example again goes on where they were
            game.start(Lesson(workspace.store, errand))
    elif isinstance(errand, list) and errand:
        game.start(ChosenHands(workspace.store, errand))


TAB = Tab("play", lambda: tr("Play"), _make, _take)
