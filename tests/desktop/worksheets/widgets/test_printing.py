"""Through the real print dialog, to a real CUPS server."""

import re
import sys
import threading

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

from tests.driver import pdf_pages
from tests.print_server import CUPSD, print_server

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="elsewhere the dialog and the printers are the system's"
)

MILLIMETRE = 72 / 25.4


@pytest.fixture
def spool(tmp_path):
    if not CUPSD:
        pytest.skip("needs CUPS")
    with print_server(tmp_path / "cups") as made:
        yield made


@pytest.fixture
def app(start):
    opened = start()
    opened.page = opened.go("worksheets")
    opened.click(opened.page.form.more)
    opened.choose(opened.page.form.show_as, "numbers")
    opened.choose(opened.page.form.paper, "a4")
    return opened


def in_next_dialog(fields):
    """Fill in its widgets, by the names that Qt gives them, and accept it. A dict fills in a dialog that it opens."""

    def fill():
        dialog = QApplication.activeModalWidget()
        try:
            for name, value in fields.items():
                set_field(dialog.findChild(QWidget, name), value)
        finally:
            dialog.accept()

    QTimer.singleShot(0, fill)


def set_field(widget, value):
    if isinstance(value, dict):
        in_next_dialog(value)
        widget.click()
    elif isinstance(widget, QAbstractButton):
        widget.click()
    elif isinstance(widget, QComboBox):
        widget.setCurrentIndex(next(at for at in range(widget.count()) if value in widget.itemText(at)))
    elif isinstance(widget, QLineEdit):
        widget.setText(value)
    else:
        widget.setValue(value)


def print_with(app, fields=None):
    in_next_dialog(fields or {})
    app.click("Print")


def contents(pdf):
    """Q or K for questions or a key, with its sets' numbers if there are several; - for a blank page."""
    names = []
    for text in pdf_pages(pdf):
        number = "".join(re.findall(r"Set(\d)", text))
        names.append(("K" if "Answerkey" in text else "Q") + number if text else "-")
    return " ".join(names)


def ink(page):
    """The leftmost and rightmost places where a text starts, in millimetres."""
    starts = []
    page.extract_text(visitor_text=lambda text, cm, tm, *_: text.strip() and starts.append(tm[4] * cm[0] + cm[4]))
    return min(starts) / MILLIMETRE, max(starts) / MILLIMETRE


def make_sets(app, count):
    app.page.form.sets.setValue(count)
    app.settle()


def test_the_printer_gets_the_pages_of_the_preview_and_the_sheet_is_kept(app, spool, tmp_path):
    make_sets(app, 2)
    app.page.output_pane.save_pdf(tmp_path / "shown.pdf")
    app.settle()
    app.page.form.title.setText("Printed")
    print_with(app)
    ((pdf, options),) = spool.jobs()
    assert contents(pdf) == contents(tmp_path / "shown.pdf")
    assert options["media"] == "A4"
    assert options["sides"] == "one-sided"
    assert app.store.sheets.all()[0].code in pdf_pages(pdf)[0]
    assert app.page.output_pane.remark.text.startswith("Sent to the printer.")


@pytest.mark.parametrize(
    ("sets", "fields", "printed"),
    [
        (1, {"copies": 45}, "Q " * 45 + "K"),
        (2, {"reverse": True}, "K12 Q2 Q1"),
        (1, {"duplexLong": True}, "Q - K"),
        (1, {"duplexLong": True, "printRange": True, "from": 2, "to": 2}, "K"),
        (2, {"duplexLong": True, "printRange": True, "from": 2, "to": 3}, "Q2 - K12"),
        (2, {"pagesRadioButton": True, "pagesLineEdit": "1,3", "copies": 2}, "Q1 Q1 K12"),
        (3, {"pageSetCombo": "Even"}, "Q2 K123"),
        (3, {"printRange": True, "from": 2, "to": 4, "pageSetCombo": "Even"}, "Q2 K123"),
    ],
)
def test_the_dialogs_options_are_applied_once(app, spool, sets, fields, printed):
    make_sets(app, sets)
    print_with(app, fields)
    ((pdf, options),) = spool.jobs()
    assert contents(pdf) == printed
    assert {"copies", "page-ranges", "page-set", "outputorder"} & set(options) == set()


def test_the_chosen_section_alone_is_printed(app, spool):
    app.choose(app.page.output_pane.printout, "KEY")
    print_with(app, {"copies": 2})
    assert contents(spool.jobs()[0][0]) == "K K"


def test_ticking_both_sides_turns_duplex_on(app, spool):
    app.page.form.two_sided.click()
    print_with(app)
    ((pdf, options),) = spool.jobs()
    assert contents(pdf) == "Q - K"
    assert options["sides"] == "two-sided-long-edge"


def test_blank_pages_alone_are_not_sent(app, spool):
    app.page.form.two_sided.click()
    print_with(app, {"printRange": True, "from": 2, "to": 2})
    assert spool.jobs() == []
    assert "nothing was printed" in app.page.output_pane.remark.text


@pytest.mark.parametrize(
    ("fields", "media", "width"),
    [({}, "Letter", 612), ({"properties": {"pageSizeCombo": "A4"}}, "A4", 595)],
    ids=["as laid out", "as chosen"],
)
def test_a_letter_sheet_on_a_printer_whose_usual_paper_is_a4(app, spool, fields, media, width):
    app.choose(app.page.form.paper, "letter")
    print_with(app, fields)
    ((pdf, options),) = spool.jobs()
    assert options["media"] == media
    assert PdfReader(pdf).pages[0].mediabox.width == width


