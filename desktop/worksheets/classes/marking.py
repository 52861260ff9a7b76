"""Marking pupils' copies of one sheet. Each mark is saved as it is made."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.storage.assignments import (
    NO_SHARED_SET,
    NOT_ATTEMPTED,
    RIGHT,
    WRONG,
    Assignment,
    PupilResult,
    save_pupil_result,
)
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


class PupilCopy(NamedTuple):
    """One child's copy of the sheet."""

    player: Player
    label: str
    set_number: int


def sign_of(mark: Mark) -> str:
    """Give the stored letter for a mark: RIGHT, WRONG or NOT_ATTEMPTED."""
    if not mark.attempted:
        return NOT_ATTEMPTED
    return RIGHT if mark.right else WRONG


def hand_out_named(store: Store, sheet: Worksheet) -> None:
    """Record a named sheet as given to its pupils, so that the results show who has yet to be marked."""
    if sheet.name_list:
        sets = [(each.player_id, number) for number, each in enumerate(sheet.name_list.recipients)]
        store.assignments.hand_out(
            Assignment(sheet.name_list.class_id, sheet.code, NO_SHARED_SET), "", highest_score(sheet), sets
        )


def highest_score(sheet: Worksheet) -> int:
    return sum(map(sheet.score_for, sheet.sets[0]))


