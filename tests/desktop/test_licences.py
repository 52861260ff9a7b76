import re
import tomllib
from pathlib import Path

import pytest
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from desktop.shell.help import show_about, show_how_to_play, show_shortcuts
from desktop.text.language import ENGLISH, choose_language

ROOT = Path(__file__).parents[2]
TEXTS = {path.stem.replace("_", " "): path.read_text("utf-8") for path in ROOT.glob("resources/licences/*")}


def test_about_opens_on_the_notices_and_offers_every_licence(start):
    app = start()
    show_about(app.window)
    chooser, text = app.dialog.findChild(QComboBox), app.dialog.findChild(QPlainTextEdit)
    assert text.toPlainText() == TEXTS["NOTICES"]
    for title, licence in TEXTS.items():
        chooser.setCurrentText(title)
        assert text.toPlainText().split() == licence.split()


def test_the_notices_name_every_other_text():
    assert set(re.findall(r"\[(.+?)]", TEXTS["NOTICES"])) == TEXTS.keys() - {"NOTICES"}


def test_every_dependency_is_named():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in project["dependencies"]:
        name = re.match(r"[\w-]+", requirement)[0].removesuffix("-Essentials")
        assert name in TEXTS["NOTICES"], "add its licence to resources/licences"


@pytest.mark.parametrize("language", [ENGLISH, "zh"])
def test_help_fits_a_small_laptop(start, language):
    app = start()
    choose_language(language)
    for show, *arguments in ((show_about,), (show_how_to_play, app.store.settings), (show_shortcuts, 5, True)):
        show(app.window, *arguments)
        app.settle()
        assert app.dialog.width() <= 1090
        assert app.dialog.layout().totalHeightForWidth(app.dialog.width()) <= 530
        app.dialog.close()
