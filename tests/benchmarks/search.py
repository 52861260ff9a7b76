"""The solver, beside the tests' brute force where that can finish: python -m tests.benchmarks.search [--memory]"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import combinations_with_replacement

import solver
from solver import Rules, Stopped, define
from solver.cards import hand_of
from solver.rules import CLASSIC
from solver.solving import Solver
from solver.watch import Watch
from tests import brute_force
from tests.benchmarks.timing import report, resident_mb, seconds

RUNS = 7
PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]


def deck(size):
    return list(combinations_with_replacement(range(1, 14), size))


def sweep(name, hands, ask, expected, brute_every=0):
    """One new solver for each run, which may remember from hand to hand, as in `solve --file`."""
    tiles = [CLASSIC.tiles(hand_of(hand)) for hand in hands]

    def work():
        assert sum(map(partial(ask, Solver(CLASSIC)), tiles)) == expected

    runs, note = [seconds(work) for _ in range(RUNS)], ""
    if brute_every:
        spent = seconds(lambda: [brute_force.reachable(hand, CLASSIC) for hand in hands[::brute_every]])
        note = f"brute force {spent * brute_every:.3g} s" + f" (from 1 hand in {brute_every})" * (brute_every > 1)
    report(name, runs, note=note)


def prove(size, target):
    assert solver.solve(range(1, size + 1), Rules(target)) is None


def peak_mb(work):
    with ProcessPoolExecutor(1) as fresh_process:
        return fresh_process.submit(_peak_after, work).result()


def _peak_after(work):
    with suppress(Stopped):
        work()
    return resident_mb("VmHWM")


def strain(numbers, operators, target):
    operators = [operators[0], *map(define, operators[1:])]
    Solver(rules := Rules(target, operators), Watch(90)).all_solutions(rules.tiles(hand_of(numbers)))


def memory():
    for name, *search in (
        ("12 primes, a far target", PRIMES, ["+-*/"], "987654321987/100003"),
        ("the same, every operator", PRIMES, ["+-*/^√!", "a#b = a*b+a"], "987654321987/100003"),
        ("12 numbers of 12 digits", [10**11 + prime**7 for prime in PRIMES], ["+-*/"], "7/100003"),
        ("list 1..9 -> 24", range(1, 10), ["+-*/"], 24),
        ("list 1..20 -> 24", range(1, 21), ["+-*/"], 24),
    ):
        print(f"{name:<52} peak {peak_mb(partial(strain, *search)):.0f} MB in up to 90 s", flush=True)


def main():
    peak = peak_mb(partial(prove, 8, 7187))
    sweep("decide all 1,820 four-card hands", deck(4), Solver.solvable, 1362, brute_every=1)
    sweep("all 3,017 distinct solutions of them", deck(4), lambda each, tiles: len(each.all_solutions(tiles)), 3017)
    sweep("decide all 6,188 five-card hands", deck(5), Solver.solvable, 6104, brute_every=50)
    report("prove 1..7 -> 1413 impossible", [seconds(partial(prove, 7, 1413)) for _ in range(RUNS)])
    proofs = [seconds(partial(prove, 8, 7187)) for _ in range(RUNS)]
    report("prove 1..8 -> 7187 impossible", proofs, note=f"peak {peak:.0f} MB")
    chance = random.Random(24)
    hands = [chance.choices(range(1, 14), k=size) for size in range(7, 21) for _ in range(10)]
    firsts = [seconds(partial(solver.solve, hand)) for hand in hands]
    report("first solution, 7 to 20 random cards -> 24", firsts, "ms", f"worst {1000 * max(firsts):.3g} ms")
    sweep(
        "all distinct solutions, 1..6 -> 24", [range(1, 7)], lambda each, tiles: len(each.all_solutions(tiles)), 690, 1
    )


if __name__ == "__main__":
    memory() if "--memory" in sys.argv else main()
