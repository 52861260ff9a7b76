"""Random answers, written in any mix of the spellings that people use. It shares no code with the checker."""

import operator
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

_MOST_TRIES = 100_000

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
SIGNS = {
    "+": ["+", "＋", "加", "加上", "➕", "十"],
    "-": ["-", "−", "－", "–", "——", "减", "减去", "一"],
    "*": ["*", "×", "x", "X", "·", "＊", "乘", "乘以", "✖️"],
    "/": ["/", "÷", ":", "／", "：", "、", "除以"],
    "=": ["=", "=", "＝", "等于", "得"],
}
BRACKETS = ["()", "()", "（）", "[]", "【】"]
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
STOPS = ["。", "、", ".", ". ", ".\n"]
SEPARATORS = [",", ", ", "，", ";", "; ", "；", "\n", "\r\n", " ", "  ", "→", " -> ", " => ", *STOPS]
NUMBERINGS = ["{n}.", "{n})", "({n})", "（{n}）", "{n}、", "{circled}", "Step {n}:", "step{n}.", "第{chinese}步："]
HEADINGS = ["Answer:", "Ans: ", "ANSWER = ", "Solution:\n", "答案：", "答：", "解："]
ENDINGS = ["!", "！", "!!", "点", "点！", "✓", " ✔️", "√", ".", "。", " ✅"]
FULL_WIDTH = str.maketrans("0123456789.,AJQKajqk", "０１２３４５６７８９．，ＡＪＱＫａｊｑｋ")


@dataclass(frozen=True)
class Operation:
    left: "Term"
    sign: str
    right: "Term"


Term = Operation | Fraction


@dataclass(frozen=True)
class Step:
    work: Operation
    result: Fraction  # as the player says


@dataclass(frozen=True)
class Answer:
    cards: list[Fraction]
    target: Fraction
    steps: list[Step]


def value(term):
    if isinstance(term, Fraction):
        return term
    return OPERATIONS[term.sign](value(term.left), value(term.right))


def numbers(term):
    return [term] if isinstance(term, Fraction) else numbers(term.left) + numbers(term.right)


def fault(answer):
    """The oracle: the reason that the answer deserves, or None if it is right."""
    unused = list(answer.cards)
    for step in answer.steps:
        for number in numbers(step.work):
            if number not in unused:
                return "cards"
            unused.remove(number)
        unused.append(step.result)
    *earlier, last = answer.steps
    if len(unused) > 1:
        return "cards"
    if any(value(step.work) != step.result for step in earlier):
        return "step"
    return None if value(last.work) == last.result == answer.target else "value"


def has_two_meanings(answer):
    """Whether a wrong answer may be right in another fair sense: a lone (1) as an ace, or 6/1 as the result 6."""
    written = [number for step in answer.steps for number in numbers(step.work)]
    if len(answer.steps) == 1:
        return answer.cards.count(1) > written.count(1)
    return written.count(1) > answer.cards.count(1)


def right_answer(random: Random, count=4, target=None):
    deck = range(1, 14) if target or random.random() < 0.8 else [2, 3, 4, 5, 8, 10, 25, 50, 75, 100, 1000]
    for _ in range(_MOST_TRIES):
        cards = [Fraction(random.choice(deck)) for _ in range(count)]
        try:
            steps = _steps_on(cards, random)
        except ZeroDivisionError:
            continue
        made = steps[-1].result
        if made == (target or made) and max(abs(made.numerator), made.denominator) < 10**12:
            return Answer(cards, made, steps)
    raise AssertionError("no right answer was found")


def _steps_on(cards, random):
    terms, steps = list(cards), []
    while len(terms) > 1:
        left = terms.pop() if random.random() < 0.5 else terms.pop(random.randrange(len(terms)))
        right = terms.pop(random.randrange(len(terms)))
        work = Operation(left, random.choice("+-*/"), right)
        if terms and random.random() < 0.25:  # it is left inside a later step
            terms.append(work)
        else:
            steps.append(Step(work, value(work)))
            terms.append(value(work))
    return steps


def wrong_answer(random: Random, count=4, target=None):
    """With a wrong card, a false step or a wrong value."""
    for _ in range(_MOST_TRIES):
        answer = right_answer(random, count, target)
        spoil = random.choice([_with_other_card, _with_extra_card, _with_card_missing, _with_slip, _with_other_target])
        try:
            spoilt = spoil(answer, random)
            if fault(spoilt):
                return spoilt
        except ZeroDivisionError:
            continue
    raise AssertionError("no wrong answer was found")


def _with_other_card(answer, random):
    return _with_extra_card(_with_card_missing(answer, random), random)


