"""Learning by ear: rules by topic, tutorials, the sounds, and a test of left and right."""

import re
from collections.abc import Hashable
from dataclasses import replace

from ...core.referee import Referee
from .. import music, sounds
from ..engine.context import Context
from ..engine.narrator import Narrator
from ..engine.question import SAY, Question, Script, choice, yes_or_no
from ..games.catalogue import GAMES
from ..games.choosing import which_game_for
from ..games.guide import Guide
from ..games.presenter import GameEntry, Tutorial
from ..language.commands import Command
from ..language.sentences import Sayings
from ..language.words import sentences
from ..line import WIDEST, Cue, Line
from ..settings import SHARED
from ..sounds import BELLS
from . import sayings


def rules(context: Context, interrupted: Question) -> Script[None]:
    game = yield from _game(context, interrupted, "Rules for which game?")
    told_for = game.junior_topics if _is_junior(context, interrupted) else game.topics
    topics: dict[str, Hashable] = {**game.topics, **told_for, "done|no": ""}
    context.narrator.say("The topics are:", *(f"{topic.capitalize()}." for topic in game.topics))
    text = "Which topic?"
    while told := (yield choice(text, topics, "", sayings.TOPICS, _singulars(game))):
        context.narrator.say(*sentences(told))
        text = "Another topic, or done?"


def _singulars(game: GameEntry) -> Sayings:
    """So that "the storm one" and "how to win" find their topics."""
    stems = {re.sub(r"(?:n?ing|s)$", "", topic): topic for topic in game.topics}
    return Sayings(stems | {"last, final": list(game.topics)[-1]}, fillers="how (to|do we|do you)")


def tutorial(context: Context, interrupted: Question) -> Script[None]:
    """Its game is neither saved nor logged."""
    game, narrator = (yield from _game(context, interrupted, "Learn which game?")), context.narrator
    lesson = (game.junior_tutorial if _is_junior(context, interrupted) else None) or game.tutorial
    match = lesson.deal()
    # Undo plays forward from the start, which must be the tutorial's own.
    guide = Guide(context, Referee(replace(match, start=match.state)))
    guide.start_music()
    narrator.say(f"Let's practise. {SAY} cancel to leave.")
    try:
        yield from _practise(narrator, guide, lesson)
        narrator.say(*sentences(lesson.ending))
    finally:
        board = interrupted.board
        playing = GAMES[interrupted.game].music if board and board.in_play else music.MENU
        narrator.say(Line(music=playing))


def _practise(narrator: Narrator, guide: Guide, lesson: Tutorial) -> Script[None]:
    referee, robot_moves, given = guide.referee, iter(lesson.robot_moves), set[str]()
    last_turn = referee.match.state.turn + lesson.turns
    while guide.in_play and referee.match.state.turn < last_turn:
        if guide.robot_to_move and (move := next(robot_moves, None)) in referee.match.legal_moves():
            referee.play(referee.match.state.seat, move)
            guide.tell()
            continue
        question = guide.question()
        if question.answers and not guide.presenter.half_given:
            given.add(tip := next((tip for tip in lesson.tips(guide.presenter.view) if tip not in given), ""))
            narrator.say(*sentences(tip))
        # Left to the engine, "cancel" closes the tutorial.
        guide.answer((yield replace(question, commands=question.commands - {Command.CANCEL}, renames=False)))


def _is_junior(context: Context, interrupted: Question) -> bool:
    return interrupted.board.junior if interrupted.board else context.settings.junior


def learn_sounds(context: Context, interrupted: Question) -> Script[None]:
    games = [GAMES[interrupted.game]] if interrupted.game else GAMES.values()
    for sound in (*(sound for game in games for sound in game.sounds), *sounds.TAUGHT):
        context.narrator.say(Line(f"{sound.name}.", (Cue(sound),), lead=0.8))
    if (yield yes_or_no("Test left and right too?")):
        yield from ears(context)


def ears(context: Context) -> Script[None]:
    """Two sounds, each from one side. The words come from the middle, so that they give nothing away."""
    heard: list[str] = []
    for azimuth in (-WIDEST, WIDEST):
        cues = tuple(Cue(BELLS, at=0.6 * n, azimuth=azimuth) for n in range(3))
        context.narrator.say("Listen to the bells.", Line(cues=cues, lead=2))
        heard.append(
            (
                yield choice(
                    "Left, right or middle?", {"left": "left", "right": "right", "middle|both": "middle"}
                )
            )
        )
    if heard == ["left", "right"]:
        context.narrator.say("Left and right are correct.")
    elif heard == ["right", "left"]:
        context.narrator.say("Left and right are swapped.", "Turn your headphones round.")
    elif context.settings.output == "mono":
        context.narrator.say("Output is set to mono.", "You can change that in settings.")
    else:
        context.narrator.say(
            "The sound seems to be mono.",
            "A Bluetooth microphone can cause that.",
            "Places are always in the words too.",
        )
        if (yield yes_or_no("Switch to mono, so no sound is lost?")):
            context.change(SHARED["output"], "mono")


def _game(context: Context, interrupted: Question, text: str) -> Script[GameEntry]:
    if interrupted.game:
        return GAMES[interrupted.game]
    context.narrator.say(text)
    return GAMES[(yield which_game_for(context))]
