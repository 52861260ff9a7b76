"""A stage of the course: a few hands with one idea, the first of them guided."""

import random
from collections.abc import Callable
from functools import partial

from desktop.course.contents import next_stage, stage_after
from desktop.course.exercises import Exercise, deal_pool, spread_over
from desktop.course.stage import Stage
from desktop.hands.outcome import Outcome
from desktop.hands.writing_tasks import without_brackets
from desktop.play.demands import Demands
from desktop.play.modes.mode import Display, Ending, GameTable, Mode, Offer, Sequel
from desktop.play.round import Round
from desktop.storage.attempt import now
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.names import sentences
from solver.expression import Expression
from solver.notation import write_steps


class NoLesson(Mode):
    """The usual mode of the course's table. It deals nothing."""

    name = "no-lesson"
    offers = Offer.FINISH

    def deal(self, table: GameTable) -> None:
        pass

    def display(self) -> Display:
        return Display(tr("The path"))


class Lesson(Mode):
    name = "lesson"
    offers = Offer.HINTS | Offer.LINGER | Offer.NEWS | Offer.RUNNING_VALUE | Offer.OWN_SUMS | Offer.FINISH
    uses_the_deck = False

    def __init__(self, store: Store, stage: Stage, introduce: Callable[[Stage], None]) -> None:
        """Prepare a lesson for the stage. `introduce` opens the worked example of another stage."""
        super().__init__(store)
        self.stage, self._introduce = stage, introduce
        self.answering = stage.answering
        self._pool: list[Exercise] = []  # the easiest first
        self._planned: list[Exercise] = []
        self._met: list[Exercise] = []
        self._outcomes: list[Outcome] = []  # of the hands that were solved
        self._given_up = 0  # hands that were not guided
        self._is_stuck = False

    @property
    def has_more(self) -> bool:
        return len(self._outcomes) < self.stage.hands

    def deal(self, table: GameTable) -> None:
        def take(pool: list[Exercise]) -> None:
            fresh = [each for each in pool if not self.store.seen.holds(self.store.player, each.puzzle)]
            self._pool = fresh if len(fresh) >= self.stage.hands else pool
            self._planned = spread_over(self._pool, self.stage.hands, random.Random(random.random()))
            self.deal(table)

        if not self._pool:
            table.supply.request_job(partial(deal_pool, self.stage), take, table.cannot_deal)
            return
        at = len(self._outcomes)
        exercise = self._easier() if self._is_stuck else self._planned[at]
        self._met.append(exercise)
        demands = _demands(self.stage, exercise, is_guided=at < self.stage.guided)
        table.begin(Round(exercise.puzzle, demands=demands, text=demands.given_line))

    def skip(self, table: GameTable, played: Round) -> None:
        """Deal an easier hand. Changing one that has not been begun costs nothing."""
        if played.attempts or played.hints or played.moves or played.text != played.demands.given_line:
            table.give_up(played)
        else:
            self._is_stuck = True
            self.deal(table)

    def close(self, played: Round) -> None:
        if played.solved:
            self._outcomes.append(played.outcome)
        elif not played.demands.is_guided:
            self._given_up += 1
        self._is_stuck = not played.solved
        if not self.has_more and self.stage.key:
            self.store.stars.award(self.store.player, self.stage.key, self._stars)
            self.store.preferences.day_of_last_stage = now().toordinal()

    def display(self) -> Display:
        return Display(
            self.stage.title(),
            self.stage.instruction() or self.stage.way(),
            shows_hand_clock=False,
            hands=self.stage.hands,
            outcomes=self._outcomes,
            skip_label=tr("Easier hand"),
        )

    def finish(self) -> Ending | None:
        if self.has_more:
            return None
        stage, stars, first_time = self.stage, self._stars, self._own_outcomes.count(Outcome.FIRST_TIME)
        earned, age = self.store.stars.of(self.store.player), self.store.preferences.age
        following = (stage_after(stage) or next_stage(earned, age)) if stage.key else None

        def title() -> str:
            if stage.key and following is None:
                return tr("You have walked the whole path!")
            return (tr("You kept going to the end!"), tr("Well done!"), tr("You have got it!"))[stars - 1]

        def detail() -> str:
            words = tr("On your own, you got {right} of {hands} right first time.") if first_time else ""
            advice = (
                tr("Solve half of them without hints for another star."),
                tr("Get nearly all right first time for the third star."),
                "",
            )
            given_up = tr("That counts {count} that you gave up.") if first_time and self._given_up else ""
            tally = sentences(words, given_up).format(
                right=first_time, hands=len(self._own_outcomes), count=self._given_up
            )
            return sentences(tally, advice[stars - 1])

        sequels = [Sequel(lambda: tr("Again"), partial(Lesson, self.store, stage, self._introduce))]
        if following:
            onward = Sequel(
                lambda: tr("Next: {stage}").format(stage=following.title()) + " ▶", partial(self._introduce, following)
            )
            sequels.insert(0, onward)
        return Ending(title, detail, stars, sequels=sequels, is_a_triumph=True)

    @property
    def _own_outcomes(self) -> list[Outcome]:
        """The outcomes of the hands that were not guided, and of those given up for an easier one."""
        return self._outcomes[self.stage.guided :] + [Outcome.NOT_SOLVED] * self._given_up

    @property
    def _stars(self) -> int:
        """The stars earned: three if all but one were right first time; two if half were solved without help."""
        own = self._own_outcomes
        if own.count(Outcome.FIRST_TIME) >= len(own) - 1:
            return 3
        without_help = own.count(Outcome.FIRST_TIME) + own.count(Outcome.AFTER_A_SLIP)
        return 2 if 2 * without_help >= len(own) else 1

    def _easier(self) -> Exercise:
        """Choose the easiest hand that is new or, failing that, the one met longest ago."""
        easier = self._pool[: self._pool.index(self._planned[len(self._outcomes)])] or self._pool
        last_met = {exercise.puzzle: at for at, exercise in enumerate(self._met)}
        choices = [each for each in easier if each != self._met[-1]] or self._pool
        return min(choices, key=lambda each: last_met.get(each.puzzle, -1))


def _demands(stage: Stage, exercise: Exercise, is_guided: bool) -> Demands:
    puzzle, solution, task = exercise.puzzle, exercise.plan.solution, stage.writing_task

    def objection(typed: str, answer: Expression) -> str:
        if stage.task == "steps" and typed.count("=") + typed.count("＝") < len(puzzle.hand) - 2:
            return tr("That works! Now write it step by step, like this: {step}, …").format(step=write_steps(answer)[0])
        if task:
            return task.fault(typed, answer, solution, puzzle)
        if stage.credits(answer, puzzle):
            return ""
        return sentences(tr("That works. Well found! Now do it this stage's way."), stage.way())

    return Demands(
        ways=stage.ways,
        given_steps=tuple(write_steps(solution)) if stage.task == "join" else (),
        given_line=without_brackets(solution) if stage.task == "brackets" else "",
        objection=objection,
        likes=(lambda plan: plan.solution == solution) if task else stage.focus.suits,
        given_solution=solution if task else None,
        is_guided=is_guided,
        opens_with_a_question=stage.opens_with_a_question,
        tells_the_plan=stage.focus.two_a_side,
        shows_steps=stage.shows_steps,
        is_in_the_course=True,
        shows_pointer=is_guided and stage.shows_pointer,
        advice_when_stuck=lambda: tr("Stuck? Try a hint, or an easier hand."),
    )
