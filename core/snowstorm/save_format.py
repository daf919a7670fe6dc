"""Snowstorm Scramble's part of a save."""

from ..codec import (
    FLAG,
    SEED,
    Codec,
    added,
    exactly,
    one_of,
    optional,
    record,
    require,
    several,
    tagged,
    whole,
)
from ..rules import HouseRule
from .events import BumbleMoved, Ended, Event, Flipped, LaidOut, Mixed, Rolled, Walk, Walked
from .setup import COLUMNS, FRIENDS, TOKENS, Face, Setup, Space
from .state import State

UNUSED_OPTIONS = (HouseRule("bounce", True, FLAG), HouseRule("target", 6, whole(1, 999)))
"""They mean nothing in this game, but a save of format 1 must have them."""

_TOKEN = whole(1, len(TOKENS))
_FACE = one_of(Face)
_STEPS = whole(0, 999)
# A computer player's search grows quickly with the roll.
_ROLL = whole(0, 6)


def _setup(players: int) -> Codec[Setup]:
    path = several(record(Space, face=one_of((*FRIENDS, Face.TOYS)), count=whole(1, 2)), 1, 99)
    fields = record(
        Setup,
        players=whole(players, players),
        track=whole(1, 999),
        die=several(_ROLL, 1, 20),
        paths=exactly(len(FRIENDS), path),
        line=_STEPS,
        token_count=added(whole(2 * COLUMNS, len(TOKENS)), len(TOKENS)),
    )

    def read(data: object, where: str) -> Setup:
        setup = fields.read(data, where)
        require(any(setup.die), f"{where} die", "a die with a number on it")
        require(setup.token_count % COLUMNS == 0, f"{where} token_count", f"whole rows of {COLUMNS}")
        return setup

    return Codec(fields.write, read)


def state_codec(players: int) -> Codec[State]:
    fields = record(
        State,
        setup=_setup(players),
        seed=SEED,
        seat=whole(0, players - 1),
        turn=whole(1),
        positions=exactly(len(FRIENDS), _STEPS),
        bumble=_STEPS,
        roll=_ROLL,
        flipped=several(_TOKEN),
        winners=optional(several(whole(0, 0), 0, 1)),
        faces=several(_FACE, 0, len(TOKENS)),
        seen=several(_TOKEN, 0, len(TOKENS)),
        mixes=whole(),
    )

    def read(data: object, where: str) -> State:
        state = fields.read(data, where)
        setup, flipped = state.setup, state.flipped
        require(len(state.faces) == setup.token_count, f"{where} faces", "one for each token")
        require(set(state.seen) <= set(setup.tokens), f"{where} seen", "tokens of this game")
        on_path = all(at <= len(path) for at, path in zip(state.positions, setup.paths, strict=True))
        require(on_path, f"{where} positions", "on the paths")
        require(state.bumble_left >= 0, f"{where} bumble", "on the track")
        fits = len(set(flipped)) == len(flipped) < max(state.roll, 1) and set(flipped) <= set(state.seen)
        require(fits, f"{where} flipped", "seen tokens, and fewer than the roll")
        decided = not state.bumble_left or not any(state.ahead(friend) for friend in FRIENDS)
        require(
            decided == (state.winners is not None), f"{where} winners", "given just when the game is over"
        )
        return state

    return Codec(fields.write, read)


def event_codec(players: int) -> Codec[Event]:
    walk = record(Walk, friend=one_of(FRIENDS), steps=whole(1, 6), left=_STEPS, crossed=FLAG)
    return tagged(
        layout=(LaidOut, {"setup": _setup(players)}),
        roll=(Rolled, {"seat": whole(0, players - 1), "count": _ROLL, "storms": _STEPS}),
        flip=(Flipped, {"token": _TOKEN, "face": _FACE}),
        walk=(Walked, {"walks": several(walk, 0, len(FRIENDS))}),
        bumble=(BumbleMoved, {"steps": whole(1, 6), "left": _STEPS, "track": whole(1, 999)}),
        mix=(Mixed, {}),
        end=(Ended, {"won": FLAG}),
    )
