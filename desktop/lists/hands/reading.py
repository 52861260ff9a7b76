"""A whole list: each row gives a run, and its doubts are settled by the sizes of the others."""

import re
from collections import Counter
from collections.abc import Container, Iterator

from desktop.lists.files import Subject
from desktop.lists.hands.headers import read_header
from desktop.lists.hands.model import USUAL_CARDS, HandList, ListedHand, UnreadableLine
from desktop.lists.hands.numbering import drop_numbering, guess_numbering
from desktop.lists.hands.phrases import PACKED, Gap, Sense, numbers_in, phrases_of, plain, spread
from desktop.lists.hands.runs import CardsNeeded, Run, find_run, unused_numbers
from desktop.lists.limits import FOR_A_SHEET, MAX_HAND_LINE, TO_SOLVE, Limits, check_without_a_hand
from desktop.lists.rows import SkippedLine, rows_of
from desktop.text.app_refusal import AppRefusal
from solver.cards import MAX_CARDS, Hand, hand_of, read_card, read_number
from solver.refusal import Refusal
from solver.rules import CLASSIC, COUNTDOWN, Rules

_Sizes = dict[CardsNeeded, Container[int]]
_DAY_NUMBERS = frozenset(map(str, range(40_000, 50_000)))  # how a spreadsheet counts the dates from 2009 to 2036
_LONG_NUMBER = re.compile(r"\d{4,}|[1-9]{3}")  # 441010, 338
_ABOVE_COUNTDOWN_CARDS = frozenset(map(str, range(101, 1000)))


def read_hands(text: str, numbered: bool | None = None, limits: Limits = TO_SOLVE, rules: Rules = CLASSIC) -> HandList:
    """Read a list of hands. `numbered` overrules the guess whether a bare first column is numbering."""
    rows = list(_runs_of(text, limits))
    runs = [run for _, _, run in rows if run and run.cards]
    guess = guess_numbering(runs) if numbered is None else None
    with_numbers = [run for run in runs if numbered or guess or (run.starts_with_number and numbered is None)]
    drop_numbering(with_numbers, is_guess=bool(guess))
    for long in (run for run in runs if rules.deck and not run.target and len(run.cards) == rules.cards + 1):
        if rules.deck == COUNTDOWN and long.cards[-1] in _ABOVE_COUNTDOWN_CARDS:
            long.target, long.gaps = long.cards.pop(), long.gaps[:-1]
        elif rules.targets:  # any of its numbers may be the target
            long.doubts[CardsNeeded.NEVER] = ""
    sizes = _sizes_by_need(runs)
    hands, skipped, unreadable = [], [], []
    for line, row, run in rows:
        if run is None or not (run.cards or CardsNeeded.NEVER in run.doubts):
            skipped.append(SkippedLine(line, row.strip()))
            continue
        try:
            cards = _cards(run, row, sizes, first_is_card=numbered is False)
            target = read_number(run.target) if run.target else None
            hands.append(ListedHand(line, cards, target, Gap.BLANK in run.gaps, run.unused))
        except Refusal as refusal:
            unreadable.append(UnreadableLine(line, row.strip(), refusal.with_traceback(None)))
    is_numbered = any(run.label is None for run in with_numbers)
    return HandList(tuple(hands), tuple(skipped), tuple(unreadable), is_numbered, guess is not None)


def read_hand(text: str) -> Hand:
    """Read a single typed hand. Unlike in a list, bare numbers are its cards however they are parted."""
    phrases, run = phrases_of(plain(text)), find_run(plain(text))
    others = [phrase.text for phrase in phrases if phrase.sense is not Sense.CARD or ":" in phrase.lead]
    has_label = run and run.label is not None and len(run.cards) >= USUAL_CARDS
    if not others and not has_label:
        return hand_of(spread([phrase.text for phrase in phrases]) or text.split())
    if run is None:
        raise _refusal(others[0], text)
    return hand_of(_cards(run, text, _sizes_by_need([run]), first_is_card=False))


def target_typed_with(hand: str) -> str | None:
    """Give the target that a single typed hand names, as in 1 2 3 4 = 10."""
    run = find_run(plain(hand))
    return run.target if run else None


