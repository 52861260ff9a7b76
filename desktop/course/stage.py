"""What a stage is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import ADD_BRACKETS, JOIN_STEPS, WritingTask
from desktop.text.language import tr
from desktop.text.names import alternatives
from desktop.text.remark import Words
from solver.expression import Expression
from solver.hints import Idea, Plan, Try
from solver.hints.ideas import ideas_in
from solver.hints.regrouping import has_spare_cards, regroupings
from solver.hints.routine import pairs_making_ten
from solver.levels import Level
from solver.notation import write_number
from solver.rules import Rules

Task = Literal["solve", "steps", "join", "brackets", "second-way"]


@dataclass(frozen=True)
class Focus:
    """Which plans a stage practises. What is left empty does not matter."""

    idea: Idea | None = None
    keep: tuple[int, ...] = ()  # a card of one of these values stands alone
    two_a_side: bool = False
    sign: str = ""  # of the last step
    uses: str = ""  # a sign in any step
    has: tuple[int, ...] = ()  # a card of one of these values is in the hand
    makes_ten: bool = False  # two cards of the hand add up to ten, whether or not that helps

    def suits(self, plan: Plan) -> bool:
        """Tell whether the stage practises this plan. The plan may start half-way, from tiles that are results."""
        return self.describes(plan.solution)

    def describes(self, solution: Expression) -> bool:
        """Tell whether a solution, just as it is bracketed, is of the kind that the stage practises."""
        if self.idea and self.idea not in ideas_in(solution):
            return False
        sides = solution.operands
        signs = [step.operator.symbol for step in solution.steps() if step.operator]
        return all(
            (
                not self.keep or any(side.operator is None and side.value in self.keep for side in sides),
                not self.two_a_side or all(side.operator for side in sides),
                not self.sign or self.sign in signs[-1:],
                not self.uses or self.uses in signs,
                self.has_its_cards(tuple(solution.cards())),
            )
        )

    def has_its_cards(self, cards: Sequence[Expression]) -> bool:
        """Tell whether a hand holds the cards that this kind of plan calls for."""
        has_each = all(any(card.value in values for card in cards) for values in (self.keep, self.has) if values)
        return has_each and (not self.makes_ten or bool(pairs_making_ten(cards)))


class WorkedExample(NamedTuple):
    puzzle: Puzzle
    solution: Expression
    sentences: tuple[Words, ...]
    tries: tuple[Try, ...]  # the last leads to the solution; none if the course gives the solution itself


@dataclass(frozen=True)
class Stage:
    """A few hands that practise one thing. A stage with no key is outside the course, and its stars are not kept."""

    title: Words
    rules: Rules
    focus: Focus = Focus()
    key: str = ""
    emblem: str = ""
    work_example: Callable[[], WorkedExample] | None = None
    task: Task = "solve"
    answering: str = ""  # empty: as the player prefers
    hands: int = 8
    guided: int = 0  # the first so many have their plan on show
    shows_pointer: bool = False  # a hand points at each click of a guided round
    shows_steps: bool = True  # the panel that lists the steps taken
    opens_with_a_question: bool = False  # each hand begins with "Which card will you keep?"
    failing_tries: int = 0  # at least so many of the routine's tries fail before the one that works
    level: Level | None = None
    fixed: tuple[str, ...] = ()  # hands to choose from, in place of the deck

    @cached_property
    def example(self) -> WorkedExample | None:
        """The worked example. It is solved when it is first wanted, so that the course is quick to load."""
        return self.work_example() if self.work_example else None

    @property
    def writing_task(self) -> WritingTask | None:
        """What is to be done with the solution that each hand comes with, if it comes with one."""
        return {"join": JOIN_STEPS, "brackets": ADD_BRACKETS}.get(self.task)

    @property
    def shuns_idle_steps(self) -> bool:
        """Whether steps that change nothing are avoided. Making 8 as 6−6+8 teaches nothing about keeping a 3."""
        return bool(self.key) and not self.fixed and self.focus.idea is not Idea.SPARE_CARDS

    @property
    def ways(self) -> int:
        return 2 if self.task == "second-way" else 1

    def credits(self, answer: Expression, puzzle: Puzzle) -> bool:
        """Tell whether a right answer to a puzzle uses the stage's idea, however it is bracketed or ordered."""
        if not self.key or self.focus.idea is None:
            return True
        if self.focus.idea is Idea.SPARE_CARDS:
            return has_spare_cards(answer)
        return any(map(self.focus.describes, regroupings(answer)))

    def way(self) -> str:
        """Say what an answer must do to be credited. If any way will do, say nothing."""
        focus, target = self.focus, self.rules.target
        match focus.idea if self.key else None:
            case Idea.FACTORS if len(focus.keep) == 1:
                words = tr("Keep a {cards}, and make {goal}.")
            case Idea.FACTORS if focus.keep:
                words = tr("Keep a {cards}, and multiply it by what the others make.")
            case Idea.FACTORS if focus.two_a_side:
                words = tr("Make one number from two cards and one from the other two, then multiply.")
            case Idea.FACTORS:
                words = tr("Find two numbers above 1 that multiply to {target}.")
            case Idea.NEAR if focus.sign == "+":
                words = tr("Use × or ÷ on the way, and end by adding.")
            case Idea.NEAR if focus.sign == "-":
                words = tr("Use × or ÷ on the way, and end by taking away.")
            case Idea.NEAR:
                words = tr("Use × or ÷ first, then add or take away.")
            case Idea.SPARE_CARDS:
                words = tr("Make {target} from some of the cards, and let the rest be 1 or 0.")
            case Idea.DIVIDE_DOWN:
                words = tr("Keep a {cards} to divide by, and make a bigger number.")
            case Idea.FRACTION:
                words = tr("Keep one card, and multiply it by a fraction.")
            case _:
                return ""
        cards = alternatives([write_number(Fraction(value)) for value in focus.keep]) if focus.keep else ""
        goal = write_number(target / focus.keep[0]) if focus.keep else ""
        return words.format(cards=cards, goal=goal, target=write_number(target))

    def instruction(self) -> str:
        """Say what is asked beyond solving the hand, if anything is."""
        if self.writing_task:
            return self.writing_task.instruction()
        return {"steps": tr("Write each step with its result."), "second-way": tr("Find two different ways.")}.get(
            self.task, ""
        )


class Chapter(NamedTuple):
    title: Words
    age: Words
    stages: tuple[Stage, ...]
