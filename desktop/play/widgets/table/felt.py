"""The green part of the Play page: the cards, what stands above and beside them, and what a hint shows on them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QStackedWidget, QWidget

from desktop.cards.button import Piece, face_down_piece, target_piece, tile_piece
from desktop.cards.failed_tries import FailedTries
from desktop.cards.replay import Replay
from desktop.cards.table import CardTable
from desktop.cards.trays import Trays, trays_for
from desktop.hands.outcome import Outcome
from desktop.play.answering import TileState
from desktop.play.game import Game
from desktop.play.modes.mode import Offer
from desktop.play.notes import Notes
from desktop.play.widgets.setup.menu import GamesButton
from desktop.play.widgets.table.banner import Banner
from desktop.play.widgets.table.duel_panel import DuelPanel
from desktop.play.widgets.table.level_list import LevelList
from desktop.play.widgets.table.progress_dots import ProgressDots
from desktop.play.widgets.table.sign_chooser import SignChooser
from desktop.rules_choice.button import RulesButton
from desktop.storage.settings import AUTOMATIC
from desktop.text.language import tr
from desktop.text.names import clock, target_phrase
from desktop.ui import keys
from desktop.ui.confetti import Confetti
from desktop.ui.dialogs import end_game
from desktop.ui.maths import NoteList
from desktop.ui.parts import STRETCH, button, column, framed, label, restyle, row, styled, tab_stops, three_across
from solver.expression import Expression
from solver.rules import Rules

_SCRAPS = 22


class Felt(QFrame):
    """The green area of the Play page: the cards, the bar above them, the notes beside them and the dots below."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        styled(self, "felt")
        self._game = game
        self._preferences = game.store.preferences
        self.table = CardTable(game.store.settings)
        self.replay = Replay(game.store.settings)
        self.close_replay = button(tr("My turn"), partial(game.coach.play_out, None), "chip", keys="Esc")
        self.replay.controls.addWidget(self.close_replay)
        self._replayed: Expression | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self.table)
        self._stack.addWidget(self.replay)
        self.notes_title, self.notes = label(role="heading", wrap=True), NoteList(tr("Steps and solutions"))
        self.notes.chosen.connect(game.coach.play_out)
        self.notes_panel = framed(column(self.notes_title, (self.notes, 1), spacing=2, margin=10), "panel")
        self.notes_panel.setMinimumWidth(230)
        self.notes_panel.setMaximumWidth(420)
        self.failed_tries = FailedTries()
        middle = row((column((self._stack, 1), self.failed_tries, spacing=0), 3), (self.notes_panel, 1))
        self.setLayout(column(self._build_top(), (middle, 1), self._build_foot(), spacing=2, margin=10))
        middle.addWidget(self.duel.figure)
        self.signs = SignChooser(game, self.table)
        self.news = Banner(self, "news", height=0.02, left_of=self.clock)
        self.count = Banner(self.table, "count", height=0.5)
        self.confetti = Confetti(self)
        game.announced.connect(self.news.say)
        game.merged.connect(self.table.bounce)
        game.won.connect(self._celebrate)
        game.dealt.connect(self.news.hide)
        game.dealt.connect(self.confetti.stop)

    def _build_top(self) -> QGridLayout:
        game = self._game
        self.rules = RulesButton(game.store.named_rules, game.rules, role="chip")
        self.rules.is_brief = True
        self.rules.chosen.connect(self._use_rules)
        self.title = label(role="on-felt")
        self.title.setContentsMargins(10, 0, 0, 0)
        self.level = LevelList()
        self.level.activated.connect(self._use_level)
        self.games = GamesButton(game)
        self.clock = label(role="clock")
        self.pause = button("", lambda: game.pause(not game.time.is_paused), "chip")
        self.finish = button(tr("Finish"), self._finish, "chip")
        self.target, self.status = label(role="target"), label(role="on-felt")
        right = row(STRETCH, self.status, self.clock, self.level, self.games, self.pause, self.finish, spacing=6)
        top = three_across(row(self.rules, self.title, STRETCH), self.target, right)
        top.setHorizontalSpacing(16)
        return top

    def _build_foot(self) -> QGridLayout:
        """Build the row under the cards. Asking for the solutions is a miss, so that button is far from any other."""
        game = self._game
        self.solutions = button(tr("Show solutions"), game.show_solutions, "chip", keys=keys.SOLUTIONS)
        self.dots, self.duel = ProgressDots(), DuelPanel(game)
        foot = QGridLayout()
        foot.addLayout(row(self.solutions, STRETCH), 0, 0)
        foot.addWidget(self.dots, 0, 1)
        foot.addWidget(self.duel, 0, 0, 1, 3)
        for side, stretch in enumerate((4, 3, 4)):
            foot.setColumnStretch(side, stretch)
        return foot

    @property
    def tab_stops(self) -> list[QWidget]:
        replaying = [self.replay.back, self.replay.on, self.close_replay] if self._replayed else []
        above = self.games, self.pause, self.finish
        below = self.notes, self.solutions, *tab_stops(self.duel)
        return [*above, *self.table.buttons, *self.signs.buttons, *replaying, *below]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Buzz on a click on the cards, which reaches the felt while they are disabled. The card is then picked."""
        spot = self.table.mapFrom(self, event.position().toPoint())
        if self.table.rect().contains(spot) and self.duel.buzz_against_an_opponent():
            for card in self.table.buttons:
                if card.isVisible() and card.geometry().contains(spot):
                    card.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter check or go on, also when the focus has come to rest in the notes."""
        if self.notes.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._game.enter()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        self._show_choices()
        self.table.show_pieces(self._pieces(), self._target_piece(), self._trays())
        self._show_replay()
        self._show_notes()
        self.failed_tries.show_tries(() if self._replayed else self._game.coach.failed_tries)
        self.signs.refresh()
        self.show_status()

    def show_status(self) -> None:
        game = self._game
        display = game.mode.display()
        wants_clock = game.store.settings.show_clock and display.shows_hand_clock and game.round is not None
        self.status.setText(f"{display.status}   {clock(game.time.hand.seconds) if wants_clock else ''}".strip())
        self.count.say(str(game.time.count) if game.time.count and game.round and not game.time.is_paused else "")
        left = display.time_left
        self.clock.setVisible(left is not None)
        if left:
            self.clock.setText(clock(left.seconds))
            restyle(self.clock, "short", left.is_short)
        self.dots.show_outcomes(display.outcomes, display.hands, game.round is not None and game.round.is_open)
        self.duel.refresh()

    def _celebrate(self) -> None:
        played = self._game.round
        if played and self._game.offers(Offer.LINGER) and self._game.store.settings.animate:
            self.table.cheer()
            self.confetti.burst(_SCRAPS * (2 if played.outcome is Outcome.FIRST_TIME else 1))

    def _show_choices(self) -> None:
        game = self._game
        self.title.setText(game.mode.display().title)
        self.rules.setVisible(not self.title.text())
        self.rules.setEnabled(game.offers(Offer.RULES))
        is_simple = self._preferences.has_simple_table
        self.rules.show_rules(game.rules, dealt=game.mode.uses_the_deck)
        self.target.setText(target_phrase(game.rules, own_targets=self._hides_target))
        self.level.follow(game.store)
        self.pause.setText(tr("Resume") if game.time.is_paused else tr("Pause"))
        self.level.setVisible(game.offers(Offer.LEVEL) and not (is_simple and self._preferences.level == AUTOMATIC))
        self.games.setVisible(game.offers(Offer.OTHER_MODES))
        self.solutions.setVisible(game.offers(Offer.SOLUTIONS) and not is_simple)
        self.pause.setVisible(game.offers(Offer.PAUSE))
        self.finish.setVisible(game.offers(Offer.FINISH))

    def _pieces(self) -> list[Piece | None]:
        game, played = self._game, self._game.round
        if played is None or game.is_face_down:
            count = len(played.puzzle.hand) if played else game.rules.cards
            return [face_down_piece()] * count
        guidance = game.coach.guidance
        lit = guidance.lit(game.answering.standing(played)) if guidance else ()
        places = self._as_asked(game.answering.places(played, game.just_won))
        # A hint after a wrong answer could not be read off cards that were all dimmed.
        dims = not (guidance and all(place and place.dimmed for place in places))
        pieces: list[Piece | None] = []
        for at, place in enumerate(places):
            if place is None:
                pieces.append(None)
            else:
                piece = tile_piece(place.tile, played.puzzle.hand[at], game.rules)
                pieces.append(replace(piece, dimmed=dims and place.dimmed, picked=place.picked, lit=at in lit))
        return pieces

    def _as_asked(self, places: list[TileState | None]) -> list[TileState | None]:
        """While a question is open, raise the tiles that it is about, and dim only those that cannot be chosen."""
        question = self._game.coach.question
        if question is None:
            return places
        return [
            TileState(place.tile, dimmed=question.rules_out(at), picked=at in question.raised) if place else None
            for at, place in enumerate(places)
        ]

    def _trays(self) -> Trays | None:
        game, played, guidance = self._game, self._game.round, self._game.coach.guidance
        if not (played and guidance and game.answering.keeps_to(played, guidance)):
            return None
        return trays_for(guidance.on_the_cards, played.position)

    @property
    def _hides_target(self) -> bool:
        """Whether the target is a dealt card that is face down with its hand."""
        return self._game.rules.targets is not None and self._game.is_face_down

    def _target_piece(self) -> Piece | None:
        if self._hides_target:
            return face_down_piece()
        return target_piece(self._game.rules.target) if self._game.rules.targets else None

    def _show_replay(self) -> None:
        played, solution = self._game.round, self._game.coach.replay
        if solution is self._replayed:
            return
        self._replayed = solution
        self._stack.setCurrentWidget(self.replay if solution else self.table)
        if played and solution:
            self.replay.start(played.puzzle, solution)

    def _show_notes(self) -> None:
        game = self._game
        shown = None if game.time.is_paused or game.time.count else self._notes()
        self.notes_panel.setVisible(shown is not None)
        if shown:
            self.notes_title.setText(shown.title())
            self.notes.show_notes(list(shown.lines))

    def _notes(self) -> Notes | None:
        game = self._game
        if self._preferences.has_simple_table and not game.answering.is_written:
            return game.coach.notes
        return game.answering.notes(game.round, game.coach.notes)

    def _finish(self) -> None:
        end_game(self.window(), self._game.mode.display().cost_of_leaving, self._game.finish)

    def _use_rules(self, rules: Rules) -> None:
        self._preferences.rules = rules
        self._game.start()

    def _use_level(self) -> None:
        self._preferences.level = self.level.currentData()
        self._game.start()
