"""Learning by ear: rules by topic, tutorials, the sounds, and a test of left and right."""

from collections.abc import Hashable
from dataclasses import replace

from ..engine.question import SAY, Answer, Question, Script, choice, yes_or_no
from ..engine.stage import Stage
from ..games.catalogue import GAMES
from ..games.presenter import Game
from ..games.table import Table
from ..language.commands import Command
from ..language.grammar import Phrasebook
from ..language.words import listed, sentences, typed_words
from ..line import WIDEST, Cue, Line
from ..sounds import BELLS, TAUGHT


def which_game(coaching: str = "") -> Question:
    question = choice(
        f"{listed((game.rules.title for game in GAMES.values()), 'or')}?",
        {game.phrases: name for name, game in GAMES.items()},
        coaching,
    )
    titles = (game.rules.title for game in GAMES.values())
    return replace(
        question,
        answers=tuple(Answer(a.words, title) for a, title in zip(question.answers, titles, strict=True)),
    )


def rules(stage: Stage) -> Script[None]:
    game = yield from _game(stage, "Rules for which game?")
    topics: dict[str, Hashable] = {**game.topics, "done|no": ""}
    stage.say("The topics are:", *(f"{topic.capitalize()}." for topic in game.topics))
    text = "Which topic?"
    while told := (yield choice(text, topics)):
        stage.say(*sentences(told))
        text = "Another topic, or done?"


def tutorial(stage: Stage) -> Script[None]:
    game = yield from _game(stage, "Learn which game?")
    table = Table(stage, game, game.tutorial.deal(), practice=True)
    robot_moves = iter(game.tutorial.robot_moves)
    stage.say("Let's practise. " + stage.instruct(f"{SAY} cancel to leave."))
    for lesson in game.tutorial.lessons:
        stage.say(*sentences(lesson.teaching))
        real = table.question(table.talk.question())
        wanted = real.grammar.meaning(typed_words(lesson.phrase))
        question = replace(
            real,
            text=f"{SAY}: {lesson.phrase}.",
            answers=(Answer(lesson.phrase),),
            books=(*real.books, Phrasebook({lesson.phrase: wanted})),
            coaching="",
            context="",
            help=(),
            cue=None,
        )
        while (meaning := (yield question)) != wanted:
            if meaning is Command.CANCEL:
                return
            if not table.talk.reply(meaning):
                stage.say("In a real game, you choose. For now:")
        table.take(meaning)
        while table.match.player.robot and not table.match.over:
            table.play(next(robot_moves))
    stage.say(*sentences(game.tutorial.ending))


def sounds(stage: Stage) -> Script[None]:
    own = [stage.game] if stage.game else list(GAMES)
    for sound in (*(sound for name in own for sound in GAMES[name].sounds), *TAUGHT):
        stage.say(Line(f"{sound.name}.", (Cue(sound),), lead=0.8))
    if (yield yes_or_no("Test left and right too?")):
        yield from ears(stage)


def ears(stage: Stage) -> Script[None]:
    """Two sounds, each from one side. The words come from the middle, so that they give nothing away."""
    heard: list[str] = []
    for azimuth in (-WIDEST, WIDEST):
        cues = tuple(Cue(BELLS, at=0.6 * n, azimuth=azimuth) for n in range(3))
        stage.say("Listen to the bells.", Line(cues=cues, lead=2))
        heard.append(
            (
                yield choice(
                    "Left, right or middle?", {"left": "left", "right": "right", "middle|both": "middle"}
                )
            )
        )
    if heard == ["left", "right"]:
        stage.say("Left and right are correct.")
    elif heard == ["right", "left"]:
        stage.say("Left and right are swapped.", "Turn your headphones round.")
    elif stage.settings.output == "mono":
        stage.say("Output is set to mono.", "You can change that in settings.")
    else:
        stage.say(
            "The sound seems to be mono.",
            "A Bluetooth microphone can cause that.",
            "Places are always in the words too.",
        )
        if (yield yes_or_no("Switch to mono, so no sound is lost?")):
            stage.change("output", "mono")


def _game(stage: Stage, text: str) -> Script[Game]:
    if stage.game:
        return GAMES[stage.game]
    stage.say(text)
    return GAMES[(yield which_game())]
