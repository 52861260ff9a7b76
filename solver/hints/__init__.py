"""How a hand can be solved by method: its ideas, the routine of tries, and a plan from any position."""

from solver.hints.ideas import Idea, idea_of
from solver.hints.planner import Liking, find_plan, ideas_of, plan_cost, plans_for
from solver.hints.plans import Group, Merge, Plan, merges_of
from solver.hints.routine import TILES_TRIED_ALOUD, follow_routine, judge_try
from solver.hints.tries import Side, Try, adding_all, keeping, only_adds, tries_in_order

__all__ = [
    "Group",
    "Idea",
    "Liking",
    "Merge",
    "Plan",
    "find_plan",
    "idea_of",
    "ideas_of",
    "merges_of",
    "plan_cost",
    "plans_for",
    "TILES_TRIED_ALOUD",
    "follow_routine",
    "judge_try",
    "Side",
    "Try",
    "keeping",
    "adding_all",
    "only_adds",
    "tries_in_order",
]
