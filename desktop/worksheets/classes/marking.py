"""Marking pupils' copies of one sheet. Each mark is saved as it is made."""

import unicodedata
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from desktop.storage.assignments import (
    NO_SHARED_SET,
    NOT_ATTEMPTED,
    RIGHT,
    WRONG,
    Assignment,
    Handout,
    PupilResult,
    save_handout,
)
from desktop.storage.attempt import CORRECT, MARKED, MARKED_WRONG, SKIPPED, Attempt
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of
from desktop.storage.records import UNMARKED, Mark, SheetSet
from desktop.storage.store import Store
from desktop.text.language import speaking
from desktop.text.names import player_name
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import Judgement, idea_of_question
from desktop.worksheets.paper.phrases import set_label
from desktop.worksheets.question import Question
from desktop.worksheets.worksheet import Worksheet
from solver.checking import Reason, check

MARK_SIGNS = {RIGHT: "✓", WRONG: "✗", NOT_ATTEMPTED: "–"}

_VERDICTS = {RIGHT: CORRECT, WRONG: MARKED_WRONG, NOT_ATTEMPTED: SKIPPED}
_LEFT_BLANK = Mark(right=False, attempted=False)
_NEXT_MARKS = {RIGHT: Mark(right=False), WRONG: _LEFT_BLANK, NOT_ATTEMPTED: Mark(right=True)}


class PupilCopy(NamedTuple):
    """One child's copy of the sheet."""

    player: Player
    number: str  # in the class's list
    set_number: int
    is_absent: bool = False

    @property
    def label(self) -> str:
        return f"{self.number}  {player_name(self.player.name)}".strip()


def sign_of(mark: Mark) -> str:
    """Give the stored letter for a mark: RIGHT, WRONG or NOT_ATTEMPTED."""
    if not mark.attempted:
        return NOT_ATTEMPTED
    return RIGHT if mark.right else WRONG


