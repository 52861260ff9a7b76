"""The tries of the routine, in words."""

from collections.abc import Sequence
from fractions import Fraction

from desktop.text.ideas import plan_sentences, values_listed
from desktop.text.language import tr
from desktop.text.names import sentences
from solver.expression import Expression
from solver.hints import Side, Try
from solver.notation import write_number, write_operation, write_symbol
from solver.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT

FAILURES_TOLD = 2  # one by one; any more are told in one sentence


def goal_text(try_: Try, side: Side) -> str:
    """Write what a side must make. A fraction that is reached by dividing the target is a whole number and a part."""
    if side.goal is None:
        return "?"
    whole, part = divmod(side.goal, 1)
    is_mixed = whole > 0 and part and try_.sign is MULTIPLY and "/" in write_number(side.goal)
    return f"{whole}+{write_number(part)}" if is_mixed else write_number(side.goal)


def short_text(try_: Try) -> str:
    """Write a try in a few signs, such as 3 × 8 or (1, 2) + (5, 7), for the row of those that failed."""
    if len(try_.sides) == 1:
        return "+".join(map(_operand, (tile.value for tile in try_.tiles)))
    texts = (
        f"({', '.join(write_number(tile.value) for tile in try_.tiles_of(side))})"
        if side.goal is None
        else _operand(side.goal)
        for side in try_.sides
    )
    return f" {write_symbol(try_.sign)} ".join(texts) if try_.sign else ""


def with_box(try_: Try, box: str) -> str:
    """Write a try that keeps a tile as an equation, with this in place of what the rest must make: 3 × □ = 24."""
    texts = (box if side == try_.rest else _operand(side.goal or Fraction(0)) for side in try_.sides)
    return f"{f' {write_symbol(try_.sign)} '.join(texts)} = {write_number(try_.target)}" if try_.sign else ""


def question(try_: Try) -> str:
    """Ask a try: Keep the 3. Can 2, 7 and 9 make 8?"""
    kept, rest = try_.kept, try_.rest
    if len(try_.sides) == 1:
        return tr("What do they make if you add them all?")
    if not (kept and rest and kept.goal is not None and rest.goal is not None):
        first, second = (values_listed(try_.tiles_of(side)) for side in try_.sides)
        words = tr("Try two and two. Can {first} make one number, and {second} another, with {sign} between them?")
        return words.format(first=first, second=second, sign=write_symbol(try_.sign) if try_.sign else "")
    can = tr("Can {tiles} make {goal}?").format(tiles=values_listed(try_.tiles_of(rest)), goal=_in_words(try_, rest))
    return sentences(_reason_for_a_fraction(try_, kept.goal, rest.goal), keep(try_), can)


def keep(try_: Try) -> str:
    """Say which tile a try keeps, and what for."""
    assert try_.kept and try_.kept.goal is not None, "only a try that keeps a tile"
    is_second = try_.kept == try_.sides[1]
    if is_second and try_.sign is SUBTRACT:
        words = tr("Keep the {card}, to take away.")
    elif is_second and try_.sign is DIVIDE:
        words = tr("Keep the {card}, to divide by.")
    elif try_.sign is ADD:
        words = tr("Keep the {card}, to add.")
    else:
        words = tr("Keep the {card}.")
    return words.format(card=write_number(try_.kept.goal))


def verdict(try_: Try) -> str:
    """Say whether a try that has been judged can work."""
    rest = try_.rest
    if try_.is_by_adding:
        return _by_adding(try_)
    if try_.plan and rest:
        words = tr("That can work: {tiles} can make {goal}.")
    elif try_.plan:
        return plan_sentences(try_.plan)
    elif try_.has_harder_way:
        return tr("That can work, but only in a hard way. Leave it for now.")
    elif rest:
        words = tr("That try fails: {tiles} cannot make {goal}.")
    else:
        return tr("No, those two pairs cannot do it.")
    return words.format(tiles=values_listed(try_.tiles_of(rest)), goal=_in_words(try_, rest))


def told(try_: Try) -> str:
    """Tell a judged try in full, as a worked example does: its question, and then the answer."""
    if try_.is_by_adding or (try_.plan and not try_.rest):
        return verdict(try_)
    answer = tr("Yes!") if try_.plan else tr("Not in a simple way.") if try_.has_harder_way else tr("No.")
    return sentences(question(try_), answer)


def more_failures(count: int) -> str:
    return tr("The next {count} tries fail too.", count).format(count=count)


def untold_failures(failures: Sequence[Try]) -> str:
    """Tell a run of tries that were given up, in one sentence. It does not say they fail if one has a hard way."""
    count = len(failures)
    if any(each.has_harder_way for each in failures):
        return tr("The next {count} tries give no simple way either.", count).format(count=count)
    return more_failures(count)


def story(tries: Sequence[Try]) -> list[str]:
    """Tell the routine from its first try to the one that works."""
    *failed, working = tries
    untold = failed[FAILURES_TOLD:]
    return [*map(told, failed[:FAILURES_TOLD]), *([untold_failures(untold)] if untold else []), told(working)]


def wrong_number(sign_step: Expression, wanted: Fraction) -> str:
    """Say what a step with the player's number comes to, in place of what was wanted."""
    is_whole = sign_step.value.denominator == 1
    words = tr("{step} is {value}, not {wanted}.") if is_whole else tr("{step} is not {wanted}.")
    return words.format(
        step=write_operation(sign_step), value=write_number(sign_step.value), wanted=write_number(wanted)
    )


def _by_adding(try_: Try) -> str:
    total = sum((tile.value for tile in try_.tiles), Fraction(0))
    if try_.plan is None:
        words = tr("All together they make {total}, not {target}.")
    elif try_.sign is SUBTRACT:
        words = tr("Take away {taken} instead of adding. That turns {total} into {target}.")
    else:
        words = tr("Add them all up. They make {target}.")
    taken = values_listed(try_.tiles_of(try_.sides[-1]))
    return words.format(total=write_number(total), target=write_number(try_.target), taken=taken)


def _reason_for_a_fraction(try_: Try, kept: Fraction, goal: Fraction) -> str:
    """Explain how a fraction comes to be wanted, from whole numbers that a child can check."""
    target = try_.target
    if goal.denominator == 1 or min(kept, target) <= 0 or kept.denominator > 1 or target.denominator > 1:
        return ""
    if try_.sign is MULTIPLY and target > kept:
        times, left_over = divmod(target, kept)
        return tr("{target} = {times} × {card} + {left_over}.").format(
            target=target, times=times, card=kept, left_over=left_over
        )
    part, whole = (target, kept) if try_.sign is MULTIPLY else (kept, target)
    return tr("{part} is {share} of {whole}.").format(part=part, share=write_number(goal), whole=whole)


def _in_words(try_: Try, side: Side) -> str:
    whole, plus, part = goal_text(try_, side).partition("+")
    return tr("{whole} and {fraction}").format(whole=whole, fraction=part) if plus else whole


def _operand(value: Fraction) -> str:
    return f"({write_number(value)})" if value < 0 else write_number(value)
