"""What may be done with the cards. One value drives the dealer, search, checker, hints and printer."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from functools import lru_cache, partial

from solver.cards import LETTER_RANKS, Card, Number, read_number
from solver.causes import Objection
from solver.characters import plain_character
from solver.decimals import DecimalValue
from solver.expression import Expression
from solver.formulas import Formula, define
from solver.joining import may_join
from solver.operators import BASIC, BUILT_IN, JOIN, Operator
from solver.operators import operators as built_in_operators
from solver.presets import PACKS, PRESET_DATA
from solver.reading.tokens import is_free_symbol
from solver.refusal import Refusal

FACES = ("11-13", "10", "1")
DEALT_CARDS = range(3, 7)
RANKS = range(1, 14)
MAX_HIGHEST = 99
MAX_DEALT_TARGET = 9999
MAX_OWN_OPERATORS = 4
MAX_STACK = 2  # roots and factorials, one on top of another
COUNTDOWN = "countdown"  # a deck
MOST_LARGE = len(PACKS[COUNTDOWN].special)

# So that the JSON of rules without them stays as it is.
_SAVED_IF_SET = ("deck", "red_negative", "targets", "in_order", "join_digits", "large")
_ONLY_DEALS = {"only_deals": True}  # the metadata of a field that has no say in any verdict


@dataclass(frozen=True, init=False)
class Rules:
    """The target and what may be done to reach it, and which hands are dealt."""

    target: Fraction
    operators: tuple[Operator, ...]
    whole: bool  # every step is a whole number and not negative
    max_step: Fraction | None  # no step is further from zero than this
    any_cards: bool  # cards may be left out
    in_order: bool  # the cards may not move
    join_digits: bool  # cards of one digit may be written side by side as one number
    faces: str
    cards: int = field(metadata=_ONLY_DEALS)
    highest: int = field(metadata=_ONLY_DEALS)
    deck: str | None = field(metadata=_ONLY_DEALS)  # one of PACKS, in place of 1 to `highest`
    large: int | None = field(metadata=_ONLY_DEALS)  # how many of Countdown's large numbers a hand has
    red_negative: bool = field(metadata=_ONLY_DEALS)
    targets: tuple[int, int] | None = field(metadata=_ONLY_DEALS)  # the lowest and highest to deal with a hand

    def __init__(
        self,
        target: Number = 24,
        operators: str | Iterable[str | Operator] = BASIC,
        *,
        whole: bool = False,
        max_step: Number | None = None,
        any_cards: bool = False,
        faces: str = FACES[0],
        cards: int = 4,
        highest: int = 10,
        deck: str | None = None,
        red_negative: bool = False,
        targets: tuple[int, int] | None = None,
        in_order: bool = False,
        join_digits: bool = False,
        large: int | None = None,
    ) -> None:
        largest = None if max_step is None else read_number(max_step)
        if largest is not None and largest <= 0:
            raise Refusal("max-step-not-positive")
        if faces not in FACES:
            raise Refusal("unknown-faces", text=faces)
        if cards not in DEALT_CARDS:
            raise Refusal("dealt-cards", low=DEALT_CARDS[0], high=DEALT_CARDS[-1])
        if highest not in range(1, MAX_HIGHEST + 1):
            raise Refusal("highest-rank", low=1, high=MAX_HIGHEST)
        if deck is not None and deck not in PACKS:
            raise Refusal("unknown-deck", text=deck)
        if large is not None and (deck != COUNTDOWN or large not in range(min(cards, MOST_LARGE) + 1)):
            raise Refusal("large-count", limit=min(cards, MOST_LARGE))
        assign = partial(object.__setattr__, self)  # the class is frozen
        assign("target", read_number(target))
        assign("operators", _checked_operators(operators))
        assign("whole", whole)
        assign("max_step", largest)
        assign("any_cards", any_cards)
        assign("in_order", in_order)
        assign("join_digits", join_digits)
        assign("large", large)
        assign("faces", faces)
        assign("cards", cards)
        assign("highest", highest)
        assign("deck", deck)
        assign("red_negative", red_negative)
        assign("targets", None if targets is None else _checked_target_range(*targets))

    @property
    def own_operators(self) -> tuple[Operator, ...]:
        """The operators that are not built in."""
        return tuple(operator for operator in self.operators if operator.symbol not in BUILT_IN)

    @property
    def ways_to_merge(self) -> tuple[Operator, ...]:
        """What a player may do with tiles: each operator, and joining digits if that is allowed."""
        return (*self.operators, JOIN) if self.join_digits else self.operators

    @property
    def formulas(self) -> list[str]:
        """The text of each own operator that was defined by a formula."""
        return [operator.function.text for operator in self.operators if isinstance(operator.function, Formula)]

    def value_of(self, name: str) -> Fraction:
        """Return what the card with this name is worth."""
        return _tile_of_card(name, self.faces).value

    def tiles(self, hand: Iterable[Card]) -> tuple[Expression, ...]:
        """Turn each card into an expression that steps can be built on."""
        tiles = tuple([_tile_of_card(card.name, self.faces) for card in hand])
        for tile in tiles:
            if tile.decimal:
                return tuple(map(_among_decimals, tiles))
        return tiles

    def objection(self, step: Expression) -> Objection | None:
        """Return why the last step of this expression is against the rules, or None if it is allowed."""
        if step.operator is JOIN and self.join_digits:
            return None if may_join(*step.operands) else "not-digits"
        if step.operator not in self.operators:
            return "operator-not-allowed"
        if self.whole and step.value.denominator != 1:
            return "fraction-step"
        if self.whole and step.value < 0:
            return "negative-step"
        if self.max_step is not None and abs(step.value) > self.max_step:
            return "large-step"
        return "stacked" if _stack_height(step) > MAX_STACK else None

    def allows(self, expression: Expression) -> bool:
        return not any(map(self.objection, expression.steps()))

    def to_json(self) -> str:
        if len(self.formulas) < len(self.own_operators):
            raise ValueError("an operator given as a Python function cannot be saved; define it by a formula")
        saved = {each.name: getattr(self, each.name) for each in fields(self)}
        for name in _SAVED_IF_SET:
            if saved[name] is None or saved[name] is False:
                del saved[name]
        saved["target"] = str(self.target)
        saved["operators"] = "".join(operator.symbol for operator in self.operators if operator.symbol in BUILT_IN)
        saved["formulas"] = self.formulas
        saved["max_step"] = None if self.max_step is None else str(self.max_step)
        return json.dumps(saved, ensure_ascii=False, sort_keys=True)

    @classmethod
    def from_json(cls, text: str) -> "Rules":
        """Read rules from what `to_json` wrote. A field that is left out has its default."""
        saved = {**json.loads(CLASSIC.to_json()), **json.loads(text)}
        operators = [saved.pop("operators"), *map(define, saved.pop("formulas"))]
        return cls(operators=operators, **saved)


def aimed_at(rules: Rules, target: Fraction | None) -> Rules:
    """Return the rules with this target in place of theirs. None leaves them as they are."""
    return rules if target is None or target == rules.target else replace(rules, target=target)


def deck_rules(rules: Rules) -> Rules:
    """Return the rules as they were before a target was dealt with a hand."""
    return aimed_at(rules, CLASSIC.target) if rules.targets else rules


def preset_key(rules: Rules) -> str | None:
    """Find which preset these rules are, whatever target was dealt and however many large numbers were chosen."""
    return _PRESET_KEYS.get(deck_rules(rules if rules.large is None else replace(rules, large=None)))


def countdown_points(value: Fraction, rules: Rules) -> int | None:
    """Score a result as Countdown does: 10 if exact, 7 within five, 5 within ten. None in any other game."""
    if rules.deck != COUNTDOWN or not rules.any_cards:
        return None
    return next((points for gap, points in ((0, 10), (5, 7), (10, 5)) if abs(value - rules.target) <= gap), 0)


def verdict_rules(rules: Rules) -> Rules:
    """Reset the fields that only say which hands are dealt, so that rules which judge alike are equal."""
    dealing = [each.name for each in fields(Rules) if each.metadata == _ONLY_DEALS]
    return replace(rules, **{name: getattr(CLASSIC, name) for name in dealing})


def brief_json(rules: Rules) -> str:
    """Write the rules as JSON without their defaults, so that a new field changes no text already written."""
    defaults = json.loads(CLASSIC.to_json())
    changed = {name: value for name, value in json.loads(rules.to_json()).items() if value != defaults.get(name)}
    return json.dumps(changed, ensure_ascii=False, sort_keys=True)


@lru_cache(maxsize=1024)
def _tile_of_card(name: str, faces: str) -> Expression:
    rank = LETTER_RANKS.get(name)
    if rank is None:
        return Expression(Fraction(name), decimal=name if "." in name else "")
    counts_as_rank = name == "A" or faces == FACES[0]
    return Expression(Fraction(rank if counts_as_rank else int(faces)))


def _among_decimals(tile: Expression) -> Expression:
    """Mark a card of a hand that has a decimal, so that its results are decimals too. A fraction stays one."""
    return replace(tile, value=DecimalValue(tile.value)) if tile.decimal or tile.value.denominator == 1 else tile


def _checked_target_range(low: int, high: int) -> tuple[int, int]:
    are_whole = isinstance(low, int) and isinstance(high, int)
    if not (are_whole and -MAX_DEALT_TARGET <= low <= high <= MAX_DEALT_TARGET):
        raise Refusal("target-range", limit=MAX_DEALT_TARGET)
    return low, high


def _checked_operators(given: str | Iterable[str | Operator]) -> tuple[Operator, ...]:
    """Return the built-in operators in their usual order, then the own ones. Refuse a set that cannot be used."""
    chosen: list[Operator] = []
    for item in given:
        chosen += built_in_operators(item) if isinstance(item, str) else [item]
    own = [operator for operator in chosen if operator not in BUILT_IN.values()]
    signs = [plain_character(operator.symbol[0]) for operator in own if operator.symbol]
    for operator in own:
        if operator.is_unary:
            raise ValueError("an own operator takes two values")
        if not is_free_symbol(operator.symbol) or signs.count(plain_character(operator.symbol)) > 1:
            raise Refusal("symbol-taken", text=operator.symbol)
    if len(own) > MAX_OWN_OPERATORS:
        raise Refusal("too-many-operators", limit=MAX_OWN_OPERATORS)
    if not chosen:
        raise Refusal("no-operators")
    built_in = [operator for operator in BUILT_IN.values() if operator in chosen]
    return (*built_in, *own)


def _stack_height(step: Expression) -> int:
    """Count the roots and factorials that end the expression, leaving out those that change nothing."""
    height = 0
    while len(step.operands) == 1:
        [operand] = step.operands
        if step.value != operand.value:
            height += 1
        step = operand
    return height


CLASSIC = Rules()
PRESETS = {key: Rules(**each.rules, deck=key if each.pack else None) for key, each in PRESET_DATA.items()}
_PRESET_KEYS = {rules: key for key, rules in PRESETS.items()}
