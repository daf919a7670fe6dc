"""The rules of Snowstorm Scramble."""

from ..rules import Rules
from . import play, robot, save_format, state

SNOWSTORM = Rules(
    name="snowstorm",
    title="Snowstorm Scramble",
    players=range(1, 6),
    sides=lambda _players: 1,
    start=play.start,
    view=state.view,
    legal_moves=play.legal_moves,
    apply=play.apply,
    robot=robot.choose,
    rewind=play.rewind,
    state_codec=save_format.state_codec,
    event_codec=save_format.event_codec,
    house_rules=save_format.UNUSED_OPTIONS,
)
