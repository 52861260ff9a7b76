"""What the projector shows: which hand, and how much of its solving."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.cards.frames import Frame, frames_of
from desktop.hands.hint_ladder import Hint, Rung, next_hint
from desktop.hands.no_solution import says_no_solution
from desktop.hands.puzzle import Puzzle
from desktop.hands.slide import Slide
from desktop.hands.solutions import SolutionFinder, Solutions
from desktop.hands.supply import Order, Supply
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import solution_count
from desktop.text.verdicts import explain, judge_no_solution
from desktop.work.jobs import Failure
from solver.checking import check
from solver.expression import Expression
from solver.hints import Plan, idea_of
from solver.notation import write_equation
from solver.search.sameness import core_of

MOST_WAYS = 8  # on show at once


class View(NamedTuple):
    """What the projector shows of the current hand."""

    caption: str = ""
    frame: Frame | None = None  # None: the hand as it is asked
    plan: Plan | None = None  # drawn on the cards
    ways: Sequence[Expression] = ()
    verdict: bool | None = None
    gives_it_away: bool = False


class Presentation(QObject):
    """The projector's slides, and the current one's view. Given an order, it deals more when they run out."""

    changed = Signal()
    turned = Signal()  # to another hand

    def __init__(self, parent: QObject, store: Store, slides: Sequence[Slide], order: Order | None) -> None:
        super().__init__(parent)
        self._order = order
        self._supply, self._finder = Supply(self), SolutionFinder(self, store.note_seen, self._fail)
        self.slides = list(slides)
        self.at = 0
        self._reset_slide()

    def _reset_slide(self) -> None:
        self._finder.lane.abandon()
        self.view = View()
        self._plan: Plan | None = None  # the way that is being taught
        self._hint: Hint | None = None
        self._frame = 0

    @property
    def slide(self) -> Slide | None:
        """The current slide. It is None while dealing, and after the last."""
        return self.slides[self.at] if self.at < len(self.slides) else None

    @property
    def has_an_end(self) -> bool:
        return self._order is None

    def go_to(self, at: int) -> None:
        self.at = max(0, min(at, len(self.slides)))
        self._supply.withdraw()
        self._reset_slide()
        if self.slide is None and self._order:
            self.view = View(tr("Dealing…"))
            self._supply.request(self._order, self._add_slide, self._fail)
        self.turned.emit()
        self.changed.emit()

    def hint(self) -> None:
        """Show the next hint. After the last comes the solution, a step at a time."""

        def give(plan: Plan) -> None:
            hint = self._hint = next_hint(plan, self._hint)
            if hint.rung is Rung.SOLUTION:
                self.step()
            elif hint.rung is Rung.IDEA:
                self._show(View(hint.words()))
            else:
                self._show(View(hint.words(), Frame(plan.tiles, hint.lit), plan))

        self._with_plan(give)

    def step(self, by: int = 1) -> None:
        """Go forward or back through the solution on the cards."""

        def move(plan: Plan) -> None:
            assert self.slide, "only a hand has a plan"
            frames = frames_of(self.slide.puzzle, plan.solution)
            self._frame = max(0, min(self._frame + by, len(frames) - 1))
            frame = frames[self._frame]
            view = View(frame.caption, frame, plan if frame.lit else None, gives_it_away=True)
            self._show(view if self._frame else View())

        self._with_plan(move)

    def play(self, solution: Expression) -> None:
        """Start stepping through this solution."""
        self._choose(solution)
        self.step()

    def reveal(self) -> None:
        """Show one solution as an equation."""
        self._with_plan(lambda plan: self._show(View(write_equation(plan.solution), gives_it_away=True)))

    def show_ways(self) -> None:
        """List several solutions. That of a sheet's key comes first."""

        def show(solutions: Solutions) -> None:
            keyed = [slide.solution] if slide and slide.solution else []
            ways = keyed + [each for each in solutions.found if core_of(each) not in map(core_of, keyed)]
            count = solution_count(len(solutions.found), solutions.is_complete) if ways else tr("No solution")
            self._show(View(count, ways=ways[:MOST_WAYS], gives_it_away=True))

        if slide := self.slide:
            self._finder.reveal_all(slide.puzzle, show, slide.solution)

    def judge(self, answer: str) -> None:
        """Check a pupil's answer, and show the verdict. A right answer can then be played step by step."""
        if self.slide is None:
            return
        puzzle, judge = self.slide.puzzle, self.slide.judge
        verdict = check(answer, puzzle.tiles, puzzle.rules)
        if judge is None and says_no_solution(answer):
            self._finder.count(
                puzzle, lambda count, _: self._show_verdict(*judge_no_solution(count > 0)), self.slide.solution
            )
            return
        is_right, sentence = judge(answer) if judge else (verdict.correct, explain(verdict))
        if is_right and verdict.correct and verdict.expression:
            self._choose(verdict.expression)
            sentence = write_equation(verdict.expression)
        self._show_verdict(is_right, sentence)

    def _show_verdict(self, is_right: bool, sentence: str) -> None:
        self._show(View(sentence, verdict=is_right))

    def _choose(self, solution: Expression) -> None:
        """Make this the solution that hints and steps follow."""
        if self.slide:
            self._plan, self._frame = Plan(idea_of(solution), self.slide.puzzle.tiles, solution), 0

    def _with_plan(self, then: Callable[[Plan], None]) -> None:
        """Call `then` with the plan being taught, finding one if need be.

        A sheet's question uses the one on its key.
        """

        def keep(plan: Plan | None) -> None:
            self._plan = self._plan or plan
            if self._plan:
                then(self._plan)
            else:
                self._show(View(tr("No solution"), gives_it_away=True))

        if slide := self.slide:
            self._finder.reveal_plan(slide.puzzle, keep, self._plan.solution if self._plan else slide.solution)

    def _add_slide(self, puzzle: Puzzle) -> None:
        self.slides.append(Slide(puzzle, solution=self._supply.built_solution(puzzle)))
        self.go_to(self.at)

    def _fail(self, failure: Failure) -> None:
        self._show(View(explain(failure)))

    def _show(self, view: View) -> None:
        self.view = view
        self.changed.emit()
