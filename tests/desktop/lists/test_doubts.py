"""What stands beside a hand costs it no card and gives it none. A hand that has lost one is refused."""

import pytest

from desktop.lists.hands.reading import read_hands
from tests.desktop.lists.cases import HANDS, each, outcomes

SEPARATORS = [" ", ", ", ",", "、", "，", "\t"]
ENDINGS = each("""
    _Answer: ______ ¦ _answer ¦ _Answers ¦ _Solution: ¦ _solutions ¦ _points ¦ _ways ¦ _marks ¦ _seconds ¦ _please
    ? ¦ ! ¦ . ¦ ... ¦ … ¦ ?! ¦ ; ¦ : ¦ ) ¦ * ¦ - ¦ / ¦ ~ ¦ ✓ ¦ _? ¦ _= ? ¦ _=□ ¦ _- hard ¦ —hard ¦ hard ¦ .Answer ¦ _★★
    _make 24? ¦ _to get 24. ¦ _a hard one ¦ _(hard) ¦ _[Easy] ¦ _#hard ¦ _// hard ¦ _isn't easy ¦ _and why? ¦ _may work
    ？ ¦ 。 ¦ ！ ¦ 吗？ ¦ 能算出24吗？ ¦ 组成24 ¦ 分别用一次 ¦ 点 ¦ 分 ¦ 个数 ¦ 四张牌
    _答案：____ ¦ 答：（　） ¦ （难） ¦ 算24点
    : No solution ¦ _No solution ¦ ：无解 ¦ _无解 ¦ ,impossible ¦ : Time ran out before the search was finished.
""")
KEYS = {
    "3 3 8 8": each("""
        8/(3-8/3) ¦ 8 / (3 - 8 / 3) ¦ 8÷(3−8÷3) ¦ 8÷（3－8÷3） ¦ 8 / ( 3 - 8 / 3 ) ¦ (8/(3-(8/3))) ¦ 8/[3-8/3]
        8 divided by (3 minus 8 over 3) ¦ 8除以(3减8除以3)
    """),
    "6 6 6 6": each("6+6+6+6 ¦ 6 + 6 + 6 + 6 ¦ 6*6-6-6 ¦ 6 x 6 - 6 - 6 ¦ 6+6+6+6; 6×6−6−6 ¦ 6+6+6+6 or 6*6-6-6"),
    "1 2 3 4": each("""
        1*2*3*4 ¦ 1x2x3x4 ¦ 1·2·3·4 ¦ 4(1+2+3) ¦ (1+2+3)4 ¦ 1 2 + 3 + 4 * ¦ 1+2=3, 3+3=6, 6*4=24 ¦ 4!×1^(2+3)
        1×2×3×4  (1+2+3)×4 ¦ 1*2*3*4, (1+2+3)*4, (1+3)*(2+4) ¦ 1 + 2 = 3; 3 + 3 = 6; 6 × 4 = 24
    """),
    "1 1 12 12": each("12 - 1 + 12 + 1 ¦ 12-1+12+1 ¦ 12/1+12/1 ¦ 12 / 1 + 12 / 1 ¦ -1+1+12+12"),
    "1 2 3 30": each("30-3-2-1 ¦ 30 - 3 - 2 - 1"),
    "A 2 J K": each("(J+K)*(2-A) ¦ (11+13)*(2-1)"),
}


def cards_of(text: str) -> list[str]:
    return outcomes(read_hands(text))


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_follows_the_last_card_leaves_it_a_card(ending: str) -> None:
    ending = ending.replace("_", " ", 1) if ending[0] == "_" else ending
    for separator in SEPARATORS:
        for start in ("", "7. ", "Is 24 possible with ", "用"):
            text = "\n".join(start + hand.replace(" ", separator) + ending for hand in HANDS)
            assert cards_of(text) == HANDS, text


