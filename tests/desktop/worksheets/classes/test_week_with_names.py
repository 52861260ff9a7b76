from tests.desktop.worksheets.classes.teaching import mark, print_named, scores
from tests.driver import pdf_pages


def test_a_week_with_names_is_one_page_each_and_is_marked_as_one_sheet(app, tmp_path):
    app.click("New sheet", "A week")
    sheet = print_named(app, tmp_path / "a.pdf")
    *pages, key = pdf_pages(tmp_path / "a.pdf")
    assert sheet.by_day
    assert ["Monday" in page and "Friday" in page for page in pages] == [True] * 4
    assert key.count("=24") == 30
    mark(app, "3", "3q", None, "")
    app.click("Close")
    assert scores(app) == [29, 28, None, 30]
