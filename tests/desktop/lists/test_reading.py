import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.lists.hands.model import ListedHand
from desktop.lists.hands.reading import read_hands
from desktop.lists.limits import MAX_BYTES, MAX_ROWS
from desktop.lists.rows import SkippedLine
from solver.refusal import Refusal
from tests.desktop.lists.cases import HANDS, each, outcomes


@pytest.mark.parametrize(
    "line",
    each("""
    3 3 8 8 ¦ 3,3,8,8 ¦ 3, 3, 8, 8 ¦ 3;3;8;8 ¦ 3\t3\t8\t8 ¦ | 3 | 3 | 8 | 8 | ¦ 3、3、8、8 ¦ 3，3，8，8 ¦ 3；3；8；8
    3  3   8 8 ¦ ,,3,3,8,8,, ¦ 3, 3 8,8 ¦ 3-3-8-8 ¦ 3/3/8/8 ¦ 3 - 3 - 8 - 8 ¦ 3, 3, 8 and 8 ¦ 3, 3, 8, 8.
    3 / 3 / 8 / 8 ¦ "3","3","8","8" ¦ "3,3,8,8" ¦ ="3",="3",="8",="8" ¦ '3,'3,'8,'8 ¦ 3.0,3.0,8.0,8.0
    [3, 3, 8, 8] ¦ (3 3 8 8) ¦ {3,3,8,8} ¦ 【3，3，8，8】 ¦ [3] [3] [8] [8] ¦ (3) (3) (8) (8) ¦ - 3 3 8 8 ¦ • 3 3 8 8
    ３　３　８　８ ¦ 3♠ 3♥ 8♦ 8♣ ¦ ♠3♥3♦8♣8 ¦ 3♠️,3♥️,8♦️,8♣️ ¦ 红桃3 黑桃3 方块8 梅花8 ¦ 3388 ¦ ３３８８ ¦ 3388.0
    7. 3 3 8 8 ¦ 7) 3 3 8 8 ¦ (7) 3 3 8 8 ¦ （7）3、3、8、8 ¦ 7、3 3 8 8 ¦ 7、3，3，8，8 ¦ #7 3 3 8 8 ¦ 7、3388
    Q7: 3 3 8 8 ¦ Q7 3 3 8 8 ¦ 第7题 3 3 8 8 ¦ 第七题：3 3 8 8 ¦ ⑦3 3 8 8 ¦ ㉑ 3 3 8 8 ¦ No. 7 3 3 8 8 ¦ a) 3 3 8 8
    7: 3 3 8 8 ¦ 7 - 3 3 8 8 ¦ 7.,3,3,8,8 ¦ Question 7: 3,3,8,8 ¦ 7. 3388 ¦ 7、 3、3、8、8 ¦ A. 3 3 8 8 ¦ 7.\t3\t3\t8\t8
    3 3 8 8 = 24 ¦ 3,3,8,8=24 ¦ 3 3 8 8 → 24 ¦ 3 3 8 8 -> 24 ¦ 3 3 8 8 = ____ ¦ 3 3 8 8 hard ¦ 3, 3, 8, 8 hard
    3 3 8 8 (2 solutions) ¦ 3 3 8 8 # 1 2 3 ¦ 3 3 8 8;a hard one ¦ 3,3,8,8,group A ¦ 3 3 8 8难 ¦ 3 3 8 8 5分
    3,3,8,8,2026-01-02 ¦ 1/2/2026,3,3,8,8 ¦ 3,3,8,8,8/(3-8/3) ¦ 3 3 8 8: 8 / (3 - 8 / 3) = 24 ¦ 3 3 8 8; 2 tries
    Tom,3,3,8,8 ¦ Tom: 3 3 8 8 ¦ Week 12,3,3,8,8 ¦ 小明 3 3 8 8 ¦ Tom,3388 ¦ 用3、3、8、8算24点 ¦ 3,3,8,8,80%
    """),
)
def test_ways_to_write_a_hand(line: str) -> None:
    assert outcomes(read_hands(line)) == ["3 3 8 8"]


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("a j Q k", "A J Q K"),
        ("Q 1 2 3", "Q 1 2 3"),
        ("A,2,J,K", "A 2 J K"),
        ("a55k", "A 5 5 K"),
        ("1 2 3 4 5", "1 2 3 4 5"),
        ("1、5、5、5", "1 5 5 5"),
        ("1/2 0.5 -3 −4", "1/2 0.5 -3 -4"),
        ("1.5 2 3 4", "1.5 2 3 4"),
        ("(-3), 3, 8, 8", "-3 3 8 8"),
        ("24", "24"),
        ("3 8 = 24", "3 8"),
        ("2 3 4 (easy)", "2 3 4"),
        ("1000 25 3388 7", "1000 25 3388 7"),
        ("7 " * 20, " ".join("7" * 20)),
    ],
)
def test_kinds_of_card(line: str, cards: str) -> None:
    assert outcomes(read_hands(line)) == [cards]


