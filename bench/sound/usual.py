"""The baseline: Snowstorm with the libraries joined the usual way. It needs aplay, from alsa-utils.

Speech is a blocking `say` and `runAndWait`, and Vosk ends an utterance by Kaldi's default rules.
"""

import argparse
import json
import queue
import shutil
import sys
import tempfile
import threading
import time
from pathlib import Path

import pyttsx3
import sounddevice
import vosk

import playbyear
from playbyear.models.speech import BUNDLED

NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
WORDS = ["roll", *NUMBERS.split()]


def with_default_endpointing(folder: Path) -> vosk.Model:
    settings = shutil.copytree(BUNDLED, folder / "model") / "conf" / "model.conf"
    lines = settings.read_text().splitlines(keepends=True)
    settings.write_text("".join(line for line in lines if not line.startswith("--endpoint.rule")))
    return vosk.Model(str(folder / "model"))


def play(log: Path, model: vosk.Model) -> None:
    def note(kind: str, **fields: object) -> None:
        with log.open("a") as file:
            print(json.dumps({"t": time.time(), "kind": kind, **fields}), file=file)

    inputs = queue.SimpleQueue[bytes | str]()
    recogniser = vosk.KaldiRecognizer(model, 16_000, json.dumps([*WORDS, "[unk]"]))
    engine = pyttsx3.init()
    game = playbyear.new_game("snowstorm", ["Ana", "Ben"], level="gentle", seed=1)
    threading.Thread(target=lambda: [inputs.put(line.strip()) for line in sys.stdin], daemon=True).start()
    # PortAudio calls into freed memory once Python has collected a stream that nothing holds.
    microphone = sounddevice.RawInputStream(
        samplerate=16_000,
        blocksize=1600,
        channels=1,
        dtype="int16",
        callback=lambda data, _frames, _time, _status: inputs.put(bytes(data)),
    )
    microphone.start()

    lines = ["Snowstorm Scramble. Ana's turn."]
    while not game.over:
        moves = [move.split()[-1] for move in game.legal_moves()]
        engine.say(" ".join([*lines, "Say roll." if moves == ["roll"] else "Which token?"]))
        engine.runAndWait()
        note("question", answers=[WORDS[int(move)] if move.isdigit() else move for move in moves])
        note("ready")
        lines = []
        while not lines:
            words = inputs.get()
            if isinstance(words, bytes):
                words = json.loads(recogniser.Result())["text"] if recogniser.AcceptWaveform(words) else ""
            if words:
                try:
                    lines = game.play(words)
                    note("move")
                except playbyear.GameError:
                    lines = ["Pardon?"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--log", type=Path, required=True)
    with tempfile.TemporaryDirectory() as scratch:
        play(parser.parse_args().log, with_default_endpointing(Path(scratch)))
