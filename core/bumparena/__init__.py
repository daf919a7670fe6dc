"""The rules of Bumparena."""

from ..rules import Rules
from . import choices, events, moves, play, robot, save_format, setup, state

BUMPARENA = Rules(
    name="bumparena",
    title="Bumparena",
    players=range(2, 5),
    sides=setup.sides,
    start=play.start,
    view=state.view,
    legal_moves=moves.legal_moves,
    apply=play.apply,
    robot=robot.choose,
    # The cards drawn since will simply be drawn again.
    rewind=lambda _now, earlier: earlier,
    state_codec=save_format.state_codec,
    event_codec=save_format.event_codec,
    house_rules=(setup.BOUNCING, setup.TARGET, setup.HEAD_START),
    seen_by=events.seen_by,
    junior_moves=choices.offered_moves,
)
