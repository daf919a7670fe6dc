"""Every kind of question that the game asks, for the speech model's recipe and for tests."""

from collections.abc import Iterator
from functools import cache

from ..core.chance import Chance
from .engine.conversation import Conversation
from .engine.question import Question
from .engine.stage import Stage
from .games.catalogue import GAMES
from .language.grammar import Grammar
from .menus import start as menu
from .menus.preferences import PREFERENCES


def game_questions() -> Iterator[Question]:
    """The questions of games played from the menu with chance answers, for every number of people."""
    for game in GAMES.values():
        for people in range(game.rules.players[-1]):
            stage = Stage(new_seed=lambda seed=people: seed)
            conversation = Conversation(stage, menu.menu(stage))
            chance = Chance(people, "robot", 0)
            yield conversation.question
            conversation.typed(game.rules.name)
            yield conversation.question
            conversation.typed(conversation.question.answers[people].words)
            while not conversation.over:
                if conversation.waiting:
                    conversation.proceed()
                    continue
                yield (question := conversation.question)
                conversation.typed(
                    "no" if question.text == "Play again?" else chance.pick(question.answers).words
                )


def other_questions() -> Iterator[Question]:
    """The questions of the first start, the settings, the rules and the tutorials."""
    routes = [
        ["no", "quit", "no", "test my ears", "hint"],
        *(["no", "settings", preference.title] for preference in PREFERENCES),
        *(["no", "rules", name] for name in GAMES),
        *(
            ["no", "tutorial", name, *(each.phrase for each in game.tutorial.lessons)]
            for name, game in GAMES.items()
        ),
    ]
    for route in routes:
        stage = Stage()
        conversation = Conversation(stage, menu.first_start(stage, ask_reader=True))
        yield conversation.question
        for phrase in route:
            conversation.typed(phrase)
            yield conversation.question


@cache
def spoken_words() -> frozenset[str]:
    """The words that a speech model must know."""
    questions = (*game_questions(), *other_questions())
    return frozenset(
        word for question in questions for phrase in question.grammar.phrases for word in phrase.split()
    )


def short_answers() -> list[tuple[Grammar, str]]:
    """Each short answer of both games, with the grammar of each kind of question that takes it."""
    found = {
        (question.grammar.phrases, answer.words): question.grammar
        for question in game_questions()
        for answer in question.answers
    }
    return [(grammar, words) for (_, words), grammar in found.items()]
