"""Numbers that are written as decimals, so that a hand of decimals has decimals for results."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

_MOST_PLACES = 6


def _keeping_form(operation: Callable[..., Any]) -> Callable[..., Any]:
    def kept(*operands: Any) -> Any:
        result = operation(*operands)
        return DecimalValue(result) if isinstance(result, Fraction) else result

    return kept


class DecimalValue(Fraction):
    """An exact value that `write_number` writes as a decimal if it can. So are the results of arithmetic with it.

    In all else, `str` included, it is a Fraction. So keys and JSON do not depend on how a card was written.
    """

    __slots__ = ()

    __add__, __radd__ = _keeping_form(Fraction.__add__), _keeping_form(Fraction.__radd__)
    __sub__, __rsub__ = _keeping_form(Fraction.__sub__), _keeping_form(Fraction.__rsub__)
    __mul__, __rmul__ = _keeping_form(Fraction.__mul__), _keeping_form(Fraction.__rmul__)
    __truediv__, __rtruediv__ = _keeping_form(Fraction.__truediv__), _keeping_form(Fraction.__rtruediv__)
    __neg__ = _keeping_form(Fraction.__neg__)

    def as_text(self) -> str:
        """Write it as a decimal or, if that would not end within a few places, as a fraction."""
        units = Fraction(abs(self.numerator) * 10**_MOST_PLACES, self.denominator)
        if units.denominator > 1 or self.denominator == 1:
            return str(self)
        whole, places = divmod(units.numerator, 10**_MOST_PLACES)
        return f"{'-' if self < 0 else ''}{whole}.{places:0{_MOST_PLACES}}".rstrip("0")
