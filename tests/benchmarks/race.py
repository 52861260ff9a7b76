"""This checkout beside another, by turns, in CPU time: python -m tests.benchmarks.race OTHER [WORD [RUNS]]

OTHER is a folder with an earlier commit in it: git archive 458f11a | tar -x -C OTHER. WORD picks some of the races.
"""

import os
import resource
import subprocess
import sys
import tempfile
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import median

HERE = Path(__file__).parents[2]
RUNS = 21

IN_PROCESS = """
import time
from itertools import combinations_with_replacement
import solver as library
from solver.cards import hand_of
from solver.levels import Grader
from solver.rules import CLASSIC, Rules
from solver.solving import Solver
from solver.hints import ideas_of
fours, fives = ([CLASSIC.tiles(hand_of(hand)) for hand in combinations_with_replacement(range(1, 14), size)]
    for size in (4, 5))
solver = Solver(CLASSIC)
grader = Grader(solver)
started = time.process_time()
assert {work}
print(time.process_time() - started)
"""
WORK = {
    "all 3,017 distinct solutions": "sum(len(solver.all_solutions(each)) for each in fours) == 3017",
    "grade them all, with ideas": "len([ideas_of(each, solver) for each in fours if grader.grade(each)]) == 1362",
    "decide all 6,188 five-card hands": "sum(map(solver.solvable, fives)) == 6104",
    "all distinct solutions, 1..6 -> 24": "len(solver.all_solutions(CLASSIC.tiles(hand_of(range(1, 7))))) == 690",
    "prove 1..7 -> 1413 impossible": "library.solve(range(1, 8), Rules(1413)) is None",
    "prove 1..8 -> 7187 impossible": "library.solve(range(1, 9), Rules(7187)) is None",
}
COMMANDS = {"--all": 4, "--grade": 4, "": 5}  # and the size of the hands

SHEETS = {
    "45 named sheets, classic": "--names {names}",
    "45 named sheets, Big numbers": "--names {names} --preset big-numbers",
    "a sheet of 12 Expert Countdown hands": "--preset countdown --level expert",
}

BRUTE_FORCE = """
import sys
from fractions import Fraction
from itertools import permutations

def makes_24(values):
    if len(values) == 1:
        return values[0] == 24
    for i, j in permutations(range(len(values)), 2):
        a, b, rest = values[i], values[j], [each for k, each in enumerate(values) if k not in (i, j)]
        results = [a - b, *([a / b] if b else []), *([a + b, a * b] if i < j else [])]
        if any(makes_24([*rest, result]) for result in results):
            return True
    return False

for line in open(sys.argv[1]):
    print(line.strip(), makes_24([Fraction(word) for word in line.split()]))
"""


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


def in_process(work):
    return lambda folder: float(python(folder, "-c", IN_PROCESS.format(work=work)))


def whole_process(*arguments):
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def run(folder):
        before = spent()
        python(folder, *arguments)
        return spent() - before

    return run


def list_of(size, folder):
    hands = combinations_with_replacement(range(1, 14), size)
    (path := Path(folder, f"{size}.txt")).write_text("".join(" ".join(map(str, hand)) + "\n" for hand in hands))
    return str(path)


def report(name, turns):
    """Compare each run with its neighbour. The machine's speed drifts, so the two best times may not compare."""
    here, there = map(median, zip(*turns, strict=True))
    ratio = median(theirs / ours for ours, theirs in turns)
    print(f"{name:<46} {here:.3f} s, against {there:.3f} s: {ratio:.2f} times as fast", flush=True)


def main(other, word="", runs=RUNS):
    with tempfile.TemporaryDirectory() as scratch:
        # As an installed program runs: compiled once, and with its output buffered.
        os.environ.update(PYTHONPYCACHEPREFIX=scratch, PYTHONDONTWRITEBYTECODE="", PYTHONUNBUFFERED="")
        races = {name: (in_process(work),) * 2 for name, work in WORK.items()}
        for flag, size in COMMANDS.items():
            command = whole_process("-m", "desktop", "solve", "--file", list_of(size, scratch), *flag.split())
            races[f"solve --file {flag}, {size} cards"] = command, command
        races["solve --file, 4 cards, beside a brute force"] = (
            whole_process("-m", "desktop", "solve", "--file", list_of(4, scratch)),
            whole_process("-c", BRUTE_FORCE, list_of(4, scratch)),
        )
        (names := Path(scratch, "names.txt")).write_text("".join(f"{number} Pupil\n" for number in range(1, 46)))
        for name, options in SHEETS.items():
            words = [each.format(names=names) for each in options.split()]
            command = whole_process("-m", "desktop", "worksheet", "--seed", "1", "--out", f"{scratch}/a.pdf", *words)
            races[name] = command, command
        for name, (ours, theirs) in races.items():
            if word in name:
                report(name, [(ours(HERE), theirs(other)) for _ in range(int(runs))])


if __name__ == "__main__":
    main(*sys.argv[1:])
