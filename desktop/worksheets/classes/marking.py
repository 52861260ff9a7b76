"""Marking a pile of one sheet. Each mark is saved as it is made."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.assignments import NAMED, NOT_ATTEMPTED, RIGHT, WRONG, Assignment, Tally, keep_tally
from desktop.storage.attempt import CORRECT, MARKED, MARKED_WRONG, SKIPPED, Attempt
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of
from desktop.storage.records import UNMARKED, Mark, SheetSet
from desktop.storage.store import Store
from desktop.text.language import speaking
from desktop.text.names import player_name
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import Judgement, read_solution
from desktop.worksheets.paper.phrases import set_label
from desktop.worksheets.question import Question, Written
from desktop.worksheets.worksheet import Worksheet
from solver.checking import Reason, check
from solver.hints import idea_of

MARK_SIGNS = {RIGHT: "✓", WRONG: "✗", NOT_ATTEMPTED: "–"}

_VERDICTS = {RIGHT: CORRECT, WRONG: MARKED_WRONG, NOT_ATTEMPTED: SKIPPED}
_LEFT_BLANK = Mark(right=False, attempted=False)
_NEXT_MARKS = {RIGHT: Mark(right=False), WRONG: _LEFT_BLANK, NOT_ATTEMPTED: Mark(right=True)}


class Script(NamedTuple):
    """One child's copy of the sheet."""

    player: Player
    label: str
    set_number: int


def sign_of(mark: Mark) -> str:
    if not mark.attempted:
        return NOT_ATTEMPTED
    return RIGHT if mark.right else WRONG


def hand_out_named(store: Store, sheet: Worksheet) -> None:
    """So that its class's results know who has yet to be marked."""
    if sheet.roll:
        sets = [(each.player_id, number) for number, each in enumerate(sheet.roll.recipients)]
        store.assignments.hand_out(Assignment(sheet.roll.class_id, sheet.code, NAMED), "", highest_score(sheet), sets)


def highest_score(sheet: Worksheet) -> int:
    return sum(map(sheet.worth, sheet.sets[0]))


