"""Verdicts, refusals and stopped searches, each as a sentence that names the cause."""

import re
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from desktop.text.language import tr
from desktop.text.names import level_name, listed, sentences
from desktop.text.refusals import application_sentences, refusal_sentences, stopped_sentences
from solver.causes import Objection, VerdictCause
from solver.checking import Verdict
from solver.expression import Expression
from solver.levels import Level
from solver.notation import write_number, write_operation, write_symbol
from solver.operators import DIVIDE, FACTORIAL, POWER, ROOT
from solver.operators.powers import MAX_FACTORIAL, MAX_RESULT_DIGITS
from solver.refusal import Refusal
from solver.rules import Rules
from solver.watch import Stopped

_LONGEST_NUMBER = 40
_DECIMAL_PLACES = 6
_LARGE_TARGET, _NEAR_MISS = 100, 10  # as in Countdown, where a miss by ten or less still scores
_DECIMAL_SEPARATOR = re.compile(r"[.．]|(?<=\d)[,，。](?=\d)")  # as in .8, 4.8 or 4,8


def explain(matter: Verdict | Refusal | Stopped) -> str:
    """Put a verdict, a refusal or a stop into words, in the current language."""
    if isinstance(matter, Stopped):
        return stopped_sentences()[matter.cause]
    template = _special_case(matter.cause, matter.details) or usual_sentences()[matter.cause]
    details = {name: _as_text(value) for name, value in matter.details.items()}
    if decimal := _value_spelt_as_claimed(matter.details):
        details["value"] = decimal
    if isinstance(operation := matter.details.get("operation"), Expression) and operation.operator:
        details["symbol"] = write_symbol(operation.operator)
    if matter.cause == "cards-left-out" and isinstance(cards := matter.details["cards"], list):
        details["cards"] = listed([_card_count_text(*each) for each in Counter(map(str, cards)).items()])
    sentence = template.format(**details, digits=MAX_RESULT_DIGITS, most=MAX_FACTORIAL)
    score = tr("That is worth {points} points.").format(**details) if "points" in details else ""
    return sentences(details.get("false_sum", ""), sentence, score)


def _card_count_text(card: str, count: int) -> str:
    """Say how many there are of one card: "an 8", or "two 8s"."""
    one = tr("an {card}") if card.startswith("8") or card in ("11", "18") else tr("a {card}")
    few = {1: one, 2: tr("two {card}s"), 3: tr("three {card}s")}
    return few.get(count, tr("{count} cards of {card}")).format(card=card, count=count)


def usual_sentences() -> dict[str, str]:
    """Give the sentence, with its blanks unfilled, for each cause of a verdict or a refusal."""
    return dict([*answer_sentences().items(), *refusal_sentences().items(), *application_sentences().items()])


def _as_text(value: object) -> str:
    """Write one detail of a verdict or a refusal as it should stand in a sentence."""
    match value:
        case Fraction():
            text = write_number(value)
            return text if len(text) <= _LONGEST_NUMBER else text[:_LONGEST_NUMBER] + "…"
        case Expression():
            return write_operation(value).replace(" ", "")
        case Refusal():
            return explain(value)
        case Level():
            return level_name(value)
        case list():
            return listed([_as_text(each) for each in value])
        case int():
            return f"{value:,}"
    return str(value)  # what was typed is quoted as it was typed


def _decimal(value: Fraction) -> str | None:
    """Write a value as a short decimal, or give None if it is not one."""
    if 10**_DECIMAL_PLACES % value.denominator or abs(value) >= 10**_DECIMAL_PLACES:
        return None
    return f"{Decimal(value.numerator) / value.denominator:f}".replace("-", "−")


def _value_spelt_as_claimed(details: Mapping[str, object]) -> str | None:
    """Write the true value as a decimal, with the player's point or comma, if they claimed a decimal."""
    match details:
        case {"value": Fraction() as value, "claimed": Fraction() as claimed, "claim": str(claim)}:
            separators, decimal = _DECIMAL_SEPARATOR.findall(claim), _decimal(value)
            if not separators or decimal is None:
                return None
            has_decimal_comma = separators[-1] in ",，" and claimed.denominator > 1  # unlike 7,500
            return decimal.replace(".", ",") if has_decimal_comma else decimal
    return None


def _is_rounding(value: Fraction, claimed: Fraction) -> bool:
    """Tell whether a claim is a near, rounded form of a value that has no short decimal."""
    return _decimal(value) is None and claimed.denominator > 1 and abs(value - claimed) < Fraction(1, 10)


