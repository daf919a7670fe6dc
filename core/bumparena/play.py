"""How Bumparena starts and goes on. Drawing is no decision, so each move ends with the next draw."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from ..chance import Chance
from ..rules import Options
from . import events
from .falling import drop, heading, path
from .moves import AddBall, AddBumper, Discard, Move, MoveBall, Pivot, balls_after, bumpers_after, check
from .setup import BOUNCE, BOUNCING, DECK, GOALS, HAND, HEAD_START, LANES, TARGET, Card, Setup, sides
from .state import State, Table, view

Outcome = tuple[State, tuple[events.Event, ...]]


def start(players: int, options: Options, seed: int) -> Outcome:
    setup = Setup(
        players, GOALS[sides(players)], BOUNCE if options.of(BOUNCING) else Fraction(0), options.of(TARGET)
    )
    chance = Chance(seed, "rules", 0)
    cards = chance.shuffled(
        card for card, count in DECK.items() if card is not Card.RELEASE for _ in range(count)
    )
    hands = tuple(cards[seat * HAND : (seat + 1) * HAND] for seat in range(players))
    deck = chance.shuffled(cards[players * HAND :] + (Card.RELEASE,) * DECK[Card.RELEASE])
    scores = _head_start(setup, options)
    state, drawn = draw(
        State(setup=setup, scores=scores, seat=options.first, seed=seed, deck=deck, hands=hands)
    )
    return state, (events.HeadStart(scores), *drawn) if any(scores) else drawn


def _head_start(setup: Setup, options: Options) -> tuple[int, ...]:
    """It never reaches the target, and nobody has it if every side has a child."""
    young = {seat % setup.sides for seat in options.children}
    points = min(options.of(HEAD_START), setup.target - 1) if len(young) < setup.sides else 0
    return tuple(points * (side in young) for side in range(setup.sides))


def apply(state: State, move: Move) -> Outcome:
    check(view(state, state.seat), move)
    told: list[events.Event] = [_event(state.seat, move)]
    if not isinstance(move, Discard):
        told.append(steered(state, move))
    if not state.ball_due:
        hand = list(state.hands[state.seat])
        hand.remove(move.card)
        state = replace(state, hands=_with_hand(state, tuple(hand)), discards=(*state.discards, move.card))
    due = isinstance(move, AddBumper) and move.card is Card.BUMPER_AND_BALL and state.spare_balls > 0
    state = replace(state, balls=balls_after(state, move), bumpers=bumpers_after(state, move), ball_due=due)
    if due:
        return state, tuple(told)
    state, drawn = draw(replace(state, seat=(state.seat + 1) % state.setup.players, turn=state.turn + 1))
    return state, (*told, *drawn)


def steered(table: Table, move: Move) -> events.Steered:
    """Where `move` would send the balls whose course it changes."""
    setup, bumpers, balls = table.setup, bumpers_after(table, move), balls_after(table, move)
    if isinstance(move, AddBall | MoveBall):
        lane = move.to if isinstance(move, MoveBall) else move.lane
        course = events.Course(lane, 1, heading(setup, bumpers, lane))
        same = isinstance(move, MoveBall) and course.goal == heading(setup, bumpers, move.lane)
        return events.Steered((course,), len(balls), (course,) if same else ())
    changed = [
        events.Course(lane, balls.count(lane), heading(setup, bumpers, lane))
        for lane in dict.fromkeys(balls)
        if path(bumpers, lane) != path(table.bumpers, lane)
    ]
    turned = tuple(each for each in changed if each.goal != heading(setup, table.bumpers, each.lane))
    return events.Steered(turned, len(balls), tuple(each for each in changed if each not in turned))


def draw(state: State) -> Outcome:
    """Begins the turn of the player who is to move."""
    chance = Chance(state.seed, "rules", state.turn)
    told: list[events.Event] = []
    if not state.deck:
        state = replace(state, deck=chance.shuffled(state.discards), discards=())
        told.append(events.Reshuffled())
    card, deck = state.deck[0], state.deck[1:]
    told.append(events.Drew(state.seat, card))
    if card is not Card.RELEASE:
        hands = _with_hand(state, (*state.hands[state.seat], card))
        return replace(state, deck=deck, hands=hands), tuple(told)
    state, released = _release(replace(state, deck=deck, discards=(*state.discards, card)), chance)
    return state, (*told, *released)


def _release(state: State, chance: Chance) -> Outcome:
    setup = state.setup
    drops = tuple(drop(setup, state.bumpers, chute, chance) for chute in state.balls)
    scores = tuple(
        score + sum(ball.goal == side for ball in drops) for side, score in enumerate(state.scores)
    )
    bounced = ((heading(setup, state.bumpers, ball.lanes[0]), ball.goal) for ball in drops if ball.bounces)
    missed = tuple(side for side, goal in bounced if side is not None and side != goal)
    told: list[events.Event] = [events.Released(drops, scores, missed)]
    state = replace(state, balls=(), scores=scores)
    level: tuple[int, ...] = tuple(side for side, score in enumerate(scores) if score >= setup.target)
    if not level:
        return replace(state, ball_due=True), tuple(told)
    for _ in range(setup.tiebreaks):
        if len(level) == 1:
            break
        drops = tuple(drop(setup, state.bumpers, chute, chance) for chute in LANES)
        told.append(events.Tiebreak(level, drops))
        goals = Counter(ball.goal for ball in drops)
        most = max(goals[side] for side in level)
        level = tuple(side for side in level if goals[side] == most)
    return replace(state, winners=level), (*told, events.Won(level))


def _with_hand(state: State, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    return (*state.hands[: state.seat], hand, *state.hands[state.seat + 1 :])


def _event(seat: int, move: Move) -> events.Event:
    match move:
        case AddBumper():
            return events.BumperAdded(seat, move.card, move.bumper)
        case AddBall():
            return events.BallAdded(seat, move.lane)
        case MoveBall():
            return events.BallMoved(seat, move.card, move.lane, move.way, move.to)
        case Pivot():
            return events.Pivoted(seat, move.bumper, move.to)
        case Discard():
            return events.Discarded(seat, move.card)