@pytest.mark.parametrize(
    "line",
    each("""
    Homework, week 12 ¦ 三年级24点练习 ¦ 24点练习 ¦ 24 Game ¦ Make 24 with 4 cards ¦ Year 3 Week 12 Sheet 4 ¦ sep=;
    3年级2班 第12周 ¦ 2026年1月2日 ¦ 2026-01-02 ¦ Class 3B, 2 May 2026 ¦ Page 1 of 2 ¦ Target: 24 ¦ # 3 3 8 8
    Name: ____ Date: ____ ¦ Total,8,12,23,23 ¦ 共6题 ¦ ------ ¦ A,B,C,D ¦ Card 1,Card 2,Card 3,Card 4 ¦ 1. Easy hands
    Number cards ¦ Homework, puzzles ¦ Class, cards ¦ Name,Date ¦ Homework,,,, ¦ A few hands ¦ Homework 2026
    Homework 2025/26, term 1 ¦ Grades 3-5, ages 8-11 ¦ Printed 2026-01-02 10:30:00 ¦ Cards, week 12, class 3, Mr Li
    """),
)
@pytest.mark.parametrize("separator", " ,")
def test_titles_and_footers_are_skipped(line: str, separator: str) -> None:
    found = read_hands("\n".join([line, *(hand.replace(" ", separator) for hand in HANDS), line]))
    assert outcomes(found) == HANDS
    assert found.skipped == (SkippedLine(1, line), SkippedLine(5, line))


@pytest.mark.parametrize(
    ("cause", "lines"),
    [
        ("not-a-number", "3 3 8 banana ¦ banana 3 8 8 ¦ 3,3,x,8 ¦ 3 3 8 1O ¦ 3 3 8 1½ ¦ 3 3 8 2² ¦ 3S 3H 8D 8C"),
        ("not-a-number", "3+3+8+8 ¦ 1 2 3 4 x 6 7 ¦ 3 3 8 8 2 tries ¦ 3 3 8 8 or 1 5 5 5 ¦ 3,3,8,2026-01-02"),
        ("not-a-number", "3,3,8,#REF! ¦ 3 3 8 ? ¦ 3 3 x y ¦ 3..3 8 8 1 ¦ #DIV/0!,3,8,8 ¦ 3E+00,3,8,8,1"),
        ("zero-denominator", "1/0 2 3 4"),
        ("too-many-digits", "1234567890123 2 3 4"),
        ("card-count", "7 " * 21),
        ("unclear-hand", "7,3 3 8 8 ¦ 3 3 8 8;5 ¦ 3 3 8 8 | 1 5 5 5 ¦ 1,5;2;3 ¦ 1,5 2 3 4 ¦ 3,,8,8 ¦ Grades: 3, 4, 5"),
        ("unclear-hand", ",3,8,8"),
        ("run-together", "441010 ¦ 1010 ¦ 338 ¦ 3388 1555"),
    ],
)
def test_doubtful_lines_are_unreadable(cause: str, lines: str) -> None:
    for line in each(lines):
        assert outcomes(read_hands(f"6 6 6 6\n{line}")) == ["6 6 6 6", cause], line


