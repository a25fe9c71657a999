"""Mends gcin-voice's syllables and joins them into words. A syllable's name is zhuyin and a tone's number."""

import subprocess
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
FOLDER = Path("/usr/share/gcin-voice/ogg")
FILES = {"female": "5.ogg", "male": "3.ogg"}

LOUDNESS = 0.2
OVERLAP = 0.02
COMMA = 0.16
CLOSURE = 0.05
"""The silence while the mouth is shut before one of `STOPS`."""
STOPS = "ㄅㄆㄉㄊㄍㄎㄐㄑㄓㄔㄗㄘ"
VOICED = "ㄧㄨㄩㄇㄋㄌ"

# How a final ends: the resonances in Hz of a woman's -n, -ng or -i, and its loudness against the vowel.
N, NG, GLIDE = ((280, 1900, 2900), 0.45), ((280, 1000, 2900), 0.45), ((450, 2500, 3300), 0.7)
ENDINGS = {"ㄢ": N, "ㄣ": N, "ㄤ": NG, "ㄥ": NG, "ㄞ": GLIDE, "ㄟ": GLIDE}
ENDING = 0.13

Sound: TypeAlias = NDArray[np.float64]


def count(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Sound:
    return np.zeros(count(seconds))


def envelope(sound: Sound, seconds: float) -> Sound:
    window = np.hanning(count(seconds))
    return np.sqrt(np.convolve(sound**2, window / window.sum(), "same"))


def faded(sound: Sound, rise: float, fall: float) -> Sound:
    times = np.arange(len(sound)) / RATE
    return sound * np.sin(np.clip(np.minimum(times / rise, times[::-1] / fall), 0, 1) * np.pi / 2)


def joined(first: Sound, second: Sound) -> Sound:
    overlap = count(OVERLAP)
    return np.concatenate([first[:-overlap], first[-overlap:] + second[:overlap], second[overlap:]])


def recording(name: str, voice: str) -> Sound:
    """Without the rumble below the voice."""
    decode = ["oggdec", "--quiet", "--raw", "--output", "-", str(FOLDER / name / FILES[voice])]
    sound = np.frombuffer(subprocess.check_output(decode), "<i2") / 2**15
    size = 2 * len(sound)
    gain = np.clip((np.fft.rfftfreq(size, 1 / RATE) - 65) / 40, 0, 1)
    return np.fft.irfft(np.fft.rfft(sound - sound.mean(), size) * gain, size)[: len(sound)]


def with_ending(sound: Sound, resonances: tuple[int, ...], loudness: float) -> Sound:
    """Carries the last harmonics on, while their strengths slide to those of the ending."""
    window = np.hanning(count(0.024))
    frame = sound[-len(window) :] * window
    likeness = np.correlate(frame, frame, "full")[len(frame) - 1 :]
    period = RATE // 480 + int(likeness[RATE // 480 : RATE // 150].argmax())
    pitches = np.arange(1, 5000 * period // RATE)[:, None] * RATE / period
    times = (np.arange(len(window) // 2 + count(ENDING)) - len(window) / 2) / RATE
    waves = np.exp(2j * np.pi * pitches * times)
    harmonics = (waves[:, : len(frame)].conj() @ frame * 2 / window.sum())[:, None]
    wanted = np.prod([1 / abs(1 - (pitches / at) ** 2 + 1j * pitches * 220 / at**2) for at in resonances], 0)
    wanted *= loudness * np.linalg.norm(harmonics) / np.linalg.norm(wanted)
    slide = np.clip(times / 0.06, 0, 1)
    ending = (harmonics * (wanted / abs(harmonics)) ** slide * waves).real.sum(0)
    blend = np.linspace(0, 1, len(frame))
    ending[: len(frame)] = ending[: len(frame)] * blend + sound[-len(frame) :] * (1 - blend)
    return np.concatenate([sound[: -len(frame)], ending])


def with_tail(sound: Sound, source: Sound) -> Sound:
    """Runs on into the end of another syllable, from where their waves are most alike."""
    size, tail = count(0.06), source[-count(0.15) :]
    end = sound[-size:]
    tail = tail[np.correlate(tail[: size + RATE // 150], end).argmax() :]
    tail = tail * 0.8 * np.std(end) / np.std(tail)
    blend = np.linspace(0, 1, size)
    return np.concatenate([sound[:-size], end * (1 - blend) + tail[:size] * blend, tail[size:]])


def unfaded(name: str) -> Sound:
    """Each of her recordings was faded in from start to end, and out in its last moment."""
    sound = recording(name, "female")
    return (sound / np.maximum(np.linspace(0, 1, len(sound)), 0.15))[: -count(0.025)]


def her_syllable(name: str) -> Sound:
    """Hers were cut off before their finals were over."""
    sound, letters = unfaded(name), name.rstrip("1234")
    if letters[0] in VOICED:
        level = envelope(sound, 0.02)
        sound = faded(sound[np.argmax(level > level.max() / 5) :], OVERLAP, 0.0001)
    if letters[-1] in "ㄠㄡ":
        return with_tail(sound, unfaded("ㄨ" + name.removeprefix(letters)))
    return with_ending(sound, *ENDINGS[letters[-1]]) if letters[-1] in ENDINGS else sound


def his_syllable(name: str) -> Sound:
    sound = recording(name, "male")
    # His t in this syllable is too faint, so it is borrowed from another.
    if name == "ㄊㄨㄥ3":
        start = faded(recording("ㄊㄨ3", "male")[: count(0.09)], 0.001, OVERLAP)
        return joined(1.5 * start, faded(sound[count(0.05) :], OVERLAP, 0.001))
    return sound


@cache
def syllable(name: str, voice: str) -> Sound:
    """Trimmed, and as loud as every other. Tone 1 is the neutral one, which is softer."""
    sound = her_syllable(name) if voice == "female" else his_syllable(name)
    level = envelope(sound, 0.02)
    heard = np.flatnonzero(level > level.max() / 60)
    gain = (0.7 if name.endswith("1") else 1) * LOUDNESS / float(envelope(sound, 0.15).max())
    return faded(sound[heard[0] : heard[-1]] * gain, 0.002, 1.5 * OVERLAP)


def word(spelling: str, voice: str) -> Sound:
    """Each syllable runs into the next, and the last dies away."""
    sound = silence(OVERLAP)
    for place, name in enumerate(spelling.split()):
        if place and name[0] in STOPS:
            sound = joined(sound, silence(OVERLAP + CLOSURE))
        sound = joined(sound, silence(COMMA) if name == "," else syllable(name, voice))
    return faded(sound, 0.002, 0.06)
