"""A team-mate who remembers every token shown since the last mix, and nothing else."""

from itertools import combinations

from ..chance import Chance
from ..rules import Level
from .setup import Face
from .state import Flip, Move, Roll, View
from .walking import best_steps


def choose(view: View, _level: Level, chance: Chance) -> Move:
    """Takes what is known to help, else tries a new token, else one that is known to be harmless."""
    if not view.roll:
        return Roll()
    if helpful := helpful_tokens(view):
        return Flip(helpful[0])
    unseen = [token for token in view.face_down if token not in view.seen]
    harmless = [token for token in view.face_down if view.seen.get(token) is not Face.BUMBLE]
    return Flip(chance.pick(unseen or harmless or view.face_down))


def helpful_tokens(view: View) -> tuple[int, ...]:
    """The fewest remembered tokens that give the most steps with the flips that are left."""
    known = [token for token in view.face_down if view.seen.get(token, Face.BUMBLE) is not Face.BUMBLE]
    known.sort(key=view.seen.__getitem__)
    # Tokens with the same face are worth the same, so each mix of faces is tried once.
    picks = {
        tuple(view.seen[token] for token in tokens): tokens
        for count in range(view.flips_left + 1)
        for tokens in combinations(known, count)
    }
    showing = view.showing
    return picks[max(picks, key=lambda faces: sum(best_steps(view, (*showing, *faces))))]
