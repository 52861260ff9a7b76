import random
import re

import pytest

from desktop.play import moves
from desktop.play.modes.duel import OPPONENTS_SECONDS_WHEN_PASSED, Duel, Duellist
from desktop.play.opponents import OPPONENTS, Mood
from solver.levels import Level
from solver.operators import ADD
from solver.rules import PRESETS
from tests.loops import at_most
from tests.waiting import wait_until


class Match:
    """A duel against an opponent, whose time passes only when it is told to."""

    def __init__(self, bench, wait, key, goal, hardest):
        self.bench, self.game, self._wait = bench, bench.game, wait
        self.duel = Duel(bench.store, (Duellist(bench.store.player), Duellist(opponent=OPPONENTS[key])), goal, hardest)
        bench.start(self.duel)
        wait(self.duel.count_in)
        wait_until(lambda: not self.game.is_face_down)

    @property
    def scores(self):
        return [self.duel.buzzer(side).score for side in range(2)]

    @property
    def mood(self):
        return self.duel.reaction().mood

    @property
    def says(self):
        return self.duel.reaction().words()

    def wait(self, seconds):
        self._wait(seconds)
        if not self.game.is_face_down:
            self.duel.tick(self.game, self.game.round)
        self.bench.settle()

    def wait_until_it_nearly_answers(self):
        for _ in at_most(1000):
            if self.duel.buzzer(1).filled > 0.95:
                return
            self.wait(0.2)

    def buzz(self):
        self.duel.buzz(self.game, 0)

    def slip(self):
        self.bench.answer(str(self.bench.puzzle.tiles[0]))

    def stay_away(self, seconds):
        self.game.attend(False)
        self.wait(seconds)
        self.game.attend(True)
        self.game.pause(False)


@pytest.fixture
def against(bench, wait):
    return lambda key, goal=10, hardest=Level.EASY: Match(bench, wait, key, goal, hardest)


def skip(match):
    match.game.new_hand()


def skip_again_and_again(match):
    for _ in range(3):
        match.game.new_hand()


def buzz_and_pass(match):
    match.buzz()
    skip_again_and_again(match)


def buzz_and_answer_wrongly(match):
    match.buzz()
    match.slip()
    match.slip()


def buzz_and_say_nothing(match):
    match.buzz()
    match.wait(match.duel.opponent.seconds_to_answer)


def go_to_another_page(match):
    match.stay_away(600)


def look_the_hand_up(match):
    match.game.attend(False)
    match.bench.store.note_seen(match.bench.puzzle)
    match.stay_away(5)
    match.buzz()
    assert match.game.round_to_answer is None


@pytest.mark.parametrize("key", OPPONENTS)
@pytest.mark.parametrize(
    "dodge",
    [
        skip,
        skip_again_and_again,
        buzz_and_pass,
        buzz_and_answer_wrongly,
        buzz_and_say_nothing,
        go_to_another_page,
        look_the_hand_up,
    ],
)
def test_nothing_done_just_before_it_answers_denies_it_the_points(against, key, dodge):
    match = against(key)
    match.wait_until_it_nearly_answers()
    dodge(match)
    match.wait(OPPONENTS_SECONDS_WHEN_PASSED + 1)
    assert match.scores == [0, 1]


def test_skipping_is_no_miss_in_her_record(against, bench):
    match = against("steady")
    skip(match)
    match.wait(OPPONENTS_SECONDS_WHEN_PASSED)
    assert match.scores == [0, 1]
    assert bench.recorded("verdict") == []


def test_a_buzz_after_its_time_but_before_the_tick_is_too_late(against, wait):
    match = against("quick")
    wait(10)
    match.buzz()
    assert match.game.round_to_answer is None


@pytest.mark.parametrize("act", [Match.wait_until_it_nearly_answers, skip])
def test_finishing_gives_it_a_hand_that_it_all_but_has_and_says_so_first(against, act):
    match = against("steady", goal=1)
    act(match)
    assert match.duel.display().cost_of_leaving.endswith("This hand goes to Ginger.")
    match.game.finish()
    assert match.game.screen.title() == "Ginger wins!"


