"""The run of cards in one line, and the doubts that the line alone cannot settle."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from desktop.lists.hands.model import USUAL_CARDS
from desktop.lists.hands.phrases import COUNT, LABEL, Gap, Phrase, Sense, gap_of, numbers_in, phrases_of, spread
from desktop.lists.limits import MAX_HAND_LINE
from desktop.lists.rows import SEPARATORS, cells_of, separator_of
from solver.cards import MAX_CARDS

_ONLY_CARDS = re.compile(r"(?:[0-9]+|[AJK])(?:( |, ?|\t|;)(?:[0-9]+|[AJQK])(?:\1(?:[0-9]+|[AJQK]))*)?")  # 3,3,8,8
_NUMERAL = re.compile(r"(?<!\d\.)\d+\.\d+(?!\.?\d)|\d+|[¼-¾⅐-⅞]")  # 0.5 is one, and 3.3.8.8 is four


class CardsNeeded(Enum):
    """How many cards a hand must have for a doubt to be settled."""

    WHOLE = auto()  # four or more, unless the list agrees on fewer
    USUAL = auto()  # as many as most hands of the list
    USUAL_OR_MORE = auto()
    FOUR = auto()
    LONGEST = auto()  # as many as any in the list, and at least four
    NEVER = auto()


@dataclass(slots=True)
class Run:
    """Cards that stand together in a line, with what is still in doubt about them."""

    cards: list[str]
    gaps: list[Gap]  # between the cards
    doubts: dict[CardsNeeded, str]  # each with what may be a card, or "" for the whole line
    odd_key: Phrase | None = None  # a written solution that has more or fewer numbers than the cards
    label: str | None = None  # numbering that is written as such: the 1 of "1)", or "" if it has no digits
    starts_with_number: bool | None = None  # whether the first "card" is numbering, if a header or a key shows it
    target: str | None = None
    unused: tuple[str, ...] = ()


def refused(text: str = "") -> Run:
    """Make a run that is always refused, blaming this text or else the whole line."""
    return Run([], [], {CardsNeeded.NEVER: text})


def find_run(line: str) -> Run | None:
    """Find the run of cards in a line. Give None if the line is a title, a comment or the like."""
    if '"' in line:
        separator = separator_of(line)
        line = separator.join(f"<{cell}>" if separator in cell else cell for cell in cells_of(line, separator))
    if not (label := LABEL.match(line)):
        return _longest_run(line)
    run = _longest_run(line[label.end() :])
    is_doubtful = run is None or len(spread(run.cards)) < 2 or (CardsNeeded.WHOLE in run.doubts and ":" in label[0])
    if is_doubtful:  # the label itself may be the hand: "3388: …", "5: No solution"
        whole = _longest_run(line) or refused()
        if len(spread(whole.cards[:1])) > 1 or (len(whole.cards) == 1 and f"{whole.cards[0]}: " in line):
            return whole
    if run:
        run.label = "".join(filter(str.isdecimal, label[0]))
    return run


def unused_numbers(run: Run, line: str) -> tuple[str, ...]:
    """List the numbers in a line that are not the run's cards, target or label, nor part of a key on those cards."""
    written, used = _NUMERAL.findall(line), _NUMERAL.findall(" ".join([run.label or "", *run.cards, run.target or ""]))
    if written == used:
        return ()
    key = [phrase for phrase in phrases_of(line) if phrase.sense is Sense.KEY or phrase.text[0] == "="]
    if any(part.sense is Sense.KEY and _numbers([part]) <= numbers_in(" ".join(spread(run.cards))) for part in key):
        used += _NUMERAL.findall(" ".join(part.text for part in key))
    return tuple((Counter(written) - Counter(used)).elements())


def _longest_run(line: str) -> Run | None:
    """Find the longest run of cards among a line's phrases, with its target and the doubts about its neighbours."""
    if found := _ONLY_CARDS.fullmatch(line):  # most lines are like this, and need no phrases
        return Run(line.split(found[1]), [gap_of(found[1])] * line.count(found[1]) if found[1] else [], {})
    if len(line) > MAX_HAND_LINE:
        return refused()
    phrases = phrases_of(line)
    stretches = [list(same) for sense, same in groupby(phrases, lambda phrase: phrase.sense) if sense is Sense.CARD]
    cards, *other_runs = sorted(stretches, key=_size, reverse=True) or [[]]
    start = phrases.index(cards[0]) if cards else 0
    has_words_next = len(phrases) > 1 and phrases[1].sense not in (Sense.CARD, Sense.KEY, Sense.TARGET, Sense.REMARK)
    if _size(cards) < 3 and (not cards or start > 0 or has_words_next):  # titles hold numbers too, but few together
        return _refused_or_title(phrases)
    if start > 0 and len(cards) > 3 and cards[0].gap < cards[1].gap > cards[2].gap:  # Tom 2: 3 3 8 8
        start, cards = start + 1, cards[1:]
    later = phrases[start + len(cards) :]
    ends = (at for at in range(1, len(cards[: MAX_CARDS + 1])) if _is_end(cards[:at], cards[at:], later, line))
    size = next(ends, len(cards))
    hand = cards[:size]
    run = Run([card.text for card in hand], [card.gap for card in hand[1:]], {})
    run.label = phrases[0].text if start and phrases[0].text.isdecimal() else None  # 7,Tom,3,3,8,8
    before = [phrases[start - 1]._replace(lead=hand[0].lead[::-1], gap=hand[0].gap)] if start else []
    for neighbour in before + (cards[size:] + later)[:1]:
        if need := _need(neighbour, hand):
            run.doubts[need] = "" if neighbour.gap is Gap.EMPTY_CELL else neighbour.text
    if any(_size(other) > 2 and _numbers(other) != _numbers(hand) for other in other_runs):
        run.doubts[CardsNeeded.NEVER] = next(iter(run.doubts.values()), "")
    if start or hand[0].lead.startswith(tuple(SEPARATORS)):
        run.doubts.setdefault(CardsNeeded.WHOLE if start else CardsNeeded.USUAL_OR_MORE, "")
    if size == len(cards) and (keys := [phrase for phrase in later if phrase.sense is Sense.KEY]):
        _compare_with_key(run, keys[0])
    run.target = _target(phrases, hand)
    return run


