"""Names and short phrases for cards, levels, rules and times."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from pathlib import Path

from desktop.text.language import tr, tr_data
from solver.cards import RANK_LETTERS, Card
from solver.decks import Draw, has_number_cards
from solver.levels import Level
from solver.notation import write_number, write_symbol
from solver.operators import PRINTED_SYMBOLS, Precedence
from solver.presets import PACKS, PRESET_DATA
from solver.rules import CLASSIC, FACES, Rules, preset_key


def listed(items: Sequence[str]) -> str:
    """Join items with commas and "and": "1, 2 and 3"."""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}").format(others=tr(", ").join(items[:-1]), last=items[-1])


def abridged_list(names: Sequence[str], room: int = 24) -> str:
    """List the names that fit in about `room` characters, at least one, and count them all: "Ann… (41 in all)"."""
    shown = max(1, sum(length <= room for length in accumulate(len(name) + 2 for name in names)))
    if shown >= len(names):
        return listed(names)
    return tr("{names}… ({count} in all)").format(names=tr(", ").join(names[:shown]), count=len(names))


def alternatives(items: Sequence[str]) -> str:
    """Join items with commas and "or": "1, 2 or 3"."""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} or {last}").format(others=tr(", ").join(items[:-1]), last=items[-1])


def sentences(*parts: str) -> str:
    """Join sentences with the language's own spacing, leaving out empty ones."""
    text, *rest = [part for part in parts if part] or [""]
    for part in rest:
        text = tr("{sentence} {next}").format(sentence=text, next=part)
    return text


def hand_text(hand: Iterable[Card], rules: Rules, gap: str = "  ") -> str:
    """Write a hand's cards in a row, as the rules value them."""
    return gap.join(map(str, rules.tiles(hand)))


def draw_text(draw: Draw, rules: Rules, gap: str = "  ") -> str:
    """Write a hand's cards, followed by its target if it has one of its own: "3  4  5 → 12"."""
    cards = hand_text(draw.hand, rules, gap)
    return cards if draw.target is None else f"{cards} → {write_number(draw.target)}"


def card_name(card: Card, value: Fraction) -> str:
    """Name a card for a screen reader, with its value if it is a letter."""
    if not card.name.isalpha():
        return tr("Card {value}").format(value=card.name.replace("-", "−"))
    return tr("Card {letter}, worth {value}").format(letter=card.name, value=write_number(value))


def player_name(name: str) -> str:
    """Give the name to show for a player, which is "Player 1" if they have none."""
    return name or tr("Player 1")


def level_name(level: Level) -> str:
    return {
        Level.EASY: tr("Easy"),
        Level.MEDIUM: tr("Medium"),
        Level.HARD: tr("Hard"),
        Level.EXPERT: tr("Expert"),
    }[level]


def preset_names() -> dict[str, str]:
    return {key: tr_data(preset.name) for key, preset in PRESET_DATA.items()}


def operator_names() -> dict[str, str]:
    return {
        "+": tr("Plus"),
        "-": tr("Minus"),
        "*": tr("Times"),
        "/": tr("Divided by"),
        "^": tr("Power"),
        "√": tr("Square root"),
        "!": tr("Factorial"),
    }


def rank_name(rank: int) -> str:
    """Write a card's rank as its letter or number."""
    return RANK_LETTERS.get(rank, str(rank))


def rules_line(rules: Rules, dealt: bool = True) -> str:
    """Describe the rules in a short line, with the preset and the deck if hands are `dealt`."""
    parts, key = [], preset_key(rules) if dealt else None
    if dealt:
        parts += [preset_names()[key]] if key else []
        parts += deck_phrases(rules)
    parts.append(_operator_symbols(rules))
    if rules.whole:
        parts.append(tr("whole steps"))
    if rules.max_step is not None:
        parts.append(tr("none over {limit}").format(limit=write_number(rules.max_step)))
    if rules.any_cards:
        parts.append(tr("cards may be left out"))
    if rules.in_order and key is None:  # the preset's name says so
        parts.append(tr("cards in order"))
    if rules.join_digits:
        parts.append(tr("digits may be joined"))
    if rules.faces != FACES[0]:
        parts.append(f"J, Q, K = {rules.faces}")
    return " · ".join([*parts, *_printed_formulas(rules)])


def rules_name(rules: Rules) -> str:
    """Give the name of a preset, or describe any other rules in a short line."""
    key = preset_key(rules)
    return preset_names()[key] if key else rules_line(rules)


