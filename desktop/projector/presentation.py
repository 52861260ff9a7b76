"""What the projector shows: which hand, and how much of its solving."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.cards.frames import Frame, frames_of
from desktop.hands.no_solution import says_no_solution
from desktop.hands.puzzle import Puzzle
from desktop.hands.slide import Slide
from desktop.hands.supply import Order, Supply
from desktop.storage.store import Store
from desktop.text import coaching
from desktop.text.coaching import Rung
from desktop.text.language import tr
from desktop.text.names import solution_count
from desktop.text.verdicts import explain, judge_no_solution
from desktop.work.jobs import Failure, Lane
from solver.checking import check
from solver.expression import Expression
from solver.hints import Plan, find_plan, idea_of
from solver.levels import easiest_first
from solver.notation import write_equation
from solver.search.sameness import core_of
from solver.solving import Solver
from solver.watch import Watch

MOST_WAYS = 8  # on show at once

_SECONDS_TO_FIND, _SECONDS_TO_LIST = 8, 1


class Study(NamedTuple):
    plan: Plan | None  # None for an impossible hand
    ways: Sequence[Expression] = ()  # one more than can be shown, if there are so many
    is_complete: bool = True


class View(NamedTuple):
    caption: str = ""
    frame: Frame | None = None  # None: the hand as it is asked
    plan: Plan | None = None  # drawn on the cards
    ways: Sequence[Expression] = ()
    verdict: bool | None = None
    gives_it_away: bool = False


class Presentation(QObject):
    """With an order, it deals when its slides run out. Without, it comes to an end."""

    changed = Signal()
    turned = Signal()  # to another hand

    def __init__(self, parent: QObject, store: Store, slides: Sequence[Slide], order: Order | None) -> None:
        super().__init__(parent)
        self._store, self._order = store, order
        self._supply, self._lane = Supply(self), Lane(self)
        self.slides = list(slides)
        self.at = 0
        self._forget()

    def _forget(self) -> None:
        self._lane.abandon()
        self.view = View()
        self._study: Study | None = None
        self._played: Plan | None = None  # in place of the study's
        self._rung = self._frame = 0

    @property
    def slide(self) -> Slide | None:
        """None while dealing, and at the end."""
        return self.slides[self.at] if self.at < len(self.slides) else None

    @property
    def has_an_end(self) -> bool:
        return self._order is None

    def go_to(self, at: int) -> None:
        self.at = max(0, min(at, len(self.slides)))
        self._supply.withdraw()
        self._forget()
        if self.slide is None and self._order:
            self.view = View(tr("Dealing…"))
            self._supply.request(self._order, self._take, self._fail)
        self.turned.emit()
        self.changed.emit()

    def hint(self) -> None:
        """Each tells more. The last rung is the solution, step by step."""

        def give(plan: Plan) -> None:
            self._rung = Rung(min(self._rung + 1, Rung.SOLUTION))
            if self._rung is Rung.SOLUTION:
                self.step()
                return
            lit = plan.next_merge.places if plan.next_merge and self._rung is Rung.STEP else ()
            frame = Frame(plan.tiles, lit) if self._rung > Rung.IDEA else None
            self._show(View(coaching.hint(self._rung, plan), frame, plan if frame else None))

        self._with_plan(give)

    def step(self, by: int = 1) -> None:
        """Through the solution on the cards."""

        def move(plan: Plan) -> None:
            assert self.slide, "only a hand has a plan"
            played = self._played or plan
            frames = frames_of(self.slide.puzzle, played.solution)
            self._frame = max(0, min(self._frame + by, len(frames) - 1))
            frame = frames[self._frame]
            view = View(frame.caption, frame, played if frame.lit else None, gives_it_away=True)
            self._show(view if self._frame else View())

        self._with_plan(move)

    def play(self, solution: Expression) -> None:
        self._choose(solution)
        self.step()

    def reveal(self) -> None:
        self._with_plan(
            lambda plan: self._show(View(write_equation((self._played or plan).solution), gives_it_away=True))
        )

    def show_ways(self) -> None:
        def show(plan: Plan) -> None:
            ways = self._study.ways if self._study else ()
            count = solution_count(len(ways), complete=bool(self._study and self._study.is_complete))
            self._show(View(count, ways=ways[:MOST_WAYS], gives_it_away=True))

        self._with_plan(show)

    def judge(self, answer: str) -> None:
        """A right answer can then be played step by step."""
        if self.slide is None:
            return
        puzzle, judge = self.slide.puzzle, self.slide.judge
        verdict = check(answer, puzzle.tiles, puzzle.rules)
        if judge is None and says_no_solution(answer):
            self._with_study(lambda study: self._pass_verdict(*judge_no_solution(study.plan is not None)))
            return
        is_right, sentence = judge(answer) if judge else (verdict.correct, explain(verdict))
        if is_right and verdict.correct and verdict.expression:
            self._choose(verdict.expression)
            sentence = write_equation(verdict.expression)
        self._pass_verdict(is_right, sentence)

    def _pass_verdict(self, is_right: bool, sentence: str) -> None:
        self._show(View(sentence, verdict=is_right))

    def _choose(self, solution: Expression) -> None:
        if self.slide:
            self._played, self._frame = Plan(idea_of(solution), self.slide.puzzle.tiles, solution), 0

    def _with_plan(self, then: Callable[[Plan], None]) -> None:
        if slide := self.slide:
            self._store.note_looked_up(slide.puzzle)
            impossible = View(tr("No solution"), gives_it_away=True)
            self._with_study(lambda study: then(study.plan) if study.plan else self._show(impossible))

    def _with_study(self, then: Callable[[Study], None]) -> None:
        def keep(study: Study) -> None:
            self._study = study
            then(study)

        if self._study:
            then(self._study)
        elif slide := self.slide:
            self._lane.start(lambda: _study(slide, self._lane.watch), keep, self._fail)

    def _take(self, puzzle: Puzzle) -> None:
        self.slides.append(Slide(puzzle, solution=self._supply.built_solution(puzzle)))
        self.go_to(self.at)

    def _fail(self, failure: Failure) -> None:
        self._show(View(explain(failure)))

    def _show(self, view: View) -> None:
        self.view = view
        self.changed.emit()


def _study(slide: Slide, watch: Watch) -> Study:
    """A question from a sheet is taught by the solution on its key."""
    tiles, rules, keyed = slide.puzzle.tiles, slide.puzzle.rules, slide.solution
    solver = Solver(rules, watch)
    with watch.limited(_SECONDS_TO_FIND):
        plan = Plan(idea_of(keyed), tiles, keyed) if keyed else find_plan(tiles, solver)
    if plan is None:
        return Study(None)
    found: list[Expression] = []
    is_complete = False
    with watch.giving_up_after(_SECONDS_TO_LIST):
        found.extend(islice(solver.solutions(tiles), MOST_WAYS + 1))
        is_complete = len(found) <= MOST_WAYS
    others = [each for each in easiest_first(found, tiles, rules) if core_of(each) != core_of(plan.solution)]
    return Study(plan, [plan.solution, *others[:MOST_WAYS]], is_complete)
