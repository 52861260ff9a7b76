"""Hints and solutions for the hand in play, found in a worker, and what is said and shown about them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop.hands.hint_ladder import Hint, Rung, next_hint
from desktop.hands.puzzle import Puzzle
from desktop.hands.solutions import SolutionFinder, Solutions
from desktop.play.answering import Answering
from desktop.play.guidance import Guidance
from desktop.play.notes import Notes
from desktop.play.round import Round, Standing
from desktop.text import coaching
from desktop.text.language import tr
from desktop.text.names import sentences, solution_count
from desktop.text.remark import NO_WORDS, Note, Remark, Tone, Words
from desktop.text.verdicts import explain
from desktop.work.jobs import Failure
from solver.expression import Expression
from solver.hints import Plan
from solver.notation import write_equation, write_steps
from solver.search.sameness import core_expression, core_of

_MOST_LISTED = 200
_SLIPS_WHEN_STUCK = 2


class Coach(QObject):
    spoke = Signal()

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
        self.forget()

    def forget(self) -> None:
        """Clear all that is said and shown, and drop whatever is still being found."""
        self.lane.abandon()
        self.remark: Remark | None = None
        self.notes: Notes | None = None
        self.guidance: Guidance | None = None
        self.replay: Expression | None = None  # being played on the cards
        self.dead_end: Sequence[Standing] | None = None  # the last that the player was told of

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
        """Drop the remark, unless it is advice that the player is still following."""
        is_on_course = after.moves == before.moves and not after.draft.mistake
        self.replay = None
        if not (self.remark and self.remark.lasting and is_on_course):
            self.remark = None

    def refuse(self, played: Round, refusal: Remark) -> None:
        """Say why an answer is wrong and, after several, what might help."""
        advice = played.demands.advice_when_stuck if played.slips >= _SLIPS_WHEN_STUCK else NO_WORDS
        self.speak(replace(refusal, words=lambda: sentences(refusal.words(), advice())))

    # Hints

    def hint(self, played: Round, standing: Sequence[Standing], lead: Words = NO_WORDS) -> None:
        """Give the next hint, from these tiles."""
        self._find_plan(played, standing, None, lead)

    def guide(self, played: Round, answering: Answering, instruction: Words) -> None:
        """Show the plan without being asked, if the round is a guided one."""
        if played.demands.is_guided:
            rung = Rung.STEP if played.demands.shows_pointer else Rung.PLAN
            self._find_plan(played, answering.standing(played), rung, instruction)

    def _find_plan(self, played: Round, standing: Sequence[Standing], rung: Rung | None, lead: Words) -> None:
        """Show this rung of a plan, or else the next. The plan stays the same for as long as it can."""
        tiles, puzzle = [each.tile for each in standing], played.puzzle
        earlier = self.guidance.hint if self.guidance else None
        likings = [earlier.ends_like, played.demands.likes] if earlier else [played.demands.likes]

        def show(plan: Plan | None) -> None:
            if plan is None:
                self.dead_end = standing if any(tile.operator for tile in tiles) else None
                self.say(lambda: coaching.dead_end(tiles, puzzle.rules), Tone.HINT)
            else:
                self._show_hint(Guidance(Hint(plan, rung) if rung else next_hint(plan, earlier), standing), lead)

        self._finder.reveal_plan(puzzle, show, self._built_solution(puzzle), tiles, played.found, likings)

    def _show_hint(self, guidance: Guidance, lead: Words) -> None:
        plan, rung = guidance.hint
        is_news = self.guidance is None and any(tile.operator for tile in plan.tiles) and plan.sign is not None
        self.guidance = guidance
        if rung is Rung.SOLUTION and plan.sign:
            steps = [Note(step) for step in write_steps(plan.solution)]
            self.notes = Notes(lambda: tr("Step by step"), [*steps, Note(str(plan.solution), plan.solution)])
            self.replay = plan.solution
            self.say(lambda: tr("Watch the whole way. Then try it yourself."), Tone.HINT, lasting=True)
            return

        def words() -> str:
            return sentences(lead(), tr("Good so far.") if is_news else "", guidance.hint.words())

        self.say(words, Tone.HINT, lasting=True)

    # Right answers

    def praise(self, played: Round, answer: Expression, news: Words, invites_more: bool) -> None:
        self.guidance = None

        def words(more: Words = NO_WORDS) -> str:
            return sentences(coaching.praise(answer, is_first=len(played.answers) == 1), news() or more())

        def invite(count: int, is_complete: bool) -> None:
            more = partial(coaching.invitation, len(played.answers), count, is_complete)
            self.say(partial(words, more), Tone.GOOD)

        self.lane.abandon()
        self.say(words, Tone.GOOD)
        if invites_more:
            self.count_solutions(played.puzzle, invite)

    def ask_for_another(self, answer: Expression) -> None:
        self.guidance = None
        self.notes = Notes(lambda: tr("Your first way"), [Note(str(answer), answer)])
        self.say(lambda: tr("That is right! Now find a different way."), Tone.GOOD, lasting=True)

    def show_sameness(self, answer: Expression, earlier: Expression) -> None:
        """Explain that an answer is the same solution as an earlier one."""
        self.lane.abandon()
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

        self._finder.reveal_all(played.puzzle, show, self._built_solution(played.puzzle))

    def show_one_solution(self, puzzle: Puzzle, lead: Words) -> None:
        def show(plan: Plan | None) -> None:
            solution = write_equation(plan.solution) if plan else ""
            self.say(lambda: sentences(lead(), tr("One way: {solution}").format(solution=solution)), Tone.HINT)

        self._finder.reveal_plan(puzzle, show, self._built_solution(puzzle))

    def count_solutions(self, puzzle: Puzzle, then: Callable[[int, bool], None]) -> None:
        self._finder.count(puzzle, then, self._built_solution(puzzle))