def test_finishing_early_in_a_hand_gives_it_to_no_one(against):
    match = against("steady")
    match.wait(5)
    match.game.finish()
    assert match.scores == [0, 0]


@pytest.mark.parametrize("has_buzzed", [False, True])
def test_it_waits_through_the_first_pause_and_thinks_through_the_next(against, bench, has_buzzed):
    match = against("steady")
    match.wait(1)
    if has_buzzed:
        match.buzz()
    match.stay_away(600)
    assert match.scores == [0, 0]
    match.game.pause(True)
    assert match.says == "This time I will keep thinking while we pause."
    match.stay_away(600)
    assert match.scores == [0, 1]
    assert bench.recorded("verdict") == []


def test_a_pause_between_hands_costs_nothing(against):
    match = against("quick")
    match.buzz()
    match.bench.solve()
    for _ in range(3):
        match.stay_away(600)
    match.game.new_hand()
    assert match.bench.puzzle
    match.wait(1)
    match.stay_away(600)
    assert match.scores == [1, 0]


def test_the_tortoise_waits_through_every_pause(against):
    match = against("slow")
    for _ in range(3):
        match.wait(1)
        match.stay_away(600)
    assert match.scores == [0, 0]


def test_its_face_follows_the_hand_and_its_thoughts_name_no_number(against):
    match = against("steady")
    seen = []
    for _ in at_most(100):
        if any(match.scores):
            break
        seen.append((match.mood, match.says))
        match.wait(1)
    assert list(dict.fromkeys(mood for mood, _ in seen)) == [Mood.THINKING, Mood.NEARLY_THERE]
    assert len(set(seen)) == 3
    assert not any(re.search(r"\d", words) for _, words in seen)
    assert match.mood is Mood.PLEASED


def test_it_is_kind_after_a_slip_and_admires_a_win(against):
    match = against("slow", goal=1)
    match.buzz()
    match.slip()
    assert match.mood is Mood.KIND
    match.bench.solve()
    assert match.mood is Mood.ADMIRING
    match.game.new_hand()
    assert match.game.screen.reaction.words() == "You did it! Will you play with me again?"


def test_it_is_kind_when_combining_ends_at_another_number(against, bench):
    bench.store.preferences.rules, bench.store.preferences.answering = PRESETS["countdown"], "combine"
    match = against("steady")
    match.buzz()
    moves.make(match.game, lambda played: played.pick(0))
    for place in range(1, 6):
        moves.make(match.game, lambda played, place=place: played.choose(ADD).pick(place))
    match.wait(1)
    assert match.mood is Mood.KIND


@pytest.mark.parametrize("deck", ["adding", "first-steps"])
def test_a_slow_child_who_often_slips_beats_the_tortoise(against, bench, deck):
    """She takes 20 to 70 seconds to see a way and 30 to give it, and slips in one hand of three."""
    bench.store.preferences.rules, bench.store.preferences.all_controls = PRESETS[deck], True
    match, chance = against("slow", hardest=Level.MEDIUM), random.Random(6)
    for _ in at_most(20):
        if match.game.screen:
            break
        assert bench.puzzle
        match.wait(chance.uniform(20, 70))
        match.buzz()
        if match.game.round_to_answer:
            match.wait(30)
            if chance.random() < 1 / 3:
                match.slip()
                match.wait(30)
            bench.solve()
        match.game.new_hand()
    assert match.game.screen.title() == "Player 1 wins!"


@pytest.mark.parametrize("deck", PRESETS)
def test_it_tells_its_way_in_every_deck(against, bench, deck):
    bench.store.preferences.rules = PRESETS[deck]
    match = against("quick")
    match.wait(60)
    assert match.says.endswith(f" {bench.puzzle.rules.target}!")
