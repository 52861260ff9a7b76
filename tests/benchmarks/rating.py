"""How often simulated players succeed on the Automatic level: python -m tests.benchmarks.rating [PRESET...]

The hands, the dealing and the rating are the game's own. The players are formulas, not children. It exits 1 unless,
after 20 hands, each player whom the deck can serve succeeds on 65% to 85%.
"""

import random
import sys
from collections.abc import Callable
from math import exp, log
from statistics import mean
from typing import NamedTuple

from desktop.hands.puzzle import Puzzle
from desktop.hands.rating import SUCCESS_WANTED, Rating
from desktop.hands.supply import Order, deal_order
from solver.dealing import Dealer
from solver.levels import levels_offered
from solver.rules import PRESETS
from solver.solving import Solver

DECKS = "adding", "first-steps", "beginner", "classic", "full-deck"
HANDS_TO_SETTLE, HANDS_COUNTED, RUNS = 20, 40, 10
LEAST, MOST = 0.65, 0.85


class Player(NamedTuple):
    name: str
    chance: Callable[[Puzzle, int], float]  # of solving this hand on her own, after so many others


def logistic(skill, height, steepness=1.2):
    return 1 / (1 + exp(-log(SUCCESS_WANTED / (1 - SUCCESS_WANTED)) - steepness * (skill - height)))


def quirk(puzzle):
    """Give a number that is always the same for one hand, and has nothing to do with its grade."""
    return random.Random(str(sorted(card.name for card in puzzle.hand))).gauss(0, 1)


def players(top):
    """List players for a deck whose heights run from 0 to `top`. The model fits none of the last six."""
    middle = top / 2
    skills = {"very weak": -1.2, "weak": 0.3, "middling": middle, "strong": top - 0.4, "very strong": top + 1.2}
    return [
        *(Player(name, lambda hand, _, at=skill: logistic(at, hand.height)) for name, skill in skills.items()),
        Player("improves slowly", lambda hand, played: logistic(0.3 + played / 100, hand.height)),
        Player("improves fast", lambda hand, played: logistic(0.3 + played / 30, hand.height)),
        Player("leaps a level", lambda hand, played: logistic(0.8 + (played > 35), hand.height)),
        Player("all or nothing", lambda hand, _: 0.97 if hand.height < middle else 0.1),
        Player("barely minds the level", lambda hand, _: logistic(middle, hand.height, steepness=0.4)),
        Player("careless", lambda hand, _: 0.85 * logistic(middle + 0.5, hand.height)),
        Player("has her own hard hands", lambda hand, _: logistic(middle + 0.5, hand.height + quirk(hand))),
        Player("good and bad days", lambda hand, played: logistic(middle + (-0.7, 0.7)[played // 10 % 2], hand.height)),
        Player("weak with sevens", lambda hand, _: logistic(middle - 1.5 * has_a_seven(hand), hand.height)),
    ]


def has_a_seven(puzzle):
    return any(abs(tile.value) == 7 for tile in puzzle.tiles)


def successes(player, dealer, chance):
    """Play as the game would, with each hand dealt ahead, and list whether each was solved."""
    rules, rating, results, earlier = dealer.solver.rules, Rating(), [], None
    for played in range(HANDS_TO_SETTLE + HANDS_COUNTED):
        order = Order(rules, rating.level(rules), height=rating.height)
        earlier = earlier if order.is_met_by(earlier) else order
        puzzle = deal_order(dealer, earlier)
        results.append(chance.random() < player.chance(puzzle, played))
        rating = rating.after(puzzle.height, results[-1], len(levels_offered(rules)))
    return results


def can_be_served(player, easiest, hardest):
    """Whether the deck has hands that she solves three times in four, from her first counted hand to her last."""
    return all(
        mean(player.chance(hand, played) for hand in hardest) <= SUCCESS_WANTED
        and mean(player.chance(hand, played) for hand in easiest) >= SUCCESS_WANTED
        for played in (HANDS_TO_SETTLE, HANDS_TO_SETTLE + HANDS_COUNTED)
    )


def column_of(deck):
    """Give each player's share of successes in a deck, and whether the deck can serve her."""
    rules, chance = PRESETS[deck], random.Random(24)
    dealer, top = Dealer(Solver(rules), seed=24), len(levels_offered(rules))
    ends = [[deal_order(dealer, Order(rules, None, height=end)) for _ in range(50)] for end in (-1, top + 1)]
    return {
        player.name: (
            mean(mean(successes(player, dealer, chance)[HANDS_TO_SETTLE:]) for _ in range(RUNS)),
            can_be_served(player, *ends),
        )
        for player in players(top)
    }


def main():
    columns = {deck: column_of(deck) for deck in sys.argv[1:] or DECKS}
    print(f"Solved on her own, in hands {HANDS_TO_SETTLE + 1} to {HANDS_TO_SETTLE + HANDS_COUNTED}.")
    print("In brackets: the deck has no hands easy enough for her, or none hard enough.")
    print(" " * 24, *(f"{deck:>12}" for deck in columns))
    for player in players(top=1):
        cells = (column[player.name] for column in columns.values())
        print(
            f"{player.name:<24}",
            *(f"{share:>11.0%} " if served else f"({share:.0%})".rjust(12) for share, served in cells),
        )
    shares = [share for column in columns.values() for share, served in column.values() if served]
    print(f"The {len(shares)} who can be served succeed on {min(shares):.0%} to {max(shares):.0%}.")
    return 0 if min(shares) >= LEAST and max(shares) <= MOST else 1


if __name__ == "__main__":
    sys.exit(main())
