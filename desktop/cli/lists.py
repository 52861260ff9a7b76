"""A list of hands, from --file."""

import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from desktop.lists.files import decode, load_text
from desktop.lists.hands.model import HandList
from desktop.lists.hands.reading import HANDS, HANDS_FOR_A_SHEET, read_hands
from desktop.lists.limits import MAX_BYTES
from desktop.lists.rows import SkippedLine
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import tr
from desktop.text.lists import numbering_guess, short_hands
from desktop.text.verdicts import explain
from solver.refusal import Refusal

_MOST_LINES_NAMED = 20
_MOST_QUOTED = 80  # characters of a line


def read_list(options: Namespace) -> HandList:
    subject = HANDS_FOR_A_SHEET if options.command == "worksheet" else HANDS
    if options.file == "-":
        text = decode(sys.stdin.buffer.read(MAX_BYTES + 1), subject)
    else:
        text = load_text(Path(options.file), subject)
    listed = read_hands(text, options.numbered, subject.limits)
    if not listed.hands and not listed.unreadable:
        raise AppRefusal("no-hands-listed")
    name_skipped(listed.skipped)
    if listed.numbering_is_guess:
        option = "--no-numbered" if listed.numbered else "--numbered"
        _say(numbering_guess(listed.numbered), tr("If that is wrong, add {option}.").format(option=option))
    if warning := short_hands(listed.hands):
        _say(warning)
    if options.target is not None:  # it is for the whole list
        return listed._replace(hands=tuple(each._replace(target=None) for each in listed.hands))
    return listed


def name_skipped(lines: Sequence[SkippedLine]) -> None:
    for skipped in lines[:_MOST_LINES_NAMED]:
        _say(tr("Line {line} skipped: {text}").format(line=skipped.line, text=skipped.text[:_MOST_QUOTED]))
    if len(lines) > _MOST_LINES_NAMED:
        _say(tr("Lines skipped in all: {count}.").format(count=len(lines)))


def name_lines(faults: Mapping[int, Refusal]) -> bool:
    """Say what is wrong on each line, and whether anything is."""
    for line in sorted(faults)[:_MOST_LINES_NAMED]:
        _say(explain(AppRefusal("on-line", line=line, because=faults[line])))
    if faults:
        _say(tr("Lines that cannot be used: {count}.").format(count=len(faults)))
    return bool(faults)


def _say(*sentences: str) -> None:
    print("make24:", *sentences, file=sys.stderr)