def deck_phrases(rules: Rules) -> list[str]:
    """Describe what is dealt: how many cards and how high, and any negative cards or range of targets."""
    phrases = [_cards_dealt(rules)]
    if rules.large is not None:
        phrases.append(tr("{count} large numbers", rules.large).format(count=rules.large))
    if rules.red_negative:
        phrases.append(tr("red is negative"))
    if rules.targets:
        low, high = (write_number(Fraction(end)) for end in rules.targets)
        phrases.append(tr("targets {low} to {high}").format(low=low, high=high))
    return phrases


def _cards_dealt(rules: Rules) -> str:
    """Say how many cards a hand has, and from which numbers: "4 cards, 1–10"."""
    pack = PACKS.get(rules.deck or "")
    values = {rules.value_of(name) for name in pack.cards} if pack else set()
    highest = int(max(values, default=rules.highest))
    if len(values) == 1:
        return tr("{count} cards, each a {card}").format(count=rules.cards, card=highest)
    if pack and pack.special_in_a_hand:
        return tr("{count} cards, some such as {cards}").format(
            count=rules.cards, cards=alternatives(list(pack.special)[:2])
        )
    highest_name = str(highest) if has_number_cards(rules) else rank_name(highest)
    return tr("{count} cards, 1–{highest}", rules.cards).format(count=rules.cards, highest=highest_name)


def instruction(rules: Rules, own_targets: bool = False) -> str:
    """State the rules in one sentence, for one hand or, with `own_targets`, for hands that each have a target."""
    only_adds = all(operator.precedence is Precedence.SUM for operator in rules.operators)
    means = tr("{symbols} only") if only_adds else tr("{symbols} and brackets")
    signs = means.format(symbols=_operator_symbols(rules))
    if own_targets:
        aim = tr("Make each target with {signs}").format(signs=signs)
    else:
        aim = tr("Make {target} with {signs}").format(target=write_number(rules.target), signs=signs)
    if rules.any_cards:
        clauses = [tr("{aim}, using each number at most once").format(aim=aim)]
    else:
        clauses = [tr("{aim}, using each number exactly once").format(aim=aim)]
    if rules.in_order:
        clauses.append(tr("keep the numbers in their order"))
    if rules.join_digits:
        clauses.append(tr("digits may be joined, as 4 and 4 make 44"))
    if rules.whole:
        clauses.append(tr("never go below 0") if only_adds else tr("every step must be a whole number, not below 0"))
    if rules.max_step is not None:
        clauses.append(tr("no step may be over {limit}").format(limit=write_number(rules.max_step)))
    return tr("{clauses}.").format(clauses=tr("; ").join([*clauses, *_printed_formulas(rules)]))


def _printed_formulas(rules: Rules) -> list[str]:
    return [formula.replace("**", "^").translate(str.maketrans(PRINTED_SYMBOLS)) for formula in rules.formulas]


def _operator_symbols(rules: Rules) -> str:
    return " ".join(map(write_symbol, rules.operators))


def target_phrase(rules: Rules, own_targets: bool = False) -> str:
    """Say "Make 24" or, if each hand has its own target, "Make the target"."""
    if own_targets:
        return tr("Make the target")
    if rules.target == CLASSIC.target:  # it is the game's name, which Chinese words differently from other targets
        return tr("Make 24")
    return tr("Make {target}").format(target=write_number(rules.target))


def solution_count(count: int, complete: bool = True) -> str:
    """Say how many solutions there are, or at least how many if the count is not `complete`."""
    words = tr("{count} different solutions", count) if complete else tr("At least {count} solutions", count)
    return words.format(count=f"{count:,}")


def saved_as(path: Path) -> str:
    """Say under what name a file was saved."""
    return tr("Saved as {name}.").format(name=path.name)


def damaged_records_warning() -> str:
    return tr("Some saved records are damaged, so parts are missing.")


def clock(seconds: float) -> str:
    """Write a time as minutes and seconds: "2:05"."""
    return "{}:{:02}".format(*divmod(max(0, int(seconds)), 60))


def duration(seconds: float | None) -> str:
    """Write a time as seconds or, from 100 on, as minutes and seconds. None is a dash."""
    if seconds is None:
        return "–"
    if seconds >= 100:
        return clock(seconds)
    return tr("{seconds} s").format(seconds=f"{seconds:.1f}" if seconds < 10 else round(seconds))
