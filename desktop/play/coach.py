"""Hints and solutions for the hand in play, found in a worker, and what is said and shown about them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop.hands.guidance import Guidance
from desktop.hands.hints import Hints, Manner
from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import CardQuestion
from desktop.hands.solutions import SolutionFinder, Solutions, Tries
from desktop.hands.standing import Standing
from desktop.play.demands import Demands
from desktop.play.notes import Notes
from desktop.play.own_sums import StepQuestion
from desktop.play.praise import Praise, Praiser
from desktop.play.round import Round
from desktop.text import coaching
from desktop.text.language import tr
from desktop.text.names import sentences, solution_count
from desktop.text.remark import NO_WORDS, Note, Remark, Tone, Words
from desktop.text.verdicts import explain
from desktop.work.jobs import Failure
from solver.expression import Expression
from solver.hints import Plan, Try
from solver.notation import write_equation, write_steps
from solver.search.plainest import tidy
from solver.search.sameness import core_expression, core_of

_MOST_LISTED = 200
_MISSES_WHEN_STUCK = 2


class Coach(QObject):
    spoke = Signal()
    helped = Signal()  # a hint has told something about the hand

    def __init__(
        self,
        parent: QObject,
        note_seen: Callable[[Puzzle], None],
        built_solution: Callable[[Puzzle], Expression | None],
    ) -> None:
        super().__init__(parent)
        self._built_solution = built_solution
        self._finder = SolutionFinder(self, note_seen, self.report)
        self.lane = self._finder.lane
        self._praiser = Praiser()
        self.forget()

    def forget(self) -> None:
        """Clear all that is said and shown, and drop whatever is still being found."""
        self.lane.abandon()
        self.remark: Remark | None = None
        self.notes: Notes | None = None
        self.replay: Expression | None = None  # being played on the cards
        self.step_question: StepQuestion | None = None
        self._hints: Hints | None = None
        self._misses = 0
        self._combined_wrongly: set[int] = set()  # by id, since each side of a duel has its own round
        self._insists = False  # on the round's own way, since the player has found another

    @property
    def question(self) -> CardQuestion | None:
        """The question that the player is being asked, about a step's result or by a hint."""
        return self.step_question or (self._hints.question if self._hints else None)

    @property
    def guidance(self) -> Guidance | None:
        return self._hints.guidance if self._hints else None

    @property
    def failed_tries(self) -> Sequence[Try]:
        return self._hints.failed if self._hints else ()

    @property
    def dead_end(self) -> Sequence[Standing] | None:
        """The last position that the player was told leads nowhere."""
        return self._hints.dead_end if self._hints else None

    def speak(self, remark: Remark) -> None:
        self.remark = remark
        self.spoke.emit()

    def say(self, words: Words, tone: Tone = Tone.PLAIN, lasting: bool = False) -> None:
        self.speak(Remark(words, tone, lasting=lasting))

    def report(self, failure: Failure) -> None:
        self.say(lambda: explain(failure), Tone.BAD)

    def play_out(self, solution: Expression | None) -> None:
        """Play a solution on the cards, step by step. None puts the player's own table back."""
        self.replay = solution
        self.spoke.emit()

    def follow_move(self, before: Round, after: Round) -> None:
        """Drop the remark, unless the player is still following it. After a step within a try, say what is left."""
        is_on_course = after.moves == before.moves and not after.draft.mistake
        self.replay = None
        if after.moves != before.moves and self._hints:
            self.lane.abandon()  # a hint for the old position would mislead
        if not (self.remark and self.remark.lasting and is_on_course):
            self.remark = None
        try_ = self.guidance.carried_to(after.standing) if self.guidance and after.moves else None
        if try_ and try_.has_its_goals and after.moves != before.moves:
            self.remark = Remark(partial(coaching.progress_on, try_), Tone.HINT, lasting=True)

    def refuse(self, played: Round, refusal: Remark) -> None:
        """Say why an answer is not right and, after several, what might help."""
        self._misses += 1
        if played.is_combined_in_full:
            self._combined_wrongly.add(played.id)
        advice = played.demands.advice_when_stuck if self._misses >= _MISSES_WHEN_STUCK else NO_WORDS
        self.speak(replace(refusal, words=lambda: sentences(refusal.words(), advice())))

    # Questions and hints

    def ask_for_a_result(self, question: StepQuestion) -> None:
        self.step_question = question
        self.say(question.words, Tone.HINT)

    def put_question_away(self) -> None:
        if self._hints and not self.step_question:
            self._hints.put_question_away()
        self.step_question = self.remark = None

    def hint(self, played: Round, standing: Sequence[Standing], lead: Words = NO_WORDS) -> None:
        """Give the next hint, from these tiles."""
        self.replay = None
        self._hints = self._hints or self._hints_for(played)
        self._hints.give(standing, lead)

    def _hints_for(self, played: Round) -> Hints:
        demands = played.demands
        known = demands.given_solution or (None if played.found else self._built_solution(played.puzzle))
        return Hints(
            played.puzzle,
            self._finder,
            self._say_hint,
            self._play_out_plan,
            Manner.TELLS if self._insists else _manner_of(demands),
            demands.likes,
            known,
            played.found,
        )

    def _say_hint(self, words: Words) -> None:
        if self._hints and self._hints.has_told:
            self.helped.emit()
        self.say(words, Tone.HINT, lasting=True)

    def _play_out_plan(self, plan: Plan) -> None:
        steps = [Note(step) for step in write_steps(plan.solution)]
        self.notes = Notes(lambda: tr("Step by step"), [*steps, Note(str(plan.solution), plan.solution)])
        self.replay = plan.solution
        self._say_hint(lambda: tr("Watch the whole way. Then try it yourself."))

    def _drop_hints(self) -> None:
        self.lane.abandon()
        self._hints = None

    # Right answers

    def choose_praise(self, played: Round) -> Praise:
        """Choose the praise for the round's latest answer, without saying it."""
        had_a_hint = self._hints is not None and self._hints.has_told
        return self._praiser.praise(played, played.id in self._combined_wrongly, had_a_hint)

    def praise(self, played: Round, news: Words, invites_more: bool) -> None:
        """Praise the round's latest answer. Then give the news or, if there is none, invite another way."""
        praise = self.choose_praise(played)

        def say(more: Words = NO_WORDS) -> None:
            self.say(lambda: sentences(praise.words(), news() or more()), Tone.GOOD)

        def invite(count: int, is_complete: bool) -> None:
            say(partial(coaching.invitation, len(played.answers), count, is_complete))

        self._drop_hints()
        say()
        if invites_more:
            self.count_solutions(played.puzzle, invite)

    def praise_no_solution(self, puzzle: Puzzle) -> None:
        """Agree with the player that the hand has no solution."""
        cheer = self._praiser.cheer()
        self.say(lambda: sentences(cheer(), coaching.no_solution(puzzle.rules)), Tone.GOOD)

    def ask_again(self, words: Words) -> None:
        """Praise an answer that is right but not what the round asks for. Hints now lead only to what is."""
        self._drop_hints()
        self._insists = True
        self.say(words, Tone.GOOD, lasting=True)

    def ask_for_another(self, played: Round) -> None:
        praise, answer = self.choose_praise(played), played.answers[-1]
        self._drop_hints()
        self.notes = Notes(lambda: tr("Your first way"), [Note(str(answer), answer)])
        self.say(lambda: sentences(praise.words(), tr("Now find a different way.")), Tone.GOOD, lasting=True)

    def show_sameness(self, answer: Expression, earlier: Expression) -> None:
        """Explain that an answer is the same solution as an earlier one."""
        self._drop_hints()
        if str(answer) != str(earlier):
            lines = [Note(str(earlier), earlier), Note(str(answer), answer), Note(f"→ {core_expression(answer)}")]
            self.notes = Notes(lambda: tr("The same way"), lines)
        self.say(lambda: coaching.sameness(answer, earlier), Tone.HINT)

    # Solutions

    def show_solutions(self, played: Round) -> None:
        def show(solutions: Solutions) -> None:
            found, complete = solutions
            if not found:
                self.say(lambda: coaching.no_solution(played.puzzle.rules), Tone.HINT)
                return
            own = played.found
            lines = [Note(f"{each}  ✓" if core_of(each) in own else str(each), each) for each in found[:_MOST_LISTED]]
            if len(found) > _MOST_LISTED:
                lines.append(Note("…"))
            self.notes = Notes(lambda: solution_count(len(found), complete), lines)
            self.say(lambda: tr("Click a solution to see it played on the cards."), Tone.HINT, lasting=True)

        self.put_question_away()
        self._finder.reveal_all(played.puzzle, show, self._built_solution(played.puzzle))

    def show_one_solution(self, puzzle: Puzzle, lead: Words, on_found: Callable[[Sequence[Try]], None]) -> None:
        """Say the way that the routine finds, and pass its tries to `on_found`."""

        def show(tries: Tries) -> None:
            plan = tries.routine[-1].plan if tries.routine else None
            on_found(tries.routine)

            def way() -> str:
                if plan is None:
                    return coaching.no_solution(puzzle.rules)
                return tr("One way: {solution}").format(solution=write_equation(tidy(plan.solution, puzzle.rules)))

            self.say(lambda: sentences(lead(), way()), Tone.HINT)

        self._finder.reveal_tries(puzzle, show, known=self._built_solution(puzzle))

    def count_solutions(self, puzzle: Puzzle, then: Callable[[int, bool], None]) -> None:
        self._finder.count(puzzle, then, self._built_solution(puzzle))


def _manner_of(demands: Demands) -> Manner:
    if demands.shows_pointer:
        return Manner.POINTS
    return Manner.TELLS if demands.tells_the_plan else Manner.ASKS
