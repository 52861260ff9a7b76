"""The window speaks through Qt's mock engine, which has voices for English and none for Chinese."""

import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtWidgets import QCheckBox

from desktop.course.contents import stages
from desktop.speech.engine import Engine
from desktop.speech.loudspeaker import Loudspeaker
from desktop.speech.voice import best_locale
from desktop.speech.wording import spoken
from tests.child import follow_the_screen, put_in
from tests.stores import ROOT

INSTRUCTION = "Use every card to make 24."


@pytest.fixture
def said(monkeypatch):
    """Lists each text that the engine is given."""
    texts, say = [], Engine.say

    def note_and_say(engine, text, locale):
        texts.append(text)
        say(engine, text, locale)

    monkeypatch.setattr(Engine, "say", note_and_say)
    return texts


@pytest.fixture
def app(start, store, said):
    store.preferences.answering = "combine"
    return start("3 1 2 5")


@pytest.fixture
def youngest(start, store, said):
    store.preferences.answering, store.preferences.read_aloud = "combine", True
    return listen(start("3 1 2 5"))


def listen(app):
    """Wait until each loudspeaker has begun whatever it is going to read by itself."""
    timers = [each.findChild(QTimer) for each in app.window.findChildren(Loudspeaker)]
    app.wait_for(lambda: not any(timer.isActive() for timer in timers))
    return app


def is_reading(app):
    return any(map(app.window.workspace.voice.is_reading_for, app.window.findChildren(Loudspeaker)))


def test_nothing_is_read_unasked(app, said):
    listen(app)
    assert said == []


def test_the_button_has_the_silent_engine_speak_each_word_and_then_comes_up(app):
    speech, words = app.window.workspace.voice._engine._speech, []
    speech.sayingWord.connect(lambda word, *_: words.append(word))
    app.click(app.play.loudspeaker)
    assert app.play.loudspeaker.isChecked()
    app.wait_for(lambda: not app.play.loudspeaker.isChecked())
    assert speech.engine() == "mock"
    assert words == ["Use", "every", "card", "to", "make", "24"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda app: app.click(app.play.loudspeaker),
        lambda app: app.click(app.play.hint),
        lambda app: app.go("solve"),
        lambda app: app.click(app.window.bar.language),
        lambda app: app.click(app.window.bar.sound),
        lambda app: app.press_keys("F1"),
        lambda app: app.store.switch_to(app.store.players.add("Ben")),
        lambda app: app.window.close(),
    ],
    ids=["pressing again", "a new text", "another page", "language", "sound off", "a dialog", "player", "closing"],
)
def test_reading_is_stopped_by(app, interrupt):
    app.click("Write", app.play.loudspeaker)
    assert is_reading(app)
    interrupt(app)
    assert not is_reading(app)


def test_tab_reaches_the_button_and_space_presses_it(app, said):
    app.play.new_hand.setFocus()
    app.press(Qt.Key.Key_Tab)
    app.type(" ")
    assert said == [INSTRUCTION]


def test_the_first_instruction_is_read_to_the_youngest(youngest, said):
    assert said == [INSTRUCTION]


def test_her_sum_is_read_and_the_instruction_is_not_repeated(youngest, said):
    app = youngest
    for target in (app.play.table.buttons[1], app.play.keypad.keys["+"], app.play.table.buttons[2]):
        listen(app).click(target)
    put_in(listen(app), 3)
    listen(app).click(app.play.new_hand)
    listen(app)
    assert said == [INSTRUCTION, "What is 1 plus 2?"]


def test_a_hints_equation_is_read_once_and_again_after_each_miss(youngest, said):
    app = youngest
    app.click(app.play.hint, app.play.table.buttons[0])
    app.click(app.play.keypad.keys["×"])
    listen(app).type("7")
    listen(app)
    assert said[-1] == "What must the others make? 3 times what equals 24?"
    said.clear()
    app.press(Qt.Key.Key_Return)
    put_in(listen(app), 7)
    listen(app)
    assert said == ["3 times 7 is 21, not 24. Try another number. 3 times what equals 24?"] * 2


def test_no_hint_leaves_a_sign_for_the_voice_to_guess(app):
    assert not re.search("[−+×÷=□]", spoken(" ".join(follow_the_screen(app))))


def test_with_the_sound_off_only_the_button_speaks(youngest, said):
    app = youngest
    said.clear()
    app.click(app.window.bar.sound, app.play.hint)
    listen(app)
    assert said == []
    app.click(app.play.loudspeaker)
    assert said == [app.remark]


def test_switching_it_on_reads_once_the_dialog_is_closed(app, said):
    app.choose_from(app.window.bar.more, "Settings…")
    app.dialog.findChild(QCheckBox).click()
    listen(app)
    assert said == []
    app.click("Close")
    listen(app)
    assert said == [INSTRUCTION]


def test_a_worked_example_is_read_and_then_its_lesson(youngest, said):
    app = youngest
    page = app.go("learn")
    page.path.stage_chosen.emit(next(iter(stages().values())))
    listen(app)
    assert said[-1] == spoken(" ".join(line.text() for line in page.example.sentences))
    app.click(page.example.start)
    listen(app)
    assert said[-1] == spoken(app.remark)


def test_a_language_with_no_voice_has_no_button_and_no_setting(youngest, said, chinese_font):
    app = youngest
    app.click(app.window.bar.language)
    app.settle()
    listen(app).press_keys("Ctrl+R")
    assert not app.play.loudspeaker.isVisible()
    assert said == [INSTRUCTION]
    app.choose_from(app.window.bar.more, "设置…")
    assert "自动朗读" not in [each.text() for each in app.dialog.findChildren(QCheckBox)]


@pytest.mark.parametrize(
    ("offered", "wanted", "system", "chosen"),
    [
        ("en_AU en_GB en_US", "en_GB", "en_US", "en_US"),
        ("en_AU en_GB en_US", "en_GB", "zh_CN", "en_GB"),
        ("en_US zh_CN", "en_GB", "zh_CN", "en_US"),
        ("zh_HK zh_CN", "zh_CN", "en_US", "zh_CN"),
        ("en_US zh_HK", "zh_CN", "en_US", None),
    ],
)
def test_the_choice_of_accent(offered, wanted, system, chosen):
    best = best_locale([QLocale(name) for name in offered.split()], QLocale(wanted), QLocale(system))
    assert (best and best.name()) == chosen


START_THE_WINDOW = """
import sys
from PySide6.QtWidgets import QApplication
from desktop.storage.file import home_folder
from desktop.storage.store import Store
from desktop.window import Window
from tests.waiting import wait_until

{preparation}
application, store = QApplication([]), Store(home_folder())
store.preferences.read_aloud = True
window = Window(store)
window.show()
assert "desktop.speech.engine" not in sys.modules, "the first hand waited for it"
wait_until(lambda: window.workspace.voice.has_loaded)
print(window.pages["play"].loudspeaker.isVisible(), end="")
print("standard error is back", end="", file=sys.stderr)
window.close()
"""


@pytest.mark.parametrize(
    ("preparation", "has_button"),
    [("", "True"), ("sys.modules['PySide6.QtTextToSpeech'] = None", "False")],
    ids=["with the extra", "without it"],
)
def test_starting_prints_nothing(preparation, has_button):
    command = [sys.executable, "-c", START_THE_WINDOW.format(preparation=preparation)]
    environment = os.environ | {"QT_FORCE_STDERR_LOGGING": "1"}
    ended = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=120)
    assert [line for line in ended.stderr.splitlines() if "plugin does not" not in line] == ["standard error is back"]
    assert ended.stdout == has_button
    assert ended.returncode == 0
