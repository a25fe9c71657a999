"""Builds the two shipped voices from the Mandarin syllables in Debian's gcin-voice.

apt-get install gcin-voice vorbis-tools lame
uv run python -m scripts.build_voices
"""

import json
import subprocess
import wave
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from scripts.syllables import FILES, RATE, Sound, silence, word

ROOT = Path(__file__).parents[1]
SHIPPED = ROOT / "web/src/sound/shipped"
GAP = 0.14  # Between words. It is twice the time by which some MP3 decoders run late.
KILOBITS = {"female": "23", "male": "18"}  # The most that keeps each within 150 kB.


def all_words() -> dict[str, list[str]]:
    """By id, the text and its syllables."""
    groups = json.loads((ROOT / "web/src/sound/words.json").read_bytes())
    words = {word_id: spelling for group in groups.values() for word_id, spelling in group.items()}
    for file in sorted(ROOT.glob("web/src/games/*/calls.json")):
        words |= {f"{file.parent.name}_{cue}": each for cue, each in json.loads(file.read_bytes()).items()}
    return words


def write_mp3(track: Sound, voice: str) -> None:
    with TemporaryDirectory() as folder:
        with wave.open(f"{folder}/track.wav", "wb") as file:
            file.setparams((1, 2, RATE, len(track), "NONE", ""))
            file.writeframes((np.tanh(track) * (2**15 - 1)).astype("<i2").tobytes())
        options = ["--quiet", "--resample", "22.05", "--lowpass", "8", "--abr", KILOBITS[voice]]
        subprocess.run(["lame", *options, f"{folder}/track.wav", SHIPPED / f"{voice}.mp3"], check=True)


def build(voice: str) -> dict[str, tuple[int, int]]:
    """Writes one MP3 of all the words, and returns each one's start and length in milliseconds."""
    track, places = silence(GAP), {}
    for word_id, (_, spelling) in all_words().items():
        sound = word(spelling, voice)
        places[word_id] = (1000 * len(track) // RATE, 1000 * len(sound) // RATE)
        track = np.concatenate([track, sound, silence(GAP)])
    write_mp3(track, voice)
    return places


if __name__ == "__main__":
    (SHIPPED / "places.json").write_text(json.dumps({voice: build(voice) for voice in FILES}) + "\n")