class Marking:
    """A named sheet is marked for those named on it. Any other goes a set at a time, for a class or the players."""

    def __init__(self, store: Store, sheet: Worksheet, set_number: int = 0, class_id: int = 0) -> None:
        self._store, self.sheet = store, sheet
        self._assignment: Assignment | None = None
        if sheet.roll:
            pupils = {pupil.player.id: pupil for pupil in store.classes.pupils(sheet.roll.class_id)}
            named = ((pupils.pop(each.player_id, None), number) for number, each in enumerate(sheet.roll.recipients))
            self.scripts = [Script(pupil.player, pupil.label, number) for pupil, number in named if pupil]
            if sheet.roll.versions == 1:  # one who has joined since can have had a copy
                self.scripts += [Script(pupil.player, pupil.label, 0) for pupil in pupils.values()]
            self._assignment = Assignment(sheet.roll.class_id, sheet.code, NAMED)
        elif class_id:
            self.scripts = [Script(pupil.player, pupil.label, set_number) for pupil in store.classes.pupils(class_id)]
            self._assignment = Assignment(class_id, sheet.code, set_number)
        else:
            self.scripts = [Script(player, player_name(player.name), set_number) for player in store.players.all()]
        self._is_handed_out = False
        self._earlier: list[tuple[int, list[Mark] | None]] = []
        self.marks = list(map(self._saved_marks, self.scripts))  # None for one who is not yet marked

    @property
    def is_for_a_class(self) -> bool:
        return self._assignment is not None

    def questions(self, row: int) -> Sequence[Question]:
        return self.sheet.sets[self.scripts[row].set_number]

    def score(self, row: int, places: range | None = None) -> int | None:
        """On these questions, or on all."""
        marks, questions = self.marks[row], self.questions(row)
        if marks is None:
            return None
        return sum(self.sheet.worth(questions[at]) for at in places or range(len(marks)) if marks[at].right)

    def confirm(self, row: int) -> None:
        """What has not been marked otherwise is right."""
        if self.marks[row] is None:
            self._save(row, self._marks_to_edit(row))

    def turn(self, row: int, place: int) -> None:
        """From right to wrong, to not attempted, and back to right."""
        marks = self._marks_to_edit(row)
        marks[place] = _NEXT_MARKS[sign_of(marks[place])]
        self._save(row, marks)

    def stop_at(self, row: int, place: int) -> None:
        """From this question on, none was attempted but those marked wrong."""
        marks = self._marks_to_edit(row)
        self._save(row, marks[:place] + [_LEFT_BLANK if mark.right else mark for mark in marks[place:]])

    def undo(self) -> int | None:
        """The last change, if there is one. It gives the row that it was in."""
        if not self._earlier:
            return None
        row, marks = self._earlier.pop()
        self._write(row, marks)
        return row

    def clear(self, row: int) -> None:
        if self.marks[row] is not None:
            self._save(row, None)

    def place_of(self, row: int, answer: str) -> int | None:
        """The question that has just this answer's cards, if only one does."""
        verdicts = [check(answer, each.tiles, each.rules) for each in self.sheet.puzzles(self.scripts[row].set_number)]
        fitting = [at for at, verdict in enumerate(verdicts) if verdict.reason not in (Reason.SYNTAX, Reason.CARDS)]
        return fitting[0] if len(fitting) == 1 else None

    def judge(self, row: int, place: int, answer: str) -> Judgement:
        """And mark it so."""
        question = self.questions(row)[place]
        judgement = KINDS[question.kind].judge(answer, question, self.sheet.puzzle_of(question))
        marks = self._marks_to_edit(row)
        marks[place] = Mark(judgement.is_right, answer)
        self._save(row, marks)
        return judgement

    def _marks_to_edit(self, row: int) -> list[Mark]:
        return list(self.marks[row] or [Mark(True)] * len(self.questions(row)))

    def _saved_marks(self, script: Script) -> list[Mark] | None:
        saved = self._store.records.marks(script.player, SheetSet(self.sheet.code, script.set_number))
        return [saved.get(at, Mark(True)) for at in range(len(self.sheet.sets[0]))] if saved else None

    def _save(self, row: int, marks: list[Mark] | None) -> None:
        self._earlier.append((row, self.marks[row]))
        self._write(row, marks)

    def _write(self, row: int, marks: list[Mark] | None) -> None:
        self.marks[row] = marks
        player, _, number = self.scripts[row]
        puzzles = self.sheet.puzzles(number)
        if marks is None:
            attempts = [Attempt(puzzle, UNMARKED) for puzzle in puzzles]
        else:
            marked = zip(puzzles, marks, strict=True)
            attempts = [Attempt(puzzle, _VERDICTS[sign_of(mark)], mark.answer, mode=MARKED) for puzzle, mark in marked]
        also = None
        if self._assignment:
            self._hand_out(self._assignment)
            also = partial(
                keep_tally, assignment=self._assignment, player_id=player.id, tally=self._tally(row, puzzles)
            )
        self._store.records.mark(player, SheetSet(self.sheet.code, number), attempts, also)

    def _hand_out(self, assignment: Assignment) -> None:
        """A sheet without names becomes a class's when the first of them is marked."""
        if not self._is_handed_out:
            self._is_handed_out = True
            with speaking(self.sheet.look.language):
                label = "" if self.sheet.roll else set_label(self.sheet, assignment.part)
            sets = [(script.player.id, script.set_number) for script in self.scripts]
            self._store.assignments.hand_out(assignment, label, highest_score(self.sheet), sets)

    def _tally(self, row: int, puzzles: Sequence[Puzzle]) -> Tally | None:
        marks, score = self.marks[row], self.score(row)
        if marks is None or score is None:
            return None
        keyed = zip(self.questions(row), puzzles, strict=True)
        ideas = (each.idea or (_idea_of(each.solutions[0], puzzle) if each.solutions else "") for each, puzzle in keyed)
        return Tally(score, "".join(map(sign_of, marks)), ",".join(ideas), ",".join(map(numbers_of, puzzles)))


@lru_cache(maxsize=4096)
def _idea_of(line: Written, puzzle: Puzzle) -> str:
    solution = read_solution(line, puzzle)
    return (idea_of(solution) if solution else None) or ""