@pytest.mark.parametrize(
    ("header", "row", "numbered"),
    [
        ("", "{n} {a} {b} {c} {d}", True),
        ("", "{n}.0,{a}.0,{b}.0,{c}.0,{d}.0", True),
        ("", "{n}、{a}、{b}、{c}、{d}", True),
        ("", "{n}.{a} {b} {c} {d}", True),
        ("", '{n},"{a},{b},{c},{d}",easy', True),
        ("", "{n}. {a} {b} {c} {d}", False),
        ("No.,Card 1,Card 2,Card 3,Card 4,Score", "{n}7,{a},{b},{c},{d},5", True),
        ("#,A,B,C,D", "{n}7,{a},{b},{c},{d}", True),
        ("No.,1,2,3,4", "{n}7,{a},{b},{c},{d}", True),
        ("No.,Cards", "{n}7,{a},{b},{c},{d}", True),
        ("No.,Cards,,,,Score", "{n}7,{a},{b},{c},{d},5", True),
        ("No.,Red,Green,Blue,Black,Score", "{n}7,{a},{b},{c},{d},5", True),
        ("Question,Numbers,Answer", "{n}7,{a} {b} {c} {d},24", True),
        ("No. Cards Score", "{n}7 {a} {b} {c} {d} 5", True),
        ("No. Card 1 Card 2 Card 3 Card 4", "{n}7 {a} {b} {c} {d}", True),
        ("序号\t数1\t数2\t数3\t数4\t得分", "{n}7\t{a}\t{b}\t{c}\t{d}\t5", True),
        ("题号，题目，答案", "{n}7，{a}、{b}、{c}、{d}，24", True),
        ("| # | Hand |\n|---|---|", "| {n}7 | {a} {b} {c} {d} |", True),
        ("Card 1,Card 2,Card 3,Card 4,Tries", "{a},{b},{c},{d},2", False),
        (",c1,c2,c3,c4", "{n}7,{a},{b},{c},{d}", False),
        ("Score;Date;Hand", "5;1/2;{a} {b} {c} {d}", False),
        ("Group,Hand,Note", 'A,"{a},{b},{c},{d}","try 1, 2, 3\n4 5 6 7"', False),
        ("hand,note", "{a},{b},{c},{d}", False),
        ("hand,score", "{a},{b},{c},{d},5", False),
        ("Red,Green,Blue,Black,Score", "{a},{b},{c},{d},5", False),
    ],
)
def test_tables(header: str, row: str, numbered: bool) -> None:
    rows = [row.format(n=n, **dict(zip("abcd", hand.split(), strict=True))) for n, hand in enumerate(HANDS, 1)]
    found = read_hands("\n".join([header, *rows]))
    assert outcomes(found) == HANDS
    assert found.numbered == numbered


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 3 3 8 8/2 1 5 5 5", "1 3 3 8 8/2 1 5 5 5"),
        ("1 5 5 5/2 3 5 12/3 3 8 8/6 6 6 6", "1 5 5 5/2 3 5 12/3 3 8 8/6 6 6 6"),
        ("1/2/3", "1/2/3"),
        ("1.5 2 3 4/2.5 2 3 4/3.5 2 3 4", "1.5 2 3 4/2.5 2 3 4/3.5 2 3 4"),
        ("1 3388/2 1555/3 6666", "3 3 8 8/1 5 5 5/6 6 6 6"),
        ("1,3,3,8,8/2,1,5,5,5/3,6,6,6,6/5,1,2,3,4/6,,,,", "3 3 8 8/1 5 5 5/6 6 6 6/1 2 3 4"),
        ("1 3 3 8 8/2 1 5 5 5/3 6 6 6 6/Hard/1 1 2 3 4", "3 3 8 8/1 5 5 5/6 6 6 6/1 2 3 4"),
        ("1 3 3 8 8/2 1 5 5 5/3 6 6 6 6/8 8 3 3", "3 3 8 8/1 5 5 5/6 6 6 6/unclear-hand"),
        ("1 3 3 8 8/2 1 5 5 x/3 6 6 6 6", "3 3 8 8/not-a-number/6 6 6 6"),
        ("1. 3 3 8 8/2 1 5 5 5/3. 6 6 6 6", "3 3 8 8/1 5 5 5/6 6 6 6"),
        ("c1,c2,c3,c4/1,5,5,5/2,3,5,12/3,3,8,8", "1 5 5 5/2 3 5 12/3 3 8 8"),
        ("No.,Hand/1,3 3 8 8/2,banana/3,", "3 3 8 8/not-a-number"),
        ("c1,c2,c3,c4,c5/1,2,3,4,x", "not-a-number"),
        ("c1,c2,c3,c4/3,3,8,/x,y,8,z", "3 3 8/unclear-hand"),
        ("No.,c1,c2,c3,c4/1,,3,8,8/2,1,5,5,5", "unclear-hand/1 5 5 5"),
        ("2,3,4,easy/1,4,6,easy/8,3,1,hard", "2 3 4/1 4 6/8 3 1"),
        ("1 2 3 4 5/5 4 3 2 1/1 2 3 4 x", "1 2 3 4 5/5 4 3 2 1/not-a-number"),
        ('3,3,8,8,"open/1,5,5,5', "3 3 8 8/1 5 5 5"),
    ],
)
def test_lines_are_judged_together(text: str, expected: str) -> None:
    assert outcomes(read_hands(text.replace("/", "\n"))) == expected.split("/")


