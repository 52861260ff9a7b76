"""Making a question of a hand."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from desktop.course.exercises import plan_in_focus
from desktop.hands.puzzle import Puzzle
from desktop.worksheets.composing.answer_key import MAX_KEY_SOLUTIONS, key_solutions, some_solutions, written
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.kinds.kind import read_solution
from desktop.worksheets.question import Question, Written
from desktop.worksheets.request import NO_BRACKETS, Content, KindName
from solver.dealing import Dealer
from solver.decks import Draw
from solver.expression import Expression
from solver.hints import plan_cost
from solver.levels import LEVELS, Grade
from solver.notation import needs_brackets
from solver.operators import ADD, JOIN, SUBTRACT
from solver.search.sameness import core_of
from solver.work import SECOND

_MOST_COUNTED = 200
_WORK_TO_SUIT = 2 * SECOND
_KINDS_OF_TASKS: dict[str, KindName] = {"join": "join", "brackets": "brackets"}


class QuestionMaker:
    """Makes the questions of one section, or of a sheet that has no sections."""

    def __init__(self, content: Content, dealer: Dealer) -> None:
        self.content = content
        self._dealer, self._solver, self._rules = dealer, dealer.solver, content.rules
        self._topic = content.topic
        self.kind = KINDS[_KINDS_OF_TASKS.get(self._topic.task if self._topic else "", content.kind)]
        self._rejects_some_solutions = not self.kind.shows_the_hand or content.needs == NO_BRACKETS
        self._questions: dict[object, Question | None] = {}
        self._answers: dict[Written, tuple[Written, ...]] = {}  # by the first of them

    def hardness(self, draw: Draw) -> tuple[int, float]:
        """Give a key that sorts hands from easy to hard. A stage's hands are sorted as the stage sorts them."""
        if self.content.stage and self._topic and (plan := plan_in_focus(self._topic, draw, self._solver)):
            return 0, plan_cost(plan)
        grade = self._dealer.grade(draw)
        return (LEVELS.index(grade.level), grade.difficulty) if grade else (0, 0)

    def suits(self, draw: Draw) -> bool:
        """Tell whether a solvable hand needs what is asked for, and makes a question of this kind."""
        with self._solver.watch.giving_up_after_work(self._dealer.limit(_WORK_TO_SUIT)):
            is_wanted = not (self._can_do_without(draw) or self._is_an_unwanted_sum(draw))
            return is_wanted and (not self._rejects_some_solutions or self.question(draw) is not None)
        return False

    def has_two_ways(self, draw: Draw) -> bool:
        return len(some_solutions(self._rules.tiles(draw.hand), self._solver.aimed_at(draw.target), 2).found) >= 2

    def question(self, draw: Draw) -> Question | None:
        """Make the question for this hand, or None if it makes none of this kind. Results are cached."""
        names = [card.name for card in draw.hand]
        key = *(names if self._rules.in_order else sorted(names)), draw.target
        if key not in self._questions:
            self._questions[key] = self._new_question(draw)
        question = self._questions[key]
        return question and replace(question, hand=draw.hand)

    def impossible(self, draw: Draw) -> Question:
        """Make the question for a hand that has no solution."""
        return Question(draw.hand, None, False, self.content.ways, (), total=0, target=draw.target)

    def _can_do_without(self, draw: Draw) -> bool:
        """Tell whether the hand can be solved without the operator that it is meant to need."""
        solver = self._solver.aimed_at(draw.target)
        others = [each for each in solver.rules.operators if each.symbol != self.content.needs]
        if len(others) in (0, len(solver.rules.operators)):
            return False
        return solver.under(replace(solver.rules, operators=tuple(others))).solvable(self._rules.tiles(draw.hand))

    def _is_an_unwanted_sum(self, draw: Draw) -> bool:
        """Tell whether plain sums are to be left out, and the hand needs none of the signs besides + and −."""
        solver = self._solver.aimed_at(draw.target)
        signs = tuple(each for each in solver.rules.operators if each in (ADD, SUBTRACT))
        if not self.content.no_plain_sums or len(signs) in (0, len(solver.rules.operators)):
            return False
        return solver.under(replace(solver.rules, operators=signs)).solvable(self._rules.tiles(draw.hand))

    def _new_question(self, draw: Draw) -> Question | None:
        content, grade = self.content, self._dealer.grade(draw)
        tiles, solver = self._rules.tiles(draw.hand), self._solver.aimed_at(draw.target)
        found, is_complete = self._solutions(draw, grade)
        plain = Question(
            draw.hand,
            level=grade.level if grade else None,
            needs_fraction=grade is not None and grade.needs_fraction,
            ways=1,
            solutions=(),
            total=0,
            target=draw.target,
            idea=self._topic.focus.idea if self._topic else None,
        )
        if not self.kind.shows_the_hand:
            return self._pose_first_that_suits(
                plain, found[:1] if self._topic else found, Puzzle(draw.hand, solver.rules)
            )
        if not found:
            return None
        shown = found[: MAX_KEY_SOLUTIONS if content.all_solutions else content.ways]
        return replace(
            plain,
            ways=min(content.ways, len(found)),
            solutions=tuple(written(solution, tiles, solver) for solution in shown),
            total=len(found if content.all_solutions else shown),
            total_is_exact=is_complete or not content.all_solutions,
        )

    def _solutions(self, draw: Draw, grade: Grade | None) -> tuple[list[Expression], bool]:
        """List solutions, starting with one that shows what is asked for, and say whether the list is complete."""
        content, tiles, solver = self.content, self._rules.tiles(draw.hand), self._solver.aimed_at(draw.target)
        is_for_a_full_key = content.all_solutions and self.kind.shows_the_hand
        wanted = MAX_KEY_SOLUTIONS if is_for_a_full_key or self._rejects_some_solutions else content.ways
        found, is_complete = key_solutions(tiles, solver, grade, wanted, is_for_a_full_key)
        leaders = found
        if self._topic:
            plan = plan_in_focus(self._topic, draw, self._solver)
            leaders = [plan.solution] if plan else []
        if content.needs == NO_BRACKETS:
            leaders = [solution for solution in leaders if not _has_brackets(solution)]
        return (_moved_to_front(leaders[0], found) if leaders else []), is_complete

    def _pose_first_that_suits(
        self, plain: Question, solutions: Sequence[Expression], puzzle: Puzzle
    ) -> Question | None:
        """Make a question of this kind from the first solution that allows one, or else from one rewritten."""
        rewritten = (each for solution in solutions for each in self.kind.rewritings(solution, puzzle.rules))
        for solution in chain(solutions, (each for each in rewritten if read_solution(Written.of(each), puzzle))):
            joins_digits = any(step.operator is JOIN for step in solution.steps())  # 44 would be read as one card
            is_ruled_out = joins_digits or (self.content.needs == NO_BRACKETS and _has_brackets(solution))
            if not is_ruled_out and (given := self.kind.compose(solution, puzzle.rules)):
                answer = written(solution, puzzle.tiles, self._solver.aimed_at(plain.target))
                return replace(plain, kind=self.kind.name, given=given, solutions=(answer,), total=1)
        return None

    def with_all_answers(self, question: Question) -> Question:
        """Add every right answer, if the key is to list them. This is too slow for each hand that is tried."""
        if not (self.content.all_solutions and question.given):
            return question
        puzzle = Puzzle(question.hand, self._solver.aimed_at(question.target).rules)
        (first,) = question.solutions
        if first not in self._answers and (solution := read_solution(first, puzzle)):
            self._solver.watch.check()
            others = islice(self.kind.other_answers(question.given, solution, puzzle), _MOST_COUNTED)
            self._answers[first] = tuple(dict.fromkeys((first, *others)))
        answers = self._answers[first]
        is_exact = len(answers) < _MOST_COUNTED
        return replace(question, solutions=answers[:MAX_KEY_SOLUTIONS], total=len(answers), total_is_exact=is_exact)


def _moved_to_front(first: Expression, solutions: Sequence[Expression]) -> list[Expression]:
    if solutions and first is solutions[0]:
        return list(solutions)
    core = core_of(first)
    return [first, *(other for other in solutions if core_of(other) != core)]


def _has_brackets(solution: Expression) -> bool:
    return any(
        step.operator and needs_brackets(operand.precedence, step.operator, place)
        for step in solution.steps()
        for place, operand in enumerate(step.operands)
    )
