import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.lists.hands.reading import read_hand
from solver.cards import hand_of
from solver.refusal import Refusal
from tests.desktop.lists.cases import each


@pytest.mark.parametrize(
    "text",
    each("""
    3388 ¦ ３３８８ ¦ 3-3-8-8 ¦ 3/3/8/8 ¦ 3♠ 3♥ 8♦ 8♣ ¦ (3) 3 8 8 ¦ (3 3) (8 8) ¦ 3. 3 8 8 ¦ 3、3 8;8 ¦ 7. 3 3 8 8
    3 3 8 8 = 24 ¦ 3, 3, 8 and 8? ¦ 3 3 8 8: 8/(3-8/3) ¦ 3388: 8/(3-8/3) ¦ 用3、3、8、8算24点
    """),
)
def test_ways_to_write_one_hand(text: str) -> None:
    assert read_hand(text) == hand_of("3388")


CARDS = st.sampled_from(each("3 ¦ 12 ¦ 1000 ¦ 338 ¦ 441010 ¦ 1/2 ¦ -3 ¦ −4 ¦ +5 ¦ 0.5 ¦ .5 ¦ ½ ¦ ８ ¦ a ¦ K ¦ -1/3"))
GAPS = st.sampled_from([" ", ",", ", ", "，", "、", ";", "|", ",,", "♠", ") (", "] [", "\t"])


@given(st.lists(st.tuples(CARDS, GAPS), min_size=1, max_size=20))
def test_bare_numbers_are_the_cards_however_they_are_parted(parted: list[tuple[str, str]]) -> None:
    text = "{" + "".join(card + gap for card, gap in parted)
    assert read_hand(text) == hand_of(card for card, _ in parted)


@pytest.mark.parametrize(
    "text", ["banana", "3 3 8 x", "3 3 8 ?", "3+3+8+8", "1/0", "?", ",", "7 " * 21, "3 3 8 8 2 tries"]
)
def test_what_is_no_hand_is_refused(text: str) -> None:
    with pytest.raises(Refusal):
        read_hand(text)


@given(st.text("0123 ,:()=#./-AQx题", max_size=12) | st.text())
def test_any_text_gives_a_hand_or_a_refusal(text: str) -> None:
    try:
        assert read_hand(text)
    except Refusal as refusal:
        assert refusal.cause
