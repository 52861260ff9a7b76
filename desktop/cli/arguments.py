"""The command's flags."""

import argparse
import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from desktop import __version__
from desktop.text.language import languages
from solver.formulas import define
from solver.hints import Idea
from solver.levels import LEVELS
from solver.rules import FACES, MAX_HIGHEST, PRESETS, Rules

_TAKES_ANY_TEXT = ("--ops", "--target", "--max-step", "--define", "--title", "--seed", "--timeout", "--count", "--sets")
# By command, the short forms that had one meaning until a later flag began the same way.
_TARGET = dict.fromkeys(("--ta", "--tar", "--targ", "--targe"), "--target")
_LISTS = {
    **dict.fromkeys(("--no", "--no-"), "--no-numbered"),
    **dict.fromkeys(("--na", "--nam", "--name"), "--names"),
    **dict.fromkeys(("--nu", "--num", "--numb", "--numbe", "--number"), "--numbered"),
}
_JSON = {"--j": "--json"}
_PAPER = {"--p": "--paper", "--i": "--ink-saving", "--in": "--ink-saving", "--k": "--key", "--co": "--count"}
_SHORT_FORMS = {
    "play": {**_TARGET, "--t": "--target", "--h": "--help"},
    "check": {**_TARGET, **_JSON, "--t": "--target", "--h": "--help"},
    "solve": {**_TARGET, **_JSON, "--h": "--help"},
    "hint": _JSON,
    "worksheet": {**_TARGET, **_JSON, **_PAPER, **_LISTS, "--la": "--language"},
}
_RULE_FLAGS = (
    *("target", "targets", "whole", "max_step", "any_cards", "in_order", "join_digits"),
    *("faces", "cards", "highest", "large", "red_negative"),
)
_NOT_A_FLAG = re.compile(r"-(?!-|h$).")


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    """Read the command line. If its flags are wrong or do not go together, say so and exit."""
    if not arguments:
        return argparse.Namespace(command=None, backup=None)
    if len(arguments) == 1 and _is_backup(arguments[0]):  # as the system passes a file that was double-clicked
        return argparse.Namespace(command=None, backup=Path(arguments[0]).absolute())
    parser = _build_parser()
    options = parser.parse_args(_protect_leading_minus(_expand_short_forms(arguments)))
    if options.command in ("solve", "hint") and bool(options.hand) == bool(options.file):
        parser.error(f"{options.command} takes either cards or --file")
    if getattr(options, "mix", None) and (options.file or options.count is not None or options.level != "any"):
        parser.error("--mix takes the place of --count, --level and --file")
    if options.command == "worksheet" and not options.names and (options.name_column or options.number_column):
        parser.error("--name-column and --number-column go with --names")
    return options


def rules_from(options: argparse.Namespace) -> Rules:
    """Build the rules that the options ask for: the preset, changed by each flag that was given."""
    preset = PRESETS[options.preset]
    changes = {name: getattr(options, name) for name in _RULE_FLAGS if getattr(options, name) is not None}
    built_in = preset.operators if options.ops is None else [options.ops]
    changes["operators"] = [*built_in, *map(define, options.define)]
    if options.target is not None:
        changes["targets"] = None
    if options.highest is not None:
        changes["deck"] = None
    return replace(preset, **changes)


def _is_backup(argument: str) -> bool:
    from desktop.storage.safety_copies import BACKUP_ENDING

    return argument.lower().endswith(BACKUP_ENDING)


def _expand_short_forms(arguments: Sequence[str]) -> list[str]:
    """Replace each abbreviation that argparse would now find ambiguous with the flag that it has always meant."""
    short_forms = _SHORT_FORMS.get(arguments[0], {})
    flags = list(takewhile(lambda argument: argument != "--", arguments))
    parted = (argument.partition("=") for argument in flags)
    return [*(short_forms.get(flag, flag) + equals + value for flag, equals, value in parted), *arguments[len(flags) :]]


def _protect_leading_minus(arguments: Sequence[str]) -> list[str]:
    """Rewrite arguments such as the card -1/2, or the operators -*/, so that argparse does not take them for flags."""
    result: list[str] = []
    for argument in arguments:
        awaits_text = bool(result) and result[-1] in _TAKES_ANY_TEXT
        if "--" in result or argument.startswith("--"):
            result.append(argument)
        elif awaits_text:
            result[-1] += f"={argument}"
        elif _NOT_A_FLAG.match(argument):
            result.append("−" + argument[1:])
        else:
            result.append(argument)
    return result


def _whole_number(text: str) -> int:
    """Parse a whole number, with either minus sign. argparse quotes this function's name in its error."""
    return int(text.replace("−", "-"))


def _seconds(text: str) -> float:
    """Parse a finite number of seconds above 0."""
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError("must be a number of seconds above 0")


def _count(text: str) -> int:
    """Parse a whole number above 0."""
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text} is not a number above 0")
    return int(text)


