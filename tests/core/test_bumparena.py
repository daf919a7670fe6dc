from collections import Counter
from dataclasses import replace
from fractions import Fraction as F

import pytest

from playbyear.core.bumparena import play, robot
from playbyear.core.bumparena.board import PLACEMENTS, Size, Way, fitting, pivots
from playbyear.core.bumparena.events import Reshuffled, Tiebreak
from playbyear.core.bumparena.falling import drop, goal_chances, lane_chances
from playbyear.core.bumparena.moves import AddBall, AddBumper, Discard, MoveBall, balls_after, bumpers_after
from playbyear.core.bumparena.setup import DECK, Card
from playbyear.core.chance import Chance
from playbyear.core.errors import IllegalMoveError
from rigs.matches import begin, random_game, rigged


def between(*holes):
    return next(bumper for bumper in PLACEMENTS if bumper.holes == set(holes))


SMALL, LARGE = between((3, 0), (4, 1)), between((4, 2), (6, 3))
TWO, THREE = (begin("bumparena", players).state.setup for players in (2, 3))


def holding(*hand, players=2, **state):
    hands = (hand, *((Card.NUDGE, Card.NUDGE),) * (players - 1))
    table = {"hands": hands, "ball_due": False, "balls": (4,), "deck": (Card.JUMP,) * 3}
    return rigged(begin("bumparena", players), **table | state)


def released(players, options=None, **state):
    return play.draw(
        replace(begin("bumparena", players, **options or {}).state, deck=(Card.RELEASE,), **state)
    )


def test_an_empty_board_has_132_placements():
    assert len(fitting(())) == 132


def test_exact_chances():
    assert lane_chances(TWO, (SMALL, LARGE), 4) == {4: F(1, 6), 5: F(5, 36), 7: F(25, 36)}
    assert goal_chances(TWO, (SMALL, LARGE), 4) == (F(1, 12), F(11, 12))
    assert goal_chances(THREE, (SMALL, LARGE), 4) == (0, F(29, 144), F(115, 144))


def test_the_small_bumper_has_four_pivots():
    expected = [((3, 0), (2, 1)), ((5, 0), (4, 1)), ((4, 1), (3, 2)), ((4, 1), (5, 2))]
    assert pivots((SMALL, LARGE), SMALL) == [between(*holes) for holes in expected]
    after = (between((4, 1), (3, 2)), LARGE)
    assert goal_chances(TWO, after, 4) == (F(11, 12), F(1, 12))
    assert goal_chances(THREE, after, 4) == (F(5, 8), F(3, 8), 0)


def test_real_drops_follow_the_exact_chances():
    chance = Chance(1, "rules", 0)
    goals = Counter(drop(THREE, (SMALL, LARGE), 4, chance).goal for _ in range(4000))
    assert goals[0] == 0
    assert goals[1] / 4000 == pytest.approx(29 / 144, abs=0.02)


def test_an_endless_tie_is_shared_after_three_drops():
    bumpers = (between((3, 5), (2, 6)), between((4, 5), (5, 6)))
    state, events = released(3, {"bounce": False}, bumpers=bumpers, balls=(1, 7), scores=(5, 0, 5))
    ties = [event for event in events if isinstance(event, Tiebreak)]
    assert [Counter(ball.goal for ball in tie.drops) for tie in ties] == [{0: 3, 1: 1, 2: 3}] * 3
    assert state.winners == (0, 2)


def test_two_sides_past_six_go_to_the_tiebreak_whatever_their_scores():
    state, events = released(2, {"bounce": False}, bumpers=(SMALL,), balls=(1, 1, 7), scores=(5, 5))
    assert state.scores == (7, 6)
    assert sum(isinstance(event, Tiebreak) for event in events) == 1
    assert state.winners == (1,)


