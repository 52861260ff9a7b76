"""The notes of each sound, and their synthesis in a xylophone's tone."""

import math
from array import array
from enum import Enum
from functools import cache
from typing import NamedTuple

RATE = 22_050  # samples a second

_LOUDEST = 0.28 * 32_767
_ATTACK = 0.004  # seconds; any less would click
_DECAY = 6.0  # a note has all but died away at its end
_OVERTONE, _OVERTONE_SHARE = 4.0, 0.12


class Chime(NamedTuple):
    """One musical note of a sound. Its start and length are in seconds."""

    pitch: int  # in semitones above middle C
    start: float
    length: float
    strength: float = 1.0


class Sound(Enum):
    CARD = (Chime(7, 0, 0.09, 0.5),)
    MERGE = Chime(7, 0, 0.12, 0.6), Chime(12, 0.06, 0.2, 0.7)
    RIGHT = Chime(12, 0, 0.3), Chime(16, 0.08, 0.3), Chime(19, 0.16, 0.5)
    WRONG = Chime(2, 0, 0.22, 0.6), Chime(-3, 0.13, 0.35, 0.6)
    COUNT = (Chime(12, 0, 0.2, 0.7),)
    HURRY = Chime(21, 0, 0.16, 0.6), Chime(21, 0.2, 0.16, 0.6), Chime(21, 0.4, 0.3, 0.6)
    FANFARE = Chime(7, 0, 0.25), Chime(12, 0.11, 0.25), Chime(16, 0.22, 0.25), Chime(19, 0.33, 0.3), Chime(24, 0.5, 0.7)


@cache
def samples_of(sound: Sound) -> bytes:
    """Synthesise a sound as 16-bit mono samples."""
    notes: tuple[Chime, ...] = sound.value
    wave = [0.0] * (math.ceil(max(note.start + note.length for note in notes) * RATE) + 1)
    for note in notes:
        first = int(note.start * RATE)
        for at in range(int(note.length * RATE)):
            wave[first + at] += _amplitude(note, at / RATE)
    return array("h", (round(level * _LOUDEST) for level in wave)).tobytes()


def _amplitude(note: Chime, time: float) -> float:
    """Compute a note's waveform at so many seconds after its start."""
    phase = math.tau * 261.63 * 2 ** (note.pitch / 12) * time
    fading = math.exp(-_DECAY * time / note.length)
    tone = math.sin(phase) + _OVERTONE_SHARE * fading * math.sin(_OVERTONE * phase)
    return note.strength * min(1, time / _ATTACK) * fading * tone
