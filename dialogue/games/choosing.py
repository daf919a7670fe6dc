"""The question of which game."""

from dataclasses import replace

from ..engine.question import Answer, Question, choice
from ..language.sentences import Sayings
from ..language.words import first_phrase, listed
from .catalogue import GAMES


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
        explained=tuple(game.summary for game in games),
    )


def or_a_game(question: Question) -> Question:
    """`question`, which a game's name answers too."""
    games = which_game()
    return replace(
        question, books=(*question.books, *games.books), sayings=(*question.sayings, games.sayings[0])
    )
