"""The rules of junior games: Snowstorm's small table, Bumparena's choices and the head start."""

from collections import Counter

import pytest

from playbyear.core.bumparena.choices import Aim, best_of, choices
from playbyear.core.bumparena.falling import heading
from playbyear.core.bumparena.moves import AddBall, balls_after, bumpers_after
from playbyear.core.errors import GameError, IllegalMoveError
from playbyear.core.referee import Referee
from playbyear.core.rules import Options
from playbyear.core.simulation import simulate, with_children
from playbyear.core.snowstorm.state import Flip, Roll
from rigs.matches import begin, random_game


def goals(view, move=None):
    """How many balls head for each side, now or after `move`."""
    bumpers, balls = (
        (bumpers_after(view, move), balls_after(view, move)) if move else (view.bumpers, view.balls)
    )
    return Counter(heading(view.setup, bumpers, lane) for lane in balls)


def test_junior_snowstorm_has_eight_tokens_and_the_same_rules():
    match = begin("snowstorm", junior=True).play(Roll())
    assert match.legal_moves() == [Flip(token) for token in range(1, 9)]
    assert match.opening[0].setup == match.state.setup
    with pytest.raises(IllegalMoveError, match="go up to 8"):
        match.play(Flip(9))
    *_, end = random_game(match)
    assert bool(end.winners) == (end.state.positions == (3, 3, 3))


def test_one_child_gives_the_whole_team_the_junior_table():
    assert begin("snowstorm", children=["Ben"]).state.setup.token_count == 8


def test_random_flips_win_most_gentle_games_and_fewer_at_each_harder_level():
    wins = []
    for level in ("gentle", "classic", "tough"):
        match = begin("snowstorm", 1, level=level, junior=True)
        rules = match.rules
        tally = simulate(rules, 1, match.options, 200, 5, lambda v, c, r=rules: c.pick(r.legal_moves(v)))
        wins += tally.wins
    assert 140 <= wins[0] <= 180
    assert wins[0] > wins[1] > wins[2] > 40


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_choice_is_legal_and_does_what_its_aim_says(players):
    seen = Counter()
    games = (random_game(begin("bumparena", players, seed, junior=True), seed) for seed in range(4))
    for match in (match for game in games for match in game if not match.over):
        view, offered = match.view(), choices(match.view(), match.chance())
        assert len({choice.aim for choice in offered}) == len(offered) <= 3
        assert len(offered) > 1 or offered[0].aim in (Aim.FORCED, Aim.DISCARD)
        for choice in offered:
            seen[choice.aim] += 1
            after = match.play(choice.move)
            gained = goals(view, choice.move) - goals(view)
            if choice.aim is Aim.ADD and not isinstance(choice.move, AddBall):
                assert not gained
                (ball,) = after.offered_moves()
                gained = goals(after.view(), ball) - goals(view)
            if choice.aim in (Aim.STEER, Aim.KEEP, Aim.ADD):
                assert list(gained) == [view.side]
            elif choice.aim is Aim.GIVE:
                assert list(gained) == [choice.turned[0][1]] != [view.side]
                assert gained.total() == len(choice.turned)
            elif choice.aim is Aim.SURPRISE:
                assert list(gained) == [None]
            elif choice.aim in (Aim.BUILD, Aim.SPIN, Aim.JUMP):
                assert not gained
    assert {Aim.STEER, Aim.KEEP, Aim.ADD, Aim.GIVE, Aim.BUILD, Aim.SPIN, Aim.JUMP} <= set(seen)


def test_the_order_does_not_give_the_best_choice_away():
    places = Counter()
    for seed in range(10):
        for match in list(random_game(begin("bumparena", 2, seed, junior=True), seed))[:-1]:
            if len(offered := choices(match.view(), match.chance())) == 3:
                places[offered.index(best_of(match.view(), match.chance(), offered))] += 1
    assert all(0.22 < places[place] / places.total() < 0.45 for place in range(3))


def test_good_choices_beat_gentle_robot_far_more_often_than_random_ones():
    match = begin("bumparena", ["Mia", "robot"], level="gentle", junior=True)
    any_choice = with_children(match)

    def good_choice(view, chance):
        return any_choice(view, chance) if view.seat else best_of(view, chance, choices(view, chance)).move

    random, good = (
        simulate(match.rules, 2, match.options, 30, 5, each).wins[0] for each in (any_choice, good_choice)
    )
    assert 12 <= random <= 23 < 27 <= good


@pytest.mark.parametrize(
    ("players", "children", "house", "scores"),
    [
        (["Mia", "Dad"], ["mia"], {}, (2, 0)),
        (["Dad", "Mia", "robot"], ["Mia"], {"head_start": 4}, (0, 4, 0)),
        (["Dad", "Mum", "Al", "Mia"], ["Mia"], {}, (0, 2)),
        (["Mia", "Dad"], ["Mia"], {"target": 2}, (1, 0)),
        (["Mia", "Dad"], ["Mia"], {"head_start": 0}, (0, 0)),
        (["Mia", "robot"], ["Mia"], {}, (0, 0)),
        (["Mia", "Leo", "Dad", "Mum"], ["Mia", "Leo"], {}, (0, 0)),
    ],
)
def test_a_child_has_a_head_start_only_against_adults(players, children, house, scores):
    assert begin("bumparena", players, seed=2, children=children, **house).state.scores == scores


def test_a_child_stays_junior_in_a_rematch_and_the_adult_keeps_every_move():
    match = Referee(begin("bumparena", ["Mia", "Dad"], children=["Mia"])).rematch(Options())
    assert [player.name for player in match.players] == ["Dad", "Mia"]
    assert (match.options.children, match.opening[0].scores) == ((1,), (0, 2))
    assert match.offered_moves() == match.legal_moves()


@pytest.mark.parametrize("name", ["Cy", "robot"])
def test_only_a_person_at_the_table_can_be_a_child(name):
    with pytest.raises(GameError, match=f"Nobody called {name}"):
        begin("bumparena", ["Mia", "robot"], children=[name])
