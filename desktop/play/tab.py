"""The table's two places in the window: the Play page, and the lessons that stand under Learn."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.course.stage import Stage
from desktop.play.game import Game
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.free_play import FreePlay
from desktop.play.modes.lesson import Lesson, NoLesson
from desktop.play.modes.mode import Mode
from desktop.play.widgets.page import PlayPage
from desktop.storage.settings import AUTOMATIC
from desktop.text.language import tr
from desktop.workspace import Handover, Tab, Workspace
from solver.rules import Rules


def game_of(workspace: Workspace) -> Game:
    return workspace.keep("game", lambda: _new_game(workspace, FreePlay(workspace.store)))


def _lesson_game_of(workspace: Workspace) -> Game:
    return workspace.keep("lesson game", lambda: _new_game(workspace, NoLesson(workspace.store)))


def _new_game(workspace: Workspace, usual_mode: Mode) -> Game:
    game = Game(workspace, usual_mode)
    game.sounded.connect(workspace.sounded)
    workspace.closing.connect(game.leave)
    return game


def _make_play_page(workspace: Workspace) -> QWidget:
    page = PlayPage(game_of(workspace), workspace.voice)
    page.next_thing.stage_chosen.connect(partial(workspace.hand_over, "learn"))
    return page


def _make_lesson_page(workspace: Workspace) -> QWidget:
    page = PlayPage(_lesson_game_of(workspace), workspace.voice)
    page.idled.connect(partial(workspace.hand_over, "learn", []))
    return page


def _play_hands(workspace: Workspace, hands: Handover) -> None:
    """Play the hands that another page hands over or, if it hands over rules, deal from them on Automatic."""
    if isinstance(hands, Rules):
        workspace.store.preferences.rules, workspace.store.preferences.level = hands, AUTOMATIC
        game_of(workspace).start()
    elif isinstance(hands, list) and hands:
        game_of(workspace).start(ChosenHands(workspace.store, hands))


def _play_stage(workspace: Workspace, stage: Handover) -> None:
    """Start a lesson, or go on with one that this player left half-way."""
    assert isinstance(stage, Stage), "only a stage has a lesson"
    begun: dict[tuple[int, Stage], Lesson] = workspace.keep("lessons", dict)
    key = workspace.store.player.id, stage
    if key not in begun or not begun[key].has_more:
        begun[key] = Lesson(workspace.store, stage, partial(workspace.hand_over, "learn"))
    _lesson_game_of(workspace).start(begun[key])


TAB = Tab("play", lambda: tr("Play"), _make_play_page, _play_hands)
LESSON_TAB = Tab("lesson", lambda: tr("Learn"), _make_lesson_page, _play_stage, shares_button_of="learn")