def _rules_parser() -> argparse.ArgumentParser:
    """Build the parser of the flags for rules. One that is not given is None, and leaves the preset as it is."""
    parser = argparse.ArgumentParser(add_help=False)
    rules = parser.add_argument_group("rules")
    add = rules.add_argument
    add("--preset", choices=PRESETS, default="classic", metavar="NAME", help=f"one of {', '.join(PRESETS)}")
    aim = rules.add_mutually_exclusive_group().add_argument
    aim("--target", metavar="N", help="the number to make (24)")
    aim("--targets", type=_whole_number, nargs=2, metavar=("LOW", "HIGH"), help="deal a target with each hand")
    add("--ops", metavar="TEXT", help="the operators allowed, out of +-*/^!√ (+-*/)")
    add("--define", action="append", default=[], metavar="FORMULA", help='one more operator: "a#b = a*b+a"')
    add("--whole", action="store_const", const=True, help="every step is a whole number and not negative")
    add("--max-step", metavar="N", help="no step is further from zero than N")
    add("--any-cards", action="store_const", const=True, help="cards may be left out")
    add("--in-order", action="store_const", const=True, help="cards are used in the order given")
    add("--join-digits", action="store_const", const=True, help="cards of one digit may be joined: 4 and 4 make 44")
    add("--faces", choices=FACES, help="what J, Q and K are worth (11-13)")
    add("--cards", type=int, metavar="N", help="the size of a dealt hand (4)")
    add("--highest", type=int, metavar="N", help=f"its highest number, up to {MAX_HIGHEST} (10)")
    add("--large", type=_whole_number, metavar="N", help="in Countdown, so many cards are 25, 50, 75 or 100")
    add("--red-negative", action="store_const", const=True, help="hearts and diamonds are dealt as negative numbers")
    return parser


def _build_parser() -> argparse.ArgumentParser:
    description = "The 24 game. With no command, opens the window. Given a .make24 backup, offers to restore it."
    parser = argparse.ArgumentParser(prog="make24", description=description)
    parser.set_defaults(backup=None)
    parser.add_argument("--version", action="version", version=f"make24 {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    rules = _rules_parser()
    output = argparse.ArgumentParser(add_help=False)
    output.add_argument("--json", action="store_true", help="print one JSON object a line")
    lists = argparse.ArgumentParser(add_help=False)
    lists.add_argument("--file", metavar="PATH", help="a list of hands; - is standard input")
    lists.add_argument("--encoding", default="", metavar="NAME", help="of a list that is text, such as big5")
    lists.add_argument(
        "--numbered", action=argparse.BooleanOptionalAction, help="whether the list's first column is numbering"
    )

    add = commands.add_parser("play", parents=[rules], help="open the window on a hand").add_argument
    add("hand", nargs="+", metavar="CARD")

    add = commands.add_parser("solve", parents=[rules, output, lists], help="solve a hand, or a list").add_argument
    add("hand", nargs="*", metavar="CARD", help="a whole number, a decimal, a fraction, or A, J, Q, K")
    add("--all", action="store_true", help="every distinct solution")
    add("--grade", action="store_true", help="add the hand's difficulty, level and ideas")
    add("--nearest", action="store_true", help="for an impossible hand, the nearest value that it makes")
    add("--timeout", type=_seconds, metavar="SECONDS", help="for each hand")

    add = commands.add_parser("hint", parents=[rules, output, lists], help="an idea and a plan for a hand").add_argument
    add("hand", nargs="*", metavar="CARD")
    add("--timeout", type=_seconds, metavar="SECONDS", help="for each hand")

    add = commands.add_parser("check", parents=[rules, output], help="judge an answer").add_argument
    add("answer", metavar="ANSWER")
    add("hand", nargs="+", metavar="CARD")

    add = commands.add_parser("worksheet", parents=[rules, output, lists], help="write a PDF").add_argument
    add("--out", type=Path, required=True, metavar="PDF")
    add("--count", type=int, metavar="N", help="hands on a sheet (12, or all of a list)")
    add("--level", choices=[*map(str, LEVELS), "any"], default="any")
    add("--idea", choices=list(map(str, Idea)), help="only hands with this idea; the key shows it")
    add("--mix", type=int, nargs=4, metavar=("EASY", "MEDIUM", "HARD", "EXPERT"), help="exactly so many of each level")
    add("--seed", type=int, metavar="N", help="the same seed gives the same sheet")
    add("--sets", type=int, default=1, metavar="N", help="different sheets in the one PDF")
    add("--names", type=Path, metavar="PATH", help="a sheet for each name in a class list")
    add("--name-column", action="append", default=[], metavar="COLUMN", help="its heading or place; two are joined")
    add("--number-column", metavar="COLUMN", help="the heading or place of the pupils' numbers")
    add("--code", metavar="CODE", help="in place of dealing, a sheet kept by the window; CODE-17 is one of a set")
    add("--ways", type=int, choices=range(1, 5), default=1, help="solutions to ask for")
    add("--style", choices=["cards", "numbers", "cut-out"], default="cards")
    add("--kind", choices=["solve", "signs", "brackets", "missing", "join"], default="solve", help="of question")
    add("--impossible", type=_whole_number, default=0, metavar="N", help="so many of the hands have no solution")
    add("--no-levels", action="store_true", help="no level or fraction mark beside the questions")
    add("--per-page", type=_count, default=0, metavar="N", help="questions on a page")
    add("--key", choices=["none", "one", "all"], default="one")
    add("--paper", choices=["a4", "letter"], help="by default, the usual one where you are")
    add("--title", default="", metavar="TEXT")
    add("--language", choices=languages())
    add("--steps", action="store_true", help="a line for each step")
    add("--ink-saving", action="store_true")
    add("--two-sided", action="store_true", help="add blank pages so that no key is on the back of a question")

    commands.add_parser("export", help="every recorded attempt, as CSV")
    return parser
