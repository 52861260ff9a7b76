"""Questions or their key as a table, for a word processor, and as plain text."""

from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtCore import QMimeData

from desktop.text.language import speaking, tr
from desktop.worksheets.kinds import KINDS
from desktop.worksheets.paper import phrases
from desktop.worksheets.paper.key_layout import note_lines, solution_lines
from desktop.worksheets.shapes import Printout
from desktop.worksheets.worksheet import Worksheet

_Cells = tuple[str, ...]  # one cell alone is a heading

_WIDTHS = (10, 45, 45)  # per cent


def as_table(sheet: Worksheet, numbers: Sequence[int], printout: Printout) -> QMimeData:
    """Make clipboard data, in HTML and plain text, of these sets' questions or answer key."""
    with speaking(sheet.look.language):
        rows = [
            row
            for number in sheet.keyed(numbers)
            for row in _rows_of_set(sheet, number, printout is Printout.KEY)
            if any(row)
        ]
    data = QMimeData()
    data.setText("".join("\t".join(row).rstrip().replace("\n", "; ") + "\n" for row in rows))
    table = '<table border="1" cellspacing="0" cellpadding="6" width="100%" style="border-collapse: collapse">'
    data.setHtml(f'<meta charset="utf-8">{table}{"".join(map(_row_as_html, rows))}</table>')
    return data


def _rows_of_set(sheet: Worksheet, number: int, is_key: bool) -> Iterator[_Cells]:
    labels = phrases.sheet_title(sheet), phrases.key_label(sheet, number), tr("Answer key") if is_key else ""
    yield (" · ".join(filter(None, labels)),)
    if not is_key:
        yield (f"{sheet.look.subtitle}  {phrases.terms(sheet)}".strip(),)
        yield (phrases.instruction(sheet),)
    for section, places in enumerate(sheet.sets.sections):
        if sheet.headings:
            yield (f"{phrases.section_title(sheet, section)}  {phrases.section_instruction(sheet, section)}".strip(),)
        for place in places:
            question = sheet.sets[number][place]
            answer = [*solution_lines(sheet, question), *note_lines(sheet, question)] if is_key else []
            yield f"({place + 1})", KINDS[question.kind].as_text(sheet, question), "\n".join(answer)


def _row_as_html(row: _Cells) -> str:
    cells = [escape(cell).replace("  ", "&nbsp; ").replace("\n", "<br>") for cell in row]
    if len(cells) == 1:
        return f'<tr><td colspan="{len(_WIDTHS)}"><b>{cells[0]}</b></td></tr>'
    sized = (f'<td width="{width}%">{cell}</td>' for width, cell in zip(_WIDTHS, cells, strict=True))
    return f"<tr>{''.join(sized)}</tr>"
