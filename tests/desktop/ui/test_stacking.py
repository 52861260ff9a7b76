import pytest

from desktop.ui.fonts import font
from desktop.ui.stacking import maths_width


@pytest.mark.parametrize(("line", "as_painted"), [("8 ÷ (1/3)", "8 ÷ 1/3"), ("9×6÷(3/4)÷3", "9×6÷3/4÷3")])
def test_a_stacked_fraction_needs_no_brackets(qapp, line, as_painted):
    assert maths_width(line, font(20)) == maths_width(as_painted, font(20))


def test_a_fraction_that_is_raised_to_a_power_keeps_its_brackets(qapp):
    assert maths_width("8×(1/2)^2", font(20)) > maths_width("8×1/2^2", font(20))
