"""Playing sounds through miniaudio. Nothing is loaded until the first, and the device is let go when all is quiet."""

import os
import time
from collections.abc import Generator
from contextlib import closing

from PySide6.QtCore import QObject

from desktop.sounds.tunes import RATE, Sound, samples_of
from desktop.work.jobs import Lane
from desktop.work.standard_error import standard_error_muted

SILENT = "MAKE24_SILENT"  # if it is set, sounds and speech go to a device that plays nothing

_SECONDS_TO_LINGER = 20.0  # a device that is held keeps a laptop awake
_SECONDS_TO_TRY_AGAIN = 2.0  # after finding no device: headphones may have been plugged in
_SECONDS_UNTIL_LOST = 3.0  # without a request for samples. A device that is only waking up may take two
_POLL = 0.01
_BUFFER_MS = 30
_SAMPLE_BYTES = 2


class Speaker(QObject):
    """Plays the game's sounds. A new sound takes the place of one that is playing.

    A device that is lost is let go, and the next sound opens whichever device there is by then.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lane = Lane(self)
        self._wanted: Sound | None = None
        self._unplayed = b""
        self._next_try = 0.0
        self._last_request = 0.0  # when the device last asked for samples

    def play(self, sound: Sound) -> None:
        """Play a sound in the background. If no device was found a moment ago, do not look again yet."""
        self._wanted = sound
        if not self.lane.busy and time.monotonic() >= self._next_try:
            self.lane.start(self._play_until_quiet, self._after_playing, lambda failure: None)

    def _after_playing(self, has_a_device: bool) -> None:
        """Put off the next try if there was no device, or else play a sound that is still waiting."""
        if not has_a_device:
            self._next_try = time.monotonic() + _SECONDS_TO_TRY_AGAIN
        elif self._wanted:  # it came while the device was being let go
            self.play(self._wanted)

    def _play_until_quiet(self) -> bool:
        """Open the device, play sounds until none has come for a while, and return whether there was a device."""
        import miniaudio

        null = miniaudio.Backend.NULL
        backends = [null] if os.environ.get(SILENT) else [each for each in miniaudio.Backend if each is not null]
        self._unplayed = b""  # a lost device may have left part of a sound
        stream = self._stream()
        next(stream)
        try:
            with standard_error_muted():
                device = miniaudio.PlaybackDevice(
                    nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS, backends=backends
                )
            with closing(device):
                device.start(stream)
                self._feed()
        except miniaudio.MiniaudioError:
            return False
        return True

    def _feed(self) -> None:
        """Pass each wanted sound to the stream, until all has been quiet for a while or the device is lost."""
        last_heard = self._last_request = time.monotonic()
        while time.monotonic() - last_heard < _SECONDS_TO_LINGER and not self._device_is_lost:
            self.lane.watch.check()
            sound, self._wanted = self._wanted, None
            if sound:
                self._unplayed = samples_of(sound)
                last_heard = time.monotonic()
            time.sleep(_POLL)

    @property
    def _device_is_lost(self) -> bool:
        """Whether it has stopped asking for samples. miniaudio's stop callback does not always tell of a loss."""
        return time.monotonic() - self._last_request > _SECONDS_UNTIL_LOST

    def _stream(self) -> Generator[bytes, int, None]:
        """Yield as many samples as the device asks for, padded with silence. It runs on the device's thread."""
        frames = yield b""
        while True:
            self._last_request = time.monotonic()
            size = frames * _SAMPLE_BYTES
            chunk, self._unplayed = self._unplayed[:size], self._unplayed[size:]
            frames = yield chunk.ljust(size, b"\0")
