"""The make24 command. It calls the same functions as the window does."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from desktop.cli.arguments import parse_arguments
from desktop.cli.commands import COMMANDS
from desktop.cli.output import Exit, warn
from desktop.cli.streams import ReaderLeft, prepare_streams
from desktop.text.language import choose_language, system_language
from desktop.text.verdicts import explain
from solver.refusal import Refusal
from solver.watch import Stopped


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or else the process's own, and return its exit code."""
    if arguments is None:
        arguments = sys.argv[1:]
    # A window that took the console would be closed along with it.
    prepare_streams(wants_console=bool(arguments))
    choose_language(system_language)
    try:
        options = parse_arguments(arguments)
        return COMMANDS[options.command](options)
    except (Refusal, Stopped) as failure:
        warn(explain(failure))
        return Exit.STOPPED if isinstance(failure, Stopped) else Exit.REFUSED
    except KeyboardInterrupt:
        return Exit.STOPPED
    except ReaderLeft:
        return Exit.DONE
    finally:
        with suppress(ReaderLeft):  # the outcome is known by now, and stands
            sys.stdout.flush()
