import pytest


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1 3 3 8 8\n2 1 5 5 5\n3 6 6 6 6", "read as numbering, not as cards"),
        ("1 2 3 4\n2 3 4 6\n3 3 8 8", "read as cards, not as numbering"),
    ],
)
def test_a_guess_is_said_until_it_is_overruled(start, text, said):
    app = start()
    app.go("worksheets")
    app.click("Use my own hands…")
    dialog = app.dialog
    dialog.text.setPlainText(text)
    app.wait_for(dialog.confirm.isEnabled)
    assert said in dialog.remark.text
    dialog.numbered.click()
    app.settle()
    assert "counts up" not in dialog.remark.text


def test_a_line_with_an_unused_number_is_named(start):
    app = start()
    app.go("worksheets")
    app.click("Use my own hands…")
    dialog = app.dialog
    dialog.text.setPlainText("1 2 3 4\n3 3 8 8 we needed 10")
    app.wait_for(dialog.confirm.isEnabled)
    assert "not used: 1, starting at line 2" in dialog.remark.text