def _with_extra_card(answer, random):
    return replace(answer, cards=[*answer.cards, Fraction(random.randint(1, 13))])


def _with_card_missing(answer, random):
    return replace(answer, cards=random.sample(answer.cards, len(answer.cards) - 1))


def _with_other_target(answer, random):
    return replace(answer, target=answer.target + random.choice([-1, 1, 10]))


def _with_slip(answer, random):
    """One result is off, and the steps after it go on from there."""
    at = random.randrange(len(answer.steps))
    true = answer.steps[at].result
    false = true + random.choice([-1, 1, 2])
    steps = [*answer.steps[:at], replace(answer.steps[at], result=false)]
    for step in answer.steps[at + 1 :]:
        if step.work.left == true:
            step, true = replace(step, work=replace(step.work, left=false)), None
        elif step.work.right == true:
            step, true = replace(step, work=replace(step.work, right=false)), None
        steps.append(step)
    return replace(answer, steps=steps)


class Writer:
    """One person's habits. A careless one changes them at every mark."""

    def __init__(self, random: Random, working_on_the_right=True):
        self._random = random
        self._is_careless = random.random() < 0.3
        self._habits = {}
        self._puts_working_right = working_on_the_right and random.random() < 0.3
        self._space = random.choice(["", "", " "])
        self._is_numbered = random.random() < 0.5

    def write(self, answer):
        lines, previous = [], None
        for number, step in enumerate(answer.steps, 1):
            separator = self._habit("separator", SEPARATORS) if lines else ""
            label = self._label(number)
            carries_on = step.work.left == previous and self._habit("carries on", [True, False])
            lines.append(separator + label + self._step(step, carries_on, answer.cards))
            previous = step.result
        heading = self._random.choice(HEADINGS) if self._random.random() < 0.3 else ""
        ending = self._random.choice(ENDINGS) if self._random.random() < 0.4 else ""
        text = heading + "".join(lines) + ending
        return text.translate(FULL_WIDTH) if self._random.random() < 0.1 else text

    def _habit(self, name, choices):
        if self._is_careless or name not in self._habits:
            self._habits[name] = self._random.choice(choices)
        return self._habits[name]

    def _label(self, number):
        if not self._is_numbered:
            return ""
        chinese = "一二三四五六七八九十"[number - 1] if number <= 10 else number
        circled = chr(ord("①") + number - 1)
        label = self._habit("numbering", NUMBERINGS).format(n=number, circled=circled, chinese=chinese)
        return label + self._habit("space after a label", ["", " "])

    def _step(self, step, carries_on, cards):
        work = step.work
        if carries_on:
            written = self._habit(work.sign, SIGNS[work.sign]) + self._operand(work.right, cards)
        else:
            written = self._operation(work, cards, is_first=True)
        sides = [written, self._number(step.result)]
        has_inner_steps = isinstance(work.left, Operation) or isinstance(work.right, Operation)
        if has_inner_steps and not carries_on and self._puts_working_right:
            summary = Operation(value(work.left), work.sign, value(work.right))
            sides.insert(0, self._operation(summary, cards=[], is_first=True))
        return self._sign("=").join(sides)

    def _sign(self, sign):
        return self._space + self._habit(sign, SIGNS[sign]) + self._space

    def _operation(self, work, cards, is_first=False):
        return self._operand(work.left, cards, is_first) + self._sign(work.sign) + self._operand(work.right, cards)

    def _operand(self, term, cards, is_first=False):
        opening, closing = self._habit("brackets", BRACKETS)
        if isinstance(term, Operation):
            return opening + self._operation(term, cards) + closing
        if term in cards and term in LETTERS and self._habit("letters", [True, False]):
            return self._habit("case", [str.upper, str.lower])(LETTERS[term])
        written = self._number(term)
        needs_brackets = "/" in written or (term < 0 and not is_first)
        return opening + written + closing if needs_brackets else written

    def _number(self, number):
        minus = self._habit("minus", "-−－") if number < 0 else ""
        size = abs(number)
        whole, thousandths = divmod(size * 1000, 1000)
        if thousandths.denominator > 1 or (thousandths and self._habit("fractions", [True, False, False])):
            return f"{minus}{size}"
        point = self._habit("point", [".", ",", "。", "·"][: 4 if self._is_careless else 2])
        has_thousands = point != "," and self._habit("thousands", [True, False])
        digits = f"{whole:,}" if has_thousands else str(whole)
        decimals = f"{point}{int(thousandths):03}".rstrip("0") if thousandths else ""
        return minus + digits + decimals