@pytest.mark.parametrize("ending", ["?", " Answer: ____", " hard", " = 24", " make 24", "：无解"])
@pytest.mark.parametrize("hands", [["2 3 4", "1 4 6", "8 3 1"], ["5 4 3 2 1", "1 2 3 4 5", "9 9 2 2 2"]])
def test_hands_of_other_sizes_keep_their_last_card(hands: list[str], ending: str) -> None:
    for separator in (" ", ", ", "、"):
        text = "\n".join(hand.replace(" ", separator) + ending for hand in hands)
        found = read_hands(text)
        assert outcomes(found) == hands or (not found.hands and "make" in ending and len(hands[0]) == 5), text


@pytest.mark.parametrize(("hand", "key"), [(hand, key) for hand, keys in KEYS.items() for key in keys])
def test_a_key_after_the_hand_is_passed_over(hand: str, key: str) -> None:
    for cards in (hand, hand.replace(" ", ","), f"({hand.replace(' ', ', ')})", f"7. {hand}"):
        for joint in (": ", ":", "\t", " ", ",", " -> ", " = ", " | ", " Answer: ", "　答案："):
            for ending in ("", " = 24", "  [Easy]"):
                line = cards + joint + key + ending
                assert cards_of(line) == [hand], line


def test_a_published_list_counts_its_solutions() -> None:
    rows = ["0 0 2 12\t1\t0+(0+(12*2))", "1 2 3 4\t3\t1*2*3*4\t(1+2+3)*4\t(1+3)*(2+4)", "2 2 2 3\t2\t2 * 2 * 2 * 3"]
    assert cards_of("\n".join(rows)) == ["0 0 2 12", "1 2 3 4", "2 2 2 3"]


def test_a_comment_is_no_header() -> None:
    assert cards_of("\n".join(["# Hands", *HANDS])) == HANDS


@pytest.mark.parametrize(
    "line",
    each("""
    3388:8/(3-8/3) ¦ 3388: 8 / (3 - 8 / 3) = 24 ¦ 3388：无解 ¦ 3388: ¦ 3388: hard ¦ 3388 8÷(3-8÷3) ¦ 3388 - 8/(3-8/3)
    (3388) ¦ 3388. ¦ 3388? ¦ 3388: 2 solutions ¦ 1234: 3388 ¦ 1234. 3 3 8 8 ¦ 3-3-8-8: 8/(3-8/3) ¦ 3-3-8-8?
    3 3 8 8 - 8/(3-8/3) ¦ 3 3 8 8: 24 = 8/(3-8/3) ¦ 3 3 8 8: 8/3=8/3, 3-8/3=1/3, 8/(1/3)=24 ¦ 3,3,8,8,#N/A
    3 3 8 8: \\frac{8}{3-\\frac{8}{3}} ¦ 3 3 8 8: 8 3 8 3 / - / ¦ 3, 3, 8, 8, 2 points ¦ Tom 2: 3 3 8 8
    1月2日,3,3,8,8 ¦ 10:30,3,3,8,8 ¦ 3 3 8 8,B
    """),
)
def test_more_ways_to_write_a_hand(line: str) -> None:
    assert cards_of(line) == ["3 3 8 8"]


LOST = each("""
    #DIV/0! ¦ #N/A ¦ #NAME? ¦ #NULL! ¦ #NUM! ¦ #REF! ¦ #VALUE! ¦ #SPILL! ¦ #CALC! ¦ #GETTING_DATA
    #ERROR! ¦ #### ¦ #值! ¦ Err:502 ¦ NaN ¦ n/a ¦ ? ¦ - ¦ x ¦ ___ ¦ 1O ¦ 2026-01-02 ¦ 1/2/2026
    2-Jan ¦ Jan-02 ¦ 1月2日 ¦ 2026年1月2日 ¦ 10:30 ¦ "?"
""")


