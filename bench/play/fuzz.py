"""Throws odd lines at the dialogue and spoilt files at the save reader. Any exception is a finding."""

import random
from argparse import ArgumentParser
from pathlib import Path

from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.catalogue import GAMES

from .rig import TESTS, Chat, damaged, exercise, fresh_home

ODD = (*"#-',|\uff10\u0663²½ßİ🎲\x00\u202e", "1.5", "999", "name", "{0}", "\x1b[2J")


def odd_line(chat: Chat, chance: random.Random) -> str:
    kind = chance.random()
    book = chance.choice([book for book in chat.question.grammar.every_book if book.meanings])
    if kind < 0.3:
        return chance.choice(chat.answers)
    phrases = [chance.choice(list(book.meanings)) for _ in range(chance.choice((1, 1, 2, 3, 4)))]
    if kind < 0.7:
        return " ".join(phrases)
    letters = list(" ".join(phrases))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(letters) + 1)
        letters[at : at + chance.randrange(3)] = chance.choice((*ODD, "", chr(chance.randrange(0x2000))))
    return "".join(letters)


def fuzz_lines(count: int) -> None:
    chance, chat = random.Random(1), Chat()
    for number in range(count):
        if chat.conversation.over or number % 400 == 0:
            names = ["Ana", "robot", "Cy", "Di"][: chance.randint(2, 4)]
            game = chance.choice((*GAMES, None))
            juniors = chance.choice(({}, {"junior": True}, {"junior": True, "junior_players": ("Ana",)}))
            settings = {**juniors, "verbosity": "story"} if juniors else {}
            chat = Chat.playing(game, names, number, **settings) if game else Chat(**settings)
        line = odd_line(chat, chance)
        try:
            if chance.random() < 0.7:
                chat.type(line)
            else:
                chat.say(
                    line,
                    chance.choice(list(Verdict)),
                    after=chance.uniform(0, 6),
                    missed=chance.random() < 0.5,
                )
            assert chat.conversation.over or chat.answers, "a question without an answer"
        except Exception as error:
            error.add_note(f"At {line!r}, after {chat.transcript[-12:]}")
            raise
    print(f"{count} lines: no failure", flush=True)


def fuzz_saves(count: int, path: Path) -> None:
    chance, opened = random.Random(2), 0
    saves = sorted((TESTS / "golden").glob("*.json"))
    for _ in range(count):
        path.write_bytes(damaged(chance.choice(saves), chance))
        opened += exercise(path)
    print(f"{count} spoilt saves: {opened} opened and played on, the rest were refused")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=100_000)
    parser.add_argument("--saves", type=int, default=10_000)
    args = parser.parse_args()
    fuzz_lines(args.lines)
    with fresh_home() as home:
        fuzz_saves(args.saves, home / "fuzzed.json")


if __name__ == "__main__":
    main()
