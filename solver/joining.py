"""Cards of one digit written side by side, so that 4 and 4 are 44."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations

from solver.expression import Expression, step, with_cards
from solver.operators import JOIN
from solver.operators.ratios import Ratio

Row = tuple[Expression, ...]


def may_join(left: Expression, right: Expression) -> bool:
    """Tell whether two tiles may be joined: neither is a result, and the number does not begin with 0."""
    return left.is_digits and right.is_digits and left.value != 0


def joinings(tiles: Sequence[Expression], in_order: bool) -> Iterator[tuple[Ratio, ...]]:
    """Yield the values that the tiles have after each different way of joining some, beginning with none joined."""
    seen = set()
    for row in _joined_rows(tuple(tiles), in_order):
        values = [tile.value.as_integer_ratio() for tile in row]
        if (key := tuple(values if in_order else sorted(values))) not in seen:
            seen.add(key)
            yield key


def with_joins(expression: Expression, tiles: Sequence[Expression], in_order: bool) -> Expression:
    """Rewrite each number of the expression that is no tile as the tiles that were joined to make it."""
    numbers = [card.value for card in expression.cards()]
    made = next(_spellings(numbers, tuple(tiles), in_order), None)
    assert made is not None, "the numbers come from a joining of these tiles"
    return with_cards(expression, made)


def joined(digits: Sequence[Expression]) -> Expression | None:
    """Join these tiles from left to right. None if that is not allowed."""
    number: Expression | None = digits[0]
    for digit in digits[1:]:
        number = step(JOIN, number, digit) if number and may_join(number, digit) else None
    return number


def _joined_rows(tiles: Row, in_order: bool) -> Iterator[Row]:
    """Yield each row of numbers that the tiles can be joined into. The first tile's number is chosen first."""
    if not tiles:
        yield ()
        return
    for size in range(1, len(tiles) + 1):
        for places in _places_with_the_first(tiles, size, in_order):
            if number := joined([tiles[place] for place in places]):
                rest = tuple(tile for place, tile in enumerate(tiles) if place not in places)
                yield from ((number, *row) for row in _joined_rows(rest, in_order))


def _places_with_the_first(tiles: Row, size: int, in_order: bool) -> Iterator[tuple[int, ...]]:
    """Yield the places of each different run of so many digits that has the first tile in it."""
    if in_order or size == 1:
        yield tuple(range(size))
    elif tiles[0].is_digits:
        seen = set()
        for others in permutations([place for place in range(1, len(tiles)) if tiles[place].is_digits], size - 1):
            for at in range(size):
                places = (*others[:at], 0, *others[at:])
                if (values := tuple(tiles[place].value for place in places)) not in seen:
                    seen.add(values)
                    yield places


def _spellings(numbers: Sequence[Fraction], tiles: Row, in_order: bool) -> Iterator[Row]:
    """Yield each way to make all these numbers from the tiles. Each tile is left bare of the steps that made it."""
    if not numbers:
        yield ()
        return
    for places in _places_spelling(numbers[0], tiles, in_order):
        bare = [Expression(tiles[place].value, decimal=tiles[place].decimal) for place in places]
        number = bare[0]
        for digits in bare[1:]:
            number = Expression(Fraction(f"{number.value}{digits.value}"), JOIN, (number, digits))
        rest = tiles[places[-1] + 1 :] if in_order else tuple(each for at, each in enumerate(tiles) if at not in places)
        yield from ((number, *row) for row in _spellings(numbers[1:], rest, in_order))


def _places_spelling(number: Fraction, tiles: Row, in_order: bool) -> Iterator[tuple[int, ...]]:
    """Yield the places of a tile that is this number, then those of each run of tiles that spell it."""

    def extended(places: tuple[int, ...], wanted: str) -> Iterator[tuple[int, ...]]:
        if not wanted:
            yield places
        for place in range(places[-1] + 1 if in_order and places else 0, len(tiles)):
            digits = str(tiles[place].value)
            if place not in places and tiles[place].is_digits and wanted.startswith(digits):
                yield from extended((*places, place), wanted[len(digits) :])

    yield from ((place,) for place, tile in enumerate(tiles) if tile.value == number)
    yield from (places for places in extended((), str(number)) if len(places) > 1)