@pytest.mark.parametrize("lost", [*LOST, ""])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_lost_card_is_refused(lost: str, separator: str) -> None:
    for header, number in (("", []), ("", ["{n}"]), ("No,Card 1,Card 2,Card 3,Card 4,Note", ["{n}"])):
        for place in range(4):
            for note in ("hard one", "(hard)", "8/(3-8/3)", *[""] * bool(lost)):
                rows = [[*number, *hand.split(), note] for hand in HANDS]
                rows[1][len(number) + place] = lost
                lines = [separator.join(row).format(n=n) for n, row in enumerate(rows, 1)]
                found = read_hands("\n".join([header.replace(",", separator), *lines]))
                assert [each.line for each in found.unreadable] == [3], (header, lines)
                assert outcomes(found)[::2] == HANDS[::2], (header, lines)


@pytest.mark.parametrize(
    "line",
    each("""
    3,3,8,#REF! ¦ 3,3,8,,hard ¦ 3,3,8,1月2日 ¦ #N/A ¦ Hand 3 3 8 8 ¦ 3 3 8 8 2 tries ¦ 3,3,8,8,2 left ¦ 3 3 8: 8/(3-8/3)
    3,3,8,8,1,8/(3-8/3) ¦ 17 3 3 8 8: 8/(3-8/3) ¦ 3 3 8 8: 8/(3-8/3)  1 5 5 5: 5*(5-1/5) ¦ 3 3 8 8 and 1 5 5 5 ¦ 10JQK
    3 3 8 8 A: 8/(3-8/3) ¦ 3388: 8/(3-8/3)  1555: 5*(5-1/5) ¦ 441010: (10*10-4)/4 ¦ √4 2 3 4 ¦ 3 3 8 8 (2)
    1-3 3 8 8 ¦ A,J,K,#N/A ¦ 46024,3,3,8,8 ¦ 3,4,4,46024
    """),
)
def test_lines_that_share_a_doubt_do_not_settle_it(line: str) -> None:
    assert len(read_hands(f"{line}\n" * 3).unreadable) == 3


@pytest.mark.parametrize(
    ("text", "size", "numbered", "is_guess"),
    [
        ("1 2 3 4/2 3 4 6/3 3 8 8", 4, False, True),
        ("/".join(f"{n} 2 3 4" for n in range(1, 10)), 4, False, True),
        ("/".join(f"{n} 2 3 4" for n in range(1, 11)), 3, True, True),
        ("1,2 3 4/2,3 4 6/3,3 8 8", 3, True, True),
        ("1 3 3 8 8/2 1 5 5 5/3 6 6 6 6", 4, True, True),
        ("1 3 3 8 8/2 1 5 5 5", 5, False, True),
        ("11 3 3 8 8/12 1 5 5 5/13 6 6 6 6", 5, False, True),
        ("1 5 5 5/2 3 5 12", 4, False, False),
        ("1 2 3 4 5: 1+2+3*4+5/2 2 2 2 9: No solution/3 1 1 1 8: 3*8*1*1*1", 5, False, False),
        ("No.,Cards/1,2,3,4/2,3,4,6/3,3,8,8", 3, True, False),
    ],
)
def test_guesses_at_numbering(text: str, size: int, numbered: bool, is_guess: bool) -> None:
    found = read_hands(text.replace("/", "\n"))
    assert {len(hand.cards) for hand in found.hands} == {size}
    assert found.unreadable == ()
    assert found.numbered == numbered
    assert found.numbering_is_guess == is_guess


@pytest.mark.parametrize("piece", [*'(A#" ', "1+", "1-", "1 ", "1.", "1月", "1,,", "( ", "1、", "1 - ", "1:"])
def test_a_very_long_line_gives_no_hand_and_one_past_the_limit_is_refused(piece: str) -> None:
    def read(length):
        line = piece * (length // len(piece)) + "x"
        return read_hands(f"{line}\nNo.,Cards\n{line}")

    assert read(1990).hands == ()
    refused = [(each.line, each.refusal.cause) for each in read(9990).unreadable]
    assert refused == [(1, "unclear-hand"), (3, "unclear-hand")]