class Marking:
    """The marks on one sheet, with a row for each pupil.

    A named sheet is marked for those named on it. Any other is marked for a class or for the players. A class has
    papers A and B by turns, and other sets one at a time.
    """

    def __init__(self, store: Store, sheet: Worksheet, set_number: int = 0, class_id: int = 0) -> None:
        self._store, self.sheet = store, sheet
        self._assignment = assignment = _assignment_of(store, sheet, set_number, class_id)
        if assignment:
            self.copies = _copies_of(store, sheet, assignment)
        else:
            self.copies = [PupilCopy(player, "", set_number) for player in store.players.all()]
        has_one_paper = assignment is None or assignment.shared_set != NO_SHARED_SET
        self.papers = [set_number] if has_one_paper else sheet.keyed(range(len(sheet.sets)))  # a set of each
        self._is_handed_out = False
        self._earlier: list[tuple[int, PupilCopy, list[Mark] | None]] = []
        self.marks = list(map(self._saved_marks, self.copies))  # None for one who is not marked

    @property
    def is_for_a_class(self) -> bool:
        return self._assignment is not None

    def questions(self, row: int) -> Sequence[Question]:
        return self.sheet.sets[self.copies[row].set_number]

    def is_waiting(self, row: int) -> bool:
        """Whether a pupil is neither marked nor absent."""
        return self.marks[row] is None and not self.copies[row].is_absent

    def paper_of(self, row: int) -> int:
        """Give the place in `papers` of the one that a pupil had."""
        return [self.sheet.sets[number] for number in self.papers].index(self.sheet.sets[self.copies[row].set_number])

    def find(self, typed: str) -> list[int]:
        """List the rows of the pupils with this number or name or, if there are none, with it as a part of theirs."""
        wanted = _folded(typed)
        details = [(_folded(each.number), _folded(player_name(each.player.name))) for each in self.copies]
        exact = [
            row
            for row, (number, name) in enumerate(details)
            if wanted == name or (number and wanted.lstrip("0") == number.lstrip("0"))
        ]
        partial_matches = [
            row for row, (number, name) in enumerate(details) if number.endswith(wanted) or wanted in name
        ]
        return sorted(exact or partial_matches, key=lambda row: not self.is_waiting(row)) if wanted else []

    def score(self, row: int, places: range | None = None) -> int | None:
        """Add up a pupil's score on these questions, or on all. None if the pupil is not yet marked."""
        marks, questions = self.marks[row], self.questions(row)
        if marks is None:
            return None
        return sum(self.sheet.score_for(questions[at]) for at in places or range(len(marks)) if marks[at].right)

    def confirm(self, row: int) -> None:
        """Mark every answer of a pupil right, unless the pupil has been marked already or was absent."""
        if self.is_waiting(row):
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

    def turn_absence(self, row: int) -> None:
        """Note that a pupil was absent, in place of any marks, or take that back."""
        copy = self.copies[row]
        self._change(row, copy._replace(is_absent=not copy.is_absent), None)

    def change_paper(self, row: int, paper: int) -> None:
        """Note that a pupil had the paper at this place in `papers`. Her marks stay with their questions' numbers."""
        if paper != self.paper_of(row):
            marks = self.marks[row] and [mark._replace(answer="") for mark in self._marks_to_edit(row)]
            self._change(row, self.copies[row]._replace(set_number=self.papers[paper]), marks)

    def undo(self) -> int | None:
        """Undo the latest change and give its row, or None if there is none."""
        if not self._earlier:
            return None
        row, copy, marks = self._earlier.pop()
        self._write(row, copy, marks)
        return row

    def clear(self, row: int) -> None:
        """Remove a pupil's marks, or her absence."""
        if not self.is_waiting(row):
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
        self._change(row, self.copies[row]._replace(is_absent=False), marks)

    def _change(self, row: int, copy: PupilCopy, marks: list[Mark] | None) -> None:
        """Store a pupil's copy and marks, keeping the earlier ones for `undo`."""
        self._earlier.append((row, self.copies[row], self.marks[row]))
        self._write(row, copy, marks)

    def _write(self, row: int, copy: PupilCopy, marks: list[Mark] | None) -> None:
        """Store a pupil's marks as attempts, and in her handout for the class's results. None removes them."""
        attempts = {self.copies[row].set_number: self._attempts(row, None)}  # of the paper that she was thought to have
        self.copies[row], self.marks[row] = copy, marks
        attempts[copy.set_number] = self._attempts(row, marks)
        also = None
        if self._assignment:
            self._hand_out(self._assignment)
            handout = Handout(
                self._assignment, copy.player.id, copy.set_number, self._pupil_result(row), copy.is_absent
            )
            also = partial(save_handout, handout=handout)
        self._store.records.mark(copy.player, self.sheet.code, attempts, also)

    def _attempts(self, row: int, marks: list[Mark] | None) -> list[Attempt]:
        puzzles = self.sheet.puzzles(self.copies[row].set_number)
        if marks is None:
            return [Attempt(puzzle, UNMARKED) for puzzle in puzzles]
        marked = zip(puzzles, marks, strict=True)
        return [Attempt(puzzle, _VERDICTS[sign_of(mark)], mark.answer, mode=MARKED) for puzzle, mark in marked]

    def _hand_out(self, assignment: Assignment) -> None:
        """Record, once, that the class was given this sheet. One without names becomes the class's only now."""
        if not self._is_handed_out:
            self._is_handed_out = True
            with speaking(self.sheet.look.language):
                label = "" if assignment.shared_set == NO_SHARED_SET else set_label(self.sheet, assignment.shared_set)
            sets = [(copy.player.id, copy.set_number) for copy in self.copies]
            self._store.assignments.hand_out(assignment, label, self.sheet.highest_score, sets)

    def _pupil_result(self, row: int) -> PupilResult | None:
        """Sum up a pupil's marks for the class's results. None if the pupil is not marked."""
        marks, score = self.marks[row], self.score(row)
        if marks is None or score is None:
            return None
        puzzles = self.sheet.puzzles(self.copies[row].set_number)
        ideas = (idea_of_question(*each) or "" for each in zip(self.questions(row), puzzles, strict=True))
        return PupilResult(score, "".join(map(sign_of, marks)), ",".join(ideas), ",".join(map(numbers_of, puzzles)))


def _assignment_of(store: Store, sheet: Worksheet, set_number: int, class_id: int) -> Assignment | None:
    """Give the assignment that the marks belong to, or None if they are the players'."""
    if sheet.name_list:
        return Assignment(sheet.name_list.class_id, sheet.code, NO_SHARED_SET)
    if not class_id:
        return None
    earlier = [each.shared_set for each in store.assignments.of_sheet(sheet.code) if each.class_id == class_id]
    is_by_turns = NO_SHARED_SET in earlier if earlier else sheet.look.labels == "letter"
    return Assignment(class_id, sheet.code, NO_SHARED_SET if is_by_turns else set_number)


def _copies_of(store: Store, sheet: Worksheet, assignment: Assignment) -> list[PupilCopy]:
    """List the copies that a class has, in the order of its list, as they were handed out or last marked."""
    pupils = store.classes.pupils(assignment.class_id)
    if sheet.name_list:
        sets = {each.player_id: number for number, each in enumerate(sheet.name_list.recipients)}
    elif assignment.shared_set == NO_SHARED_SET:
        sets = {pupil.player.id: at % len(sheet.sets) for at, pupil in enumerate(pupils)}
    else:
        sets = {pupil.player.id: assignment.shared_set for pupil in pupils}
    handouts = [each for each in store.assignments.handouts_of(assignment) if each.set_number in range(len(sheet.sets))]
    sets |= {each.player_id: each.set_number for each in handouts}
    absent = {each.player_id for each in handouts if each.is_absent}
    return [
        PupilCopy(pupil.player, pupil.number, sets[pupil.player.id], pupil.player.id in absent)
        for pupil in pupils
        if pupil.player.id in sets
    ]


def _folded(text: str) -> str:
    """Give a text without spaces, capitals or full-width forms, for comparing."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
