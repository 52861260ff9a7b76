import pytest

from solver.reading.statements import AnswerText, StatementStart


def plain(statement):
    return "=".join("".join(token.text for token in side) for side in statement.sides)


@pytest.mark.parametrize(
    ("text", "statements"),
    [
        ("1+2=3、3+3=6", ["1+2=3", "3+3=6"]),
        ("解：4×6=24!", ["4*6=24"]),
        ("4×6=?", ["4*6="]),
        ("4×6=24点", ["4*6=24"]),
        ("1.1+2=3 2.(3+3)×4", ["1+2=3", "(3+3)*4"]),
        ("Step 1: 5-0,2=4,8 => Step 2: x5=24", ["5-0.2=4.8", "*5=24"]),
        ("100×75=7,500\n=7500", ["100*75=7500=7500"]),
    ],
)
def test_the_likeliest_reading(text, statements):
    assert list(map(plain, AnswerText(text).likeliest_statements())) == statements


@pytest.mark.parametrize(
    ("text", "senses"),
    [
        ("4,8", {"4", "4.8"}),
        ("7,500", {"7", "7.500", "7500"}),
        ("4·8", {"4*8", "4.8"}),
        ("4.8", {"4.8"}),
        ("1+2=3.3", {"1+2=3", "1+2=3.3"}),
        ("(1)1+2=3", {"1+2=3", "(1)1+2=3"}),
        ("(5)(1+2)=3", {"(5)(1+2)=3"}),
        ("2×2=4!", {"2*2=4", "2*2=4!"}),
        ("2×2!", {"2*2!"}),
    ],
)
def test_a_doubtful_mark_is_read_in_each_sense(text, senses):
    assert set(map(plain, AnswerText(text).statements_at(StatementStart()))) == senses