class Marking:
    """The marks on one sheet, with a row for each pupil.

    A named sheet is marked for those named on it. Any other goes a set at a time, for a class or the players.
    """

    def __init__(self, store: Store, sheet: Worksheet, set_number: int = 0, class_id: int = 0) -> None:
        self._store, self.sheet = store, sheet
        self._assignment: Assignment | None = None
        if sheet.name_list:
            pupils = {pupil.player.id: pupil for pupil in store.classes.pupils(sheet.name_list.class_id)}
            named = (
                (pupils.pop(each.player_id, None), number) for number, each in enumerate(sheet.name_list.recipients)
            )
            self.copies = [PupilCopy(pupil.player, pupil.label, number) for pupil, number in named if pupil]
            if sheet.name_list.versions == 1:  # one who has joined since can have had a copy
                self.copies += [PupilCopy(pupil.player, pupil.label, 0) for pupil in pupils.values()]
            self._assignment = Assignment(sheet.name_list.class_id, sheet.code, NO_SHARED_SET)
        elif class_id:
            self.copies = [PupilCopy(pupil.player, pupil.label, set_number) for pupil in store.classes.pupils(class_id)]
            self._assignment = Assignment(class_id, sheet.code, set_number)
        else:
            self.copies = [PupilCopy(player, player_name(player.name), set_number) for player in store.players.all()]
        self._is_handed_out = False
        self._earlier: list[tuple[int, list[Mark] | None]] = []
        self.marks = list(map(self._saved_marks, self.copies))  # None for one who is not yet marked

    @property
    def is_for_a_class(self) -> bool:
        return self._assignment is not None

    def questions(self, row: int) -> Sequence[Question]:
        return self.sheet.sets[self.copies[row].set_number]

    def score(self, row: int, places: range | None = None) -> int | None:
        """Add up a pupil's score on these questions, or on all. None if the pupil is not yet marked."""
        marks, questions = self.marks[row], self.questions(row)
        if marks is None:
            return None
        return sum(self.sheet.score_for(questions[at]) for at in places or range(len(marks)) if marks[at].right)

    def confirm(self, row: int) -> None:
        """Mark every answer of a pupil right, unless the pupil has been marked already."""
        if self.marks[row] is None:
            self._save(row, self._marks_to_edit(row))

    def turn(self, row: int, place: int) -> None:
        """Change one mark to the next: right, wrong, not attempted, and right again."""
        marks = self._marks_to_edit(row)
        marks[place] = _NEXT_MARKS[sign_of(marks[place])]
        self._save(row, marks)

    def stop_at(self, row: int, place: int) -> None:
        """Mark this question and all later ones as not attempted, except those marked wrong."""
        marks = self._marks_to_edit(row)
        self._save(row, marks[:place] + [_LEFT_BLANK if mark.right else mark for mark in marks[place:]])

    def undo(self) -> int | None:
        """Undo the latest change and give its row, or None if there is none."""
        if not self._earlier:
            return None
        row, marks = self._earlier.pop()
        self._write(row, marks)
        return row

    def clear(self, row: int) -> None:
        """Remove a pupil's marks."""
        if self.marks[row] is not None:
            self._save(row, None)

    def place_of(self, row: int, answer: str) -> int | None:
        """Find the question whose cards this answer uses. None unless there is exactly one."""
        verdicts = [check(answer, each.tiles, each.rules) for each in self.sheet.puzzles(self.copies[row].set_number)]
        fitting = [at for at, verdict in enumerate(verdicts) if verdict.reason not in (Reason.SYNTAX, Reason.CARDS)]
        return fitting[0] if len(fitting) == 1 else None

    def judge(self, row: int, place: int, answer: str) -> Judgement:
        """Check a pupil's typed answer to this question, and save the mark that it earns."""
        question = self.questions(row)[place]
        judgement = KINDS[question.kind].judge(answer, question, self.sheet.puzzle_of(question))
        marks = self._marks_to_edit(row)
        marks[place] = Mark(judgement.is_right, answer)
        self._save(row, marks)
        return judgement

    def _marks_to_edit(self, row: int) -> list[Mark]:
        """Copy a pupil's marks. One who is not yet marked starts with all right."""
        return list(self.marks[row] or [Mark(True)] * len(self.questions(row)))

    def _saved_marks(self, copy: PupilCopy) -> list[Mark] | None:
        saved = self._store.records.marks(copy.player, SheetSet(self.sheet.code, copy.set_number))
        return [saved.get(at, Mark(True)) for at in range(len(self.sheet.sets[0]))] if saved else None

    def _save(self, row: int, marks: list[Mark] | None) -> None:
        """Store a pupil's marks, keeping the earlier ones for `undo`."""
        self._earlier.append((row, self.marks[row]))
        self._write(row, marks)

    def _write(self, row: int, marks: list[Mark] | None) -> None:
        """Store a pupil's marks as attempts, and as a pupil_result for the class's results. None removes them."""
        self.marks[row] = marks
        player, _, number = self.copies[row]
        puzzles = self.sheet.puzzles(number)
        if marks is None:
            attempts = [Attempt(puzzle, UNMARKED) for puzzle in puzzles]
        else:
            marked = zip(puzzles, marks, strict=True)
            attempts = [Attempt(puzzle, _VERDICTS[sign_of(mark)], mark.answer, mode=MARKED) for puzzle, mark in marked]
        also = None
        if self._assignment:
            self._hand_out(self._assignment)
            pupil_result = self._pupil_result(row, puzzles)
            also = partial(
                save_pupil_result, assignment=self._assignment, player_id=player.id, pupil_result=pupil_result
            )
        self._store.records.mark(player, SheetSet(self.sheet.code, number), attempts, also)

    def _hand_out(self, assignment: Assignment) -> None:
        """Record, once, that the class was given this sheet. One without names becomes the class's only now."""
        if not self._is_handed_out:
            self._is_handed_out = True
            with speaking(self.sheet.look.language):
                label = "" if self.sheet.name_list else set_label(self.sheet, assignment.shared_set)
            sets = [(copy.player.id, copy.set_number) for copy in self.copies]
            self._store.assignments.hand_out(assignment, label, highest_score(self.sheet), sets)

    def _pupil_result(self, row: int, puzzles: Sequence[Puzzle]) -> PupilResult | None:
        """Sum up a pupil's marks for the class's results. None if the pupil is not marked."""
        marks, score = self.marks[row], self.score(row)
        if marks is None or score is None:
            return None
        keyed = zip(self.questions(row), puzzles, strict=True)
        ideas = (each.idea or (_idea_of(each.solutions[0], puzzle) if each.solutions else "") for each, puzzle in keyed)
        return PupilResult(score, "".join(map(sign_of, marks)), ",".join(ideas), ",".join(map(numbers_of, puzzles)))


@lru_cache(maxsize=4096)
def _idea_of(line: Written, puzzle: Puzzle) -> str:
    solution = read_solution(line, puzzle)
    return (idea_of(solution) if solution else None) or ""