def _special_case(cause: str, details: Mapping[str, object]) -> str | None:
    """Give a sentence that suits these details better than the cause's usual one, if there is such a sentence."""
    match cause, details:
        case "run-on", {"claimed": None}:
            return tr("{worked} is {value}. Write each step by itself, with a comma before the next.")
        case "untrue-step", {"value": Fraction() as value, "claimed": Fraction() as claimed}:
            if _is_rounding(value, claimed):
                return tr("{claim} is only close to {value}. Keep it as a fraction, so that nothing is lost.")
        case "wrong-value", {"objection": "fraction-step"}:
            return move_sentences()["fraction-step"]
        case "wrong-value", {"objection": "out-of-order"}:
            return tr("That makes {value}, and the cards must stay in their order.")
        case "wrong-value", {"objection": "negative-step"}:
            return tr("{operation} is below 0. Start with a larger number.")
        case "wrong-value", {"value": Fraction() as value, "target": Fraction() as target}:
            gap = abs(value - target)
            if abs(target) >= _LARGE_TARGET and gap.denominator == 1:
                near = tr("That makes {value}: only {gap} away from {target}!")
                far = tr("That makes {value}, which is {gap} away from {target}.")
                return (near if gap <= _NEAR_MISS else far).replace("{gap}", _as_text(gap))
        case "not-a-card", {"has_negative": True}:
            return tr("There is no {value} to use: the red card is −{value}. After a sign, write it as (−{value}).")
        case "too-long", {"is_too_much_work": True}:
            return tr("That is more working than I can follow. Please write it more briefly.")
        case "card-used-up", {"count": 1, "text": str(typed)} if typed.isalpha():
            return tr("There is only one {text}.")
        case "card-used-up", {"count": 1}:
            return tr("There is only one {value}.")
        case "undefined", {"operation": Expression(operator=operator)} if operator:
            return {
                DIVIDE: tr("That comes to {operation}, and nothing can be divided by 0."),
                POWER: tr("{operation} has no exact value of at most {digits} digits."),
                ROOT: tr("{operation} has no exact value, so it cannot be a step."),
                FACTORIAL: tr("{operation} cannot be worked out: ! needs a whole number from 0 to {most}."),
            }.get(operator)
    return None


def answer_sentences() -> dict[VerdictCause, str]:
    return {
        "correct": tr("That is right!"),
        "empty": tr("Write your answer first, or click the cards."),
        "too-long": tr("That is too long. An answer may have up to {limit} characters."),
        "too-deep": tr("That goes too deep. Brackets may go up to {limit} deep."),
        "unknown-character": tr("I cannot read “{text}” here."),
        "missing-operator": tr("A sign is missing between {left} and {right}."),
        "missing-number": tr("A number is missing before “{text}”."),
        "unfinished": tr("Something is still to come after “{text}”."),
        "unclosed-bracket": tr("This “{text}” is opened but never closed."),
        "unopened-bracket": tr("This “{text}” closes a bracket that was never opened."),
        "mismatched-bracket": tr("“{opening}” and “{closing}” are not a pair."),
        "not-a-card": tr("There is no {value} to use."),
        "joined-cards": tr("There is no {value}: two cards cannot be put side by side to make one number."),
        "card-used-up": tr("There are only {count} cards worth {value}."),
        "cards-left-out": tr("You left out {cards}."),
        "result-unused": tr("You made {value}, but did not use it in a later step."),
        "undefined": tr("{operation} has no value."),
        "untrue-step": tr("{worked} is {value}, not {claim}."),
        "wrong-result": tr("{worked} is {value}, not {claim}."),
        "run-on": tr(
            "“=” says that both sides are the same, but {worked} is {value} and {claim} is {claimed}. "
            "Write each step by itself, with a comma before the next."
        ),
        "unequal-sides": tr("“=” says that both sides are the same, but {worked} is {value} and {claim} is {claimed}."),
        "wrong-value": tr("That makes {value}."),
        "needs-brackets": tr("That makes {value}. So close! It only needs these brackets: {mended}"),
        "operator-not-allowed": tr("That makes {target}, but these rules do not allow {symbol}."),
        "negation": tr("That makes {target}, but − must stand between two numbers. It cannot make one negative."),
        "fraction-step": tr("That makes {target}, but {operation} is a fraction, and these rules ask for whole steps."),
        "negative-step": tr("That makes {target}, but {operation} is below 0, and these rules ask for whole steps."),
        "large-step": tr("That makes {target}, but {operation} is {value}, and no step may go beyond {limit}."),
        "stacked": tr("That makes {target}, but only two of √ and ! may stand on top of each other."),
        "out-of-order": tr("That makes {target}, but the cards must stay in their order."),
        "not-digits": tr("That makes {target}, but only cards of one digit can be joined, and 0 cannot come first."),
    }


def move_sentence(objection: Objection | Literal["undefined"], step: Expression, rules: Rules) -> str:
    """Say why two tiles may not be combined in this step."""
    if objection == "negative-step" and rules.in_order:
        return tr("{operation} is below 0. Try another step.").format(operation=_as_text(step))
    if objection == "not-digits" and all(each.is_digits for each in step.operands):
        return tr("A number cannot begin with 0.")
    if objection == "undefined":
        return explain(Refusal("undefined", operation=step))
    details = {"operation": step, "value": step.value, "limit": rules.max_step}
    return move_sentences()[objection].format(**{name: _as_text(value) for name, value in details.items()})


def move_sentences() -> dict[Objection, str]:
    return {
        "operator-not-allowed": tr("These rules do not allow {operation}."),
        "fraction-step": tr("{operation} is a fraction, and these rules ask for whole steps."),
        "negative-step": tr("{operation} is below 0. Try it the other way round."),
        "large-step": tr("{operation} is {value}, and no step may go beyond {limit}."),
        "stacked": tr("Only two of √ and ! may stand on top of each other."),
        "out-of-order": tr("The cards must stay in their order. Pick two neighbours, the left one first."),
        "not-digits": tr("Only digits can be joined, not results or larger cards."),
    }


def near_miss(verdict: Verdict) -> str:
    """Say what a near miss scores, and that the player may still do better."""
    return sentences(explain(verdict), tr("Try to get closer, or take your points."))


def judge_no_solution(is_solvable: bool) -> tuple[bool, str]:
    """Judge the answer "No solution": give whether it is right, and the sentence that says so."""
    return (False, tr("This hand does have a solution.")) if is_solvable else (True, tr("That is right!"))
