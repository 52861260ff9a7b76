import os
import sys
import threading
import time
from array import array

import miniaudio
import pytest
from PySide6.QtCore import QObject

from desktop.sounds.speaker import Speaker
from desktop.sounds.tunes import RATE, Sound, samples_of
from desktop.work.jobs import close_lanes


@pytest.fixture
def speaker(qapp):
    owner = QObject()
    yield Speaker(owner)
    close_lanes(owner)


class SoundSystem:
    """Stands in for miniaudio's devices and the speaker's clock. Nothing is heard unless the test asks for samples."""

    def __init__(self):
        self.now = 0.0
        self.has_a_device = True
        self.streams = []  # one for each time that a device was opened
        self.polls = 0
        self.is_closing, self.may_close = False, threading.Event()
        self.may_close.set()

    def open(self, **options):
        if not self.has_a_device:
            raise miniaudio.MiniaudioError
        return self

    def start(self, stream):
        self.streams.append(stream)

    def close(self):
        self.is_closing = True
        self.may_close.wait(60)

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.polls += 1
        time.sleep(seconds)

    def wait_for_the_speaker(self, qtbot):
        """Until it has looked at the clock, and at the sound that is wanted."""
        before = self.polls
        qtbot.waitUntil(lambda: self.polls > before + 1)

    def listen(self, qtbot):
        """The next two seconds from the newest device, without the silence at their end."""
        self.wait_for_the_speaker(qtbot)
        return self.streams[-1].send(2 * RATE).rstrip(b"\0")


@pytest.fixture
def system(monkeypatch):
    made = SoundSystem()
    monkeypatch.setattr(miniaudio, "PlaybackDevice", made.open)
    monkeypatch.setattr("desktop.sounds.speaker.time", made)
    return made


def heard_as(sound):
    return samples_of(sound).rstrip(b"\0")


def lose_the_device(system, speaker, qtbot):
    """It takes no samples for four seconds, in which the player goes on making sounds."""
    for _ in range(3):
        speaker.play(Sound.CARD)
        system.wait_for_the_speaker(qtbot)
        system.now += 1
    system.now += 1
    qtbot.waitUntil(lambda: not speaker.lane.busy)


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_gentle_and_does_not_click(sound):
    samples = array("h", samples_of(sound))
    assert len(samples) < 1.3 * RATE
    assert 0.05 < max(map(abs, samples)) / 32_767 < 0.5
    assert abs(samples[0]) + abs(samples[-1]) < 100


def test_a_sound_reaches_the_device_whole(speaker, qtbot, monkeypatch):
    sent, usual = bytearray(), Speaker._stream

    def tapped(self):
        stream = usual(self)
        frames = yield next(stream)
        while True:
            chunk = stream.send(frames)
            sent.extend(chunk)
            frames = yield chunk

    monkeypatch.setattr(Speaker, "_stream", tapped)
    speaker.play(Sound.MERGE)
    qtbot.waitUntil(lambda: samples_of(Sound.MERGE) in bytes(sent), timeout=60_000)


def test_with_no_device_nothing_is_printed_and_not_every_click_tries_again(system, speaker, qtbot, monkeypatch, capfd):
    def refuse(**options):
        tries.append(os.write(2, b"ALSA lib: cannot find card") if sys.platform == "linux" else 0)
        raise miniaudio.MiniaudioError

    tries = []
    monkeypatch.setattr(miniaudio, "PlaybackDevice", refuse)
    for _ in range(3):
        speaker.play(Sound.CARD)
        qtbot.waitUntil(lambda: not speaker.lane.busy)
    assert len(tries) == 1
    assert capfd.readouterr() == ("", "")


def test_the_next_sound_after_a_device_is_lost_plays_on_a_new_one(system, speaker, qtbot):
    lose_the_device(system, speaker, qtbot)
    speaker.play(Sound.MERGE)
    assert system.listen(qtbot) == heard_as(Sound.MERGE)
    assert len(system.streams) == 2


def test_sound_returns_within_seconds_of_a_device_that_was_away(system, speaker, qtbot):
    lose_the_device(system, speaker, qtbot)
    system.has_a_device = False
    speaker.play(Sound.CARD)
    qtbot.waitUntil(lambda: not speaker.lane.busy)
    system.has_a_device = True
    system.now += 2
    speaker.play(Sound.MERGE)
    assert system.listen(qtbot) == heard_as(Sound.MERGE)


def test_a_device_that_goes_on_asking_for_samples_is_kept(system, speaker, qtbot):
    for _ in range(5):
        speaker.play(Sound.CARD)
        assert system.listen(qtbot) == heard_as(Sound.CARD)
        system.now += 2
    assert len(system.streams) == 1


def test_a_sound_that_comes_while_the_device_is_being_let_go_is_played(system, speaker, qtbot):
    speaker.play(Sound.CARD)
    system.listen(qtbot)
    system.may_close.clear()
    system.now += 60
    qtbot.waitUntil(lambda: system.is_closing)
    speaker.play(Sound.MERGE)
    system.may_close.set()
    assert system.listen(qtbot) == heard_as(Sound.MERGE)
