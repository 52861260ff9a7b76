"""Reading the list of hands that --file names, and reporting its bad lines."""

import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from desktop.cli.arguments import rules_from
from desktop.cli.output import warn
from desktop.lists.files import decode, read_file
from desktop.lists.hands.model import HandList, ListedHand, rules_for
from desktop.lists.limits import MAX_BYTES
from desktop.lists.rows import SkippedLine
from desktop.lists.ticked_hands import without_lines
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import tr
from desktop.text.lists import kept_in_order, numbering_guess, short_hands_warning, unused_numbers_warning
from desktop.text.verdicts import explain
from solver.refusal import Refusal

_MOST_LINES_NAMED = 20
_MOST_QUOTED = 80  # characters of a line


def read_list(options: Namespace) -> HandList:
    """Read the hands from --file or standard input, and warn of skipped lines and of guesses."""
    from desktop.lists.hands.reading import HANDS, HANDS_FOR_A_SHEET, read_hands  # its patterns are slow to compile

    subject = HANDS_FOR_A_SHEET if options.command == "worksheet" else HANDS
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if options.file == "-" else read_file(Path(options.file))
    read, rules = decode(data, subject, options.encoding), rules_from(options)
    listed = without_lines(read_hands(read.text, options.numbered, subject.limits, rules), read.hidden)
    if read.hidden:
        sentence = tr("Hidden rows left out: {count}, starting at line {first}.")
        warn(sentence.format(count=len(read.hidden), first=min(read.hidden)))
    if not listed.hands and not listed.unreadable:
        raise AppRefusal("no-hands-listed")
    _warn_of_skipped(listed.skipped)
    _warn_of_unused(listed.hands)
    if rules_for(listed, rules) != rules:
        warn(kept_in_order())
    if listed.numbering_is_guess:
        option = "--no-numbered" if listed.numbered else "--numbered"
        warn(numbering_guess(listed.numbered), tr("If that is wrong, add {option}.").format(option=option))
    if warning := short_hands_warning({hand.line: hand.cards for hand in listed.hands}):
        warn(warning)
    if options.target is not None:  # it is for the whole list
        return listed._replace(hands=tuple(each._replace(target=None) for each in listed.hands))
    return listed


def _warn_of_skipped(lines: Sequence[SkippedLine]) -> None:
    """Warn of the lines of a list that were skipped, quoting the first few."""
    for skipped in lines[:_MOST_LINES_NAMED]:
        warn(tr("Line {line} skipped: {text}").format(line=skipped.line, text=skipped.text[:_MOST_QUOTED]))
    if len(lines) > _MOST_LINES_NAMED:
        warn(tr("Lines skipped in all: {count}.").format(count=len(lines)))


def _warn_of_unused(hands: Sequence[ListedHand]) -> None:
    """Warn of the hands whose lines have numbers that were not used, naming the first few."""
    with_unused = [hand for hand in hands if hand.unused]
    for hand in with_unused[:_MOST_LINES_NAMED]:
        numbers = " ".join(hand.unused)[:_MOST_QUOTED]
        warn(tr("Line {line} has numbers that were not used: {numbers}").format(line=hand.line, numbers=numbers))
    if len(with_unused) > _MOST_LINES_NAMED:
        warn(unused_numbers_warning([hand.line for hand in with_unused]))


def warn_of_faults(faults: Mapping[int, Refusal]) -> bool:
    """Warn of the faults, which are keyed by line number, and return whether there are any."""
    for line in sorted(faults)[:_MOST_LINES_NAMED]:
        warn(explain(AppRefusal("on-line", line=line, because=faults[line])))
    if faults:
        warn(tr("Lines that cannot be used: {count}.").format(count=len(faults)))
    return bool(faults)
