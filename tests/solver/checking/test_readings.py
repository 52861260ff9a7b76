"""However an answer is spelt, it is the same answer."""

from random import Random

import pytest

from solver import Rules, check
from solver.cards import hand_of
from solver.checking.unfinished import read_draft
from tests.loops import at_most
from tests.solver.checking.spellings import Writer, fault, has_two_meanings, right_answer, wrong_answer


@pytest.mark.parametrize("count", [3, 4, 6])
def test_a_right_answer_is_right_in_any_mix_of_spellings(count):
    random = Random(count)
    for _ in range(300):
        answer = right_answer(random, count)
        text = Writer(random).write(answer)
        assert check(text, answer.cards, Rules(answer.target)).correct, (text, answer.cards)


@pytest.mark.parametrize("count", [3, 4, 6])
def test_no_spelling_makes_a_wrong_answer_right_or_unreadable(count):
    random = Random(count)
    same_reasons = []
    for _ in at_most(10_000):
        if len(same_reasons) == 200:
            break
        answer = wrong_answer(random, count)
        if has_two_meanings(answer):
            continue
        text = Writer(random, working_on_the_right=False).write(answer)
        reason = check(text, answer.cards, Rules(answer.target)).reason
        assert reason not in (None, "syntax"), (text, answer.cards)
        same_reasons.append(reason == fault(answer))
    assert sum(same_reasons) >= 196  # a few can be read as another wrong answer, with a lighter fault


def test_a_right_answer_is_not_nagged_at_any_key():
    random = Random(24)
    for _ in range(40):
        answer = right_answer(random)
        text = Writer(random, working_on_the_right=False).write(answer)
        rules = Rules(answer.target)
        cards = rules.tiles(hand_of(answer.cards))
        for length in range(len(text)):
            assert read_draft(text[:length], cards, rules).mistake is None, (text[:length], answer.cards)
        draft = read_draft(text, cards, rules)
        assert len(draft.used) == 4, (text, answer.cards)
        assert draft.value == answer.target, (text, answer.cards)
