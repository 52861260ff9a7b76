"""How a hand can be solved by method: its ideas, the routine of tries, and a plan from any position."""

from solver.hints.ideas import Idea, idea_of
from solver.hints.planner import Liking, find_plan, ideas_of, plan_cost, plans_for
from solver.hints.plans import Group, Merge, Plan, merges_of
from solver.hints.routine import TILES_TRIED_ALOUD, follow_routine, judge_try
from solver.hints.tries import Side, Try, adding_all, keeping, only_adds, tries_in_order

__all__ = [
    "TILES_TRIED_ALOUD",
    "Group",
    "Idea",
    "Liking",
    "Merge",
    "Plan",
    "Side",
    "Try",
    "adding_all",
    "find_plan",
    "follow_routine",
    "idea_of",
    "ideas_of",
    "judge_try",
    "keeping",
    "merges_of",
    "only_adds",
    "plan_cost",
    "plans_for",
    "tries_in_order",
]
