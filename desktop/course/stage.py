"""What a stage is."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.hands.writing_tasks import ADD_BRACKETS, JOIN_STEPS, WritingTask
from desktop.text.language import tr
from desktop.text.remark import Words
from solver.expression import Expression
from solver.hints import Idea, Plan
from solver.hints.ideas import scales
from solver.levels import Level
from solver.rules import Rules

Task = Literal["solve", "steps", "join", "brackets", "second-way"]


@dataclass(frozen=True)
class Focus:
    """Which plans a stage practises. What is left empty does not matter."""

    idea: Idea | None = None
    keep: tuple[int, ...] = ()  # a card of one of these values stands alone
    two_a_side: bool = False
    within: int = 0  # a product or a quotient comes at least so close to the target
    sign: str = ""  # of the last step
    uses: str = ""  # a sign in any step
    has: tuple[int, ...] = ()  # a card of one of these values is in the hand

    def suits(self, plan: Plan) -> bool:
        """Tell whether the stage practises this plan. The plan may start half-way, from tiles that are results."""
        if self.idea not in (None, plan.idea):
            return False
        solution = plan.solution
        sides = solution.operands
        signs = [step.operator.symbol for step in solution.steps() if step.operator]
        return all(
            (
                not self.keep or any(side.operator is None and side.value in self.keep for side in sides),
                not self.two_a_side or all(side.operator for side in sides),
                not self.within
                or any(scales(side) and abs(side.value - solution.value) <= self.within for side in sides),
                not self.sign or self.sign in signs[-1:],
                not self.uses or self.uses in signs,
                not self.has or any(card.value in self.has for card in solution.cards()),
            )
        )


class WorkedExample(NamedTuple):
    puzzle: Puzzle
    solution: Expression
    sentences: tuple[Words, ...]


@dataclass(frozen=True)
class Stage:
    """A few hands that practise one thing. A stage with no key is outside the course, and its stars are not kept."""

    title: Words
    rules: Rules
    focus: Focus = Focus()
    key: str = ""
    emblem: str = ""
    example: WorkedExample | None = None
    task: Task = "solve"
    answering: str = ""  # empty: as the player prefers
    hands: int = 8
    guided: int = 0  # the first so many have their plan on show
    shows_pointer: bool = False  # a hand points at each click of a guided round
    only_if_easiest: bool = False  # no hand has an easier plan than the one in focus
    level: Level | None = None
    fixed: tuple[str, ...] = ()  # hands to choose from, in place of the deck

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
