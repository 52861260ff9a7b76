import random
import re
from dataclasses import replace
from fractions import Fraction
from itertools import islice, pairwise

import pytest

from desktop.hands.puzzle import Puzzle
from desktop.play import moves
from desktop.play.demands import Demands
from desktop.play.modes.chosen_hands import ChosenHands
from desktop.play.modes.duel import Duel, Duellist
from desktop.play.modes.mode import Offer
from desktop.play.praise import Deed, Praiser
from desktop.play.round import Round
from desktop.text.language import speaking
from solver.cards import hand_of
from solver.checking import check
from solver.levels import Level
from solver.notation import write_steps
from solver.operators import ADD, MULTIPLY
from solver.rules import CLASSIC, PRESETS, Rules
from solver.solving import Solver
from tests.waiting import wait_until


def puzzle_of(cards, rules=CLASSIC):
    return Puzzle(hand_of(cards.split()), rules)


def won(cards, answer, rules=CLASSIC, **how):
    puzzle = puzzle_of(cards, rules)
    return Round(puzzle, solved=True, answers=(check(answer, puzzle.tiles, rules).expression,), **how)


def many_wins():
    """Solutions of random hands in several games, each won with or without slips, hints and the computer's sums."""
    chance = random.Random(23)
    games = (
        (CLASSIC, 4, range(1, 14)),
        (PRESETS["first-steps"], 3, range(1, 10)),
        (Rules(10, operators="+-", whole=True, cards=3), 3, range(1, 8)),
        (Rules(17, cards=5), 5, range(1, 26)),
        (Rules(120, whole=True, any_cards=True), 4, (2, 3, 4, 5, 6, 10, 25, 50, 100)),
        (CLASSIC, 4, (*range(-9, 0), *range(1, 10))),
    )
    for rules, size, values in games:
        solver = Solver(rules)
        for _ in range(80):
            puzzle = puzzle_of(" ".join(map(str, chance.choices(values, k=size))), rules)
            for answer in islice(solver.solutions(puzzle.tiles), 4):
                slips, hints, sums = (chance.random() < 0.2 for _ in range(3))
                yield Round(puzzle, solved=True, answers=(answer,), slips=slips, hints=hints, computer_did_sums=sums)


def is_true(sentence, played):
    """Check a sentence against the round's steps as they are written out."""
    (answer,) = played.answers
    lines = write_steps(answer)
    steps = {step: Fraction(result.replace("−", "-")) for step, result in (line.split(" = ") for line in lines)}
    last, signs = lines[-1].split(" = ")[0], {line.split()[1] for line in lines}
    target, unused = played.puzzle.rules.target, len(played.puzzle.hand) - len(lines) - 1
    claims = {
        r"You kept going after a slip": lambda: played.slips,
        r"You used a fraction, (.+)": lambda value: "/" in value and any(line.endswith(f"= {value}") for line in lines),
        r"You used the pair (\S+ × \S+)": lambda step: step == last and "1" not in step.split() and "/" not in step,
        r"You got close with (\S+ [×÷] \S+)": lambda step: 0 < abs(steps[step] - target) <= target / 3,
        r"You divided down: ((\d+) ÷ \S+)": lambda step, large: step == last and int(large) > target,
        r"You turned spare cards into ([01])": lambda value: int(value) in steps.values(),
        r"You made ten with (\d \+ \d)": lambda step: steps[step] == 10,
        r"You used a double, ((\d+) \+ \2)": lambda step, _: step in steps,
        r"You added them all up": lambda: sum(tile.value for tile in played.puzzle.tiles) == target and signs == {"+"},
        r"You added and took away": lambda: signs == {"+", "−"},
        r"You did it with cards to spare": lambda: unused > 0,
        r"You finished with (.+)": lambda step: step == last,
        r"You made exactly (\d+)": lambda value: int(value) == target,
    }
    matches = ((re.fullmatch(claim + r"\.", sentence), holds) for claim, holds in claims.items())
    return any(match and holds(*match.groups()) for match, holds in matches)


