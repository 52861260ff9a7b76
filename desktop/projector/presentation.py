"""What the projector shows: which hand, and how much of its solving."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.cards.frames import Frame, frames_of
from desktop.hands.hints import Hints
from desktop.hands.no_solution import says_no_solution
from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import CardQuestion
from desktop.hands.slide import Slide
from desktop.hands.solutions import SolutionFinder, Solutions, Tries, has_quick_tries
from desktop.hands.standing import as_dealt
from desktop.hands.supply import Order, Supply
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import solution_count
from desktop.text.remark import Words
from desktop.text.verdicts import explain, judge_no_solution
from desktop.work.jobs import Failure
from solver.checking import check
from solver.expression import Expression
from solver.hints import Try
from solver.notation import write_equation
from solver.search.sameness import core_of

MOST_WAYS = 8  # on show at once


class View(NamedTuple):
    """What the projector shows of the current hand."""

    caption: str = ""
    frame: Frame | None = None  # None: the hand as it is asked
    ways: Sequence[Expression] = ()
    verdict: bool | None = None
    gives_it_away: bool = False
    answer: str = ""  # the one that was judged, unless the caption has it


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
        self.view = View()
        slide = self.slide
        takes_suggestions = slide is not None and not slide.posed and has_quick_tries(slide.puzzle)
        self._choose(slide.solution if slide else None, takes_suggestions)

    def _choose(self, solution: Expression | None, takes_suggestions: bool = False) -> None:
        """Begin the hints and the steps afresh. They keep to this solution, unless the class may suggest another."""
        self._finder.lane.abandon()
        self._known, self._frame = solution, 0
        self._steps: list[Frame] = []  # of the way that is being taught, once it has been asked for
        self._hints: Hints | None = None
        if self.slide:
            known = None if takes_suggestions else solution
            self._hints = Hints(self.slide.puzzle, self._finder, self._show_hint, lambda _: self.step(), known=known)

    @property
    def slide(self) -> Slide | None:
        """The current slide. It is None while dealing, and after the last."""
        return self.slides[self.at] if self.at < len(self.slides) else None

    @property
    def has_an_end(self) -> bool:
        return self._order is None

    @property
    def question(self) -> CardQuestion | None:
        """What the hints are asking the class, until it is answered or put away."""
        return self._hints.question if self._hints else None

    def go_to(self, at: int) -> None:
        self.at = max(0, min(at, len(self.slides)))
        self._supply.withdraw()
        self._reset_slide()
        if self.slide is None and self._order:
            self.view = View(tr("Dealing…"))
            self._supply.request(self._order, self._add_slide, self._fail)
        self.turned.emit()
        self.changed.emit()

    def change_slides(self, slides: Sequence[Slide]) -> None:
        """Show other slides, from the same place."""
        self.slides = list(slides)
        self.go_to(min(self.at, len(slides) - 1))

    def hint(self) -> None:
        """Give the next hint. After the last comes the solution, a step at a time."""
        if self._frame:
            self.step()
        elif self.slide and self._hints:
            self._steps = []  # the class may yet suggest another way
            self._hints.give(as_dealt(self.slide.puzzle.tiles))

    def press(self, key: str) -> None:
        """Pass a key to the open question."""
        if self.question:
            self.question.press(key)
            self.changed.emit()

    def pick(self, place: int) -> None:
        """Pass a click on a card to the open question."""
        if self.question:
            self.question.pick(place)
            self.changed.emit()

    def put_the_question_away(self) -> None:
        """Close the open question. The trays and the failed tries stay, and the next hint goes on from it."""
        if self.question:
            self._show(self.view._replace(caption=""))

    def step(self, by: int = 1) -> None:
        """Go forward or back through the solution on the cards."""

        def move(steps: list[Frame]) -> None:
            self._frame = max(0, min(self._frame + by, len(steps) - 1))
            frame = steps[self._frame]._replace(failed=self._failed)
            self._show(View(frame.caption, frame, gives_it_away=True) if self._frame else View())

        if by > 0 or self._frame:
            self._with_steps(move)

    def play(self, solution: Expression) -> None:
        """Start stepping through this solution."""
        self._choose(solution)
        self.step()

    def reveal(self) -> None:
        """Show one solution as an equation."""
        self._with_steps(lambda steps: self._show(View(steps[-1].caption, gives_it_away=True)))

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
                puzzle, lambda count, _: self._show_verdict(*judge_no_solution(count > 0), answer), self.slide.solution
            )
            return
        is_right, sentence = judge(answer) if judge else (verdict.correct, explain(verdict))
        if is_right and verdict.correct and verdict.expression:
            self._choose(verdict.expression)
            sentence, answer = write_equation(verdict.expression), ""
        self._show_verdict(is_right, sentence, answer)

    def _show_verdict(self, is_right: bool, sentence: str, answer: str) -> None:
        self._finder.lane.abandon()  # a hint that is still being sought would take the verdict's place
        self._show(View(sentence, verdict=is_right, answer=answer))

    @property
    def _failed(self) -> tuple[Try, ...]:
        return tuple(self._hints.failed) if self._hints else ()

    def _show_hint(self, words: Words) -> None:
        assert self.slide and self._hints, "only a hand has hints"
        tiles, guidance = self.slide.puzzle.tiles, self._hints.guidance
        frame = Frame(tiles, failed=self._failed)
        if guidance:
            frame = frame._replace(lit=guidance.lit(as_dealt(tiles)), try_=guidance.on_the_cards)
        self.view = View(words(), frame)
        self.changed.emit()

    def _with_steps(self, then: Callable[[list[Frame]], None]) -> None:
        """Call `then` with the frames of the way being taught: that of the try on the cards, if it can work."""
        if self.slide is None or self._hints is None:
            return
        puzzle, guidance = self.slide.puzzle, self._hints.guidance
        try_ = guidance.try_ if guidance else None

        def teach(working: Try | None) -> None:
            if working and working.plan:
                self._steps = frames_of(puzzle, working.plan.solution)
                then(self._steps)
            else:
                self._show(View(tr("No solution"), gives_it_away=True))

        def choose(found: Tries) -> None:
            teach(found.judged if found.judged and found.judged.plan else next(reversed(found.routine), None))

        self._finder.lane.abandon()
        if self._steps:
            then(self._steps)
        elif try_ and try_.plan:
            teach(try_)
        else:
            self._finder.reveal_tries(puzzle, choose, try_=try_, known=self._known)

    def _add_slide(self, puzzle: Puzzle) -> None:
        self.slides.append(Slide(puzzle, solution=self._supply.built_solution(puzzle)))
        self.go_to(self.at)

    def _fail(self, failure: Failure) -> None:
        self._show(View(explain(failure)))

    def _show(self, view: View) -> None:
        """Show something other than a hint. It takes the place of any open question."""
        if self._hints:
            self._hints.question = None
        self.view = view
        self.changed.emit()