def _runs_of(text: str, limits: Limits) -> Iterator[tuple[int, str, Run | None]]:
    """Yield each row's line number, text and run, read under the latest header and title such as "Make 10"."""
    header = heading_target = None
    since_a_hand = 0  # characters
    for line, row in rows_of(text, limits):
        simple = plain(row)
        run = header.find_run(simple) if header and len(simple) <= MAX_HAND_LINE else find_run(simple)
        if (run is None or run.doubts) and len(simple) <= MAX_HAND_LINE and (found := read_header(simple)):
            header, run = found, None  # the header No.,1,2,3,4 has a run, but a doubtful one
        if run:
            run.unused, run.target = unused_numbers(run, simple), run.target or heading_target
        elif len(simple) <= MAX_HAND_LINE:
            in_words = (phrase.target for phrase in phrases_of(simple) if phrase.target and phrase.text[0].isalpha())
            heading_target = next(in_words, heading_target)
        may_be_a_hand = run and 0 < len(run.cards) <= MAX_CARDS and CardsNeeded.NEVER not in run.doubts
        since_a_hand = 0 if may_be_a_hand else since_a_hand + len(row)
        check_without_a_hand(line, since_a_hand)
        yield line, row, run


def _sizes_by_need(runs: list[Run]) -> _Sizes:
    """Give the sizes of hand that meet each need. Fewer than four is usual only if three or more hands all agree."""
    counts = Counter(len(spread(run.cards)) for run in runs if run.cards)
    commonest = max(sorted(counts), key=counts.__getitem__, default=0)
    usual = commonest if len(counts) == 1 and counts.total() >= 3 else max(commonest, USUAL_CARDS)
    fewest = {
        CardsNeeded.WHOLE: min(usual, USUAL_CARDS),
        CardsNeeded.USUAL_OR_MORE: usual,
        CardsNeeded.LONGEST: max([USUAL_CARDS, *counts]),
    }
    exactly: _Sizes = {CardsNeeded.USUAL: [usual], CardsNeeded.FOUR: [USUAL_CARDS], CardsNeeded.NEVER: []}
    return exactly | {need: range(size, MAX_CARDS + 1) for need, size in fewest.items()}


def _cards(run: Run, row: str, sizes: _Sizes, first_is_card: bool) -> tuple[str, ...]:
    """Give the names of a run's cards, or raise a refusal if a doubt remains."""
    cards = spread(run.cards)
    if len(cards) > MAX_CARDS:
        raise Refusal("card-count", count=len(cards), limit=MAX_CARDS)
    for need, text in run.doubts.items():
        if len(cards) not in sizes[need]:
            raise _refusal(text, row)
    if run.odd_key and len(cards) not in (USUAL_CARDS, numbers_in(run.odd_key.text).total()):
        raise _refusal(run.odd_key.text if run.odd_key.gap is Gap.SPACE else "", row)
    if not _are_even(run.gaps[1:] if first_is_card else run.gaps, sizes):
        raise _refusal("", row)
    run_together = _LONG_NUMBER if len(cards) == 1 else PACKED
    if len(cards) < USUAL_CARDS and (word := next(filter(run_together.fullmatch, cards), None)):
        raise AppRefusal("run-together", text=word[:40])
    names = tuple(map(read_card, cards))
    if days := _DAY_NUMBERS.intersection(names):
        raise AppRefusal("day-number", text=min(days))
    return names


def _are_even(gaps: list[Gap], sizes: _Sizes) -> bool:
    """Whether the gaps are alike enough to part only cards. Mixed ones hint at a score or a decimal comma."""
    widths, size = set(gaps), len(gaps) + 1
    if len(widths) <= 1:
        return size != 2 or Gap.OTHER not in widths
    has_spare_column = (
        len(widths - {Gap.EMPTY_CELL}) == 1 and Gap.BLANK not in widths and size in sizes[CardsNeeded.LONGEST]
    )
    return has_spare_column or (size == USUAL_CARDS and max(widths) <= Gap.COMMA)  # 3, 3 8,8


def _refusal(text: str, row: str) -> Refusal:
    """Make the refusal that blames this text or, if it is empty, the whole row."""
    return Refusal("not-a-number", text=text[:40]) if text else AppRefusal("unclear-hand", text=row.strip()[:40])


# Hands are not words, so no sample of them is judged: the first encoding that fits is taken.
HANDS = Subject(lambda text: bool(read_hands(text).hands), {"steps": 1, "chunk_size": 0}, TO_SOLVE)
HANDS_FOR_A_SHEET = Subject(lambda text: bool(read_hands(text, limits=FOR_A_SHEET).hands), HANDS.sampling, FOR_A_SHEET)
