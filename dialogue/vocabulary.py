"""Every kind of question that the game asks, for the speech model's recipe and for tests."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from ..core.chance import Chance
from .engine.context import Context, Machine
from .engine.conversation import Conversation
from .engine.question import Flow, Question
from .games.catalogue import GAMES, SETTINGS
from .language.grammar import Grammar
from .menus import start
from .settings import Settings


def game_questions() -> Iterator[Question]:
    """The questions of games played from the menu with chance answers, for every number of people."""
    for game, junior in product(GAMES.values(), (False, True)):
        for people in range(2 if junior else game.rules.players[-1]):
            machine = Machine(new_seed=lambda seed=people: seed, piped=True)
            context = Context(Settings(junior=junior), machine)
            conversation = Conversation(context)
            conversation.start(start.menu(context))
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
                ended = question.board and not question.board.in_play
                conversation.typed("no" if ended else chance.pick(question.answers).words)


def _from_the_first_start(context: Context) -> Flow:
    yield from start.first_start(context, ask_reader=True)
    return (yield from start.menu(context))


def other_questions() -> Iterator[Question]:
    """The questions of the first start, the settings, the rules and the tutorials."""
    routes = [
        ["no", "pause", "quit", "no", "test my ears", "hint"],
        *(["no", "settings", setting.title] for setting in SETTINGS.values()),
        *(["no", "rules", name] for name in GAMES),
        *(["no", "tutorial", name, "you pick"] for name in GAMES),
        *(["no", "yes", name, "two", "yes", "no"] for name in GAMES),
    ]
    for route in routes:
        context = Context()
        conversation = Conversation(context)
        conversation.start(_from_the_first_start(context))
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
