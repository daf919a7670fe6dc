"""A simulated child plays from the spoken menu to the end, with no key.

Synthetic voices with raised pitch go through the real ear, recogniser, verdicts and dialogue, faster than
real time. The child waits for the narration. It hesitates, one answer in five is unusable, and others talk.
"""

import random
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

import numpy as np
import soxr

from playbyear.dialogue.engine.context import Machine
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.models.speech import BUNDLED
from playbyear.voice.ear.ear import BLOCK, Ear
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import RATE, Samples, silence

from .rig import Chat, spoken

MOST_ANSWERS = 1000
UNUSABLE = ("banana", "this one here", "the red one", "i don't know", "mmm")
TALK = (
    "dinner is ready in five minutes",
    "can you pass me the juice",
    "no not that cup",
    "we left the car at two o'clock",
    "has anybody seen my keys",
    "your brother is seven next week",
)


class Room:
    def __init__(self, recogniser: Recogniser, seed: int) -> None:
        self.chat = Chat(machine=Machine(new_seed=lambda: seed))
        self.verdicts: list[str] = []
        recogniser.wait_for_whisper()
        self._ear = Ear(recogniser)
        self._hiss = np.random.default_rng(seed)

    def sound(self, samples: Samples) -> None:
        chat = self.chat
        self._ear.listen(chat.conversation.question_id, chat.question.grammar.phrases, chat.question.takes)
        stream = np.concatenate([silence(0.4), samples, silence(2.2)])
        stream += self._hiss.normal(0, 0.001, len(stream)).astype(np.float32)
        for start in range(0, len(stream) - BLOCK, BLOCK):
            chat.now += BLOCK / RATE
            for heard in self._ear.add(stream[start : start + BLOCK], np.zeros((BLOCK, 2), np.float32)):
                if heard.question == chat.conversation.question_id and not chat.conversation.over:
                    self.verdicts.append(chat.hear(heard.hearing).verdict)


def play(game: str, recogniser: Recogniser, seed: int) -> Counter[str]:
    chance, room, seen = random.Random(seed), Room(recogniser, seed), Counter[str]()
    chat, voice, pitch = room.chat, ("awb", "slt")[seed % 2], chance.uniform(1.15, 1.35)
    setup = (GAMES[game].phrases.partition("|")[0], "one", "gentle", "no")

    def child(words: str) -> Samples:
        return soxr.resample(spoken(words, voice), RATE * pitch, RATE)

    while not (chat.match and chat.match.over):
        if chat.conversation.over or seen["answers"] > MOST_ANSWERS:
            return seen + Counter(["dead ends"])
        moves = len(chat.moves)
        if chance.random() < 0.2:
            room.sound(spoken(chance.choice(TALK), "rms"))
            seen.update({"table talk": 1, "moves by table talk": len(chat.moves) > moves})
            continue
        seen["answers"] += 1
        if chance.random() < 0.2:
            room.sound(child(chance.choice(UNUSABLE)))
            seen.update({"unusable": 1, "moves by unusable answers": len(chat.moves) > moves})
            continue
        wanted = [words for words in setup if words in chat.answers and not chat.match]
        leaving = "Quit" in chat.question.text or "Robot play" in chat.question.text
        words = (
            "no" if leaving else "yes" if "yes" in chat.answers else chance.choice(wanted[:1] or chat.answers)
        )
        hesitation = [child("um"), silence(chance.uniform(0.2, 1.2))] if chance.random() < 0.3 else []
        room.verdicts.clear()
        room.sound(np.concatenate([*hesitation, child(words)]))
        seen[f"usable: {room.verdicts[-1] if room.verdicts else 'unheard'}"] += 1
    return seen + Counter(["finished"])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--model", type=Path, default=BUNDLED)
    args = parser.parse_args()
    recogniser = Recogniser(args.model)
    for game in GAMES:
        seen = sum((play(game, recogniser, seed) for seed in range(args.games)), Counter[str]())
        print(game, dict(sorted(seen.items())), flush=True)


if __name__ == "__main__":
    main()