def test_margins_are_kept_and_landscape_is_centred(app, spool):
    print_with(app)
    print_with(app, {"properties": {"unitCombo": "mm", "leftMargin": 40}})
    print_with(app, {"properties": {"landscape": True}})
    plain, indented, landscape = (ink(PdfReader(pdf).pages[0]) for pdf, _ in spool.jobs())
    scale = 210 / 297
    assert (plain[0], indented[0]) == pytest.approx((13, 40), abs=0.5)
    assert indented[1] < 210
    assert landscape[0] == pytest.approx((297 - 210 * scale) / 2 + 13 * scale, abs=0.5)


def test_copies_of_a_whole_class_set_are_confirmed_first(app, spool):
    make_sets(app, 15)
    print_with(app, {"copies": 15})
    assert app.dialog.windowTitle() == "Print 229 pages?"
    app.click("Cancel")
    assert spool.jobs() == []


@pytest.fixture
def slow_pages(monkeypatch):
    """No page is painted until this is set."""
    ready = threading.Event()
    monkeypatch.setattr("desktop.worksheets.paper.output.CardPainter", lambda: ready.wait(60) and None)
    yield ready
    ready.set()


def begin_printing(app, fields):
    in_next_dialog(fields)
    app.page.output_pane.print.click()
    assert app.page.output_pane.lane.busy


def test_a_job_for_a_printer_cannot_be_cancelled_and_goes_out_whole_even_on_closing(app, spool, slow_pages):
    make_sets(app, 30)
    begin_printing(app, {})
    assert not app.page.output_pane.cancel.isVisible()
    threading.Timer(0.1, slow_pages.set).start()
    app.window.close()
    ((pdf, _),) = spool.jobs()
    assert len(PdfReader(pdf).pages) == 38
    assert len(app.store.sheets.all()) == 1
    assert not app.window.isVisible()


def test_cancelling_print_to_file_leaves_the_earlier_file(app, spool, tmp_path, slow_pages):
    file = tmp_path / "a.pdf"
    begin_printing(app, {"printers": "Print to File", "filename": str(file)})
    file.write_text("earlier")
    app.page.output_pane.cancel.click()
    slow_pages.set()
    app.settle()
    assert file.read_text() == "earlier"
    assert app.store.sheets.all() == []
    assert app.page.output_pane.remark.text.startswith("Cancelled")


def test_print_to_file_honours_the_dialog_too(app, spool, tmp_path):
    app.choose(app.page.form.paper, "letter")
    print_with(app, {"printers": "Print to File", "filename": str(tmp_path / "a.pdf"), "copies": 2})
    assert contents(tmp_path / "a.pdf") == "Q Q K"
    assert PdfReader(tmp_path / "a.pdf").pages[0].mediabox.width == 612
    assert spool.jobs() == []
    assert len(app.store.sheets.all()) == 1


def keep_three_sets(app, tmp_path):
    make_sets(app, 3)
    app.page.output_pane.save_pdf(tmp_path / "set.pdf")
    app.settle()
    app.click("Printed sheets")
    return app.page.kept.sheet.code


def test_one_sheets_code_prints_that_sheet_alone(app, spool, tmp_path):
    code = keep_three_sets(app, tmp_path)
    app.page.kept.code.setText(f"{code}-2")
    print_with(app)
    app.page.kept.code.setText(code)
    print_with(app)
    assert [contents(pdf) for pdf, _ in spool.jobs()] == ["Q2 K2", "Q1 Q2 Q3 K123"]


@pytest.mark.parametrize("typed", ["{code}-4", "{code}-0", "{code}X", "222222"])
def test_a_code_that_finds_nothing_prints_nothing_else(app, tmp_path, typed):
    app.page.kept.code.setText(typed.format(code=keep_three_sets(app, tmp_path)))
    assert app.page.kept.note.text() == "No sheet has that code."
    assert not app.page.output_pane.print.isEnabled()


def test_marking_and_playing_take_the_set_on_show(app, tmp_path):
    code = keep_three_sets(app, tmp_path)
    app.click(app.page.output_pane.pager.forward, app.page.output_pane.pager.forward, "Mark Set 3")
    assert app.dialog.windowTitle().startswith("Mark “Make 24” · Set 3 · ")
    assert app.dialog.windowTitle().endswith(f" · {code}-3")
    app.click("Close", app.page.output_pane.pager.back, "Play on screen")
    assert app.game.round.puzzle == app.page.kept.sheet.puzzles(1)[0]


def test_with_no_printer_it_says_so_and_offers_a_pdf(app, tmp_path):
    app.click("Print")
    assert app.dialog.windowTitle() == "No printer was found"
    app.click("Save PDF")
    app.choose_file(tmp_path / "a.pdf")
    assert contents(tmp_path / "a.pdf") == "Q K"


def test_game_cards_go_out_two_sided_with_each_back_after_its_front(app, spool):
    app.click("Game cards")
    print_with(app, {"copies": 2})
    ((pdf, options),) = spool.jobs()
    assert ["=24" in text for text in pdf_pages(pdf)] == [False, True] * 4
    assert options["sides"] == "two-sided-long-edge"
