"""How long a second's worth of counted work takes, under many rules: python -m tests.benchmarks.work"""

import random
from functools import partial
from itertools import islice

from solver import Rules, define
from solver.decks import Deck
from solver.hints import plans_for
from solver.levels.schoolwork import plainest_solution
from solver.rules import PRESETS
from solver.solving import Solver
from solver.work import SECOND
from tests.benchmarks.timing import report, seconds

RULES = [
    Rules(highest=99),
    Rules(cards=6),
    Rules(9973, cards=6),
    Rules(997, "+-*/^!√"),
    Rules(9973, "+-*/^!√", cards=5),
    Rules(997, ["+-*/", define("a#b = a*b+a")], cards=5),
    PRESETS["countdown"],
]


def four_solutions(tiles, solver):
    return list(islice(solver.solutions(tiles), 4))


def work_for_a_second(question, solver, draws):
    with solver.watch.giving_up_after_work(SECOND):
        for draw in draws:
            solver.watch.check()
            question(solver.rules.tiles(draw.hand), solver.aimed_at(draw.target))


def seconds_for_a_second_of_work(question, rules):
    solver, draws = Solver(rules), Deck(rules).shuffled(random.Random(24))
    return seconds(partial(work_for_a_second, question, solver, draws)) * SECOND / solver.watch.work_done


def main():
    for question in (plainest_solution, plans_for, four_solutions):
        runs = [seconds_for_a_second_of_work(question, rules) for rules in RULES]
        report(question.__name__, runs, note=f"from {min(runs):.2f} to {max(runs):.2f} s")


if __name__ == "__main__":
    main()
