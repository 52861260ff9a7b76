"""A teacher's own hands: which of them can be used, and in what order."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from desktop.lists.hands.model import HandList
from desktop.text.app_refusal import AppCause, AppRefusal
from desktop.text.names import draw_text
from desktop.worksheets.composing.sharing import TRIES_TO_DIFFER
from desktop.worksheets.question import Question
from desktop.worksheets.request import check_hand_count
from solver.cards import hand_of
from solver.dealing import Dealer
from solver.decks import Draw, draw_key
from solver.refusal import Refusal
from solver.rules import Rules
from solver.work import SECOND

_WORK_A_HAND = 10 * SECOND


@dataclass(frozen=True)
class Vetted:
    """A teacher's list, sorted into hands that can be used and lines that cannot."""

    hands: list[Draw]
    faults: dict[int, Refusal]  # by line: unreadable or impossible
    repeats: dict[int, Refusal]


def vet(listed: HandList, dealer: Dealer) -> Vetted:
    """Sort a teacher's list into usable hands, unreadable or impossible lines, and repeats."""
    check_hand_count(len(listed.hands) or 1)
    rules = dealer.solver.rules
    vetted = Vetted([], {each.line: each.refusal for each in listed.unreadable}, {})
    first_lines: dict[object, int] = {}
    for count, each in enumerate(listed.hands):
        dealer.solver.watch.report(count / len(listed.hands))
        draw = Draw(hand_of(each.cards), each.target)
        text = draw_text(draw, rules, " ")
        if isinstance(cause := aimed(draw, dealer), str):
            vetted.faults[each.line] = AppRefusal(cause, hand=text)
        elif (first := first_lines.setdefault(draw_key(draw, rules), each.line)) != each.line:
            vetted.repeats[each.line] = AppRefusal("repeated-hand", hand=text, first=first)
        else:
            vetted.hands.append(draw)
    return vetted


def aimed(draw: Draw, dealer: Dealer) -> Draw | AppCause:
    """Give the hand with a target that it can make, or else the cause for which it cannot be used.

    Where targets are dealt, a hand that brings none is given one, always the same.
    """
    solver = dealer.solver
    targets = dealer.deck.targets if draw.target is None else [draw.target]
    tiles = solver.rules.tiles(draw.hand)
    chance = random.Random(str(tiles))
    with solver.watch.giving_up_after_work(_WORK_A_HAND):
        for target in chance.sample(targets, len(targets)):
            if solver.solvable(tiles, target):
                return Draw(draw.hand, target)
        return "impossible-hand"
    return "undecided-hand"


def usable(own_hands: Sequence[Draw], dealer: Dealer) -> list[Draw]:
    """Give the solvable hands with their targets, in their order and without repeats."""
    rules = dealer.solver.rules
    different = {draw_key(draw, rules): draw for draw in own_hands}  # other rules may make two hands one
    draws = [each for draw in different.values() if isinstance(each := aimed(draw, dealer), Draw)]
    if not draws:
        raise Refusal("no-hands")
    return _with_targets_alike(draws, rules)


def in_other_orders(questions: list[Question], sets: int, chance: random.Random) -> list[list[Question]]:
    """Make this many sets of the same questions: the first as given, the others with each section shuffled."""
    orders = [questions]
    for _ in range(sets * TRIES_TO_DIFFER):
        if len(orders) == sets:
            return orders
        shuffled = sorted(chance.sample(questions, len(questions)), key=lambda question: question.section)
        if shuffled not in orders:
            orders.append(shuffled)
    raise AppRefusal("too-few-for-sets", sets=sets)


def _with_targets_alike(draws: list[Draw], rules: Rules) -> list[Draw]:
    """Give every hand a target of its own, or none if all of them aim at the rules' target."""
    if not rules.targets and all(draw.target in (None, rules.target) for draw in draws):
        return [Draw(draw.hand) for draw in draws]
    return [Draw(draw.hand, rules.target if draw.target is None else draw.target) for draw in draws]
