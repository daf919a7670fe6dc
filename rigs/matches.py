"""Matches in chance and chosen positions."""

import random
from dataclasses import replace

from playbyear.core.bumparena.robot import random_move
from playbyear.core.match import Match
from playbyear.core.rules import Level, Options
from playbyear.dialogue.games.catalogue import RULES

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed")


def begin(game, players=2, seed=1, level="classic", first=0, junior=False, children=(), **house):
    """`players` is a count or a list of names."""
    names = NAMES[:players] if isinstance(players, int) else players
    return Match.begin(RULES[game], names, Options(Level(level), first, house, junior), seed, children)


def rigged(match, **state):
    return replace(match, state=replace(match.state, **state))


def random_game(match, seed=0):
    """Every position of a game of chance moves, the last included."""
    rng = random.Random(seed)
    yield match
    while not match.over:
        bumparena = match.rules.name == "bumparena"
        any_card = bumparena and not match.options.is_junior(match.state.seat)
        match = match.play(
            random_move(match.view(), match.chance()) if any_card else rng.choice(match.offered_moves())
        )
        yield match
