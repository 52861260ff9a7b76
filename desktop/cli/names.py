"""Reading the class list that --names names, with the columns that the flags choose."""

from argparse import Namespace
from collections.abc import Sequence

from desktop.cli.output import warn
from desktop.lists.files import decode, read_file
from desktop.lists.pupils.class_list import NAMES, ClassList
from desktop.lists.pupils.columns import Columns, Role
from desktop.lists.pupils.guessing import guess_columns
from desktop.lists.pupils.splitting import tidy
from desktop.lists.pupils.table import ListTable, read_table
from desktop.storage.classes import ListedPupil
from desktop.text.app_refusal import AppRefusal
from desktop.text.language import tr
from desktop.text.lists import left_out_reasons

_MOST_QUOTED = 30  # characters of a cell
_MOST_QUOTED_OF_A_ROW = 80


def read_pupils(options: Namespace) -> list[ListedPupil]:
    """Read the pupils of --names, and warn of each row that is left out. Refuses to guess between columns."""
    read = decode(read_file(options.names), NAMES, options.encoding)
    if len(read.tabs) > 1:
        warn(tr("The workbook has several tabs. “{name}” was read.").format(name=read.tab))
    flags = [*options.name_column, options.number_column]
    table = read_table(read, [_as_heading(each) for each in flags if each and not each.isdecimal()])
    if not table.body:
        raise AppRefusal("no-names-listed")
    listed = ClassList(table, _named_columns(table, options.name_column, options.number_column))
    if not listed.has_names:
        raise AppRefusal("name-column-unclear", columns=_list_columns(table))
    for entry in listed.entries:
        if entry.reason:
            text = ", ".join(filter(None, entry.row.cells))[:_MOST_QUOTED_OF_A_ROW]
            sentence = tr("Line {line} left out ({reason}): {text}")
            warn(sentence.format(line=entry.row.line, reason=left_out_reasons()[entry.reason], text=text))
    return listed.pupils()


def _named_columns(table: ListTable, names: Sequence[str], number: str | None) -> Columns:
    """Give the roles that the command's flags ask for, and guess the rest. Each flag is a heading or a place from 1."""
    roles = dict(enumerate(guess_columns(table).roles))
    parts = tuple(_find_column(table, each) for each in names)
    if parts:
        kept = (Role.NUMBER, Role.GROUP) if table.has_known_headings else (Role.GROUP,)
        numbers = [at for at, role in roles.items() if role is Role.NUMBER]
        roles = {at: role for at, role in roles.items() if role in kept}
        for at in [at for at in numbers if at < parts[0]][:-1]:  # those of the lists that stand to its left
            roles.pop(at, None)
    if number is not None:
        roles = {at: role for at, role in roles.items() if role is not Role.NUMBER}
        roles[_find_column(table, number)] = Role.NUMBER
    roles |= dict.fromkeys(parts, Role.PART)
    return Columns(tuple(roles.get(at, Role.IGNORE) for at in range(table.width)), parts)


def _list_columns(table: ListTable) -> str:
    """List the columns for a message, each by its place and its heading or first cell."""
    rows = table.rows[max(0, table.start - 1) :]
    firsts = (next((row.cell(at) for row in rows if row.cell(at)), "") for at in range(table.width))
    return ", ".join(f"{place} “{cell[:_MOST_QUOTED]}”" for place, cell in enumerate(firsts, 1) if cell)


def _find_column(table: ListTable, wanted: str) -> int:
    found = [at for at, heading in enumerate(table.headings) if heading and heading.casefold() == _as_heading(wanted)]
    if wanted.isdecimal() and len(wanted) < 5 and 1 <= int(wanted) <= table.width:
        return int(wanted) - 1
    if len(found) != 1:
        raise AppRefusal("unknown-column", name=wanted, columns=_list_columns(table))
    return found[0]


def _as_heading(typed: str) -> str:
    """Write a heading that was typed as it is compared with those of a table."""
    return tidy(typed).casefold()
