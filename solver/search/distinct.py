"""The distinct solutions that a listing has found so far, each in its plainest spelling."""

from collections.abc import Iterator

from solver.expression import Expression, step
from solver.operators import Operator
from solver.search.listing import Way
from solver.search.sameness import Core, close

_LARGEST_UNPACKED = 8  # cards. A larger hand may have a hundred thousand solutions, of some kilobytes each

_Packed = tuple[Expression | Operator, ...]  # an expression's cards and operators, each operator after its operands


class DistinctSolutions:
    """Keeps the plainest way of each core. For a large hand it packs them, which takes a fifth of the memory."""

    def __init__(self, cards: int) -> None:
        self._packs = cards > _LARGEST_UNPACKED
        self._plainest: dict[Core | str, tuple[int, Expression | _Packed]] = {}  # with its clutter

    def __len__(self) -> int:
        return len(self._plainest)

    def add(self, way: Way) -> bool:
        """Keep the way if it is the plainest of its core so far. Tell whether it is the first."""
        core = close(way.form)
        key = _core_as_text(core) if self._packs else core
        known = self._plainest.get(key)
        if known is None or way.clutter < known[0]:
            self._plainest[key] = way.clutter, _packed(way.expression) if self._packs else way.expression
        return known is None

    def take_all(self) -> Iterator[tuple[int, Expression]]:
        """Remove and yield each solution with its clutter, the last found first."""
        while self._plainest:
            _, (clutter, kept) = self._plainest.popitem()
            yield clutter, kept if isinstance(kept, Expression) else _unpacked(kept)


def _core_as_text(core: Core) -> str:
    """Write a core as a text that no other core has."""
    (top, bottom), symbol, above, below, signs = core
    sign_marks = "".join(["-" if is_negative else "+" for is_negative in signs])
    if not symbol:
        return f"{sign_marks}{top}/{bottom}"
    return f"({symbol} {sign_marks} {' '.join(map(_core_as_text, above))} | {' '.join(map(_core_as_text, below))})"


def _packed(expression: Expression) -> _Packed:
    if expression.operator is None:
        return (expression,)
    return (*sum(map(_packed, expression.operands), ()), expression.operator)


def _unpacked(packed: _Packed) -> Expression:
    built: list[Expression] = []
    for item in packed:
        if isinstance(item, Expression):
            built.append(item)
        else:
            count = 1 if item.is_unary else 2
            result = step(item, *built[-count:])
            assert result, "this step was taken before"
            built[-count:] = [result]
    return built[0]
