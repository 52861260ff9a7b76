"""Each idea in words, and the sentences of a plan."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt

from desktop.text.language import tr
from desktop.text.names import alternatives, listed, sentences
from solver.expression import Expression
from solver.hints import Group, Idea, Plan
from solver.notation import write_number, write_operation
from solver.operators import ADD, MULTIPLY

_MOST_PAIRS = 3
_LARGEST_FACTOR_TRIED = 100


def idea_name(idea: Idea) -> str:
    return {
        Idea.SUM: tr("Add and take away"),
        Idea.FACTORS: tr("Factor pairs"),
        Idea.NEAR: tr("Get close, then adjust"),
        Idea.SPARE_CARDS: tr("Spare cards"),
        Idea.DIVIDE_DOWN: tr("Divide down"),
        Idea.FRACTION: tr("Fractions"),
    }[idea]


def idea_in_brief(idea: Idea) -> str:
    """Explain an idea in a line, with an example, for someone who has not played."""
    return {
        Idea.SUM: tr("Only + and − are needed: 9 + 8 + 8 − 1"),
        Idea.FACTORS: tr("Make two numbers that multiply to it: 3 × (10 − 2)"),
        Idea.NEAR: tr("Multiply to come near, then add or take away: 5 × 5 − 1"),
        Idea.SPARE_CARDS: tr("Turn the numbers left over into 1 or 0: 4 × 6 × (9 − 8)"),
        Idea.DIVIDE_DOWN: tr("Make a larger number, then divide it: 6 × 8 ÷ 2"),
        Idea.FRACTION: tr("One step is not a whole number: 5 × (5 − 1 ÷ 5)"),
    }[idea]


def idea_with_ending(idea: Idea, solution: Expression) -> str:
    """Name an idea, with the solution's last step where that helps: "Factor pairs (3 × 8)"."""
    if idea in (Idea.SUM, Idea.FRACTION):
        return idea_name(idea)
    plan = Plan(idea, tuple(solution.cards()), solution)
    return tr("{idea} ({ending})").format(idea=idea_name(idea), ending=_last_step(plan))


def method(plan: Plan) -> str:
    """Explain a plan's idea in general words, which serve the next hand too."""
    target = plan.remaining.value
    match plan.idea:
        case Idea.SUM if all(step.operator is ADD for step in plan.remaining.steps()):
            words = tr("Try adding them all up.")
        case Idea.SUM:
            words = tr("Adding them all does not make {target}. Take some away instead.")
        case Idea.FACTORS if len(plan.groups[0].places) == 1:
            words = tr("{target} is {pairs}. Keep one number of a pair, and make the other.")
        case Idea.FACTORS:
            words = tr("{target} is {pairs}. Make one number of a pair from some cards, and the other from the rest.")
        case Idea.NEAR:
            words = tr("Get close to {target} with × or ÷. Then add or take away the difference.")
        case Idea.SPARE_CARDS:
            words = tr(
                "Some of the cards make {target} by themselves. Turn the rest into 1 or 0, which change nothing."
            )
        case Idea.DIVIDE_DOWN:
            words = tr("Make a bigger number, such as {multiples}. Then divide it down to {target}.")
        case Idea.FRACTION:
            words = tr("Whole numbers are not enough here. Let a step be a fraction.")
        case None:
            words = tr("These cards can make {target}. Think what the last step could be.")
    pairs = alternatives(_factor_pairs(plan)) if plan.idea is Idea.FACTORS else ""
    multiples = alternatives([write_number(times * target) for times in (2, 3, 4)])
    return words.format(target=write_number(target), pairs=pairs, multiples=multiples)


def plan_sentences(plan: Plan) -> str:
    """Say what each group of tiles must make, how they are then joined, and which tiles are not needed."""
    needed = {place for group in plan.groups for place in group.places}
    spare = [tile for place, tile in enumerate(plan.tiles) if place not in needed]
    ending = tr("Then {ending} = {target}.").format(ending=_last_step(plan), target=write_number(plan.remaining.value))
    left_out = tr("You do not need {tiles}.").format(tiles=values_listed(spare)) if spare else ""
    return sentences(*(_group_sentence(group, plan) for group in plan.groups), ending, left_out)


def values_listed(tiles: Sequence[Expression]) -> str:
    """List the tiles' values in words, the smallest first: "3, 4 and 8"."""
    return listed([write_number(value) for value in sorted(tile.value for tile in tiles)])


def _group_sentence(group: Group, plan: Plan) -> str:
    """Say what one group of a plan must make, and from which tiles."""
    tiles = [plan.tiles[place] for place in group.places]
    is_ready = [tile.value for tile in tiles] == [group.goal]
    words = tr("Keep the {goal}.") if is_ready else tr("Make {goal} from {tiles}.")
    return words.format(goal=write_number(group.goal), tiles=values_listed(tiles))


def _last_step(plan: Plan) -> str:
    """Write the step that joins a plan's groups: "3 × 8"."""
    goals = tuple(Expression(group.goal) for group in plan.groups)
    return write_operation(Expression(plan.remaining.value, plan.sign, goals))


def _factor_pairs(plan: Plan) -> list[str]:
    """Write a few of the target's factor pairs, among them the plan's. Doubling comes last: 3×8, 4×6, 2×12."""
    target = int(plan.remaining.value)
    own, _ = sorted((int(group.goal) for group in plan.groups), key=abs)
    tried = range(2, min(isqrt(abs(target)), _LARGEST_FACTOR_TRIED) + 1)
    others = [factor for factor in tried if target % factor == 0 and factor != own]
    factors = sorted([own, *others[: _MOST_PAIRS - 1]], key=lambda factor: (factor < 0, factor == 2, factor))
    pairs = ((Expression(Fraction(factor)), Expression(Fraction(target, factor))) for factor in factors)
    return [write_operation(Expression(Fraction(target), MULTIPLY, pair)) for pair in pairs]
