import pytest

from playbyear.core.bumparena.events import Drew
from playbyear.core.bumparena.setup import Card
from playbyear.core.errors import IllegalMoveError
from playbyear.core.referee import Played, Referee, TakenBack, Undone
from rigs.matches import begin


def test_each_seat_hears_every_event_but_only_its_own_cards():
    referee = Referee(begin("bumparena", 3))
    places = [referee.sit([seat], from_start=True) for seat in range(3)]
    while not referee.match.over:
        places[referee.match.state.seat].play(referee.match.robot_move())
    events = [*referee.match.opening, *(event for step in referee.match.steps for event in step.events)]
    for seat, place in enumerate(places):
        news = place.news()
        hidden = [event for event, told in zip(events, news, strict=True) if event != told]
        assert hidden == [
            e for e in events if isinstance(e, Drew) and e.seat != seat and e.card is not Card.RELEASE
        ]
        assert {told.card for told in news if isinstance(told, Drew) and told.seat != seat} == {
            None,
            Card.RELEASE,
        }
        assert [bool(place.view(other).hand) for other in range(3)] == [other == seat for other in range(3)]
        assert place.news() == []


def test_a_seat_moves_only_on_its_turn_and_each_change_is_recorded_once():
    changes = []
    referee = Referee(begin("snowstorm"), changes.append)
    ana, ben = referee.sit([0]), referee.sit([1])
    (roll,) = referee.match.legal_moves()
    with pytest.raises(IllegalMoveError, match="Ana's turn"):
        ben.play(roll)
    ana.play(roll)
    referee.undo()
    assert [type(change) for change in changes] == [Played, Undone]
    assert ben.news()[1:] == [TakenBack(0, "roll")]
