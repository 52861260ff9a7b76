import pytest

from desktop.course.contents import next_stage, stages
from desktop.text.tries import short_text
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.request import Content
from solver.hints import Idea, ideas_of, plans_for
from solver.levels import LEVELS
from solver.solving import Solver
from solver.watch import Watch

each_stage = pytest.mark.parametrize("stage", stages().values(), ids=stages())
WORKED_BY_THE_ROUTINE = [key for key in stages() if key not in ("first-clicks", "one-line", "brackets")]


@each_stage
def test_a_stage_can_be_printed(stage):
    (questions,) = Composer(stage.rules, Watch()).compose(Content(stage.rules, 8, LEVELS, stage=stage.key))
    assert len(questions) == 8


@each_stage
def test_an_example_shows_the_stages_way_in_three_sentences(stage):
    puzzle, solution, sentences, _ = stage.example
    assert stage.credits(solution, puzzle)
    assert stage.focus.describes(solution)
    assert len(sentences) == 3


@pytest.mark.parametrize("key", WORKED_BY_THE_ROUTINE)
def test_an_example_shows_something_fail_before_the_try_that_works(key):
    puzzle, solution, _, (*failed, working) = stages()[key].example
    assert failed or sum(tile.value for tile in puzzle.tiles) != puzzle.rules.target
    assert not any(each.plan for each in failed)
    assert working.plan.solution == solution


@pytest.mark.parametrize(
    ("key", "named"),
    {
        "take-away": "5+3+2, 8 − 2",
        "to-twenty": "7+3+6+2, 16 − 2",
        "add-to-24": "10+9+7+2, 26 − 2",
        "the-rest": "3 × 4, 2 × 6",
        "pairs-12": "3 × 4, 6 × 2",
        "pairs-18": "6 × 3, 9 × 2",
        "pairs-24": "3 × 8, 4 × 6",
        "times-then-add": "2 × 12, 10 + 14",
        "three-cards": "2 × 3, 5 + 1, 2 + 4",
        "keep-3": "3 × 8",
        "keep-4-or-6": "3 × 8, 4 × 6",
        "keep-2": "4 × 6, 2 × 12",
        "give-up-a-try": "3 × 8, 6 × 4",
        "close-below": "4 × 6, 9 + 15",
        "close-above": "2 × 12, 10 + 14, 7 + 17, 2 + 22, 34 − 10",
        "spare-cards": "8 × 3, 24 × 1",
        "choose-an-idea": "3 × 8, 4 × 6, 7 + 17",
        "write-steps": "3 × 8, 4 × 6",
        "second-way": "8 × 3, 4 × 6",
        "faces": "2 × 12, 12 × 2",
        "negatives": "3 × 8, (−4) × (−6)",
    }.items(),
)
def test_an_example_has_the_tries_that_its_sentences_name(key, named):
    assert ", ".join(map(short_text, stages()[key].example.tries)) == named


@pytest.mark.parametrize("key", ["times-then-add", "close-below"])
def test_an_example_said_to_have_no_pair_has_none(key):
    puzzle = stages()[key].example.puzzle
    assert Idea.FACTORS not in ideas_of(puzzle.tiles, Solver(puzzle.rules))


def test_the_example_said_to_have_no_card_to_keep_has_none():
    puzzle = stages()["two-a-side"].example.puzzle
    plans = plans_for(puzzle.tiles, Solver(puzzle.rules))
    assert {len(group.places) for plan in plans for group in plan.groups} == {2}


def test_the_example_of_a_second_way_has_the_one_that_it_names():
    puzzle = stages()["second-way"].example.puzzle
    assert [28, 4] in [[group.goal for group in plan.groups] for plan in plans_for(puzzle.tiles, Solver(puzzle.rules))]


def test_the_next_stage_follows_the_furthest_and_then_fills_the_gaps():
    assert next_stage({}).key == "first-clicks"
    assert next_stage({"keep-3": 1}).key == "keep-4-or-6"
    assert next_stage({"first-clicks": 3, "negatives": 1}).key == "take-away"
    assert next_stage(dict.fromkeys(stages(), 1)) is None
