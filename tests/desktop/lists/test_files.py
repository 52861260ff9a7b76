import datetime
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from desktop.lists.hands.reading import HANDS, read_hands
from desktop.lists.limits import MAX_BYTES, MAX_ROWS
from solver.refusal import Refusal
from tests.desktop.lists.cases import decode, load_text

CHINESE = ["3、3、8、8", "A、J、Q、K", "练习\n3 3 8 8", "３ ３ ８ ８", "Q1题 3 3 8 8", "3 3 8 8 难", "【3，3，8，8】"]
WESTERN = ["Übung\n3 3 8 8 – schwer", "• 3 3 8 8", "3\xa03\xa08\xa08", "Élève’s café", "N°;Cartes"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in CHINESE for encoding in ("utf-8", "gbk", "utf-16")]
    + [(text, encoding) for text in WESTERN for encoding in ("utf-8-sig", "cp1252", "utf-32")]
    + [("3♠ 3♥ 8♦ 8♣", "gb18030"), ("Größe\n3 3 8 8", "utf-8"), ("", "utf-8")],
)
def test_encodings(text: str, encoding: str) -> None:
    assert decode(text.encode(encoding)) == text


def test_a_western_title_that_could_be_gbk_costs_no_hand() -> None:
    assert [hand.cards for hand in read_hands(decode("Größe\n3 3 8 8".encode("cp1252"))).hands] == [tuple("3388")]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_its_byte_order_mark(encoding: str) -> None:
    with pytest.raises(Refusal, match="file-format"):
        decode("3、3、8、8".encode(encoding))
    assert decode("\ufeff3、3、8、8".encode(encoding)) == "3、3、8、8"


@pytest.mark.parametrize(
    "data",
    [
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.7\n1 0 obj",
        b"{\\rtf1 3 3 8 8}",
        b"PK\x03\x04 cut short",
        bytes(range(256)),
    ],
    ids=["xls", "png", "pdf", "rtf", "damaged xlsx", "binary"],
)
def test_other_formats_are_refused(data: bytes) -> None:
    with pytest.raises(Refusal, match="file-format"):
        decode(data)


def refusal_of(path: Path) -> tuple[str, dict[str, object]]:
    with pytest.raises(Refusal) as caught:
        load_text(path)
    return caught.value.cause, caught.value.details


def test_a_missing_file_is_named(tmp_path: Path) -> None:
    path = tmp_path / "none.txt"
    assert refusal_of(path) == ("file-unreadable", {"path": str(path), "reason": "No such file or directory"})


@pytest.mark.parametrize(
    ("piece", "most", "cause", "limit"),
    [(b"1", MAX_BYTES, "file-too-large", 5), (b"1\r\n", MAX_ROWS, "too-many-rows", MAX_ROWS)],
)
def test_limits(tmp_path: Path, piece: bytes, most: int, cause: str, limit: int) -> None:
    path = tmp_path / "hands.txt"
    path.write_bytes(piece * most)
    assert load_text(path)
    path.write_bytes(piece * (most + 1))
    assert refusal_of(path) == (cause, {"limit": limit})


def saved(book: Workbook, folder: Path) -> Path:
    book.save(folder / "hands.xlsx")
    return folder / "hands.xlsx"


def test_a_sheet_is_a_line_for_each_row(tmp_path: Path) -> None:
    book = Workbook()
    sheet = book.worksheets[0]
    for row in (["Two\nlines"], [], [None, 3.0, "K", 0.1 + 0.2, 1 / 3, datetime.date(2026, 1, 2)]):
        sheet.append(row)
    sheet["E3"].number_format = "# ?/?"
    assert load_text(saved(book, tmp_path)) == "Two lines\n\n\t3\tK\t0.3\t1/3\t2026-01-02"


def test_a_cover_sheet_and_a_hidden_sheet_are_passed_over(tmp_path: Path) -> None:
    book = Workbook()
    book.worksheets[0].append(["Read me first"])
    book.create_sheet("Old").append([6, 6, 6, 6])
    book["Old"].sheet_state = "hidden"
    book.create_sheet("Hands").append([3, 3, 8, 8])
    assert load_text(saved(book, tmp_path)) == "3\t3\t8\t8"


def test_the_caller_chooses_among_sheets(tmp_path: Path) -> None:
    book = Workbook()
    book.worksheets[0].append([3, 3, 8, 8])
    book.create_sheet("Class").append(["Ann"])
    assert load_text(saved(book, tmp_path), HANDS._replace(is_in=str.isalpha)) == "Ann"


@pytest.mark.parametrize("number_format", [14, 16, *range(27, 37), *range(50, 59)])
def test_a_date_is_never_a_card(tmp_path: Path, number_format: int) -> None:
    book = Workbook()
    sheet = book.worksheets[0]
    for row in ([46024, 3, 3, 8, 8], [46024, 3, 4, 4], [3, 4, 4, 46024.5], [1, 5, 5, 5, 0.5]):
        sheet.append(row)
    for place in ("A1", "A2", "D3", "E4"):
        sheet[place].number_format = "0"
        sheet[place]._style.numFmtId = number_format
    found = read_hands(load_text(saved(book, tmp_path)))
    assert [hand.cards for hand in found.hands] == [tuple("3388"), tuple("1555")]
    assert [each.line for each in found.unreadable] == [2, 3]


def test_ditto_marks_join_no_rows(tmp_path: Path) -> None:
    book = Workbook()
    for row in ([3, 3, 8, 8, '"'], [1, 5, 5, 5, '"']):
        book.worksheets[0].append(row)
    assert len(read_hands(load_text(saved(book, tmp_path))).hands) == 2


def test_a_sheet_may_be_too_long(tmp_path: Path) -> None:
    book = Workbook()
    book.worksheets[0].cell(MAX_ROWS + 1, 1, 3388)
    assert refusal_of(saved(book, tmp_path))[0] == "too-many-rows"


def test_a_workbook_that_unpacks_hugely_is_refused(tmp_path: Path) -> None:
    path = saved(Workbook(), tmp_path)
    with ZipFile(path, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(11 * MAX_BYTES))
    assert refusal_of(path)[0] == "file-too-large"


def test_reading_text_imports_no_file_reader_nor_qt() -> None:
    slow = {"openpyxl", "xlrd", "charset_normalizer", "PySide6"}
    script = f"import sys, desktop.lists.hands.reading; sys.exit(bool({slow} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], timeout=120).returncode == 0
