import json
import re
import shutil
from gettext import c2py
from string import Formatter, ascii_letters

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QTreeWidget, QWidget

from desktop.course.contents import stages
from desktop.text import language
from desktop.text.language import ENGLISH, catalogue, choose_language, languages
from desktop.text.names import solution_count
from desktop.worksheets.shapes import Text
from tests.catalogues import data_texts, source_texts
from tests.driver import pdf_pages

SOURCE_TEXTS = source_texts()
TRANSLATED = [code for code in languages() if code != ENGLISH]
# Names that are the same in every language, and what the system supplies.
NEVER_TRANSLATED = {"English", "Letter", "Ctrl", "Esc", "Enter", "Down", "PDF", "Make"}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(translation):
    return [translation] if isinstance(translation, str) else translation


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_translation_is_missing_or_stale(code):
    words = catalogue(code)
    assert {text for text, translation in words.texts.items() if translation} == set(SOURCE_TEXTS)
    assert {text for text, translation in words.data.items() if translation} == data_texts()


@pytest.mark.parametrize("code", languages())
def test_each_text_with_a_count_has_all_its_plural_forms(code):
    words = catalogue(code)
    form_count = 1 + max(map(c2py(words.plural_rule), range(200)))
    with_forms = {text: len(each) for text, each in words.texts.items() if isinstance(each, list)}
    assert with_forms == {text: form_count for text, has_count in SOURCE_TEXTS.items() if has_count}


@pytest.mark.parametrize("code", languages())
def test_translations_keep_their_fields(code):
    texts = catalogue(code).texts
    assert [text for text in texts for form in forms(texts[text]) if fields(form) != fields(text)] == []


def test_chinese_sets_no_space_beside_a_name():
    """A name is as likely to be Chinese as not, and a space between Chinese words is wrong."""
    spaced = re.compile(r"[\u4e00-\u9fff] \{names?\}|\{names?\} [\u4e00-\u9fff]")
    assert [form for each in catalogue("zh").texts.values() for form in forms(each) if spaced.search(form)] == []


def test_chinese_counts_hands_in_one_way():
    """A count is "3 道题" and a place is "第 3 题". Neither "3 道" nor "3 题" is a count."""
    other_way = re.compile(r"(?<!第 )\{\w+\} 题|\} 道(?![^，。；]*题)")
    assert [form for each in catalogue("zh").texts.values() for form in forms(each) if other_way.search(form)] == []


def test_english_counts_agree_with_their_nouns():
    assert [solution_count(count) for count in (1, 2)] == ["1 solution", "2 different solutions"]


def disguised(english):
    """Spell a text in Cyrillic, so that any Latin word which is left on the screen was not translated."""
    cyrillic = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + len(ascii_letters)))))
    return re.sub(r"\{.*?\}|\w+", lambda part: part[0] if "{" in part[0] else part[0].translate(cyrillic), english)


@pytest.fixture
def made_up_language(tmp_path, monkeypatch):
    """Adds a language by adding its catalogue, and nothing else. It has forms for one, two and many."""
    folder = shutil.copytree(language.CATALOGUES, tmp_path / "translations")
    texts = {
        text: [disguised(text) + sign for sign in "¹²³"] if has_count else disguised(text)
        for text, has_count in SOURCE_TEXTS.items()
    }
    words = {"name": "Ххх", "english_name": "Made up", "locale": "ru_RU", "textbook_brackets": False, "texts": texts}
    words |= {
        "plural_rule": "n == 1 ? 0 : n == 2 ? 1 : 2",
        "data": {each: disguised(each) for each in data_texts()},
    }
    (folder / "xx.json").write_text(json.dumps(words))
    monkeypatch.setattr(language, "CATALOGUES", folder)
    languages.cache_clear()
    yield "xx"
    languages.cache_clear()
    choose_language(ENGLISH)


def texts_in(window):
    """Give all that its widgets say or could say, to the eye or to a screen reader."""
    for widget in window.findChildren(QWidget):
        if widget.objectName().startswith("qt_") or widget.objectName().startswith("Scroll"):
            continue
        yield from map(widget.property, ("text", "placeholderText", "accessibleName", "toolTip", "windowTitle"))
        if isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        if isinstance(widget, QMenu):
            yield from (action.text() for action in widget.actions())
        if isinstance(widget, QTreeWidget):
            yield from map(widget.headerItem().text, range(widget.columnCount()))


def latin_words(texts):
    words = {word for text in filter(None, texts) for word in re.findall("[A-Za-z][a-z]{2,}", str(text))}
    return words - NEVER_TRANSLATED


def test_a_made_up_language_has_its_own_plurals(made_up_language):
    choose_language(made_up_language)
    assert [solution_count(count)[-1] for count in (1, 2, 5)] == list("¹²³")


def test_a_made_up_language_leaves_nothing_in_the_window_untranslated(made_up_language, start):
    app = start("1 2 3 4")
    app.click(app.window.bar.language)
    app.wait_for(lambda: app.play.hint.text() == disguised("Hint"))
    app.settle()
    seen = []

    def look():
        app.settle()
        seen.extend(texts_in(app.window))
        if app.dialog:
            app.dialog.reject()

    for act in (lambda: app.answer("1+2"), app.play.hint.click, app.solve_hand, app.play.felt.rules.click):
        act()
        look()
    app.play.felt.games.click()
    games = [tile.text() for tile in app.dialog.tiles]
    look()
    for game in games:
        app.choose_game(game)
        look()
    for stage in stages().values():
        app.window.workspace.hand_over("learn", stage)
        seen.extend(texts_in(app.window.pages["learn"]))
    app.go("solve").picks["8"].click()
    app.go("progress")
    sheets = app.go("worksheets")
    for choice in (*sheets.templates.findChildren(QAbstractButton), *sheets.tabs.buttons):
        choice.click()
        look()
        seen.extend(shape.text for page in sheets.output_pane.pages for shape in page.shapes if isinstance(shape, Text))
    app.window.bar.projector_requested.emit()
    look()
    assert len(set(seen)) > 400
    assert latin_words(seen) == set()


def test_the_command_prints_a_sheet_in_a_made_up_language(made_up_language, make24, tmp_path):
    assert make24("worksheet", "--out", tmp_path / "a.pdf", "--language", made_up_language)[0] == 0
    assert latin_words(pdf_pages(tmp_path / "a.pdf")) == set()


def test_switching_language_keeps_the_round_and_is_remembered(start, chinese_font):
    app = start("1 2 3 4")
    app.answer("1*2*3")
    app.go("solve").picks["8"].click()
    app.click("中文")
    app.wait_for(lambda: app.window.bar.language.text() == "English")
    assert app.remark == "还有一张 4 没用上。"
    assert app.editor.toPlainText() == "1×2×3"
    assert app.window.pages["solve"].numbers.text() == "8"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    app.quit()
    assert start().play.check.text() == "检查"


def test_without_a_chinese_font_it_says_so(start, store, monkeypatch):
    store.settings.language = "zh"
    monkeypatch.setattr("desktop.ui.fonts.has_chinese_font", lambda: False)
    app = start()
    assert app.play.check.text() == "Check"
    assert "no font for Chinese" in app.window.notices.text


def test_a_step_being_clicked_together_keeps_its_digit_keys(start):
    app = start("1 2 3 4")
    app.click_cards_and_keys(0, "+", 1, "=")
    app.click("中文")
    app.wait_for(lambda: app.window.bar.language.text() == "English")
    app.settle()
    app.click_cards_and_keys("3")
    assert app.editor.toPlainText() == "1+2=3"
