import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.course.contents import stages
from desktop.speech.wording import spoken
from desktop.text.language import languages, speaking
from desktop.text.names import instruction
from solver.rules import PRESETS

SYMBOL = re.compile(r"[^\w ,.?!:;'“”，。？！：；、-]")


@pytest.mark.parametrize(
    ("written", "english", "chinese"),
    [
        ("3 × □ = 24", "3 times what equals 24", "3 乘几等于 24"),
        ("9−3+1", "9 minus 3 plus 1", "9 减 3 加 1"),
        ("8*3-1", "8 times 3 minus 1", "8 乘 3 减 1"),
        ("□ ÷ (−3) = −8", "what divided by negative 3 equals negative 8", "几除以负 3 等于负 8"),
        ("8 ÷ (1/3)", "8 divided by 1 over 3", "8 除以 3 分之 1"),
        ("3+3/7", "3 plus 3 over 7", "3 加 7 分之 3"),
        ("1.5×4", "1.5 times 4", "1.5 乘 4"),
        ("4×(1+5)", "4 times open bracket, 1 plus 5, close bracket", "4 乘左括号，1 加 5，右括号"),
        ("2^3×√9", "2 to the power of 3 times the square root of 9", "2 的 3 次方乘根号 9"),
        ("4! = 24", "4 factorial equals 24", "4 的阶乘等于 24"),
        ("K+Q−A", "king plus queen minus ace", "K 加 Q 减 A"),
        ("3 ★ 4", "3 star 4", "3 星 4"),
        ("+ − × ÷", "plus, minus, times, divide", "加、减、乘、除"),
        ("1–9", "1 to 9", "1 到 9"),
    ],
)
def test_arithmetic_is_said_as_a_teacher_says_it(written, english, chinese):
    assert spoken(written) == english
    with speaking("zh"):
        assert spoken(written) == chinese


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Keep a −2, −3 or −4.", "Keep a negative 2, negative 3 or negative 4."),
        ("4 × 6 is 24! Well done!", "4 times 6 is 24! Well done!"),
        ("Start with 4!.", "Start with 4 factorial."),
        ("A 4 needs a 6. The A is a 1. A is 1.", "a 4 needs a 6. The ace is a 1. ace is 1."),
        ("Make 24 (or 3 × 4).", "Make 24 (or 3 times 4."),
        ("✓ That is right! ★★", "That is right!"),
        ("Grown-ups press Enter.", "Grown-ups press Enter."),
        ("“(” is not closed.", "“open bracket” is not closed."),
    ],
)
def test_the_sentence_around_it_keeps_its_meaning(written, said):
    assert spoken(written) == said


@pytest.mark.parametrize("language", languages())
def test_no_symbol_of_the_course_or_an_instruction_is_left_for_the_voice_to_guess(language):
    with speaking(language):
        texts = [instruction(rules) for rules in PRESETS.values()]
        for stage in stages().values():
            texts += stage.instruction(), stage.way(), *(words() for words in stage.example.sentences)
        assert [text for text in map(spoken, texts) if SYMBOL.search(text)] == []


@given(st.text("12 .aAQ□+-−×*÷/^√!=()★“”", max_size=20))
def test_whatever_a_verdict_quotes_keeps_its_digits(typed):
    assert sorted(filter(str.isdigit, spoken(typed))) == sorted(filter(str.isdigit, typed))
