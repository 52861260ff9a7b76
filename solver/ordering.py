"""Whether steps keep cards that may not move in their order."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solver.expression import Expression

_MOST_ROWS = 2000  # that are tried, since many equal cards can be paired in very many ways


def keeps_order(expression: Expression, cards: Sequence[Expression]) -> bool:
    """Tell whether the expression's cards come in the order of these. Some of these may be left out."""
    waiting = (card.value for card in cards)
    return all(card.value in waiting for card in expression.cards())


def places_in_order(tiles: Sequence[Expression], cards: Sequence[Expression]) -> list[int] | None:
    """Arrange tiles so that their cards are these in order, and list the tiles' places. None if that cannot be done."""
    values = [card.value for card in cards]

    def arranged(chosen: list[int], start: int) -> Iterator[list[int]]:
        if len(chosen) == len(tiles):
            yield chosen
        others = {tuple(card.value for card in tiles[at].cards()): at for at in range(len(tiles)) if at not in chosen}
        for run, at in others.items():
            if tuple(values[start : start + len(run)]) == run:
                yield from arranged([*chosen, at], start + len(run))

    return next(arranged([], 0), None)


def taken_in_order(steps: Sequence[Expression], cards: Sequence[Expression], may_skip: bool) -> Expression | None:
    """Take these steps on a row of cards, each on neighbours, and give the last one's result. None if they cannot be.

    Only the steps' values count, since a written 3 may stand for a card or for a result. With `may_skip`, whatever
    lies between two tiles may be left out.
    """

    def results(row: tuple[Expression, ...], count: int) -> Iterator[Expression | None]:
        step = steps[count]
        for first, last in _spans(row, step, may_skip):
            operands = (row[first], row[last])[: len(step.operands)]
            result = Expression(step.value, step.operator, operands)
            if count + 1 == len(steps):
                yield result
            else:
                yield None  # so that each row counts towards the limit
                yield from results((*row[:first], result, *row[last + 1 :]), count + 1)

    return next(filter(None, islice(results(tuple(cards), 0), _MOST_ROWS)), None)


def _spans(row: Sequence[Expression], step: Expression, may_skip: bool) -> Iterator[tuple[int, int]]:
    """Yield the places of the first and the last operand, wherever this step can be taken in the row."""
    for first, tile in enumerate(row):
        if tile.value != step.operands[0].value:
            continue
        if len(step.operands) == 1:
            yield first, first
            continue
        lasts = range(first + 1, len(row) if may_skip else min(first + 2, len(row)))
        yield from ((first, last) for last in lasts if row[last].value == step.operands[1].value)
