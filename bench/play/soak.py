"""One process plays on and on, by text or by synthetic voice, while its memory is watched."""

import random
import subprocess
import time
from argparse import ArgumentParser
from collections import Counter

import psutil

from .rig import Pulse, Sitting, fresh_home

QUERIES = ("status", "repeat", "help", "hint", "undo", "board")


def megabytes(sitting: Sitting) -> float:
    game = psutil.Process(sitting.process.pid)
    return sum(each.memory_info().rss for each in (game, *game.children(recursive=True))) / 2**20


def next_words(sitting: Sitting, chance: random.Random, seen: Counter[str]) -> str:
    """Counts what has happened since the last answer, and picks the next."""
    answers, question = sitting.answers, sitting.of("question")[-1]
    assert answers, "a question without an answer"
    seen.update(record["kind"] for record in sitting.records if record["kind"] in ("end", "move"))
    sitting.records = [question]
    if "again" in question["text"]:
        return "yes"
    if "Quit" in question["text"]:
        return "no"
    return chance.choice(QUERIES if chance.random() < 0.05 else answers)


def by_text(game: str, games: int) -> None:
    chance, seen, memory = random.Random(1), Counter[str](), dict[int, float]()
    with Sitting("play", game, "--players", "Ana,robot", "--seed", 1, "--mode", "text") as sitting:
        while seen["end"] < games:
            # Sleeping between looks at the log would take longer than the game's replies.
            while not ((record := sitting.poll()) and record["kind"] == "ready"):
                if not record:
                    assert sitting.process.poll() is None, sitting.printed[-2000:]
                    time.sleep(0.0005)
            sitting.type(next_words(sitting, chance, seen))
            if (tenth := 10 * seen["end"] // games) not in memory:
                memory[tenth] = round(megabytes(sitting), 1)
    print(f"{game} by text: {dict(seen)}; MB at each tenth: {list(memory.values())}")


def by_voice(game: str, minutes: float) -> None:
    chance, seen, memory = random.Random(1), Counter[str](), dict[int, float]()
    arguments = ("play", game, "--players", "Ana,robot", "--seed", 1)
    with Pulse() as pulse, Sitting(*arguments, env=pulse.env, stdin=subprocess.DEVNULL) as sitting:
        sitting.ready()
        began = time.monotonic()
        while (spent := (time.monotonic() - began) / 60) < minutes:
            pulse.speak(next_words(sitting, chance, seen), voice=chance.choice(("awb", "slt", "rms")))
            verdict = heard.get("verdict") if (heard := sitting.within(8, "heard")) else "unheard"
            seen[verdict] += 1
            if verdict in ("act", "ask"):
                sitting.ready()
            memory.setdefault(int(10 * spent / minutes), round(megabytes(sitting), 1))
    print(f"{game} by voice, {minutes:g} minutes: {dict(seen)}; MB at each tenth: {list(memory.values())}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    how = parser.add_mutually_exclusive_group(required=True)
    how.add_argument("--games", type=int, help="play this many games by text")
    how.add_argument("--minutes", type=float, help="play this long by voice")
    args = parser.parse_args()
    with fresh_home():
        if args.games:
            by_text(args.game, args.games)
        else:
            by_voice(args.game, args.minutes)


if __name__ == "__main__":
    main()
