"""The narration of real games, played by chance, for the benchmarks that listen to it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from playbyear.dialogue.engine.question import Question
from playbyear.dialogue.line import Line
from rigs.chat import Chat

PLAYERS = {"snowstorm": ("Lucy", "Peter"), "bumparena": ("Lucy", "robot")}


@dataclass(frozen=True)
class Reply:
    """Each line names the music that is on, so that it can be played by itself."""

    lines: list[Line]
    question: Question


def replies(game: str, seed: int, *, story: bool = True) -> Iterator[Reply]:
    """A whole junior game as a story, or else a full game in the usual narration."""
    settings = {"verbosity": "story", "junior": True, "level": "gentle"} if story else {}
    chat, chance, music = Chat.playing(game, PLAYERS[game], seed, **settings), random.Random(seed), None
    while True:
        lines = [replace(line, music=(music := line.music or music)) for line in chat.lines]
        yield Reply(lines, chat.question)
        if chat.match and chat.match.over:
            return
        chat.type(chance.choice(chat.answers))
