"""Learning by ear: rules by topic, tutorials, the sounds, and a test of left and right."""

import re
from collections.abc import Hashable

from ...core.referee import Referee
from .. import sounds
from ..engine.context import Context
from ..engine.question import SAY, Answer, Question, Script, choice, yes_or_no
from ..games.catalogue import GAMES
from ..games.choosing import which_game
from ..games.guide import Guide
from ..games.presenter import GameEntry
from ..language.phrasebook import Phrasebook
from ..language.sentences import Sayings
from ..language.words import sentences, typed_words
from ..line import WIDEST, Cue, Line
from ..settings import SHARED
from ..sounds import BELLS
from . import sayings


def rules(context: Context, interrupted: Question) -> Script[None]:
    game = yield from _game(context, interrupted, "Rules for which game?")
    topics: dict[str, Hashable] = {**game.topics, "done|no": ""}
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
    referee = Referee(game.tutorial.deal())
    guide = Guide(context, referee)
    robot_moves = iter(game.tutorial.robot_moves)
    narrator.say(f"Let's practise. {SAY} cancel to leave.")
    for lesson in game.tutorial.lessons:
        narrator.say(*sentences(lesson.teaching))
        real = guide.question()
        wanted = real.grammar.exact(typed_words(lesson.phrase))
        question = Question(
            f"{SAY}: {lesson.phrase}.",
            (Answer(lesson.phrase),),
            (*real.books, Phrasebook({lesson.phrase: wanted})),
            others=real.others,
            sayings=real.sayings,
            board=guide,
            on_board=real.on_board,
        )
        while (yield question) != wanted:
            narrator.say("In a real game, you choose. For now:")
        if not guide.reply(wanted):
            guide.take(wanted)
        while guide.robot_to_move:
            referee.play(referee.match.state.seat, next(robot_moves))
            guide.tell()
    narrator.say(*sentences(game.tutorial.ending))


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
    return GAMES[(yield which_game())]
