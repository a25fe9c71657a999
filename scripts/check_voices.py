"""Has a speech recogniser listen to the shipped voices, and counts the words that it gets, tones aside.

apt-get install lame
pip install numpy pypinyin torch transformers
python -m scripts.check_voices [female] [male]
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from difflib import SequenceMatcher
from random import Random

import numpy as np
from pypinyin import lazy_pinyin
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from scripts.build_voices import SHIPPED, all_words
from scripts.syllables import FILES, Sound

MODEL = "openai/whisper-small"
RATE = 16_000
WORDS_AT_ONCE = 14
PAUSE = np.zeros(RATE * 7 // 10)
DIGITS = str.maketrans("123456789", "一二三四五六七八九")


def decoded(voice: str) -> Sound:
    raw = subprocess.check_output(["lame", "--quiet", "--decode", "-t", SHIPPED / f"{voice}.mp3", "-"])
    sound = np.frombuffer(raw, "<i2") / 2**15
    size = len(sound) * RATE // 22_050
    return np.fft.irfft(np.fft.rfft(sound), size) * size / len(sound)


def pinyin(text: str) -> list[str]:
    return list(lazy_pinyin(text.translate(DIGITS), errors="ignore"))


def syllables_heard(texts: list[str], transcript: str) -> Iterator[list[bool]]:
    """For each text, which of its syllables the transcript has in their place."""
    said = [pinyin(text) for text in texts]
    matcher = SequenceMatcher(None, [each for word in said for each in word], pinyin(transcript), False)
    matched = {block.a + step for block in matcher.get_matching_blocks() for step in range(block.size)}
    start = 0
    for word in said:
        yield [start + step in matched for step in range(len(word))]
        start += len(word)


def main() -> None:
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL)
    words = all_words()
    # Shuffled, and with no prompt, so that the recogniser cannot guess a word from those before it.
    order = Random(1).sample(list(words), len(words))
    for voice in sys.argv[1:] or FILES:
        places = json.loads((SHIPPED / "places.json").read_bytes())[voice]
        track, results = decoded(voice), {}
        for first in range(0, len(order), WORDS_AT_ONCE):
            group = order[first : first + WORDS_AT_ONCE]
            spans = [
                (start * RATE // 1000, length * RATE // 1000) for start, length in map(places.get, group)
            ]
            sound = np.concatenate([part for at, size in spans for part in (track[at : at + size], PAUSE)])
            features = processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
            tokens = model.generate(features, language="zh", task="transcribe", max_new_tokens=70)
            transcript = processor.decode(tokens[0], skip_special_tokens=True)
            texts = [words[each][0] for each in group]
            print(f"said  {' '.join(texts)}\nheard {transcript}", flush=True)
            results |= dict(zip(texts, syllables_heard(texts, transcript), strict=True))
        missed = [text for text, heard in results.items() if not all(heard)]
        syllables = [each for heard in results.values() for each in heard]
        print(f"{voice}: {len(results) - len(missed)} of {len(results)} words", end=", ")
        print(f"{sum(syllables)} of {len(syllables)} syllables. Missed: {' '.join(missed)}\n")


if __name__ == "__main__":
    main()
