"""Short ways to write many lists, and what comes of them."""

from io import BytesIO

import xlwt
from openpyxl import Workbook

from desktop.lists import files
from desktop.lists.hands import reading
from desktop.lists.hands.model import HandList
from desktop.lists.list_text import ListText
from desktop.lists.pupils.class_list import ClassList
from desktop.lists.pupils.guessing import guess_columns
from desktop.lists.pupils.table import read_table

HANDS = ["3 3 8 8", "1 5 5 5", "4 4 10 10"]


def outcomes(found: HandList) -> list[str]:
    """Each hand as its cards, and each unreadable line as its cause, in the order of the lines."""
    lines = {hand.line: " ".join(hand.cards) for hand in found.hands}
    lines |= {line.line: line.refusal.cause for line in found.unreadable}
    return [lines[number] for number in sorted(lines)]


def each(block: str) -> list[str]:
    return [case for line in block.strip().splitlines() for case in line.strip().split(" ¦ ")]


def decode(data, subject=reading.HANDS):
    return files.decode(data, subject).text


def load_text(path, subject=reading.HANDS):
    return decode(files.read_file(path), subject)


def class_list(read):
    """A text, or what was read from a file, under the roles that are guessed."""
    table = read_table(ListText(read) if isinstance(read, str) else read)
    return ClassList(table, guess_columns(table))


def shown(pupils):
    return "|".join(" ".join(filter(None, (number, name, group))) for name, number, group in pupils)


def workbook(ending, tabs, hidden=(), merged=(), open_tab=0):
    """A workbook's bytes. `hidden` rows, and `merged` pairs of rows in column A, count from 1 in the first tab."""
    data = BytesIO()
    if ending == "xlsx":
        book = Workbook()
        book.remove(book.active)
        for name, rows in tabs.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        for line in hidden:
            book.worksheets[0].row_dimensions[line].hidden = True
        for first, last in merged:
            book.worksheets[0].merge_cells(f"A{first}:A{last}")
        book.active = open_tab
    else:
        book = xlwt.Workbook()
        for name, rows in tabs.items():
            sheet = book.add_sheet(name, cell_overwrite_ok=True)
            for at, row in enumerate(rows):
                for column, value in enumerate(row):
                    sheet.write(at, column, value)
        for line in hidden:
            book.get_sheet(0).row(line - 1).hidden = True
        for first, last in merged:
            book.get_sheet(0).merge(first - 1, last - 1, 0, 0)
        book.active_sheet = open_tab
    book.save(data)
    return data.getvalue()
