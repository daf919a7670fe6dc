"""Writes down the coffee orders, which hold most of the real teens but come with only a size for a text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from transformers import pipeline

from ..common.corpus import FULL_SCALE, Clip
from ..common.lexicon import lexicon
from .sentences import words_of

SIZES = {"12": "twelve", "16": "sixteen", "20": "twenty"}


def transcribed(orders: Iterable[Clip]) -> Iterator[Clip]:
    """Those in which plain Whisper hears the size that the corpus gives."""
    transcribe = pipeline("automatic-speech-recognition", "openai/whisper-tiny.en")
    for order in orders:
        if order.text.split()[0] in SIZES.values():
            [written] = transcribe([order.samples / FULL_SCALE], generate_kwargs={"num_beams": 1})
            spelt = re.sub(r"\d+", lambda digits: f" {SIZES.get(digits[0], '')} ", written["text"])
            words = ["ounce" if word == "oz" else word for word in words_of(spelt)]
            text = " ".join(word for word in words if word in lexicon())
            if order.text in text:
                yield replace(order, text=text)
