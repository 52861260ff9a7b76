"""Lists as they are published, and the rule that no number on a line is dropped in silence."""

from random import Random

import pytest

from desktop.lists.hands.reading import read_hands
from solver.rules import PRESETS
from tests.desktop.lists.cases import each


def read(text, preset="classic"):
    found = read_hands(text, rules=PRESETS[preset])
    assert not found.unreadable
    assert not any(hand.unused for hand in found.hands)
    return [" ".join(hand.cards) + (f" = {hand.target}" if hand.target else "") for hand in found.hands]


@pytest.mark.parametrize(
    "line",
    each("""
    Playing Cards: 50, 75, 2, 7, 8, 9 Target Card: 431 ¦ Our numbers were 50, 75, 2, 7, 8 and 9; the target was 431.
    Make the target 431 from the cards 50, 75, 2, 7, 8, and 9. ¦ Target number 431 Numbers 50 75 2 7 8 9
    Is 431 possible with 50, 75, 2, 7, 8, 9? ¦ 50、75、2、7、8、9，目标是431 ¦ 50 – 75 – 2 – 7 – 8 – 9 → 431
    """),
)
def test_a_target_in_words(line):
    assert read(line) == ["50 75 2 7 8 9 = 431"]


@pytest.mark.parametrize(
    "line", each("100 – 75 – 2 – 7 – 8 – 9 – 431 ¦ 100,75,2,7,8,9,431 ¦ 3. 100 75 2 7 8 9 | 431 ¦ 100-75-2-7-8-9-431")
)
def test_the_last_number_of_a_countdown_line_is_its_target(line):
    assert read(line, "countdown") == ["100 75 2 7 8 9 = 431"]


@pytest.mark.parametrize(("line", "preset"), [("431 50 75 2 7 8 100", "countdown"), ("4 9 2 11 6 17", "krypto")])
def test_any_other_number_too_many_for_the_deck_is_refused(line, preset):
    assert read_hands(line, rules=PRESETS[preset]).unreadable


@pytest.mark.parametrize(
    ("lines", "cards"),
    [
        (
            "2、(-3)、4、(-6) ¦ 2、 （－3）、 4、 (-6) ¦ 2，﹣3，4，﹣6 ¦ (+2), (-3), (+4), (-6) ¦ 2 -3 4 -6",
            "2 -3 4 -6",
        ),
        ("25-50-100-3 ¦ 25——50——100——3 ¦ 25 – 50 – 100 – 3 ¦ 25‐50‐100‐3 ¦ 25/50/100/3", "25 50 100 3"),
        ("0258 ¦ 7. 0258", "0 2 5 8"),
        ("1/2 0.5 3 4 ¦ ½, 0.5, 3, 4 ¦ 1. ½、0.5、3、4 ¦ (1/2), 0.5, 3, 4 ¦ 1/2 - 0.5 - 3 - 4", "1/2 0.5 3 4"),
    ],
)
def test_ways_to_write_cards(lines, cards):
    for line in each(lines):
        assert read(line) == [cards], line


@pytest.mark.parametrize("text", ["1 0.5 3 4\n2.5 3 4 6\n3 1.5 2 8", "1.5 2 3 4\n2.25 3 4 6\n3.75 1 2 8"])
def test_decimals_that_count_up_are_no_numbering(text):
    assert read(text) == text.splitlines()


@pytest.mark.parametrize("card", each("3(x-y) ¦ 3 (x - y) ¦ 3+x ¦ 3 + x ¦ x+3 ¦ 3(2+a) ¦ 3x ¦ x² ¦ 3π"))
def test_algebra_is_no_card(card):
    assert read_hands(f"5, 6, 1, {card}").unreadable[0].refusal.details["text"] != "3"
    assert read_hands(f"{card}, 5, 6, 1").unreadable


@pytest.mark.parametrize("blank", [" □ ", "□", "○", " ○ ", "_", " ___ ", "（ ）", " (　) ", "()"])
@pytest.mark.parametrize("label", ["", "7. ", "(7) ", "7、"])
def test_blanks_for_signs(blank, label):
    line = f"{label}{blank.join('8435')} = 10"
    assert read(line) == ["8 4 3 5 = 10"]
    assert read_hands(line).hands[0].has_blanks


def test_a_number_before_a_blank_is_no_numbering():
    assert read("1□2□3□4□5\n2□2□3□4□5\n3□2□3□4□5") == ["1 2 3 4 5", "2 2 3 4 5", "3 2 3 4 5"]


@pytest.mark.parametrize("line", ["8 4 3 5 = ___", "8 4 3 5 □", "8 4 3 5 ___ 24"])
def test_a_blank_for_the_answer_is_not_one_for_a_sign(line):
    assert not read_hands(line).hands[0].has_blanks


@pytest.mark.parametrize("line", each("8 □ 4 3 5 ¦ (8 □ 4) □ 3 □ 5 = 10 ¦ 8 □ 4 □ 3 □ □ = 10 ¦ 8 □ 4 + 3 □ 5 = 10"))
def test_a_line_with_only_some_blanks_is_no_hand(line):
    assert not read_hands(line).hands


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("1 2 3 4 we needed 10", ("10",)),
        ("Week 12,3,3,8,8", ("12",)),
        ("3 3 8 8 (3 solutions)", ("3",)),
        ("3 3 8 8 = 10 = 12", ("12",)),
        ("1 2 3 4, 7+9", ("7", "9")),
        ("No.,Cards,Score\nQ1,3 3 8 8,0.5", ("0.5",)),
        ("7. 1 2 3 4: 1+2=3, 3+3=6, 6*4=24", ()),
        ("A 2 J K: (11+13)*(2-1) = 24", ()),
        ("3388: 8/(3-8/3)", ()),
    ],
)
def test_unused_numbers_are_listed(text, unused):
    assert read_hands(text).hands[0].unused == unused


BESIDE = each("""
    # ¦ (#) ¦ target # ¦ Target Card: # ¦ = # ¦ we needed # ¦ # points ¦ week # ¦ #% ¦ 目标是# ¦ #分 ¦ // # ¦ #x
    "#" ¦ [#] ¦ Answer: # ¦ #+# ¦ #/# ¦ #.# ¦ -# ¦ (-#) ¦ □ # ¦ #(x-y) ¦ 10:# ¦ hard
""")


def test_no_number_on_a_line_is_dropped_in_silence():
    random = Random(25)
    hands = 0
    for _ in range(4000):
        numbers = [str(number) for number in random.sample(range(11, 100), 14)]  # all different
        size = random.randint(3, 6)
        pieces = [random.choice([" ", ", ", "、", " - ", "\t", " □ "]).join(numbers[:size])]
        for piece in random.sample(BESIDE, random.randint(0, 3)):
            pieces.insert(random.randint(0, len(pieces)), piece.replace("#", "{}"))
        line = random.choice([" ", ", ", "; ", ": ", "\t"]).join(pieces).format(*numbers[size:])
        found = read_hands(f"7. {line}")
        assert len(found.hands) + len(found.skipped) + len(found.unreadable) == 1, line
        for hand in found.hands:
            hands += 1
            told = " ".join([*hand.cards, *hand.unused, str(hand.target)])
            is_reduced = "/" in line or "." in line  # a card 12/18 is named 2/3
            assert is_reduced or all(number in told for number in numbers if number in line), (line, hand)
    assert hands > 1000


def test_the_command_names_a_line_with_an_unused_number(make24, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text("1 2 3 4\n3 3 8 8 we needed 10\n")
    code, _, error = make24("solve", "--file", path)
    assert code == 0
    assert error == "make24: Line 2 has numbers that were not used: 10\n"
