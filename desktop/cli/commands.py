"""The function for each command. Each imports what is slow to load, or needs more than QtCore, only when it runs."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from desktop.cli.arguments import rules_from
from desktop.cli.hint import hint
from desktop.cli.output import Exit, print_json, warn
from desktop.cli.solve import solve
from desktop.hands.puzzle import Puzzle
from desktop.text.names import damaged_records_warning
from desktop.text.verdicts import explain
from solver.cards import hand_of
from solver.checking import check
from solver.checking.verdicts import points_for


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Keep the garbage collector away from what a `with` block makes, both during it and afterwards.

    Modules and a search's tables are many objects and no garbage, so walking them only takes time.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def open_window(options: Namespace) -> int:
    """Run the application until its window closes. With the play command, it opens on the hand given."""
    from desktop.platform_check import import_qt

    puzzle = Puzzle(hand_of(options.hand), rules_from(options)) if options.command else None
    with _without_collecting():
        import_qt(needs_display=True)
        from desktop.app import run

    return run(puzzle, options.backup)


def check_answer(options: Namespace) -> int:
    """Print the verdict on an answer, and return an exit code that says whether it is right."""
    rules = rules_from(options)
    verdict = check(options.answer, rules.tiles(hand_of(options.hand)), rules)
    if options.json:
        points = {} if (scored := points_for(verdict, rules)) is None else {"points": scored}
        print_json({"correct": verdict.correct, "reason": verdict.reason, "message": explain(verdict), **points})
    else:
        print(explain(verdict))
    return Exit.DONE if verdict.correct else Exit.NO


def worksheet(options: Namespace) -> int:
    """Load Qt, which needs no display for this, and write a worksheet as a PDF."""
    from desktop.platform_check import import_qt

    with _without_collecting():
        import_qt(needs_display=False)
        from desktop.cli.worksheet import write_worksheet

        return write_worksheet(options)


def export(options: Namespace) -> int:
    """Write every recorded attempt to standard output as CSV."""
    from desktop.storage.export import export_folder
    from desktop.storage.file import home_folder

    data, is_whole = export_folder(home_folder())
    sys.stdout.buffer.write(data)
    if not is_whole:
        warn(damaged_records_warning())
    return Exit.DONE


COMMANDS: dict[str | None, Callable[[Namespace], int]] = {
    None: open_window,
    "play": open_window,
    "solve": solve,
    "hint": hint,
    "check": check_answer,
    "worksheet": worksheet,
    "export": export,
}
