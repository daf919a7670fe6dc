"""The question of which game."""

from dataclasses import replace

from ..engine.context import Context
from ..engine.question import OR_SAY, Answer, Question, Script, choice
from ..language.sentences import Sayings
from ..language.words import first_phrase, listed
from .catalogue import GAMES
from .presenter import GameEntry


def which_game(coaching: str = "") -> Question:
    games = GAMES.values()
    called = {game.described: first_phrase(game.phrases) for game in games}
    question = choice(
        f"{listed((game.rules.title for game in games), 'or')}?",
        {game.phrases: game.rules.name for game in games},
        coaching,
        Sayings(
            called,
            fillers="game, where, that has, has, in it, switch to, give, they, we are, all",
            requests={
                "not sure": rf"""
                    (?:what is|tell me about) (?:{"|".join(called.values())})
                    (?:what|which) games?|^(?:i want to |can we |let us )?(?:play|start)(?: a game)?$
                    (?:easy|easier|easiest|best|good) (?:thing|game)|which is \w+|^(?:any|both|a game)$
                """,
            },
        ),
        *(game.sayings for game in games),
    )
    return replace(
        question,
        answers=tuple(
            Answer(a.words, game.rules.title) for a, game in zip(question.answers, games, strict=True)
        ),
        others=tuple(game.explanations for game in games),
        explained=tuple(f"In {game.rules.title}, {game.summary}" for game in games),
    )


def which_game_for(context: Context, coaching: str = "") -> Question:
    """A young child is asked by the games' nicknames."""
    question, games = which_game(coaching), GAMES.values()
    if not context.settings.junior or context.scripted:
        return question
    labelled = zip(question.answers, games, strict=True)
    return replace(
        question,
        text=f"{listed((game.nickname for game in games), 'or').capitalize()}?",
        answers=tuple(Answer(answer.words, game.nickname.capitalize()) for answer, game in labelled),
        coaching="",
        explained=tuple(f"In {game.nickname}, {game.summary}" for game in games),
    )


def ask_which_game(context: Context) -> Script[GameEntry]:
    """The menu. The first time, it says what each game is."""
    question = which_game_for(context, f"To learn a game, {OR_SAY} tutorial.")
    if context.narrator.first_time("the games") and not context.narrator.brief:
        context.narrator.say(*question.explained)
    return GAMES[(yield question)]


def or_a_game(question: Question) -> Question:
    """`question`, which a game's name answers too."""
    games = which_game()
    return replace(
        question, books=(*question.books, *games.books), sayings=(*question.sayings, games.sayings[0])
    )
