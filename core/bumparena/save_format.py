"""Bumparena's part of a save."""

from ..codec import (
    FLAG,
    ODDS,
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
from . import events
from .board import Bumper, Size, Way, fitting
from .falling import Drop
from .setup import HAND, LANES, REACH, ROWS, Card, Setup, sides
from .state import State

_LANE = whole(1, len(LANES))
_ROW = whole(1, len(ROWS))
_COUNT = whole(0, 99)
_CARD, _SHIFT, _WAY = one_of(Card), one_of(REACH), one_of(Way)
_BUMPER = record(Bumper, row=_ROW, lane=_LANE, size=one_of(Size), way=_WAY)


def state_codec(players: int) -> Codec[State]:
    count = sides(players)
    held = one_of(card for card in Card if card is not Card.RELEASE)
    fields = record(
        State,
        setup=record(
            Setup,
            players=whole(players, players),
            goals=exactly(len(LANES), exactly(count, ODDS)),
            bounce=ODDS,
            target=whole(1, 999),
            balls=whole(1, 99),
            bumpers=_COUNT,
            tiebreaks=_COUNT,
        ),
        seed=SEED,
        seat=whole(0, players - 1),
        turn=whole(1),
        scores=exactly(count, whole()),
        balls=several(_LANE),
        bumpers=several(_BUMPER, 0, 99),
        ball_due=FLAG,
        winners=optional(several(whole(0, count - 1), 1, count)),
        deck=several(_CARD, 0, 999),
        discards=several(_CARD, 0, 999),
        hands=exactly(players, several(held, HAND, HAND + 1)),
    )

    def read(data: object, where: str) -> State:
        state = fields.read(data, where)
        require(
            all(sum(lane) == 1 for lane in state.setup.goals), f"{where} setup goals", "chances that sum to 1"
        )
        require(state.spare_balls >= state.ball_due, f"{where} balls", "no more than the box holds")
        placed = all(b.on_board and fitting(state.bumpers[:n], [b]) for n, b in enumerate(state.bumpers))
        in_stock = all(state.spare_bumpers(size) >= 0 for size in Size)
        require(placed and in_stock, f"{where} bumpers", "bumpers that fit on the board")
        require(Card.RELEASE in state.deck + state.discards, f"{where} deck", "a deck with Release Now in it")
        choosing = state.winners is None and not state.ball_due
        dealt = all(len(hand) == HAND + (choosing and n == state.seat) for n, hand in enumerate(state.hands))
        require(dealt, f"{where} hands", "two cards each, and a third for whoever is choosing")
        return state

    return Codec(fields.write, read)


def event_codec(players: int) -> Codec[events.Event]:
    count = sides(players)
    seat, side = whole(0, players - 1), whole(0, count - 1)
    drop = record(Drop, lanes=exactly(len(ROWS) + 1, _LANE), bounces=several(_ROW), goal=side)
    course = record(events.Course, lane=_LANE, balls=_COUNT, goal=optional(side))
    courses = several(course, 0, len(LANES))
    return tagged(
        head_start=(events.HeadStart, {"scores": exactly(count, whole())}),
        reshuffle=(events.Reshuffled, {}),
        draw=(events.Drew, {"seat": seat, "card": _CARD}),
        discard=(events.Discarded, {"seat": seat, "card": _CARD}),
        bumper=(events.BumperAdded, {"seat": seat, "card": _CARD, "bumper": _BUMPER}),
        pivot=(events.Pivoted, {"seat": seat, "bumper": _BUMPER, "to": _BUMPER}),
        ball=(events.BallAdded, {"seat": seat, "lane": _LANE}),
        move=(events.BallMoved, {"seat": seat, "card": _SHIFT, "lane": _LANE, "way": _WAY, "to": _LANE}),
        steer=(events.Steered, {"courses": courses, "balls": _COUNT, "rerouted": added(courses, ())}),
        release=(
            events.Released,
            {
                "drops": several(drop, 0, 99),
                "scores": exactly(count, whole()),
                "missed": added(several(side, 0, 99), ()),
            },
        ),
        tiebreak=(events.Tiebreak, {"sides": several(side, 2, count), "drops": exactly(len(LANES), drop)}),
        win=(events.Won, {"sides": several(side, 1, count)}),
    )
