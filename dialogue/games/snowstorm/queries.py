"""All that can be asked about a game of Snowstorm Scramble."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ....core.snowstorm.setup import COLUMNS, FRIENDS, TOKENS, Face
from ....core.snowstorm.state import View
from ...language.commands import Command
from ...language.phrasebook import Phrasebook
from ...language.words import NUMBERS, counted, listed, numbered, sentence
from ...line import Cue, Line
from . import sounds
from .names import aid_is_on, at_token, is_junior, name, no_such_token, price, thing, tokens


@dataclass(frozen=True)
class Needs:
    friends: tuple[Face, ...]


@dataclass(frozen=True)
class Path:
    friend: Face


@dataclass(frozen=True)
class Where:
    face: Face


@dataclass(frozen=True)
class WhatWas:
    token: int


@dataclass(frozen=True)
class Find:
    face: Face


@dataclass(frozen=True)
class Remind:
    """Roughly where something that is needed was seen."""


_CALLED = {face: (face.value,) for face in Face} | {Face.HERMEY: ("hermey", "the elf")}


def _about(face: Face, phrases: str) -> str:
    """`phrases` for each of the names of `face`."""
    spoken, _, typed = phrases.partition("||")
    return "||".join("|".join(group.format(called) for called in _CALLED[face]) for group in (spoken, typed))


QUERIES = Phrasebook(
    {
        "what do we need||needs|what do i need": Needs(FRIENDS),
        **{_about(face, "what does {0} need||{0} needs"): Needs((face,)) for face in FRIENDS},
        **{_about(face, "{0} path||{0}'s path|path {0}"): Path(face) for face in FRIENDS},
        **{_about(face, "where is {0}||where's {0}"): Where(face) for face in (*FRIENDS, Face.BUMBLE)},
        **{f"what was {NUMBERS[n]}||what is {NUMBERS[n]}|check {NUMBERS[n]}": WhatWas(n) for n in TOKENS},
        "remind me": Remind(),
        **{_about(face, "find {0}"): Find(face) for face in Face},
    },
    openers=("what was", "what does", "where is", "find"),
)
NO_AID = "The memory aid is only on at gentle."


def known_face(view: View, token: int) -> Face | None:
    """The face of a token that is face up, or that the memory aid recalls."""
    return view.seen.get(token) if token in view.flipped or aid_is_on(view) else None


def token_line(view: View, token: int) -> Line:
    face = known_face(view, token)
    down, up = _sides(view)
    if not face:
        return at_token(view.setup, token, None, f"{token}: {down}.")
    text = f"{token}: {name(face)}, {up}." if token in view.flipped else f"{token} was {name(face)}."
    return at_token(view.setup, token, face, text)


def _sides(view: View) -> tuple[str, str]:
    return ("covered", "uncovered") if is_junior(view.setup) else ("face down", "face up")


def answer(view: View, mover: str, query: Hashable) -> list[str | Line]:
    """The reply to `query`; empty if it is no query."""
    match query:
        case Needs():
            return [_needs(view, friend) for friend in query.friends]
        case Path():
            return list(_path(view, query.friend))
        case Where():
            # While tokens are being flipped, "where is Rudolph" is also about his token.
            seeking = view.roll and aid_is_on(view) and query.face in FRIENDS
            return [_where(view, query.face), *(answer(view, mover, Find(query.face)) if seeking else ())]
        case WhatWas() if query.token not in view.setup.tokens:
            return [no_such_token(view.setup)]
        case WhatWas():
            if known_face(view, query.token):
                return [token_line(view, query.token)]
            return [
                at_token(
                    view.setup,
                    query.token,
                    None,
                    f"{query.token} has not been seen." if aid_is_on(view) else NO_AID,
                )
            ]
        case Find():
            found = [token for token in view.setup.tokens if known_face(view, token) is query.face]
            since = "yet" if is_junior(view.setup) else "since the mix"
            missing = f"No {name(query.face)} seen {since}." if aid_is_on(view) else NO_AID
            return [token_line(view, token) for token in found] or [missing]
        case Command.WHOSE_TURN:
            return list(_turn(view, mover))
        case Command.SCORE:
            return [_where(view, face) for face in (*FRIENDS, Face.BUMBLE)]
        case Command.STATUS:
            friends = [_where(view, face, needs=True) for face in (*FRIENDS, Face.BUMBLE)]
            return [*friends, *_turn(view, mover), *(token_line(view, token) for token in view.flipped)]
        case Command.BOARD:
            unknown = [token for token in view.setup.tokens if not known_face(view, token)]
            known = [token_line(view, token) for token in view.setup.tokens if token not in unknown]
            return [
                *known,
                sentence(f"{_sides(view)[0]}: {numbered(thing(view.setup), unknown)}") if unknown else "",
                f"{view.setup.rows} rows of {COLUMNS}, with 1 at the top left.",
            ]
        case _:
            return []


def _turn(view: View, mover: str) -> Iterator[str]:
    yield f"It is {mover}'s turn." if view.winners is None else "The game is over."
    if view.roll:
        yield f"Rolled {view.roll}, with {view.flips_left} still to flip."


def _needs(view: View, friend: Face) -> str:
    ahead = view.ahead(friend)
    if not ahead:
        return f"{name(friend)} is in the cave."
    if is_junior(view.setup):
        return f"{name(friend)} needs {'you to find him' if ahead[0].face is friend else 'a toy'}."
    return f"{name(friend)} needs {tokens(ahead[0])}."


def _where(view: View, face: Face, *, needs: bool = False) -> Line:
    if face is Face.BUMBLE:
        stomp = Cue(sounds.STOMP, distance=view.bumble_left / view.setup.track)
        return Line(f"Bumble has {counted(view.bumble_left, 'step')} left.", (stomp,), lead=0.25)
    if not (ahead := view.ahead(face)):
        return Line(_needs(view, face))
    return Line(
        f"{name(face)}: {counted(len(ahead), 'step')} to go{f'. Next: {price(ahead[0])}' if needs else ''}."
    )


def _path(view: View, friend: Face) -> Iterator[str]:
    if not (ahead := view.ahead(friend)):
        yield _needs(view, friend)
        return
    to_line = max(0, view.setup.line - view.positions[FRIENDS.index(friend)])
    if is_junior(view.setup):
        yield f"For {name(friend)}, find {', then '.join(map(price, ahead))}."
    elif to_line:
        yield f"{name(friend)} needs {', '.join(map(price, ahead[:to_line]))}."
        yield "Then comes the Snowstorm line."
        yield f"Then {listed(map(price, ahead[to_line:]), 'and')}." if ahead[to_line:] else ""
    else:
        yield f"{name(friend)} needs {', '.join(map(price, ahead))}."
        if view.positions[FRIENDS.index(friend)] == view.setup.line:
            yield "The next step crosses the line."
