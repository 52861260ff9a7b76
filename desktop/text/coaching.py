"""What the coach says: hints, dead ends, and praise that invites more."""

from collections.abc import Sequence
from fractions import Fraction

from desktop.text import ideas
from desktop.text.language import tr
from desktop.text.names import sentences
from solver.expression import Expression
from solver.hints import Try
from solver.notation import write_number, write_operation
from solver.rules import Rules
from solver.search.sameness import core_expression
from solver.solving import Nearest


def dead_end(tiles: Sequence[Expression], rules: Rules) -> str:
    """Say why the target cannot be reached from these tiles, and what to do about it."""
    if not any(tile.operator for tile in tiles):
        return no_solution(rules)
    if not all(map(rules.allows, tiles)):
        return tr("One of your steps is against the rules. Go back and try another.")
    if any(tile.value == rules.target for tile in tiles):
        words = tr("You made {target}, but the other cards cannot be used up. Go back a step.")
    else:
        words = tr("There is no way from {tiles} to {target}. Go back a step and try another.")
    return words.format(tiles=ideas.values_listed(tiles), target=write_number(rules.target))


def which_to_keep() -> str:
    return tr("Which card will you keep? Pick a card, and then a sign.")


def which_end_to_keep() -> str:
    return tr("Will you keep the first card or the last? Pick it, and then a sign.")


def what_must_they_make() -> str:
    return tr("What must the others make?")


def what_is_the_total() -> str:
    return tr("What do they make if you add them all?")


def how_much_too_much() -> str:
    return tr("How much too much is that?")


def try_another_number() -> str:
    return tr("Try another number.")


def progress_on(try_: Try) -> str:
    """Say what is left to do in a try, after a step. That tells nothing that the trays do not show."""
    for side in try_.sides:
        tiles = try_.tiles_of(side)
        if side.goal is not None and len(tiles) == 1 and tiles[0].value != side.goal:
            words = tr("That makes {value}, and you need {goal}. Undo, and try another way.")
            return words.format(value=write_number(tiles[0].value), goal=write_number(side.goal))
    unfinished = [side for side in try_.sides if len(side.places) > 1]
    if not unfinished:
        return tr("Good! Now join the two to make {target}.").format(target=write_number(try_.target))
    tiles_left = ideas.values_listed(try_.tiles_of(unfinished[0]))
    return tr("Can {tiles} make {goal}?").format(tiles=tiles_left, goal=write_number(unfinished[0].goal or Fraction(0)))


def try_it() -> str:
    return tr("Try it. If you get stuck, press Hint.")


def not_the_stages_way() -> str:
    return tr("That can work too. But let us practise this stage's way.")


def adding_works(total: Fraction) -> str:
    return tr("They make {total}, just what you need. Add them all up!").format(total=write_number(total))


def what_to_take_away() -> str:
    return tr("Which card will you take away?")


def try_taking_away(try_: Try) -> str:
    """Put a try that takes its last side, which is one tile, away from the others."""
    card = ideas.values_listed(try_.tiles_of(try_.sides[-1]))
    words = tr("Can you make {target} by taking the {card} away?")
    return words.format(target=write_number(try_.target), card=card)


def wrong_card_taken_away(try_: Try) -> str:
    """Say that such a try fails, and how to choose better."""
    excess = sum((tile.value for tile in try_.tiles), Fraction(0)) - try_.target
    words = tr("Taking the {card} away does not work. You have {excess} too much, so take away half of {excess}.")
    return words.format(card=ideas.values_listed(try_.tiles_of(try_.sides[-1])), excess=write_number(excess))


def smaller_puzzle(tiles: Sequence[Expression], goal: Fraction) -> str:
    """Ask the routine's question again, of the tiles that were not kept."""
    words = tr("Ask the same again. To make {goal} from {tiles}, which will you keep, and with which sign?")
    return words.format(goal=write_number(goal), tiles=ideas.values_listed(tiles))


def next_step(try_: Try) -> str:
    """Say which step of a working try to take next, or that the target is made already."""
    if try_.next_merge is None:
        return tr("You have {target} already. Press Enter.").format(target=write_number(try_.target))
    has_steps = any(tile.operator for tile in try_.tiles)
    words = tr("Next, try {step}.") if has_steps else tr("Start with {step}.")
    return words.format(step=write_operation(try_.next_merge.step))


def start_again() -> str:
    """Tell the player to start again from the cards."""
    return tr("Start again from the cards.")


def no_solution(rules: Rules) -> str:
    """Say that the cards cannot make the target."""
    return tr("These cards cannot make {target}. Every way has been tried.").format(target=write_number(rules.target))


def nearest_sentence(nearest: Nearest) -> str:
    offer = tr("The nearest whole number is {value}.") if nearest.whole_only else tr("The nearest is {value}.")
    return offer.format(value=write_number(nearest.expression.value))


def sameness(answer: Expression, earlier: Expression) -> str:
    """Say why a second right answer counts as the same solution as an earlier one."""
    if str(answer) == str(earlier):
        return tr("Right, but you have found that one already.")
    core = core_expression(answer)
    if len(list(core.cards())) == len(list(answer.cards())) == len(list(earlier.cards())):
        return tr("Right, but it is the same way as {earlier}: only the order is different.").format(earlier=earlier)
    words = tr("Right, but it is the same way as {earlier}. Leave out what changes nothing, and both are {core}.")
    return words.format(earlier=earlier, core=core)


def invitation(found: int, total: int, complete: bool) -> str:
    """Say how many of the hand's `total` solutions the player has `found`, and invite another if any is left."""
    if not complete:
        words = tr("This hand may have other solutions. Can you find one?")
    elif total == 1:
        words = tr("It is the only solution.")
    elif found >= total:
        words = tr("You have found all {total} solutions.", total)
    elif found == 1:
        words = tr("This hand has {total} different solutions. Can you find another?", total)
    else:
        words = tr("You have found {found} of {total}. Can you find another?")
    return words.format(found=found, total=total)


def book_news(has_left: bool, hands: int, for_today: int) -> str:
    """Say what became of a mistake-book hand that was right first time. The counts are of the hands left."""
    if not hands:
        return tr("Your mistake book is empty now. Well done!")
    if has_left:
        news = tr("It leaves your mistake book.")
    else:
        news = tr("Get it right on another day too, and it leaves your book.")
    return news if for_today else sentences(news, tr("The book is done for today."))