def test_praise_is_true_short_and_never_the_same_twice_running():
    praiser = Praiser()
    said = [(praiser.praise(played), played) for played in many_wins()]
    assert len(said) > 500
    assert [
        (praise.words(), played.answers) for praise, played in said if not is_true(praise.done.words(), played)
    ] == []
    assert all(first.done.deed is not second.done.deed for (first, _), (second, _) in pairwise(said))
    assert max(len(praise.words().split()) for praise, _ in said) <= 11
    needs_moves_or_hints = {Deed.WENT_ON_AFTER_A_FAILED_TRY, Deed.FINISHED_AFTER_A_HINT, Deed.DID_THE_SUMS}
    assert {praise.done.deed for praise, _ in said} == set(Deed) - needs_moves_or_hints


def test_the_same_answer_again_and_again_is_praised_differently():
    praiser, played = Praiser(), won("3 8", "3*8", computer_did_sums=True)
    said = [praiser.praise(played).done.words() for _ in range(6)]
    assert all(first != second for first, second in pairwise(said))


@pytest.mark.parametrize(
    "how",
    [{"computer_did_sums": True}, {"hints": 1}, {"slips": 1}, {"demands": Demands(is_guided=True)}, {"moves": ()}],
)
def test_sums_that_she_may_have_been_told_are_not_called_her_own(how):
    praiser, played = Praiser(), Round(puzzle_of("2 3 4")).pick(0)
    played = played.choose(MULTIPLY).pick(1).choose(MULTIPLY).pick(2)
    played = replace(played, solved=True, answers=(played.combined,))
    assert Deed.DID_THE_SUMS in {praiser.praise(played).done.deed for _ in range(5)}
    assert Deed.DID_THE_SUMS not in {praiser.praise(replace(played, **how)).done.deed for _ in range(5)}


@pytest.fixture
def said(bench):
    """Lays 1 2 3 4 on the table, and gives what the coach says."""
    bench.start(ChosenHands(bench.store, [puzzle_of("1 2 3 4")]))

    def words():
        bench.settle()
        return bench.game.coach.remark.words()

    return words


def combine_all(bench, operator):
    bench.store.preferences.answering, bench.store.preferences.own_sums = "combine", "never"
    moves.make(bench.game, lambda played: played.start_again().pick(0))
    for place in (1, 2, 3):
        moves.make(bench.game, lambda played, place=place: played.choose(operator).pick(place))


def test_going_on_after_a_slip_is_named(bench, said):
    bench.answer("1+2+3+4")
    bench.solve()
    assert "You kept going after a slip." in said()


def test_an_answer_that_could_not_be_read_is_neither_a_slip_nor_a_try(bench, said):
    bench.answer("1+")
    bench.answer("(1+3)*(2+4)")
    assert "You used the pair 4 × 6." in said()


def test_going_on_after_a_failed_try_is_named(bench, said):
    combine_all(bench, ADD)
    combine_all(bench, MULTIPLY)
    assert "You tried again, and it worked." in said()


def test_finishing_after_a_hint_is_named(bench, said):
    bench.get_help()
    moves.put_question_away(bench.game)
    bench.solve()
    assert "You took a hint, and finished it." in said()


def test_a_hand_seen_earlier_is_not_said_to_have_had_a_hint(bench, said):
    bench.store.note_seen(bench.puzzle)
    bench.answer("(1+3)*(2+4)")
    assert "You used the pair 4 × 6." in said()


def test_praise_is_the_same_each_time_that_it_is_worded_and_in_each_language(bench, said):
    bench.answer("(1+3)*(2+4)")
    first = said()
    with speaking("zh"):
        assert said().startswith("答对了！你凑出了 4 × 6。")
    assert said() == first


def test_a_mode_that_deals_at_once_names_the_deed_too(bench, said):
    news = []
    bench.game.announced.connect(lambda text, _: news.append(text))
    bench.game.mode.offers &= ~Offer.LINGER
    bench.answer("(1+3)*(2+4)")
    assert news[-1] == "✓ You used the pair 4 × 6."


def test_in_a_duel_one_side_is_not_praised_for_the_others_slip(bench, wait):
    duel = Duel(bench.store, (Duellist(bench.store.player), Duellist()), 5, Level.EASY)
    bench.start(duel)
    wait(duel.count_in)
    wait_until(lambda: not bench.game.is_face_down)
    duel.buzz(bench.game, 0)
    bench.answer(str(bench.puzzle.tiles[0]))
    duel.buzz(bench.game, 1)
    bench.solve()
    assert bench.game.round.solved
    assert not re.search("slip|again", bench.game.coach.remark.words())
