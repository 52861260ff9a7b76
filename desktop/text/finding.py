"""How an opponent tells the way that the routine found."""

from collections.abc import Sequence

from desktop.text.ideas import values_listed
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.text.tries import short_text
from solver.hints import Side, Try
from solver.notation import write_number, write_operation
from solver.operators import SUBTRACT


def how_i_found_it(routine: Sequence[Try]) -> str:
    """Tell the routine in the first person: the first try, if it was given up, and then the one that works."""
    *given_up, working = routine
    if working.is_by_adding:
        return _by_adding(working)
    assert working.plan, "the routine ends with a try that works"
    target = write_number(working.target)
    if working.sign is None:
        return tr("I saw that one card is {target} already.").format(target=target)
    first_try = tr("I tried {step} first.").format(step=short_text(given_up[0])) if given_up else ""
    ending = tr("And {ending} is {target}!").format(ending=write_operation(working.plan.remaining), target=target)
    return sentences(first_try, _sides(working, is_after_a_try=bool(given_up)), ending)


def _by_adding(try_: Try) -> str:
    if try_.sign is SUBTRACT:
        words = tr("All together they make {total}. So I took away {taken} instead of adding, and got {target}!")
    else:
        words = tr("I added them all up, and got {target}!")
    return words.format(
        total=write_number(sum((tile.value for tile in try_.tiles[1:]), try_.tiles[0].value)),
        taken=values_listed(try_.tiles_of(try_.sides[-1])),
        target=write_number(try_.target),
    )


def _sides(try_: Try, is_after_a_try: bool) -> str:
    """Say which card was kept, and what was made from which cards."""
    if try_.kept and try_.rest:
        words = (
            tr("In the end I kept {card}, and made {made}.")
            if is_after_a_try
            else tr("I kept {card}, and made {made}.")
        )
        return words.format(card=values_listed(try_.tiles_of(try_.kept)), made=_made(try_, try_.rest))
    made = [_made(try_, side) for side in try_.sides if [tile.value for tile in try_.tiles_of(side)] != [side.goal]]
    if not made:
        return tr("I used just {tiles}.").format(
            tiles=values_listed([tile for side in try_.sides for tile in try_.tiles_of(side)])
        )
    words = tr("In the end I made {made}.") if is_after_a_try else tr("I made {made}.")
    return words.format(made=tr(", and ").join(made))


def _made(try_: Try, side: Side) -> str:
    assert side.goal is not None, "a try that works has its goals"
    return tr("{goal} from {tiles}").format(goal=write_number(side.goal), tiles=values_listed(try_.tiles_of(side)))
