"""How a game of Snowstorm Scramble starts and goes on."""

from dataclasses import replace

from ..chance import Chance
from ..errors import IllegalMoveError
from ..rules import Options
from .events import BumbleMoved, Ended, Event, Flipped, LaidOut, Mixed, Rolled, Walk, Walked
from .setup import BUMBLE_TRACK, FACES, FRIENDS, JUNIOR, JUNIOR_FACES, JUNIOR_TRACK, SNOWSTORM, Face, Setup
from .state import Flip, Move, Roll, State, Table
from .walking import best_steps

Outcome = tuple[State, tuple[Event, ...]]


def start(players: int, options: Options, seed: int) -> Outcome:
    if options.junior:
        setup = replace(JUNIOR, players=players, track=JUNIOR_TRACK[options.level])
        return _mix(State(setup=setup, seat=options.first, seed=seed, faces=JUNIOR_FACES)), (LaidOut(setup),)
    setup = Setup(players, BUMBLE_TRACK[options.level])
    return _mix(State(setup=setup, seat=options.first, seed=seed, faces=FACES)), ()


def legal_moves(table: Table) -> list[Move]:
    if table.winners is not None:
        return []
    return [Flip(token) for token in table.face_down] if table.roll else [Roll()]


def check(table: Table, move: Move) -> None:
    """Raises IllegalMoveError unless `move` can be played."""
    if table.winners is not None:
        raise IllegalMoveError("The game is over.")
    if isinstance(move, Roll):
        if table.roll:
            raise IllegalMoveError(f"The die already shows {table.roll}.")
    elif not table.roll:
        raise IllegalMoveError("Roll the die first.")
    elif move.token not in table.setup.tokens:
        raise IllegalMoveError(
            f"There is no token {move.token or 'zero'}. The tokens go up to {table.setup.token_count}."
        )
    elif move.token in table.flipped:
        raise IllegalMoveError(f"{move.token} is already face up. Pick another.")


def apply(state: State, move: Move) -> Outcome:
    check(state, move)
    return _roll(state) if isinstance(move, Roll) else _flip(state, move.token)


def rewind(now: State, earlier: State) -> State:
    """Seen tokens stay seen, unless a mix lies between."""
    seen = tuple(dict.fromkeys((*earlier.seen, *now.seen)))
    return replace(earlier, seen=seen) if now.mixes == earlier.mixes else earlier


def _mix(state: State) -> State:
    # Mixes count down and turns count up, so the two never share a draw.
    faces = Chance(state.seed, "rules", -state.mixes).shuffled(state.faces)
    return replace(state, faces=faces, seen=(), mixes=state.mixes + 1)


def _roll(state: State) -> Outcome:
    chance = Chance(state.seed, "rules", state.turn)
    storms = 0
    while (count := chance.pick(state.setup.die)) == SNOWSTORM:
        state = _mix(state)
        storms += 1
    return replace(state, roll=count), (Rolled(state.seat, count, storms),)


def _flip(state: State, token: int) -> Outcome:
    seen = (*(other for other in state.seen if other != token), token)
    state = replace(state, flipped=(*state.flipped, token), seen=seen)
    shown = Flipped(token, state.faces[token - 1])
    if state.flips_left:
        return state, (shown,)
    state, events = _end_turn(state)
    return state, (shown, *events)


def _end_turn(state: State) -> Outcome:
    setup = state.setup
    faces = [state.faces[token - 1] for token in state.flipped]
    steps = best_steps(state, faces)
    walks = tuple(
        Walk(friend, taken, len(state.ahead(friend)) - taken, at <= setup.line < at + taken)
        for friend, at, taken in zip(FRIENDS, state.positions, steps, strict=True)
        if taken
    )
    positions = tuple(at + taken for at, taken in zip(state.positions, steps, strict=True))
    state = replace(state, positions=positions, roll=0, flipped=())
    events: list[Event] = [Walked(walks)]
    if not any(state.ahead(friend) for friend in FRIENDS):
        return replace(state, winners=(0,)), (*events, Ended(won=True))
    if stomps := min(faces.count(Face.BUMBLE), state.bumble_left):
        state = replace(state, bumble=state.bumble + stomps)
        events.append(BumbleMoved(stomps, state.bumble_left, setup.track))
    if not state.bumble_left:
        return replace(state, winners=()), (*events, Ended(won=False))
    if any(walk.crossed for walk in walks):
        state = _mix(state)
        events.append(Mixed())
    return replace(state, seat=(state.seat + 1) % setup.players, turn=state.turn + 1), tuple(events)
