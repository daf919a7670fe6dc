"""A simulated child plays from the first start to the end, with no key and never a bare command word.

Synthetic voices with raised pitch go through the real ear, recognisers and dialogue, faster than real time.
The child waits for the narration. It hesitates, one try in eight is unusable, and others talk.
With --junior it knows no number above eight, and never leaves a choice to the game.
"""

import random
from argparse import ArgumentParser
from collections import Counter
from functools import partial
from itertools import cycle

import numpy as np
import soxr

from playbyear.dialogue.engine.context import Machine
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.language.words import NUMBERS
from playbyear.models.speech import BUNDLED
from playbyear.voice.ear.ear import Ear
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import BLOCK, RATE, Samples, silence
from rigs.chat import Chat, first_start
from rigs.voices import spoken

MOST_TRIES = 1000
UNUSABLE = ("banana", "the red one", "the shiny one", "elephant")
LOST = ("i don't know", "what did you say", "are we winning")
TALK = (
    "dinner is ready in five minutes",
    "can you pass me the juice",
    "no not that cup",
    "we left the car at two o'clock",
    "has anybody seen my keys",
    "your brother is seven next week",
)
ASKING = ("can i have {}", "i want {} please", "let's do {}", "i think {}", "how about {}", "i pick {}")
DOING = ("i want to {}", "let's {}", "can i {}", "{} please")
IN_OTHER_WORDS = {
    "yes": ("yeah i do", "yes please", "okay go on"),
    "no": ("no thank you", "no i don't want to"),
    "roll": ("i want to roll", "can i roll", "throw the dice", "it's my turn"),
    "speakers": ("just the speakers", "we're using speakers"),
    "snowstorm": ("the reindeer one", "the snow one"),
    "bump arena": ("the ball one", "the bouncy ball game"),
    "gentle": ("the easy one", "i want it easy"),
    "left": ("to my side", "send it left"),
    "right": ("send it right", "make it go right"),
}


class Room:
    def __init__(self, recogniser: Recogniser, seed: int) -> None:
        self.chat = Chat(partial(first_start, ask_reader=True), machine=Machine(new_seed=lambda: seed))
        self.chat.time_out()
        self._ear = Ear(recogniser)
        self._hiss = np.random.default_rng(seed)

    def sound(self, samples: Samples) -> bool:
        """Returns whether the game replied."""
        chat, replied = self.chat, False
        self._ear.listen(chat.conversation.question_id, chat.question.grammar.phrases, chat.question.takes)
        stream = np.concatenate([silence(0.4), samples, silence(2.2)])
        stream += self._hiss.normal(0, 0.001, len(stream)).astype(np.float32)
        for first in range(0, len(stream) - BLOCK, BLOCK):
            chat.now += BLOCK / RATE
            for heard in self._ear.add(stream[first : first + BLOCK], np.zeros((BLOCK, 2), np.float32)):
                if heard.question == chat.conversation.question_id and not chat.conversation.over:
                    chat.hear(heard.hearing)
                    replied |= bool(chat.reply)
        if replied:
            self._ear.narrating(chat.reply or "reply")
            self._ear.narrating("")
        return replied


def wish(chat: Chat, game: str, chance: random.Random, *, junior: bool) -> str:
    """What the child wants to answer, in its own words."""
    question, answers = chat.question, chat.answers
    if question.people and not chat.match and "yes" not in answers:
        return chance.choice(("my name is mia", "it's just me"))
    if question.paused or chat.conversation.in_detour:
        return "i'm ready now" if question.paused else "no i want to keep playing"
    unwanted = question.text.startswith(("Shall Robot", "Are ")) or (
        "young child" in question.text and not junior
    )
    wanted = ("speakers", GAMES[game].phrases.partition("|")[0], "gentle", "no" if unwanted else "yes")
    answer = next((words for words in wanted if words in answers), None) or chance.choice(answers)
    if junior and game == "bumparena" and chat.match and answer not in ("yes", "no"):
        label = str(question.answers[answers.index(answer)]).lower()
        return chance.choice(DOING).format(label.replace("to you", "to me").replace("your", "my"))
    if answer in IN_OTHER_WORDS:
        return chance.choice(IN_OTHER_WORDS[answer])
    return chance.choice(ASKING).format(f"{'number' if answer in NUMBERS else 'the'} {answer}")


def play(game: str, room: Room, voice: str, seed: int, *, junior: bool) -> Counter[str]:
    chance, chat, seen = random.Random(seed), room.chat, Counter[str]()
    pitch, lost = chance.uniform(1.15, 1.35), LOST if junior else (*LOST, "you choose for me")
    unanswered = 0

    def child(words: str) -> Samples:
        return soxr.resample(spoken(words, voice), RATE * pitch, RATE)

    while not (chat.match and chat.match.over):
        if chat.conversation.over or seen["tries"] > MOST_TRIES:
            return seen + Counter(["dead ends"])
        moves, luck = len(chat.moves), chance.random()
        if chance.random() < 0.15:
            chat.transcript.append(f">> {(talk := chance.choice(TALK))}")
            replied = room.sound(spoken(talk, "rms"))
            seen.update(
                {"table talk": 1, "replies to talk": replied, "moves by talk": len(chat.moves) > moves}
            )
            continue
        kind = "unusable" if luck < 0.125 else "lost" if luck < 0.2 and chat.match else "usable"
        words = (
            wish(chat, game, chance, junior=junior)
            if kind == "usable"
            else chance.choice(lost if kind == "lost" else UNUSABLE)
        )
        chat.transcript.append(f"> {words}")
        hesitation = [child("um"), silence(chance.uniform(0.2, 1.2))] if chance.random() < 0.3 else []
        replied = room.sound(np.concatenate([*hesitation, child(words)]))
        unanswered = 0 if replied else unanswered + 1
        seen.update({"tries": 1, kind: 1, "no reply": not replied, "no reply twice running": unanswered > 1})
        seen["moves by unusable tries"] += kind == "unusable" and len(chat.moves) > moves
    return seen + Counter(["finished" if chat.match.options.junior == junior else "wrong kind of game"])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--only", choices=GAMES, help="one game, so that two can be run side by side")
    parser.add_argument("--junior", action="store_true", help="say yes to being a young child")
    parser.add_argument("--voices", nargs="+", default=["awb", "slt"], help="flite's, taken in turn")
    parser.add_argument("--show", action="store_true", help="print all that is said")
    args = parser.parse_args()
    recogniser = Recogniser(BUNDLED)
    recogniser.wait_for_whisper()
    for game in [args.only] if args.only else GAMES:
        seen = Counter[str]()
        for seed, voice in zip(range(args.games), cycle(args.voices)):
            room = Room(recogniser, seed)
            seen += play(game, room, voice, seed, junior=args.junior)
            if args.show:
                print(*room.chat.transcript, sep="\n")
        print(game, dict(sorted(seen.items())), flush=True)


if __name__ == "__main__":
    main()
