"""The features of a step, of a solution's ending, and of a hand."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from solver.operators import Precedence
from solver.operators.ratios import ONE, ZERO, Ratio

Features = dict[str, float]

NAMES = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_UNMEASURED = "divide"  # what any other operator counts as


@dataclass(eq=False, slots=True)
class Sketch:
    """The few facts about an expression on which the cost of the next step depends."""

    value: Ratio
    symbol: str = ""  # none for a card
    precedence: Precedence = Precedence.ATOM
    is_a_card_in_effect: bool = True  # as 3×1 is

    @property
    def name(self) -> str:
        return NAMES.get(self.symbol, _UNMEASURED)

    @property
    def size(self) -> int:
        return abs(self.value[0])


def working_side(symbol: str, left: Sketch, right: Sketch) -> int | None:
    """Return which operand (0 or 1) a step passes on if it does nothing, as ×1 does; otherwise None."""
    if symbol not in NAMES:
        return None
    idle = ZERO if symbol in "+-" else ONE
    if right.value == idle:
        return 0
    return 1 if left.value == idle and symbol in "+*" else None


def step_features(step: Sketch, left: Sketch, right: Sketch, target: int | None) -> Features:
    """Return the features of one step. A last step is given no target, and a single operand is given as both."""
    name = step.name
    if working_side(step.symbol, left, right) is not None:
        return {f"idle {name}": 1, "idle on a card": not (left.symbol or right.symbol)}
    features: Features = {name: 1, "two worked operands": bool(left.symbol and right.symbol)}
    if left.size == right.size:
        features[f"{name} equals"] = 1
    else:
        features[f"{name}: size of smaller"] = math.log(min(left.size, right.size) + 1)
    top, bottom = step.value
    if bottom != 1 or top < 0:
        features["fraction or negative"] = 1
    elif target is not None:
        features["size of result"] = math.log(top + 1)
        features["result is 1"] = top == 1
        features["result divides target"] = top > 1 and target % top == 0
        features["product over target" if name == "multiply" else "other step over target"] = top > target
    features["chain of sums"] = name in ("add", "subtract") and left.precedence == step.precedence
    features["chain of products"] = name == "multiply" and step.precedence in (left.precedence, right.precedence)
    return features


def ending_features(step: Sketch, left: Sketch, right: Sketch) -> Features:
    """Return the features of a solution's last step that does something."""
    features: Features = {}
    name, small = step.name, left if left.size <= right.size else right
    if name == "multiply" and small.value in ((2, 1), (3, 1), (4, 1)):
        features[f"ends ×{small.size}"] = 1
    elif name == "add" and left.value == right.value:
        features["ends with a double"] = 1
    elif name != "multiply":
        features[f"ends with {name}"] = 1
    if left.is_a_card_in_effect or right.is_a_card_in_effect:
        is_left_the_smaller = left.size <= right.size
        features[f"ends with {name} on a card"] = 1
        features["ends on two cards"] = left.is_a_card_in_effect and right.is_a_card_in_effect
        features["ends × the smaller card"] = name == "multiply" and left.is_a_card_in_effect == is_left_the_smaller
    if name in ("add", "subtract"):
        features["ends ± after a product"] = "*" in (left.symbol, right.symbol)
        features["ends ± after a quotient"] = "/" in (left.symbol, right.symbol)
    return features


def hand_features(cards: Sequence[int], target: int) -> Features:
    different = set(cards)
    return {
        "repeated cards": len(cards) - len(different),
        "ones": cards.count(1),
        "cards dividing target": len([card for card in different if card > 1 and target % card == 0]),
        "odd cards": len([card for card in cards if card % 2 == 1]),
        "cards over 10": len([card for card in cards if card > 10]),
        "size of cards": math.log(math.prod([abs(card) + 1 for card in cards])),
    }