def _target(phrases: list[Phrase], hand: list[Phrase]) -> str | None:
    """Find the first target that the line gives for the whole hand. The 3 of a key's step 1+2=3 is not one."""
    last_key = None
    for phrase in phrases:
        if phrase.sense is Sense.KEY:
            last_key = phrase
        elif phrase.target and (last_key is None or _numbers([last_key]) == _numbers(hand)):
            return phrase.target
    return None


def _size(cards: list[Phrase]) -> int:
    """Count the cards in these phrases, with 3388 as four."""
    return sum(len(spread([card.text])) for card in cards)


def _numbers(phrases: list[Phrase]) -> Counter[str]:
    return numbers_in(" ".join(phrase.text for phrase in phrases))


def _refused_or_title(phrases: list[Phrase]) -> Run | None:
    """Judge a line with no run: give a refused run if it looks like a broken hand, or None if like a title."""
    senses = Counter(phrase.sense for phrase in phrases)
    numbers = sum(phrase.text[0].isdigit() for phrase in phrases if phrase.sense is not Sense.KEY)
    is_bare_sum = len(phrases) == senses[Sense.KEY] == 1 and "(" not in phrases[0].text  # 3+3+8+8
    if senses[Sense.ERROR] or is_bare_sum or numbers > max(2, senses[Sense.WORD]):
        return refused(next((phrase.text for phrase in phrases if phrase.sense is not Sense.CARD), ""))
    return None


def _is_end(hand: list[Phrase], rest: list[Phrase], later: list[Phrase], line: str) -> bool:
    """Whether the hand ends in mid-run, because the rest of the run belongs to a note or a key."""
    is_whole = len(hand) >= USUAL_CARDS or (len(rest) == 1 and _size(hand) >= USUAL_CARDS)
    is_apart = rest[0].gap > (hand[-1].gap if len(hand) > 1 else Gap.SPACE)
    if not is_whole and not (is_apart and len(hand) > 1):
        return False
    text = line[rest[0].start :]
    is_by_word = len(rest) == 1 and any(word.gap is Gap.SPACE and word.sense is not Sense.KEY for word in later[:1])
    is_note = is_by_word and (is_apart or bool(COUNT.match(text)))  # 3 3 8 8; 2 tries
    has_key = rest[0].gap is Gap.BLANK or any(phrase.sense is Sense.KEY for phrase in later)  # or a blank for one
    is_before_key = is_whole and is_apart and has_key and _size(rest) < USUAL_CARDS  # 3 3 8 8 | 1 | 8/(3-8/3)
    used = numbers_in(text.partition("=")[0].partition(";")[0])
    has_signs = rest[-1].lead == "-" or any(sign in text for sign in "+*×÷·")
    is_sum = is_whole and has_signs and used == _numbers(hand)  # 1 2 3 4 4(1+2+3)
    is_repeat = is_apart and (used <= _numbers(hand) if ":" in rest[0].lead else is_whole and used == _numbers(hand))
    return is_note or is_before_key or is_sum or is_repeat


def _need(neighbour: Phrase, hand: list[Phrase]) -> CardsNeeded | None:
    """Give how many cards the hand needs for this neighbour to be surely no card. None if there is no doubt."""
    sense, gap = neighbour.sense, neighbour.gap
    inner = max((card.gap for card in hand[1:]), default=Gap.SPACE)
    is_next_cell = inner > Gap.SPACE and neighbour.lead.startswith(tuple(SEPARATORS))
    is_near = is_next_cell or (gap < Gap.OTHER and (gap <= inner or sense is Sense.CARD))
    is_before = neighbour.start < hand[0].start
    is_leading_key = sense is Sense.KEY and is_before  # 1-3 3 8 8
    if is_near and (gap is Gap.EMPTY_CELL or is_leading_key or sense in (Sense.ERROR, Sense.DATE, Sense.MAYBE_CARD)):
        return CardsNeeded.LONGEST
    if not is_near or sense is Sense.KEY or (gap is Gap.SPACE and sense is not Sense.WORD):
        return None
    is_prose = hand[-1].lead.endswith((" ", "、"))
    may_count = len(hand) > USUAL_CARDS and not (is_before if neighbour.text.endswith("s") else is_prose)  # … 2 tries
    return CardsNeeded.USUAL_OR_MORE if gap > Gap.SPACE else CardsNeeded.FOUR if may_count else CardsNeeded.USUAL


def _compare_with_key(run: Run, key: Phrase) -> None:
    """Note on the run whether a key uses its cards. If not, one of them may be a count, or the start of the key."""
    used, given = numbers_in(key.text), numbers_in(" ".join(run.cards))
    one_too_many = used.total() == USUAL_CARDS == given.total() - 1
    is_partial = ":" in key.lead and used <= given and not one_too_many  # a first step, or cards left out
    if used == given:
        run.starts_with_number = False
    elif not is_partial and used.total() != given.total():
        run.odd_key = key
