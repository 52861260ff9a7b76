"""The page on which any hand can be typed and solved."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from desktop.cards.button import card_piece, face_down_piece
from desktop.cards.table import CardTable
from desktop.hands.puzzle import CHALLENGE_TARGETS, Puzzle
from desktop.lists.hands.reading import read_hand, target_typed_with
from desktop.rules_choice.button import RulesButton
from desktop.solve.inquiry import Decision, Listing, TargetResult, inquire
from desktop.solve.solution_list import SolutionList
from desktop.solve.target_map import TargetMap
from desktop.solve.watcher import Watcher
from desktop.storage.store import Store
from desktop.text.coaching import nearest_sentence, no_solution
from desktop.text.ideas import idea_with_ending
from desktop.text.language import tr
from desktop.text.names import rank_name, rules_line, sentences, solution_count
from desktop.text.remark import Note, Tone
from desktop.text.verdicts import explain
from desktop.ui.maths import NoteList
from desktop.ui.parts import STRETCH, ProgressBar, button, column, direct_edit, framed, label, repeating, row, shortcut
from desktop.ui.remark_box import RemarkBox
from desktop.work.jobs import Failure, Lane
from solver.cards import read_number
from solver.expression import Expression
from solver.hints import idea_of
from solver.notation import write_equation, write_steps
from solver.refusal import Refusal
from solver.rules import CLASSIC, RANKS, Rules

_TYPING_PAUSE_MS = 300
_LEAST_HEIGHT_WITH_CARDS = 510
_WORD_SPACING = 4  # pixels; a Chinese font's space is so narrow that 1 5 would read as 15


@dataclass
class Query:
    """The rules and numbers last asked about. They are kept when the page is rebuilt."""

    rules: Rules = CLASSIC  # not the player's deck, under which 1 2 3 4 might have no solution
    numbers: str = ""


class SolvePage(QWidget):
    play_requested = Signal(list)
    challenge_requested = Signal(Puzzle)

    def __init__(self, store: Store, query: Query) -> None:
        super().__init__()
        self._query = query
        self._store = store
        self.puzzle: Puzzle | None = None
        self._decision: Decision | None = None
        self._streaming = False
        self.lane = Lane(self)
        self._watcher = Watcher(self, store)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.solve)
        question = self._build_inputs()
        results = row((self._build_results(), 5), (self._build_target_map(), 3), spacing=12)
        self.setLayout(column(question, (results, 1), spacing=10, margin=12))
        self.lane.parts_arrived.connect(self._show_partial_results)
        self.lane.progressed.connect(self.progress.show_share)
        self.lane.busy_changed.connect(self._show_busy)
        store.player_switched.connect(self._note_what_is_seen)
        shortcut(self, "Esc", self.lane.cancel)
        self.solve()

    def _build_inputs(self) -> QBoxLayout:
        self.numbers = direct_edit(tr("Numbers"), self._query.numbers, tr("Any numbers, such as 3 3 8 8"), "large")
        spaced = self.numbers.font()
        spaced.setWordSpacing(_WORD_SPACING)
        self.numbers.setFont(spaced)
        self.target = direct_edit(tr("Target"), str(self._query.rules.target), "24", "large")
        self.target.setMaximumWidth(130)
        for field in (self.numbers, self.target):
            field.textChanged.connect(lambda: self._pause.start())
            field.returnPressed.connect(self.solve)
        self.go = button("", lambda: self.lane.cancel() if self.lane.busy else self.solve(), "primary")
        self.go.setMinimumSize(120, 46)
        self.rules = RulesButton(self._store.named_rules, self._query.rules, dealt=False)
        self.rules.chosen.connect(self._use_rules)
        self.picks = {name: button(name, partial(self._add_card, name), "small") for name in map(rank_name, RANKS)}
        self.picks["←"] = button("←", self._drop_last_card, "small", name=tr("Rub out"))
        for pick in self.picks.values():
            repeating(pick).setFixedWidth(38)
        return column(
            row((self.numbers, 1), label(tr("Target"), "heading"), self.target, self.go),
            row(*self.picks.values(), STRETCH, self.rules, spacing=4),
        )

    def _build_results(self) -> QBoxLayout:
        self.table = CardTable(self._store.settings, playable=False)
        self.remark, self.progress = RemarkBox(), ProgressBar()
        self.remark.setMinimumHeight(52)
        self.progress.setFixedWidth(110)
        self.remark.line.addWidget(self.progress)
        self.solutions, self.steps = SolutionList(), NoteList(tr("Step by step"))
        self.solutions.selectionModel().currentChanged.connect(self._show_steps)
        self.solutions.activated.connect(self._replay_solution)
        self.watch = button(tr("Watch"), self._replay_solution)
        self.copy = button(tr("Copy"), self._copy_solution)
        self.play = button(tr("Play this hand"), lambda: self.play_requested.emit([self.puzzle]))
        self.steps_title = label(role="heading")
        self.steps_title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        buttons = row(self.watch, self.copy, self.play, spacing=4)
        steps = column(self.steps_title, (self.steps, 1), buttons, spacing=4, margin=10)
        self._felt = framed(column(self.table, margin=4), "felt")
        return column(
            (self._felt, 3),
            self.remark,
            (row((self.solutions, 1), (framed(steps, "panel"), 1)), 8),
        )

    def _build_target_map(self) -> QWidget:
        self.targets, self.targets_note = TargetMap(), label(role="muted", wrap=True)
        self.targets.chosen.connect(self._aim_at)
        heading = label(tr("What else can they make?"), "heading")
        self.challenge = button(tr("Print as a challenge…"), lambda: self.challenge_requested.emit(self.puzzle))
        return framed(column(heading, self.targets_note, (self.targets, 1), self.challenge, margin=12), "panel")

    def solve(self) -> None:
        """Drop any search under way, read the numbers and target as typed, and start a search for them."""
        self._pause.stop()
        self.lane.abandon()
        self._watcher.abandon()
        is_new_hand, self._query.numbers = self._query.numbers != self.numbers.text(), self.numbers.text()
        self.puzzle = self._decision = None
        self._streaming = False
        self._list_solutions([])
        self.targets.made.clear()
        try:
            if is_new_hand and (named := target_typed_with(self.numbers.text())):
                with QSignalBlocker(self.target):
                    self.target.setText(named)
            target = read_number(self.target.text() or 24)
            self._query.rules = rules = replace(self._query.rules, target=target, targets=None)
            self.rules.show_rules(rules)
            self.targets.target = rules.target
            if self.numbers.text().strip():
                self.puzzle = Puzzle(read_hand(self.numbers.text()), rules)
            self.remark.say(tr("Searching…") if self.puzzle else tr("Type some numbers, or pick cards."))
        except Refusal as refusal:
            self.remark.say(explain(refusal), Tone.BAD)
        puzzle = self.puzzle
        cards = [card_piece(card, puzzle.rules) for card in puzzle.hand] if puzzle else []
        self.table.show_pieces(cards or [face_down_piece()] * CLASSIC.cards)
        for each in (self.table, self.play, self.challenge):
            each.setEnabled(puzzle is not None)
        self._show_targets()
        if puzzle:
            self.lane.start(
                lambda: inquire(puzzle, self.lane.watch, self.lane.send), self._show_final_results, self._show_failure
            )

    def _show_partial_results(self, parts: list[Decision | TargetResult | Expression]) -> None:
        found = []
        for part in parts:
            if isinstance(part, Expression):
                found.append(part)
            elif isinstance(part, TargetResult):
                self.targets.made[part.target] = part.made
            else:
                self._decision = part
                self._list_solutions([part.solution] if part.solution else [])
        if len(found) < len(parts):
            self._show_targets()
        if found and self._streaming:
            self.solutions.listed.extend(found)
        elif found:  # the stream begins again with the first solution
            self._streaming = True
            self._list_solutions(found)
        self._say_status(tr("Still looking…") if self.solutions.listed.solutions else "")

    def _show_final_results(self, listing: Listing) -> None:
        if listing.solutions:
            self._list_solutions(listing.solutions)
            self.remark.say(solution_count(len(listing.solutions)), Tone.GOOD)
        elif listing.nearest:
            self._say_status(nearest_sentence(listing.nearest))
            self._list_solutions([listing.nearest.expression])

    def _show_failure(self, failure: Failure) -> None:
        """Say why the search stopped, unless it had already proved the hand impossible."""
        proved = self._decision and not self._decision.solution
        self._say_status("" if proved else explain(failure))

    def _say_status(self, more: str) -> None:
        """Say what is known so far about the hand, followed by `more`."""
        if self._decision is None:
            self.remark.say(more or tr("Searching…"))
        elif self._decision.solution is None:
            self.remark.say(
                sentences(no_solution(self._query.rules), _unusual_rules(self._query.rules), more), Tone.BAD
            )
        else:
            count = solution_count(len(self.solutions.listed.solutions), complete=False)
            self.remark.say(f"{count} · {more}")

    def _list_solutions(self, solutions: list[Expression]) -> None:
        """Replace the listed solutions, and select the first."""
        self.solutions.listed.replace(solutions)
        if solutions:
            self.solutions.setCurrentIndex(self.solutions.listed.index(0))
        self._show_steps()

    def _show_steps(self) -> None:
        chosen = self.solutions.chosen
        self.steps.show_notes([Note(step) for step in write_steps(chosen)] if chosen else [])
        idea = idea_of(chosen) if chosen else None
        self.steps_title.setText(idea_with_ending(idea, chosen) if idea and chosen else tr("Step by step"))
        for each in (self.watch, self.copy):
            each.setEnabled(chosen is not None)
        self._note_what_is_seen()

    def _note_what_is_seen(self) -> None:
        """Record that the player has seen this hand's solution, or that it has none, if that is on screen."""
        if self.puzzle and self._decision and self.isVisible():
            self._store.note_seen(self.puzzle)

    def _replay_solution(self) -> None:
        if self.puzzle and (chosen := self.solutions.chosen):
            self._watcher.watch(self.puzzle, chosen)

    def _show_targets(self) -> None:
        """Repaint the map of targets, and update the note above it."""
        made = self.targets.made
        if self.puzzle is None:
            note = tr("Each number from 1 to 100 that yours can make will be filled in.")
        elif len(made) == len(CHALLENGE_TARGETS):
            count = sum(made.values())
            note = tr("The {count} filled squares can be made. Click one to see how.", count).format(count=count)
        else:
            note = tr("Filled squares can be made. Dotted ones are not known yet.")
        self.targets_note.setText(note)
        self.targets.update()

    def _show_busy(self, busy: bool) -> None:
        self.go.setText(tr("Cancel") if busy else tr("Solve"))
        self.progress.show_share(0)
        self.progress.setVisible(busy)

    def _copy_solution(self) -> None:
        if chosen := self.solutions.chosen:
            QGuiApplication.clipboard().setText(write_equation(chosen))

    def _add_card(self, name: str) -> None:
        self.numbers.setText(f"{self.numbers.text().rstrip()} {name}".lstrip())
        self.solve()

    def _drop_last_card(self) -> None:
        self.numbers.setText(self.numbers.text().rstrip().rpartition(" ")[0])
        self.solve()

    def _aim_at(self, target: int | Fraction) -> None:
        """Set the target, and solve again."""
        self.target.setText(str(target))
        self.solve()

    def _use_rules(self, rules: Rules) -> None:
        self._query.rules = rules
        self._aim_at(rules.target)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window, give the cards' room to the steps. The cards only repeat what is typed."""
        self._felt.setVisible(self.height() >= _LEAST_HEIGHT_WITH_CARDS)

    def showEvent(self, event: QShowEvent) -> None:
        self.numbers.setFocus()
        self._note_what_is_seen()


def _unusual_rules(rules: Rules) -> str:
    """Name the rules under which a search was made, unless they are the usual ones."""
    line = rules_line(rules, dealt=False)
    return "" if line == rules_line(CLASSIC, dealt=False) else tr("The rules were: {rules}.").format(rules=line)
