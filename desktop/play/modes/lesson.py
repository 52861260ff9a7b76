"""A stage of the course: a few hands with one idea, the first with their plan on show."""

import random

from desktop.course.exercises import Exercise, deal_pool, given_with, spread_over, without_brackets
from desktop.course.stage import Stage, StageResult
from desktop.hands.outcome import Outcome
from desktop.play.modes.mode import Marks, Mode, Offer, Result, Seat
from desktop.play.round import Round
from desktop.storage.store import Store
from desktop.text.coaching import Rung
from desktop.text.language import tr
from desktop.text.remark import Words
from solver.checking.verdicts import ends_in_one_line
from solver.expression import Expression
from solver.hints import Plan
from solver.notation import write_steps
from solver.search.sameness import core_of

_SLIPS_WHEN_STUCK = 2


class Lesson(Mode):
    name = "lesson"
    offers = Offer.HINTS | Offer.LINGER | Offer.NEWS | Offer.RUNNING_VALUE | Offer.FINISH
    uses_the_deck = False

    def __init__(self, store: Store, stage: Stage) -> None:
        super().__init__(store)
        self.stage = stage
        self.answering = stage.answering
        self.ways_wanted = stage.ways
        self.points = stage.points
        self._pool: list[Exercise] = []  # the easiest first
        self._planned: list[Exercise] = []
        self._met: list[Exercise] = []
        self._outcomes: list[Outcome] = []
        self._is_stuck = False

    def deal(self, seat: Seat) -> None:
        def take(pool: list[Exercise]) -> None:
            fresh = [each for each in pool if not self.store.has_looked_up(each.puzzle)]
            self._pool = fresh if len(fresh) >= self.stage.hands else pool
            self._planned = spread_over(self._pool, self.stage.hands, random.Random())
            self.deal(seat)

        if not self._pool:
            seat.supply.request_job(lambda watch: deal_pool(self.stage, watch), take, seat.cannot_deal)
            return
        at = len(self._outcomes)
        exercise = self._easier() if self._is_stuck else self._planned[at]
        self._met.append(exercise)
        seat.begin(self._round(exercise, guided=self._is_stuck or at < self.stage.guided))

    @property
    def has_more(self) -> bool:
        return len(self._outcomes) < self.stage.hands

    def likes(self, plan: Plan) -> bool:
        """Where a solution is given to be written, hints keep to that one."""
        if self.stage.sets_the_solution:
            return plan.solution == self._met[-1].plan.solution
        return self.stage.focus.suits(plan)

    def objection(self, played: Round, answer: str, expression: Expression) -> Words | None:
        task, wanted = self.stage.task, self._met[-1].plan.solution
        if task == "steps" and answer.count("=") + answer.count("＝") < len(played.puzzle.hand) - 2:
            return lambda: tr("That works! Now write it step by step, like this: {step}, …").format(
                step=write_steps(expression)[0]
            )
        if task == "join" and core_of(expression) != core_of(wanted):
            return lambda: tr("That works, but it is another way. Use the steps beside the cards.")
        if task == "brackets" and without_brackets(expression) != played.given.line:
            return lambda: tr("That works, but it is another way. Only add brackets to {line}.").format(
                line=played.given.line
            )
        if self.stage.sets_the_solution and not ends_in_one_line(answer, played.puzzle.tiles, played.puzzle.rules):
            return lambda: tr("Those steps are right. Now write them as one line, with no commas.")
        return None

    def won(self, played: Round, answer: Expression | None) -> None:
        self._outcomes.append(Outcome.WITH_HELP if self._is_stuck else played.outcome)
        # One who needed the whole way shown is not ready for a harder hand.
        self._is_stuck = played.hints >= Rung.SOLUTION
        if not self.has_more and self.stage.key:
            self.store.stars.award(self.store.player, self.stage.key, self._stars)

    def skipped(self, played: Round) -> None:
        super().skipped(played)
        self._is_stuck = True

    def after_slip(self, played: Round) -> str:
        return tr("Stuck? Try a hint, or an easier hand.") if played.slips >= _SLIPS_WHEN_STUCK else ""

    def title(self) -> str:
        return self.stage.title()

    def task(self) -> str:
        return self.stage.instruction()

    def status(self, hand_clock: str) -> list[str]:
        return []

    def marks(self) -> Marks:
        return Marks(self._outcomes, self.stage.hands)

    def skip_label(self) -> str:
        return tr("Easier hand")

    def finish(self, on_table: Round | None) -> StageResult:
        if self.has_more:
            return StageResult(self.stage, stars=0)
        return StageResult(self.stage, self._stars, self._own_outcomes.count(Outcome.FIRST_TIME))

    def is_a_triumph(self, result: Result | None) -> bool:
        return not self.has_more

    @property
    def _own_outcomes(self) -> list[Outcome]:
        return self._outcomes[self.stage.guided :]

    @property
    def _stars(self) -> int:
        """Three if all but one were right first time; two if half were solved without help."""
        own = self._own_outcomes
        if own.count(Outcome.FIRST_TIME) >= len(own) - 1:
            return 3
        return 2 if 2 * own.count(Outcome.WITH_HELP) <= len(own) else 1

    def _easier(self) -> Exercise:
        """The easiest that is new; failing that, the one met longest ago."""
        easier = self._pool[: self._pool.index(self._planned[len(self._outcomes)])] or self._pool
        last_met = {exercise.puzzle: at for at, exercise in enumerate(self._met)}
        choices = [each for each in easier if each != self._met[-1]] or self._pool
        return min(choices, key=lambda each: last_met.get(each.puzzle, -1))

    def _round(self, exercise: Exercise, guided: bool) -> Round:
        given = given_with(self.stage, exercise.plan)
        return Round(exercise.puzzle, guided=guided, given=given, text=given.line)
