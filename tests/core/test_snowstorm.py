from collections import Counter
from dataclasses import replace

import pytest

from playbyear.core.chance import Chance
from playbyear.core.errors import IllegalMoveError
from playbyear.core.snowstorm.events import Mixed
from playbyear.core.snowstorm.setup import FACES, Face
from playbyear.core.snowstorm.state import Flip, Roll
from rigs.matches import begin, random_game, rigged

BY_LETTER = {face[0].upper(): face for face in Face}


def turn(positions, letters, bumble=0):
    """The match after a turn that flips these faces."""
    match = rigged(begin("snowstorm"), faces=FACES, positions=positions, bumble=bumble, roll=len(letters))
    for letter in letters:
        match = match.play(Flip(next(n for n in match.state.face_down if FACES[n - 1] is BY_LETTER[letter])))
    return match


@pytest.mark.parametrize(
    ("start", "letters", "end", "bumble", "mixed"),
    [
        ((0, 0, 0), "YRR", (1, 0, 1), 0, False),
        ((2, 1, 0), "TRB", (4, 1, 0), 1, True),
        ((2, 1, 0), "TB", (2, 2, 0), 1, False),
        ((0, 0, 0), "RRRT", (3, 0, 0), 0, False),
        ((1, 0, 0), "RT", (1, 0, 0), 0, False),
        ((0, 1, 1), "TB", (0, 2, 1), 1, False),
        ((3, 3, 3), "RHHT", (5, 4, 3), 0, True),
    ],
)
def test_worked_turns(start, letters, end, bumble, mixed):
    match = turn(start, letters)
    assert (match.state.positions, match.state.bumble) == (end, bumble)
    assert match.steps[-1].events.count(Mixed()) == mixed
    assert (match.state.faces != FACES) == mixed == (not match.state.seen)
    assert match.player.name == "Ben"


def test_finishing_wins_before_bumble_moves():
    match = turn((6, 6, 5), "YB", bumble=9)
    assert (match.winners, match.state.bumble) == (("Ana", "Ben"), 9)


def test_bumble_getting_round_loses():
    match = turn((6, 6, 5), "TB", bumble=9)
    assert match.over
    assert match.winners == ()


def test_a_snowstorm_mixes_and_rolls_again():
    starts = [rigged(begin("snowstorm", seed=seed), seen=(1, 2)) for seed in range(600)]
    rolled = [(start, start.play(Roll())) for start in starts]
    for start, match in rolled:
        stormy = match.steps[0].events[0].storms > 0
        assert (match.state.faces != start.state.faces) == stormy == (not match.state.seen)
    assert 70 < sum(match.steps[0].events[0].storms > 0 for _, match in rolled) < 130
    rolls = Counter(match.state.roll for _, match in rolled)
    assert set(rolls) == {2, 3, 4}
    assert rolls[2] < 0.7 * min(rolls[3], rolls[4])


@pytest.mark.parametrize(
    ("state", "move", "cause"),
    [
        ({}, Flip(3), "Roll"),
        ({"roll": 3}, Roll(), "already shows 3"),
        ({"roll": 3}, Flip(17), "no token 17"),
        ({"roll": 3, "flipped": (4,), "seen": (4,)}, Flip(4), "face up"),
        ({"winners": ()}, Roll(), "over"),
    ],
)
def test_an_illegal_move_says_why(state, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        rigged(begin("snowstorm"), **state).play(move)


@pytest.mark.parametrize("seed", range(15))
def test_random_games_keep_the_invariants(seed):
    before = None
    for match in random_game(
        begin("snowstorm", 1 + seed % 5, seed, ("gentle", "classic", "tough")[seed % 3]), seed
    ):
        state = match.state
        assert Counter(state.faces) == Counter(FACES)
        assert 0 <= state.bumble <= state.setup.track
        assert not before or all(a <= b <= 6 for a, b in zip(before.positions, state.positions, strict=True))
        before = state
        # Whatever lies under the unseen tokens, the view is the same.
        unseen = iter(
            Chance(seed, "rules", 1).shuffled(f for n, f in enumerate(state.faces, 1) if n not in state.seen)
        )
        faces = tuple(face if n in state.seen else next(unseen) for n, face in enumerate(state.faces, 1))
        assert rigged(match, faces=faces, seed=-1).view() == match.view()
    assert match.over


def test_the_robot_uses_what_it_has_seen_and_avoids_bumble():
    match = rigged(begin("snowstorm"), faces=FACES, roll=2, positions=(1, 6, 6), seen=(1, 4, 14))
    assert match.robot_move() in (Flip(1), Flip(4))
    everything_seen = replace(match.state, seen=tuple(range(1, 17)), positions=(1, 6, 6), roll=1)
    for seed in range(20):
        move = replace(match, state=replace(everything_seen, seed=seed)).robot_move()
        assert FACES[move.token - 1] is not Face.BUMBLE


def test_undo_keeps_seen_tokens_and_never_rolls_anew():
    rolled = begin("snowstorm").play(Roll())
    back = rolled.play(Flip(7)).undo()
    assert (back.state.flipped, back.state.seen) == ((), (7,))
    assert back.undo().play(Roll()).state.roll == rolled.state.roll
