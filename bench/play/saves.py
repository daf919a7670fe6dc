"""Stops the game by force at random moments, and times the start among old games and with a long one."""

import random
import shutil
import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from statistics import median
from timeit import repeat

from playbyear import load_game
from playbyear.app.storage.saves import read_save, write_save

from .rig import TESTS, Sitting, begin, fresh_home, random_game

TEXT = ("--mode", "text")


def forced_stops(home: Path, count: int) -> Counter[str]:
    """Each run resumes the last one's game and plays flat out, so that much of its time goes on writing."""
    chance, seen = random.Random(1), Counter[str]()
    told: list[tuple[str, str]] = []
    (home / "settings.toml").write_text('target_score = 20\nlevel = "gentle"\n')
    for number in range(count):
        game = ("play", ("snowstorm", "bumparena")[number % 2], "--players", "Ana,robot", "--seed", number)
        with Sitting(*(("resume",) if told else game), *TEXT) as sitting:
            sitting.ready()
            said = " ".join(record["text"] for record in sitting.of("said"))
            assert not told or "It is " in said, "resuming did not say where things stand"
            sitting.type("you pick\n" * 8)
            while not ((record := sitting.poll()) and record["kind"] == "move"):
                time.sleep(0.0002)
            time.sleep(chance.uniform(0, 0.012))
            sitting.process.kill()
            sitting.finish()
        (path,) = (home / "saves").glob("*.json")
        match = read_save(path)
        saved = [(match.players[step.seat].name, step.move) for step in match.steps]
        told += sitting.moves
        assert saved[: len(told)] == told, "an announced move was lost"
        assert len(saved) - len(told) <= 1, "the save ran ahead"
        seen["at the next move" if len(saved) > len(told) else "at the last announced move"] += 1
        for litter in (home / "saves").glob(".*.tmp"):
            seen["in the middle of a write"] += 1
            litter.unlink()
        told = saved
        # Stopping short of the end keeps a rematch from starting a second save.
        if not told or match.over or match.state.turn > 3:
            told = []
            path.unlink()
    return seen


def start_seconds() -> float:
    def once() -> float:
        began = time.time()
        with Sitting("resume", *TEXT) as sitting:
            return sitting.next("ready")["t"] - began

    return median(once() for _ in range(9))


def among_old_games(home: Path) -> None:
    (home / "saves").mkdir()
    shutil.copy(TESTS / "golden" / "bumparena-format-1.json", home / "saves")
    alone = start_seconds()
    for number in range(5000):
        shutil.copy(TESTS / "golden" / "bumparena-format-1-finished.json", home / "saves" / f"{number}.json")
    print(f"Resume: {alone:.2f} s alone, {start_seconds():.2f} s behind 5,000 newer finished games")


def long_game(path: Path) -> None:
    positions = list(random_game(begin("bumparena", target=200)))
    for match in (positions[40], positions[400]):
        save = min(repeat(lambda match=match: write_save(path, match), number=1, repeat=20))
        load = min(repeat(lambda: load_game(path), number=1, repeat=20))
        print(f"{len(match.steps)} moves: save {1000 * save:.1f} ms, load {1000 * load:.1f} ms")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stops", type=int, default=500)
    count = parser.parse_args().stops
    with fresh_home() as home:
        print(
            f"Stopped by force {count} times, with no move lost: {dict(forced_stops(home, count))}",
            flush=True,
        )
    with fresh_home() as home:
        among_old_games(home)
        long_game(home / "long.json")


if __name__ == "__main__":
    main()