@pytest.mark.parametrize(
    ("text", "numbered", "expected"),
    [
        ("7 3 3 8 8", True, ["3 3 8 8"]),
        ("7,3 3 8 8", True, ["3 3 8 8"]),
        ("7,3 3 8 8", False, ["7 3 3 8 8"]),
        ("7. 3 3 8 8", True, ["3 3 8 8"]),
        ("7. 3 3 8 8", False, ["3 3 8 8"]),
        ("No.,Cards\n7,3,3,8,8", False, ["7 3 3 8 8"]),
        ("1 5 5 5\n2 3 5 12\n3 3 8 8", False, ["1 5 5 5", "2 3 5 12", "3 3 8 8"]),
    ],
)
def test_the_guess_can_be_overruled(text: str, numbered: bool, expected: list[str]) -> None:
    assert outcomes(read_hands(text, numbered)) == expected


def test_lines_keep_their_numbers() -> None:
    found = read_hands("Title\r\n\r,,,\n3 8\r\n 3 3 8 x ")
    assert found.hands == (ListedHand(4, ("3", "8")),)
    assert found.skipped == (SkippedLine(1, "Title"),)
    assert [(line.line, line.text, line.refusal.details) for line in found.unreadable] == [
        (5, "3 3 8 x", {"text": "x"})
    ]


@pytest.mark.parametrize(
    ("piece", "times", "cause"), [("1\n", MAX_ROWS + 1, "too-many-rows"), ("1", MAX_BYTES + 1, "file-too-large")]
)
def test_pasted_text_has_the_limits_of_a_file(piece: str, times: int, cause: str) -> None:
    with pytest.raises(Refusal, match=cause):
        read_hands(piece * times)


@given(st.lists(st.lists(st.integers(4, 99).map(str), min_size=1, max_size=20)), st.sampled_from(" ,;\t|、，"))
def test_plain_hands_come_back_as_given(hands: list[list[str]], separator: str) -> None:
    found = read_hands("\n".join(separator.join(hand) for hand in hands))
    assert [list(hand.cards) for hand in found.hands] == hands


PIECES = [*'0123 ,;\t\n"()=#./-、①²Ax题', "No.", "Cards", "Score", "3388"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(), st.none() | st.booleans())
def test_any_text_is_read_without_an_error(text: str, numbered: bool | None) -> None:
    assert all(hand.cards for hand in read_hands(text, numbered).hands)