def test_a_release_keeps_the_bumpers_and_asks_its_drawer_for_a_ball():
    state, _ = released(2, bumpers=(SMALL,), balls=(1, 1), scores=(0, 0))
    assert (state.scores, state.balls, state.bumpers, state.ball_due, state.seat) == (
        (2, 0),
        (),
        (SMALL,),
        True,
        0,
    )


def test_teams_share_a_goal_and_the_win():
    assert rigged(begin("bumparena", 4), winners=(1,)).winners == ("Ben", "Di")


@pytest.mark.parametrize(
    ("card", "lane", "way", "to"), [("nudge", 1, "left", 7), ("jump", 6, "right", 1), ("jump", 4, "left", 2)]
)
def test_a_moved_ball_wraps_round(card, lane, way, to):
    match = holding(Card.NUDGE, Card.JUMP, Card.PIVOT, balls=(lane,))
    assert match.play(MoveBall(Card(card), lane, Way(way))).state.balls == (to,)


def test_a_card_is_discarded_only_if_none_can_be_played():
    assert holding(*[Card.PIVOT] * 3).legal_moves() == [Discard(Card.PIVOT)]
    with pytest.raises(IllegalMoveError):
        holding(Card.PIVOT, Card.PIVOT, Card.NUDGE).play(Discard(Card.PIVOT))


def test_bumper_and_ball_does_whichever_parts_it_can():
    hand = (Card.BUMPER_AND_BALL, Card.PIVOT, Card.PIVOT)
    move = AddBumper(Card.BUMPER_AND_BALL, SMALL)
    assert holding(*hand).play(move).legal_moves() == [AddBall(lane) for lane in range(1, 8)]
    assert holding(*hand, balls=(4,) * 8).play(move).player.name == "Ben"
    no_bumpers = holding(*hand, setup=replace(TWO, bumpers=0)).play(AddBall(2))
    assert (no_bumpers.state.balls, no_bumpers.state.discards[-1]) == ((2, 4), Card.BUMPER_AND_BALL)


def test_the_discards_are_reshuffled_when_a_draw_finds_no_deck():
    match = holding(Card.NUDGE, Card.JUMP, Card.JUMP, deck=(), discards=(Card.PIVOT, Card.BUMPER))
    match = match.play(MoveBall(Card.NUDGE, 4, Way.LEFT))
    assert Reshuffled() in match.steps[-1].events
    assert (len(match.state.deck), match.state.discards) == (2, ())


@pytest.mark.parametrize("seed", range(12))
def test_random_games_keep_the_invariants(seed):
    for match in random_game(begin("bumparena", 2 + seed % 3, seed), seed):
        state = match.state
        held = [card for hand in state.hands for card in hand]
        assert Counter((*held, *state.deck, *state.discards)) == DECK
        assert Card.RELEASE not in held
        assert state.spare_balls >= 0
        assert all(state.spare_bumpers(size) >= 0 for size in Size)
        holes = [hole for bumper in state.bumpers for hole in bumper.holes]
        cells = [cell for bumper in state.bumpers for cell in bumper.cells]
        assert (len(holes), len(cells)) == (len(set(holes)), len(set(cells)))
        assert bool(match.legal_moves()) != match.over
        others = tuple(hand if seat == state.seat else () for seat, hand in enumerate(state.hands))
        assert rigged(match, deck=state.deck[::-1], hands=others, seed=-1).view() == match.view()
    assert max(state.scores) >= 6


def test_the_quick_rating_picks_the_move_that_exact_chances_pick():
    def goals(view, move):
        bumpers = bumpers_after(view, move)
        return sum(goal_chances(TWO, bumpers, lane)[view.side] for lane in balls_after(view, move))

    positions = [m for m in random_game(begin("bumparena", seed=3)) if not m.over and not m.state.ball_due]
    for match in positions[::4]:
        view = replace(match.view(), hand=(Card.BUMPER, Card.PIVOT, Card.JUMP))
        best = max(goals(view, move) for move in match.rules.legal_moves(view))
        assert goals(view, robot.best_move(view, match.chance())) == best
