"""The whole screen for a class: a hand, huge, and the teacher's controls under it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from desktop.cards.caption import Caption
from desktop.cards.failed_tries import FailedTries
from desktop.cards.frames import Frame
from desktop.cards.replay import show_frame
from desktop.cards.table import CardTable
from desktop.hands.questions import KeepQuestion
from desktop.hands.slide import Slide, SlideShow
from desktop.play.game import Game
from desktop.projector.countdown import Countdown
from desktop.projector.presentation import Presentation
from desktop.projector.question_panel import QuestionPanel, key_for_a_question
from desktop.projector.teams import MOST_TEAMS, Scoreboard, Teams
from desktop.projector.ways_panel import WaysPanel
from desktop.sounds.tunes import Sound
from desktop.text.language import tr
from desktop.text.names import instruction, sentences, target_phrase
from desktop.ui import keys
from desktop.ui.fonts import font
from desktop.ui.parts import (
    STRETCH,
    Action,
    announce,
    button,
    column,
    combo,
    framed,
    label,
    line_edit,
    repeating,
    row,
    shortcut,
    styled,
)
from desktop.work.jobs import close_lanes
from solver.rules import CLASSIC, Rules, aimed_at

_SPARE_ENTER_MS = 1500
_AS_PRINTED = str.maketrans("*-", "×−")


class Projector(QFrame):
    def __init__(self, parent: QWidget, game: Game, board: Scoreboard, shows: Sequence[SlideShow] = ()) -> None:
        """Open full screen on the first of these slide shows. With none, begin at the game's hand and go on dealing."""
        super().__init__(parent, Qt.WindowType.Window)
        styled(self, "felt", tr("Projector view"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Were it modal to its parent alone, macOS would show it as a sheet.
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        slides, order = (shows[0].slides(), None) if shows else (_slides_of(game), game.store.order)
        self.presentation = Presentation(self, game.store, slides, order)
        self.papers = combo(
            tr("Their paper"), {str(at): f"{each.name}  (P)" for at, each in enumerate(shows)}, role="chip"
        )
        self.papers.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.papers.currentIndexChanged.connect(lambda at: self.presentation.change_slides(shows[at].slides()))
        self.instruction = label(role="on-felt", wrap=True, centred=True)
        self.table = CardTable(game.store.settings, playable=False)
        self.place, self.target = label(role="huge"), label(role="huge", centred=True)
        self.posed, self.caption = label(role="huge", wrap=True, centred=True), Caption("huge")
        self.judged = label(role="asked", centred=True)
        self.failed, self.question = FailedTries(), QuestionPanel()
        for line in (self.judged, self.caption):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # Enter both confirms a box and reveals the solution, so one too many must not give the hand away.
        self._since_an_answer = QTimer(self, singleShot=True, interval=_SPARE_ENTER_MS)
        self.countdown, self.teams = Countdown(), Teams(board)
        self.answer = line_edit(tr("A pupil's answer"), placeholder=tr("Type an answer, and press Enter"))
        self.answer.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.answer.hide()
        self.ways = WaysPanel()
        middle = row((self.table, 3), (self.posed, 3), (self.ways, 2))
        heading = column(self.target, self.instruction, spacing=0)
        top = row((self.place, 1), (heading, 3), (row(STRETCH, self.papers, self.countdown), 1))
        below = self.failed, self.judged, self.caption, self.question, self.answer, self.teams, self._controls()
        self.setLayout(column(top, (middle, 1), *below, margin=14))
        self.papers.setVisible(len(shows) > 1)
        shortcut(self.papers, "P", lambda: self.papers.setCurrentIndex((self.papers.currentIndex() + 1) % len(shows)))
        for team in range(MOST_TEAMS):
            shortcut(self, str(team + 1), partial(self.teams.award, team, 1))
            shortcut(self, f"Ctrl+{team + 1}", partial(self.teams.award, team, -1))
        shortcut(self, "Ctrl+0", self.teams.clear)
        shortcut(self, "Backspace", partial(self.presentation.step, -1))
        self.countdown.ran_out.connect(partial(game.sound, Sound.HURRY))
        self.ways.chosen.connect(self._play_way)
        self.table.picked.connect(self.presentation.pick)
        self.question.pressed.connect(self.presentation.press)
        self.presentation.changed.connect(self._refresh)
        self.presentation.turned.connect(self._start_slide)
        self.presentation.go_to(0)
        self.setGeometry(parent.screen().geometry())
        self.showFullScreen()
        self.setFocus()

    def _controls(self) -> QFrame:
        presentation = self.presentation
        enter = partial(self._press_the_focused_button_or, self._judge_or_reveal)
        controls: list[tuple[str, str, Action, Sequence[str]]] = [
            (tr("Back"), "←", lambda: presentation.go_to(presentation.at - 1), ("Left", "PgUp")),
            (tr("Hint"), "H", presentation.hint, ("H",)),
            (tr("A step"), "↓", presentation.step, ("Down", "S")),
            (tr("Reveal"), "Enter", enter, ("Return", "Enter", "R")),
            (tr("All ways"), "W", presentation.show_ways, ("W",)),
            (tr("An answer"), "A", self._ask_for_an_answer, ("A",)),
            (tr("Clock"), "C", self.countdown.lengthen, ("C",)),
            (tr("Teams"), "T", self.teams.add_team, ("T",)),
            (tr("Next"), "→", self._next, ("Right", "PgDown", "N")),
            (tr("Leave"), "Esc", self._escape, ("Esc", keys.PROJECTOR)),
        ]
        self.buttons: dict[str, QPushButton] = {}
        for text, key_cap, action, shortcuts in controls:
            made = self.buttons[text] = button(f"{text}\n{key_cap}", action, "control", name=text)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            if key_cap in ("C", "T"):
                repeating(made)
            for key in shortcuts:
                shortcut(self, key, action)
        shortcut(self, "Up", partial(presentation.step, -1))
        shortcut(self, "Space", partial(self._press_the_focused_button_or, self._next))
        return framed(row(*self.buttons.values(), spacing=5))

    def event(self, event: QEvent) -> bool:
        """Give an open question its keys, ahead of the shortcuts that they have at other times."""
        is_a_press = event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        action = self._action_in_a_question(event) if is_a_press and isinstance(event, QKeyEvent) else None
        if action is None:
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            action()
            if isinstance(event, QKeyEvent) and event.key() != Qt.Key.Key_Escape:
                self._since_an_answer.start()
        event.accept()
        return True

    def _action_in_a_question(self, event: QKeyEvent) -> Action | None:
        """Give what this key does to the open question, if there is one and the key is for it."""
        question, slide = self.presentation.question, self.presentation.slide
        if question is None or slide is None:
            return None
        if event.key() == Qt.Key.Key_Escape:
            return self.presentation.put_the_question_away
        letters = {card.name for card in slide.puzzle.hand} if isinstance(question, KeepQuestion) else set()
        key = key_for_a_question(event, letters)
        return partial(self.presentation.press, key) if key else None

    def _press_the_focused_button_or(self, otherwise: Action) -> None:
        focused = self.focusWidget()
        if isinstance(focused, QPushButton):
            focused.click()
        else:
            otherwise()

    def _next(self) -> None:
        self.presentation.go_to(self.presentation.at + 1)

    def _judge_or_reveal(self) -> None:
        if self.answer.isVisible():
            self._judge()
        elif not self._since_an_answer.isActive():
            self.presentation.reveal()

    def _judge(self) -> None:
        self._put_the_answer_away()
        if self.answer.text().strip():
            self.presentation.judge(self.answer.text())

    def _escape(self) -> None:
        if self.answer.isVisible():
            self._put_the_answer_away()
        else:
            self.close()

    def _ask_for_an_answer(self) -> None:
        if self.answer.isVisible():
            self._judge()
        elif self.presentation.slide:
            self.presentation.put_the_question_away()
            self.judged.hide()
            self.caption.hide()  # the field takes its place, so that the cards stay still
            self.answer.show()
            self.answer.selectAll()  # the last one is still there, to be put right
            self.answer.setFocus()

    def _put_the_answer_away(self) -> None:
        self.setFocus()
        self.answer.hide()
        self.caption.show()
        self.judged.setVisible(bool(self.judged.text()))

    def _play_way(self, at: int) -> None:
        self.setFocus()
        self.presentation.play(self.presentation.view.ways[at])

    def _start_slide(self) -> None:
        self.answer.clear()
        self._put_the_answer_away()
        self._refresh()
        if self.presentation.slide:
            self.table.turn_over()
            self.countdown.restart()
        else:
            self.countdown.stop()
            self.countdown.hide()

    def _refresh(self) -> None:
        presentation, slide, view = self.presentation, self.presentation.slide, self.presentation.view
        words = slide.posed if slide and not view.frame else ""
        if slide is None and presentation.has_an_end:
            words = tr("That was the last one.")
        self.posed.setText(words)
        self.posed.setVisible(bool(words))
        self.table.setVisible(not words)
        self._show_heading(slide)
        self.place.setText(self._place())
        question = presentation.question
        if slide:
            show_frame(self.table, slide.puzzle, view.frame or Frame(slide.puzzle.tiles), question)
        self.failed.show_tries(view.frame.failed if view.frame else ())
        self.question.show_question(question)
        is_picking = isinstance(question, KeepQuestion)
        self.table.setCursor(Qt.CursorShape.PointingHandCursor if is_picking else Qt.CursorShape.ArrowCursor)
        self.judged.setText(view.answer.translate(_AS_PRINTED))
        self.judged.setVisible(bool(view.answer))
        if question or (view.caption and self.answer.isVisible()):
            self._put_the_answer_away()
        if self.focusWidget() in self.ways.buttons[len(view.ways) :]:
            self.setFocus()  # else Qt would pass it to a team's button, and Enter would give a point
        self.ways.show_ways(view.ways)
        self.caption.setText({True: "✓ ", False: "✗ ", None: ""}[view.verdict] + view.caption)
        if view.verdict:
            self.table.cheer()
        if view.verdict or view.gives_it_away:
            self.countdown.stop()
        announce(self, view.caption or words)
        self._fit_fonts()

    def _show_heading(self, slide: Slide | None) -> None:
        """Show the target or, in its place, the sentence that says what to do."""
        rules = _unusual_rules(slide.puzzle.rules) if slide and not slide.posed else ""
        self.target.setText(target_phrase(slide.puzzle.rules) if slide and not (rules or slide.posed) else "")
        if slide and slide.posed and self.presentation.view.frame:  # the cards have taken the question's place
            self.instruction.setText(slide.posed)
        else:
            self.instruction.setText(sentences(rules, slide.instruction) if slide else "")
        for each in (self.target, self.instruction):
            each.setVisible(bool(each.text()))

    def _place(self) -> str:
        """Word which slide this is, and of how many. It is empty when hands are dealt without end."""
        presentation, slide = self.presentation, self.presentation.slide
        if slide is None or not presentation.has_an_end:
            return ""
        so_far = f"{presentation.at + 1} / {len(presentation.slides)}"
        question = tr("Question {number}").format(number=slide.number) if slide.number else ""
        paper = slide.paper if self.papers.isHidden() else ""  # else the drop-down list names it
        return "\n".join(filter(None, (question, " · ".join(filter(None, (paper, so_far))))))

    def _fit_fonts(self) -> None:
        unit = self.height() / 100
        self.caption.setFont(font(unit * 8, bold=True))
        for line in (self.caption, self.answer):
            line.setFixedHeight(round(unit * 14))
        self.target.setFont(font(unit * 8, bold=True))
        self.place.setFont(font(unit * 4, bold=True))
        self.posed.setFont(font(min(unit * 13, 1.3 * self.width() / max(20, len(self.posed.text()))), bold=True))

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.height() / 100, self.width() / 170)
        team_type = min(unit * 3.2, self.width() / 55)  # six teams with two-digit scores must fit a 4:3 screen
        self.setStyleSheet(
            "QFrame[role='felt'] { border-radius: 0; }"
            f"*[role='control'] {{ font-size: {unit * 2.5:.0f}px; }}"
            f"*[role='chip'] {{ font-size: {unit * 3.4:.0f}px; }}"
            f"QLabel[role='on-felt'] {{ font-size: {unit * 4.2:.0f}px; }}"
            f"QLineEdit {{ font-size: {unit * 7:.0f}px; font-weight: bold; }}"
            f"Teams QPushButton {{ font-size: {team_type:.0f}px; padding: 6px {unit * 0.8:.0f}px;"
            " border-radius: 8px; }"
            f"QWidget[role='failed'] {{ font-size: {unit * 3.6:.0f}px; }}"
            f"QLabel[role='asked'] {{ font-size: {unit * 6:.0f}px; }}"
            f"QPushButton[role='board-key'] {{ font-size: {unit * 5.5:.0f}px; min-width: {unit * 7.5:.0f}px;"
            f" min-height: {unit * 8:.0f}px; }}"
            f"QLabel[role='clock'] {{ font-size: {unit * 8:.0f}px; }}"
        )
        self._fit_fonts()

    def closeEvent(self, event: QCloseEvent) -> None:
        close_lanes(self)


def _slides_of(game: Game) -> list[Slide]:
    """Give the hand on the table and those that are to follow it, unless the mode hides them."""
    on_table = [game.round.puzzle] if game.round else []
    return [] if game.mode.hides_from_projector else [Slide(each) for each in (*on_table, *game.mode.upcoming)]


def _unusual_rules(rules: Rules) -> str:
    """State the rules if a class could not guess them from the cards."""
    sentence = instruction(rules)
    return "" if sentence == instruction(aimed_at(CLASSIC, rules.target)) else sentence
