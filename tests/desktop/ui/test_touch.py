import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea

from desktop.ui.dialogs import Dialog
from desktop.ui.parts import column, line_edit, menu_button, table

UP = QPoint(0, -120)


class Board:
    """A touch screen. Fingers are numbered, and each stays down until it is lifted."""

    def __init__(self):
        self.device = QTest.createTouchDevice()
        self._down = {}

    def press(self, widgets):
        for finger, widget in widgets.items():
            self._down[finger] = widget.window(), widget.mapTo(widget.window(), widget.rect().center())
        self._send("press", widgets)

    def move(self, finger, way):
        window, point = self._down[finger]
        self._down[finger] = window, point + way
        self._send("move", [finger])

    def lift(self, *fingers):
        self._send("release", fingers)
        for finger in fingers:
            del self._down[finger]

    def tap(self, widget):
        self.press({9: widget})
        self.lift(9)

    def draw(self, widget, way):
        self.press({9: widget})
        self.move(9, way / 2)
        self.move(9, way / 2)
        self.lift(9)

    def _send(self, change, fingers):
        window = self._down[next(iter(fingers))][0].windowHandle()
        touches = QTest.touchEvent(window, self.device, False)
        for finger, (top, point) in self._down.items():
            if top.windowHandle() is not window:
                continue
            if finger in fingers:
                getattr(touches, change)(finger, point, window)
            else:
                touches.stationary(finger)
        touches.commit()


@pytest.fixture
def board(qapp):
    return Board()


@pytest.fixture
def combining(start):
    app = start("1 2 3 4")
    app.click("Combine")
    return app


def show_in_a_dialog(app, *widgets):
    dialog = Dialog(app.window, "Lists")
    dialog.resize(400, 400)
    dialog.present(column(*widgets))
    app.wait_for(dialog.isActiveWindow)


def test_both_buzzers_can_be_down_at_once(start, store, board):
    store.players.add("Ben")
    app = start()
    app.start_game("Duel")
    buzzers = app.play.felt.duel.buzzers
    board.press(dict(enumerate(buzzers)))
    assert all(each.isDown() for each in buzzers)
    assert sum(each.buzzer.has_the_hand for each in buzzers) == 1
    board.lift(0, 1)
    assert not any(each.isDown() for each in buzzers)


def test_a_resting_finger_does_not_block_a_buzzer(start, store, board):
    store.players.add("Ben")
    app = start()
    app.start_game("Duel")
    right = app.play.felt.duel.buzzers[1]
    board.press({0: app.play.remark})
    board.tap(right)
    assert right.buzzer.has_the_hand
    board.lift(0)


def test_a_card_is_dragged_while_a_finger_rests_on_another(combining, board):
    cards = combining.play.table.buttons
    board.press({0: cards[3]})
    board.press({1: cards[0]})
    board.move(0, QPoint(1, 1))
    board.move(1, cards[1].pos() - cards[0].pos())
    board.lift(1)
    assert (combining.game.round.picked, combining.game.round.onto) == (0, 1)
    board.lift(0)


def test_a_double_tap_picks_a_card_once(combining, board):
    board.tap(combining.play.table.buttons[2])
    board.tap(combining.play.table.buttons[2])
    assert combining.game.round.picked == 2


def test_a_tap_that_the_system_repeats_as_a_click_counts_once(combining, board):
    card, window = combining.play.table.buttons[2], combining.window
    board.tap(card)
    point, left = QPointF(card.mapTo(window, card.rect().center())), Qt.MouseButton.LeftButton
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton)):
        click = QMouseEvent(
            kind, point, window.mapToGlobal(point), left, held, Qt.KeyboardModifier.NoModifier, board.device
        )
        QApplication.sendEvent(window.windowHandle(), click)
    assert combining.game.round.picked == 2


def test_a_finger_scrolls_the_course_and_only_a_tap_opens_a_stage(start, board):
    app = start()
    page = app.go("learn")
    stone, bar = page.focusWidget(), page.findChild(QScrollArea).verticalScrollBar()
    before = bar.value()
    board.draw(stone, QPoint(0, -40))
    assert bar.value() == before + 40
    assert stone.isVisible()
    board.tap(stone)
    app.settle()
    assert not stone.isVisible()


def test_a_swipe_turns_the_albums_page(start, board):
    app = start()
    app.choose_game("Album")
    album = app.play.screens.album
    first = album.page_number
    board.draw(album.page.buttons[0], QPoint(-100, 0))
    assert album.page_number == first + 1
    board.draw(album.page, QPoint(100, 0))
    assert album.page_number == first
    board.tap(album.page.buttons[0])
    assert not album.isVisible()


def test_a_list_in_a_dialog_follows_the_finger_row_by_row(start, board):
    rows, field = table("Rows", "Row"), line_edit("Name")
    rows.model().insertRows(0, 200)
    show_in_a_dialog(start(), rows, field)
    board.draw(rows.viewport(), UP)
    assert rows.verticalScrollBar().value() == pytest.approx(120 / rows.sizeHintForRow(0), abs=1)
    assert not rows.selectedItems()
    board.tap(rows.viewport())
    assert rows.selectedItems()
    board.tap(field)
    assert field.hasFocus()


@pytest.mark.parametrize("items", [3, 200])
def test_a_drop_down_list_is_scrolled_and_chosen_from(start, board, items):
    box = QComboBox()
    box.addItems([str(number) for number in range(items)])
    app = start()
    show_in_a_dialog(app, box)
    board.tap(box)
    app.wait_for(box.view().isVisible)
    QTest.qWait(QApplication.doubleClickInterval() + 50)  # until then, the list ignores a release
    if items > 3:
        board.draw(box.view().viewport(), UP)
        assert box.view().verticalScrollBar().value() > 0
    board.tap(box.view().viewport())
    assert not box.view().isVisible()
    assert box.currentIndex() > 0


def test_a_menu_is_used_and_put_away_while_a_finger_rests(start, board):
    chosen, field = [], line_edit("Name")
    more = menu_button("More", {"Only": lambda: chosen.append("Only")})
    app = start()
    show_in_a_dialog(app, field, more)
    board.press({0: field})
    board.tap(more)
    assert more.menu().isVisible()
    board.tap(field)
    assert not more.menu().isVisible()
    board.tap(more)
    board.tap(more.menu())
    assert chosen == ["Only"]
    board.lift(0)


def test_a_form_is_scrolled_from_a_field_without_changing_it(start, board):
    app = start()
    app.window.resize(app.window.minimumSize())
    page = app.go("worksheets")
    area = next(each for each in page.findChildren(QScrollArea) if each.isVisible())
    box = next(each for each in area.findChildren(QComboBox) if not each.visibleRegion().isEmpty())
    board.draw(box, UP)
    assert area.verticalScrollBar().value() > 0
    assert not box.view().isVisible()
