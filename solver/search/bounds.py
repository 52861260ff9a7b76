"""The limits that rules set on a step's value."""

from fractions import Fraction
from typing import NamedTuple

from solver.operators.ratios import Ratio


class Bounds(NamedTuple):
    """The values that a step may have."""

    negatives: bool = True
    fractions: bool = True
    largest: Fraction | None = None

    def allow(self, value: Ratio) -> bool:
        """Tell whether a step may have this value."""
        top, bottom = value
        if (top < 0 and not self.negatives) or (bottom > 1 and not self.fractions):
            return False
        return self.largest is None or abs(top) * self.largest.denominator <= self.largest.numerator * bottom

    def admit(self, values: list[Ratio]) -> list[Ratio]:
        """Return those of the values that a step may have."""
        if not self.fractions:
            values = [value for value in values if value[1] == 1]
        if not self.negatives:
            values = [value for value in values if value[0] >= 0]
        if self.largest is not None:
            top, bottom = self.largest.as_integer_ratio()
            values = [value for value in values if abs(value[0]) * bottom <= top * value[1]]
        return values
