"""The Play page: the felt, and the controls under it."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop.play import moves
from desktop.play.answering import ANSWERINGS
from desktop.play.game import Game
from desktop.play.modes.mode import Offer
from desktop.play.next_click import next_click
from desktop.play.widgets.answer.answer_bar import AnswerField, Keypad
from desktop.play.widgets.narrator import Narrator
from desktop.play.widgets.remark_reader import RemarkReader
from desktop.play.widgets.table.felt import Felt
from desktop.play.widgets.table.next_button import NextButton
from desktop.play.widgets.table.pointer import Pointer
from desktop.speech.voice import Voice
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone
from desktop.ui import keys
from desktop.ui.parts import STRETCH, Choices, ProgressBar, button, column, framed, key_name, restyle, row, shortcut
from desktop.ui.remark_box import RemarkBox
from desktop.ui.screen import is_roomy

if TYPE_CHECKING:
    from desktop.play.widgets.screens.stack import Screens

_ANSWERINGS = list(ANSWERINGS.values())


class PlayPage(QWidget):
    idled = Signal()  # it is on show, and has nothing to show

    def __init__(self, game: Game, voice: Voice) -> None:
        super().__init__(accessibleName=tr("Play"))
        self.game = game
        self._has_dealt = game.round is not None
        self._was_waiting = False
        self._was_locked = self._was_paused = False
        self._is_on_show = False
        self._is_covered = False  # by a dialog or the projector
        self.felt = Felt(game)
        self.table = self.felt.table
        self.field = AnswerField(game, self.table)
        self.keypad = Keypad(game, self.field)
        self.remark = RemarkBox()
        self._narrator = Narrator(self, game, self.table, self.field)
        self.next_thing = NextButton(game, voice)
        self.loudspeaker = RemarkReader(game, voice)
        self.remark.line.insertWidget(0, self.loudspeaker)
        controls = row(STRETCH, (self._controls(), 1000), STRETCH, spacing=0)
        self._playing = framed(column((self.felt, 1), controls, spacing=10))
        self._screens: Screens | None = None
        self._layout = column(self._playing, margin=12)
        self.setLayout(self._layout)
        self.pointer = Pointer(self, game.store.settings, stays_above=self.remark)
        self.felt.close_replay.clicked.connect(self.field.take_focus)
        game.changed.connect(self.refresh)
        game.dealt.connect(self._on_dealt)
        game.ticked.connect(self._tick)
        game.store.settings.changed.connect(self.refresh)
        game.store.preferences.changed.connect(self.refresh)
        self.refresh()

    def _controls(self) -> QFrame:
        game = self.game
        self.answerings = Choices(tr("Way of answering"), [answering.title() for answering in _ANSWERINGS])
        self.answerings.chosen.connect(self._use_answering)
        self.check = button("", lambda: game.new_hand() if self._offers_next else game.check(), "big")
        self.check.setMinimumWidth(150)
        self.impossible = button(tr("No solution"), game.claim_impossible)
        self.hint = button(tr("Hint"), partial(moves.hint, game), keys=keys.HINT)
        self.new_hand = button("", game.new_hand)
        self.new_hand.setToolTip(key_name(keys.NEW_HAND))
        self.progress, self.cancel = ProgressBar(), button(tr("Cancel"), self._cancel)
        self.progress.setFixedWidth(140)
        for each in (self.next_thing, self.progress, self.cancel):
            self.remark.line.addWidget(each)
        for lane in (game.supply.lane, game.coach.lane):
            lane.progressed.connect(self.progress.show_share)
        for each in (self.hint, self.new_hand, self.impossible):
            each.setMinimumHeight(44)
        self.remark.setMinimumHeight(52)
        answer = row(self.answerings, (self.field, 1), self.impossible, self.check)
        buttons = row((self.keypad, 10), STRETCH, self.hint, self.new_hand, spacing=6)
        controls = framed(column(answer, buttons, self.remark))
        controls.setMaximumWidth(1300)
        self.cancel.hide()
        shortcut(controls, keys.NEW_HAND, game.new_hand)  # also while Next has taken that button's place
        shortcut(self, keys.SWITCH_ANSWERING, lambda: self._use_answering(self.answerings.current + 1))
        return controls

    @property
    def screens(self) -> "Screens":
        """The endings, calendar and album. They are loaded when first wanted, so that the first hand need not wait."""
        from desktop.play.widgets.screens.stack import Screens

        if self._screens is None:
            self._screens = Screens(self.game)
            self._layout.addWidget(self._screens)
        return self._screens

    def refresh(self) -> None:
        screen = self.game.screen
        self._playing.setVisible(screen is None)
        if screen or self._screens:
            self.screens.show_screen(screen)
        self._show_offers()
        self._show_turn()
        self.felt.refresh()
        self.field.refresh()
        self.keypad.refresh()
        self._order_tabs()
        remark = self._remark()
        self.remark.say(remark.words(), remark.tone)
        self._narrator.follow(self.remark.text, remark.tone)
        self.loudspeaker.follow(self.remark.text, self._instruction())
        is_free = remark.tone is Tone.PLAIN and self.game.offers(Offer.LEVEL)
        self.next_thing.setVisible(is_free and self.next_thing.thing is not None)
        self.pointer.point_at(self._next_click())
        self._tell_if_idle()

    def _tell_if_idle(self) -> None:
        """Emit `idled` if the page is on show with no round, screen or remark, and nothing is being dealt."""

        def tell() -> None:
            game = self.game
            if self._is_on_show and not (game.round or game.screen or game.supply.lane.busy or game.coach.remark):
                self.idled.emit()

        QTimer.singleShot(0, self, tell)  # not while the page is being shown

    def _show_offers(self) -> None:
        """Show, enable and label the buttons that the mode and the round allow."""
        game = self.game
        self.answerings.show_choice(_ANSWERINGS.index(game.answering))
        self.answerings.setVisible(game.has_a_choice_of_answering)
        is_solved = game.round is not None and game.round.solved
        self.hint.setVisible(game.offers(Offer.HINTS) and (game.invites_more_ways or not is_solved))
        self.impossible.setVisible(game.offers(Offer.NO_SOLUTION))
        self.impossible.setEnabled(game.round is not None and not is_solved)
        is_handed_in = game.round is not None and game.round.demands.is_handed_in
        self.check.setText(tr("Next") if self._offers_next else tr("Hand in") if is_handed_in else tr("Check"))
        can_be_checked = is_handed_in or (game.answering.is_written and not game.coach.question)
        self.check.setVisible(self._offers_next or can_be_checked)
        is_done = game.round is not None and not game.round.is_open
        self.new_hand.setText(("" if is_done else self._skip_label()) or tr("New hand"))
        is_the_last = is_done and not game.mode.has_more and game.offers(Offer.FINISH)
        self.new_hand.setVisible(not (self._offers_next or is_the_last))

    def _skip_label(self) -> str:
        points = self.game.round.points if self.game.round else 0
        taking = tr("Take {points} points").format(points=points) if points else ""
        return self.game.mode.display().skip_label or taking

    @property
    def _offers_next(self) -> bool:
        """Whether the big button deals the next hand. Combine has nothing to check, so it stays for a second way."""
        game = self.game
        return game.wants_next or bool(game.round and not game.round.is_open and not game.answering.is_written)

    def _show_turn(self) -> None:
        """Disable the controls while no answer may be given, and move the focus when that changes."""
        game, is_locked = self.game, self._is_locked
        if is_locked and not self._was_locked and self.isVisible():
            self.setFocus()  # else Qt would pass it to whichever button comes next
        for each in (self.table, self.field, self.keypad):
            each.setEnabled(not is_locked)
        self.table.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, is_locked)  # see Felt.mousePressEvent
        self.check.setEnabled(not game.time.is_paused and (game.wants_next or not is_locked))
        self.new_hand.setEnabled(not (game.time.is_paused or game.time.count))
        if (is_locked, game.time.is_paused) != (self._was_locked, self._was_paused):
            self._was_locked, self._was_paused = is_locked, game.time.is_paused
            self._take_focus()

    @property
    def _is_locked(self) -> bool:
        game = self.game
        return game.time.is_paused or game.time.count > 0 or bool(game.round and game.round.is_locked)

    def _take_focus(self) -> None:
        if not self.isVisible():  # Qt would take the focus from the page on show
            return
        if self.game.screen:
            self.screens.take_focus()
        elif self.game.time.is_paused:
            self.felt.pause.setFocus()
        elif self._is_locked:
            self.setFocus()
        else:
            self.field.take_focus()

    def _next_click(self) -> QWidget | None:
        """Find the widget that the pointer should point at, for a hint or a guided round."""
        game = self.game
        if game.round and game.round.demands.shows_pointer and game.wants_next:
            return self.check
        click = next_click(game)
        if click is None:
            return None
        return self.keypad.keys[click] if isinstance(click, str) else self.table.buttons[click]

    def _order_tabs(self) -> None:
        """Set the tab order afresh. Cards and keys come and go, and Qt would put each new one last."""
        above = *self.felt.tab_stops, *self.answerings.buttons
        answer = *self.field.typing_spots, self.impossible, self.check, *self.keypad.keys.values()
        below = self.hint, self.new_hand, self.loudspeaker, self.next_thing, self.cancel
        for first, second in pairwise((*above, *answer, *below)):
            self.setTabOrder(first, second)

    def _remark(self) -> Remark:
        game, said = self.game, self.game.coach.remark
        if game.time.is_paused:
            return Remark(lambda: tr("Paused. The cards are hidden until you resume."))
        if game.time.count:
            return Remark(lambda: tr("Get ready…"))
        if said and said.tone is not Tone.PLAIN:
            return said
        if game.round is None:
            return said or Remark(lambda: tr("Dealing…"))
        return game.answering.warning(game.round) or said or Remark(self._instruction)

    def _instruction(self) -> str:
        game = self.game
        return game.mode.display().instruction or game.answering.instruction(game.rules)

    def _offer_the_next_thing(self) -> None:
        if self.game.offers(Offer.LEVEL):
            self.next_thing.choose_again()
        self.refresh()

    def _tick(self) -> None:
        """Update the clocks, and show the progress bar for work that outlasts a tick, so that it does not flicker."""
        game = self.game
        waiting = game.coach.lane.busy or (game.round is None and game.supply.lane.busy)
        for each in (self.progress, self.cancel):
            each.setVisible(waiting and self._was_waiting)
        self._was_waiting = waiting
        self.felt.show_status()

    def _cancel(self) -> None:
        worker = self.game.coach if self.game.round else self.game.supply
        worker.lane.cancel()

    def _on_dealt(self) -> None:
        if self.game.round:
            if self._has_dealt and not self.game.time.count:  # the first hand is simply there when the window opens
                self.table.turn_over()
            self._has_dealt = True
            self._offer_the_next_thing()
        self._take_focus()

    def _use_answering(self, index: int) -> None:
        if self.game.has_a_choice_of_answering:
            self.game.answer_by(_ANSWERINGS[index % len(_ANSWERINGS)])
        self._take_focus()

    def event(self, event: QEvent) -> bool:
        """Tell the game whenever the cards go out of sight, or come back."""
        kind = event.type()
        if kind in (QEvent.Type.Show, QEvent.Type.WindowActivate):
            self._narrator.start_afresh()
        if kind in (QEvent.Type.Show, QEvent.Type.Hide):
            self._is_on_show = kind == QEvent.Type.Show
        elif kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._is_covered = kind == QEvent.Type.WindowBlocked
        else:
            return super().event(event)
        self.game.attend(self._is_on_show and not self._is_covered)
        if kind == QEvent.Type.Show:
            self._offer_the_next_thing()
            self._take_focus()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Deal the next hand on Enter. The page itself has the focus while no one may answer."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if is_enter and self.focusWidget() is self and self.game.wants_next:
            self.game.enter()

    def resizeEvent(self, event: QResizeEvent) -> None:
        restyle(self, "roomy", is_roomy(self))
        self.field.set_scale(min(40, max(26, self.height() // 24)))
