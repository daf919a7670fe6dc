"""A phrasing is right if it leaves the game as its plain command would, with the same reply."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from rigs.chat import Chat
from rigs.scenes import SCENES

NOTHING = "-"
# The labels name one command where the game has two that a patient adult could give.
_AS_GOOD = {"hint": ("not sure",), "undo": ("oops",), "cancel": ("oops",)}


class Result(StrEnum):
    AT_ONCE = "right at once"
    ASKED = "right after one question"
    MISSED = "missed"
    WRONG_ANSWER = "taken for another answer"
    WRONG_MOVE = "wrong move"


@dataclass(frozen=True)
class Row:
    scene: str
    phrase: str
    means: str


def rows(name: str) -> list[Row]:
    with Path(__file__).with_name(f"{name}.tsv").open(encoding="utf-8") as file:
        return [Row(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


def _outcome(chat: Chat) -> tuple[object, ...]:
    """What was said before the question, the question, and what has changed."""
    said = [re.sub(r"no token \d+", "no such token", line.text) for line in chat.lines[:-1] if line.text]
    # Which animal stands in for "my sister" does not matter, only how many play.
    said = [text for text in said if not text.startswith("You are")]
    settings = chat.settings
    changed = (
        settings.rate,
        settings.speech_volume,
        settings.output,
        settings.level,
        chat.match and chat.match.options,
    )
    if chat.question.text == "Shall Robot play too?":
        chat.type("no")
    return (*said, chat.question.text, *chat.moves, *changed, len(chat.settings.players))


@cache
def _wanted(scene: str, means: str) -> list[tuple[tuple[object, ...], list[str]]]:
    """Each right outcome with its moves: that of the command, and that of the command and a yes."""
    wanted: list[tuple[tuple[object, ...], list[str]]] = []
    for label in means.split("|"):
        for command in (label, *_AS_GOOD.get(label, ())):
            chat = SCENES[scene]()
            chat.type(command)
            moves = list(chat.moves)
            wanted.append((_outcome(chat), moves))
    return wanted


def _has_answered(chat: Chat, before: Chat) -> bool:
    """Whether the script has moved on. An offer, a pause or a question such as "Quit now?" is no answer."""
    if chat.conversation.over:
        return True
    if (
        chat.question.is_yes_or_no
        and chat.question.text.endswith("?")
        and chat.question.text != before.question.text
    ):
        chat.type("cancel" if chat.conversation.offering or chat.conversation.in_detour else "repeat")
    chat.type(*["cancel"] * (chat.conversation.in_detour and not before.conversation.in_detour))
    return chat.question.text != before.question.text and not before.conversation.offering


def score(row: Row, give: Callable[[Chat], object]) -> tuple[Result, str]:
    """`give` types or says the phrase. Also returns the reply."""
    chat, before = SCENES[row.scene](), SCENES[row.scene]()
    chat.lines = []
    give(chat)
    reply, moves, undone = (
        chat.reply,
        list(chat.moves),
        chat.match is not None
        and before.match is not None
        and len(chat.match.steps) < len(before.match.steps),
    )
    if row.means == NOTHING:
        if moves or undone:
            return Result.WRONG_MOVE, reply
        return Result.WRONG_ANSWER if _has_answered(chat, before) else Result.AT_ONCE, reply
    wanted = _wanted(row.scene, row.means)
    asks = chat.conversation.offering or chat.question.text.endswith("Is that right?")
    if _outcome(chat) in (outcome for outcome, _ in wanted):
        return Result.AT_ONCE, reply
    if (moves or undone) and not (moves and moves in (right for _, right in wanted)):
        return Result.WRONG_MOVE, reply
    if asks and reply and "yes or no?" not in reply:
        chat.type("yes")
        if _outcome(chat) in (outcome for outcome, _ in wanted):
            return Result.ASKED, reply
    return Result.MISSED, reply


def report(results: Iterable[tuple[Row, Result]], *, by_scene: bool = True) -> None:
    groups: dict[str, Counter[Result]] = {}
    for row, result in results:
        for group in (
            ("must move nothing",) if row.means == NOTHING else ("all phrasings", row.scene)[: 1 + by_scene]
        ):
            groups.setdefault(group, Counter())[result] += 1
    for group, counts in sorted(groups.items(), key=lambda item: " " in item[0]):
        total, at_once = counts.total(), counts[Result.AT_ONCE]
        after = at_once + counts[Result.ASKED]
        print(
            f"{group}: {at_once} of {total} at once ({at_once / total:.1%}), "
            f"{after} after one question ({after / total:.1%}), "
            f"{counts[Result.WRONG_ANSWER]} taken for an answer, {counts[Result.WRONG_MOVE]} wrong moves"
        )
