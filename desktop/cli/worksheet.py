"""The worksheet command."""

import random
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from desktop.cli.arguments import rules_from
from desktop.cli.lists import read_list, warn_of_faults
from desktop.cli.names import read_pupils
from desktop.cli.output import Exit, print_json, warn
from desktop.cli.progress import ProgressLine
from desktop.lists.hands.model import HandList, rules_for
from desktop.storage.export import read_only_copy
from desktop.storage.file import home_folder
from desktop.storage.troubles import UNREADABLE
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import tr
from desktop.text.names import damaged_records_warning
from desktop.worksheets.composing.assembly import assemble
from desktop.worksheets.composing.composer import Composer, shares_hands
from desktop.worksheets.composing.named import Needs, compose_named
from desktop.worksheets.paper.layout import lay_out_pages, shortfall
from desktop.worksheets.paper.output import save_pdf
from desktop.worksheets.paper.phrases import sheet_title
from desktop.worksheets.question import Question, Sets
from desktop.worksheets.request import Content, Look, Request, check_hand_count, usual_paper
from desktop.worksheets.shapes import Page, Printout
from desktop.worksheets.worksheet import NameList, Recipient, Worksheet, read_code
from solver.decks import Draw
from solver.hints import Idea
from solver.levels import LEVELS, Level


def write_worksheet(options: Namespace) -> int:
    """Make the sheet that the options ask for, or fetch it by its code, and save it as a PDF."""
    for source in filter(None, (options.file, options.names)):
        if options.code is not None:
            raise AppRefusal("code-with-list")
        if options.out.resolve() == Path(source).resolve():
            raise AppRefusal("would-overwrite-list", path=options.out)
    sheet, only_set = _load_sheet(options.code) if options.code is not None else (_new_sheet(options), None)
    if sheet is None:
        return Exit.REFUSED
    # On Linux, fonts are to be had without a display; elsewhere only the native platform finds them.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _application = QGuiApplication.instance() or QGuiApplication(["make24", *platform])
    printout = Printout.QUESTIONS if options.key == "none" else Printout.BOTH
    pages = lay_out_pages(sheet, printout, sheet.kept_code, only_set)
    with ProgressLine() as progress:
        save_pdf(pages, options.out, sheet_title(sheet), progress.watch)
    if options.json:
        for number in range(len(sheet.sets)) if only_set is None else [only_set]:
            print_json(_set_json(sheet, number, pages))
    else:
        print(tr("Saved {path}").format(path=options.out))
    return Exit.DONE


def _load_sheet(typed: str) -> tuple[Worksheet, int | None]:
    """Load the saved sheet with this code, and the number of the one set that the code names, if any."""
    code, only_set = read_code(typed)
    copy, _ = read_only_copy(home_folder())
    with closing(copy):
        found = copy.execute("SELECT json FROM sheets WHERE code = ?", [code]).fetchone()
    try:
        sheet = Worksheet.from_json(found[0], code) if found else None
    except UNREADABLE as error:
        raise AppRefusal("store-unreadable", path=home_folder(), reason=damaged_records_warning()) from error
    if sheet is None or only_set not in (None, *range(len(sheet.sets))):
        raise AppRefusal("unknown-code")
    return sheet, only_set


def _new_sheet(options: Namespace) -> Worksheet | None:
    """Compose a sheet from the options. If some lines of a list cannot be used, report them and return None."""
    content, look = _content_from(options), _look_from(options)
    look.validate()
    if look.cut_out and (content.kind != "solve" or options.names):
        raise AppRefusal("cards-only-solve")
    if options.file and content.impossible:
        raise AppRefusal("too-many-impossible", limit=0, count=content.impossible)
    progress = ProgressLine()
    listed = read_list(options) if options.file else None
    if listed:
        content = replace(content, rules=rules_for(listed, content.rules))
    composer = Composer(content.rules, progress.watch)
    if listed:
        hands = _own_hands(listed, options, content, composer, progress)
        if hands is None:
            return None
        content = replace(content, own_hands=hands)
    with progress:
        if options.names:
            sets, name_list = _compose_for_names(options, content, composer)
        else:
            sets, name_list = composer.compose(content), None
    sheet = assemble(Request(content, look), sets, name_list=name_list)
    if refusal := shortfall(sheet):
        raise refusal
    if not options.file and shares_hands(sheet.different_sets, sheet.rules):
        warn(tr("There are too few hands to go round, so the sheets share some."))
    return sheet


def _compose_for_names(options: Namespace, content: Content, composer: Composer) -> tuple[Sets, NameList]:
    """Compose a set for each pupil in a file of names. All differ, unless --file or --sets was given."""
    pupils = read_pupils(options)
    is_shared = content.own_hands is not None or content.sets != 1
    needs = [Needs(Recipient(pupil.name, pupil.number)) for pupil in pupils]
    sets, recipients = compose_named(composer, replace(content, handing="same" if is_shared else "different"), needs)
    return sets, NameList(recipients)


def _set_json(sheet: Worksheet, number: int, pages: Sequence[Page]) -> dict[str, object]:
    record: dict[str, object] = {
        "pages": sum(number in page.sets for page in pages),
        "hands": [_question_json(question, sheet) for question in sheet.sets[number]],
    }
    if sheet.name_list:
        recipient = sheet.name_list.recipients[number]
        record |= {"name": recipient.name, "number": recipient.number}
    return record


def _question_json(question: Question, sheet: Worksheet) -> dict[str, object]:
    posed = {"question": question.given.plain} if question.given else {}
    return posed | {
        "cards": [str(tile.value) for tile in sheet.rules.tiles(question.hand)],
        "target": str(sheet.target_of(question)),
        "level": question.level,
        "solutions": [solution.plain for solution in question.solutions],
    }


def _own_hands(
    listed: HandList, options: Namespace, content: Content, composer: Composer, progress: ProgressLine
) -> tuple[Draw, ...] | None:
    """Pick the sheet's hands from --file. If some lines cannot be used, report them and return None."""
    with progress:
        vetted = composer.vet(listed)
    if warn_of_faults(vetted.faults):
        return None
    warn_of_faults(vetted.repeats)
    at_level = (hand for hand in vetted.hands if options.level in ("any", composer.level_of(hand)))
    hands = [hand for hand in at_level if composer.suits(hand, content)]
    wanted = max(1, len(hands)) if options.count is None else options.count
    check_hand_count(wanted)
    if len(hands) < wanted:
        raise AppRefusal("too-few-hands", available=len(hands), wanted=wanted)
    return tuple(hands[:wanted])


def _content_from(options: Namespace) -> Content:
    if options.mix and min(options.mix) < 0:
        check_hand_count(min(options.mix))
    return Content(
        rules_from(options),
        count=Content.count if options.count is None else options.count,
        levels=LEVELS if options.level == "any" else (Level(options.level),),
        mix=tuple(options.mix or ()),
        ways=options.ways,
        sets=options.sets,
        seed=random.getrandbits(32) if options.seed is None else options.seed,
        all_solutions=options.key == "all",
        idea=Idea(options.idea) if options.idea else None,
        kind=options.kind,
        impossible=options.impossible,
    )


def _look_from(options: Namespace) -> Look:
    return Look(
        title=options.title,
        language=options.language or "",
        paper=options.paper or usual_paper(),
        cards=options.style == "cards",
        ink_saving=options.ink_saving,
        step_lines=options.steps,
        key=options.key != "none",
        two_sided=options.two_sided,
        prints_levels=not options.no_levels,
        per_page=options.per_page,
        cut_out=options.style == "cut-out",
    )
