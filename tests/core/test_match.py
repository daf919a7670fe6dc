import pytest

from playbyear.core.chance import Chance
from playbyear.core.errors import GameError, IllegalMoveError
from playbyear.core.match import Match
from playbyear.core.players import seat, split_names
from playbyear.core.rules import Level, Options
from playbyear.core.simulation import simulate
from playbyear.dialogue.games.catalogue import RULES
from rigs.matches import begin, random_game

SHUFFLED = (1, 2, 5, 0, 6, 7, 4, 3)


def test_chance_never_changes():
    """A save's future depends on these draws."""
    assert Chance(1, "rules", 0).shuffled(range(8)) == SHUFFLED
    assert Chance(1, "robot", 0).shuffled(range(8)) != SHUFFLED


def test_undo_passes_over_the_computers_moves():
    start = Match.begin(RULES["bumparena"], ["Ana", "robot"], Options(), 1)
    match = start.play(start.legal_moves()[0])
    while match.player.robot:
        match = match.play(match.robot_move())
    assert len(match.steps) > 1
    assert match.undo() == start
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        start.undo()


def test_undo_retraces_a_whole_game():
    *earlier, match = random_game(begin("bumparena", 3))
    for expected in earlier[:-12:-1]:
        match = match.undo()
        assert match == expected


def test_equal_names_are_told_apart():
    players = seat(split_names(" Zoe\u0308 ,zoë，ROBOT;robot,\x1b李\u00a0雷,"))
    assert [player.name for player in players] == [
        "Zoë",
        "zoë the second",
        "Robot",
        "Robot the second",
        "李 雷",
    ]
    assert [player.robot for player in players] == [False, False, True, True, False]


@pytest.mark.parametrize(
    ("names", "cause"), [(["Ana"], "2 to 4"), (["Ana", "x" * 41], "40 characters"), (["Ana", " "], "name")]
)
def test_players_who_cannot_play_are_refused(names, cause):
    with pytest.raises(GameError, match=cause):
        Match.begin(RULES["bumparena"], names, Options(), 1)


def test_each_level_beats_the_one_below():
    rules = RULES["bumparena"]
    for levels in ((Level.GENTLE, Level.CLASSIC), (Level.CLASSIC, Level.TOUGH)):
        tally = simulate(
            rules,
            2,
            Options(),
            30,
            1,
            lambda view, chance, by=levels: rules.robot(view, by[view.seat], chance),
        )
        assert tally.wins[1] > 2 * tally.wins[0]
