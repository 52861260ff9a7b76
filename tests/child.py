"""Players who know their sums: one who does only what the screen offers, and one who has understood."""

import random
import re
from fractions import Fraction

from PySide6.QtCore import Qt

from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import BOX, DONE
from solver.decks import Deck
from solver.hints import follow_routine, merges_of
from solver.notation import write_steps, write_symbol
from solver.rules import CLASSIC
from solver.solving import Solver
from tests.loops import at_most


def classic_puzzles():
    solver = Solver(CLASSIC)
    puzzles = (Puzzle(draw.hand, CLASSIC) for draw in Deck(CLASSIC).shuffled(random.Random(24)))
    return [puzzle for puzzle in puzzles if solver.solvable(puzzle.tiles)]


def evaluate(text):
    """Work out printed arithmetic exactly, without the solver's help."""
    exact = re.sub(r"\d+([/.]\d+)?", r"Fraction('\g<0>')", text)
    return eval(exact.translate(str.maketrans("×÷−", "*/-")), {"Fraction": Fraction})  # noqa: S307


def question_on_show(app):
    line = app.play.field.panes["question"].line
    return line.text() if line.isVisible() else ""


def number_for_the_box(line):
    """Work out the number that makes an equation on screen true, such as 3 × □ = 24."""
    left, right = line.split(" = ")
    if right == BOX:
        return evaluate(left)
    first, sign, second = left.split(" ")
    known, result = evaluate(second if first == BOX else first), evaluate(right)
    if sign in "+×":
        return result - known if sign == "+" else result / known
    if first == BOX:
        return result + known if sign == "−" else result * known
    return known - result if sign == "−" else known / result


def put_in(app, number):
    """Click a number together on the keypad, and confirm it."""
    written = str(float(number) if "." in app.play.keypad.keys else Fraction(number))
    for key in written.replace("-", "−") + DONE:
        app.click(app.play.keypad.keys[key])


def asks_for_a_number(app):
    return "0" in app.play.keypad.keys and bool(question_on_show(app))


def follow_the_screen(app):
    """Fill each box, click where the hand points, and otherwise press Hint. Give all that was said."""
    said = []
    for _ in at_most(150):
        said.append(app.remark)
        if app.game.round.solved:
            break
        if asks_for_a_number(app):
            put_in(app, number_for_the_box(question_on_show(app)))
        else:
            app.click(app.play.pointer.aim or app.play.hint)
    return said


def answer_with(app, solution):
    if question_on_show(app):
        app.press(Qt.Key.Key_Escape)
    if app.game.answering.is_written:
        wants_steps = app.game.mode.name == "lesson" and app.game.mode.stage.task == "steps"
        app.answer(", ".join(write_steps(solution)) if wants_steps else str(solution))
    else:
        for step, (first, second) in merges_of(solution, app.game.round.puzzle.tiles):
            app.click_cards_and_keys(first, write_symbol(step.operator), second)


def win(app):
    """Solve the hand as a child who has understood would."""
    for _ in range(app.game.round.demands.ways):
        played = app.game.round
        tries = follow_routine(played.puzzle.tiles, Solver(played.puzzle.rules), played.found, [played.demands.likes])
        answer_with(app, played.demands.given_solution or tries[-1].plan.solution)
    assert app.game.round.solved
