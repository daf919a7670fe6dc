"""A match as JSON data, and back."""

from collections.abc import Mapping
from functools import partial
from typing import Any, cast

from .codec import FLAG, TEXT, Codec, added, entries, one_of, record, require, several, whole, written
from .errors import SaveError
from .match import Match, Step
from .players import NAME_LIMIT, Player, tidy_name
from .rules import AnyRules, Level, Options

FORMAT = 2
"""Format 2 adds junior games. Any other game is still written as format 1, which the first release reads."""


class NewerSaveError(SaveError):
    """The save is from a later version."""


def _read_name(data: object, where: str) -> str:
    name = tidy_name(TEXT.read(data, where))
    # Twice the limit leaves room for the words that tell equal names apart.
    require(0 < len(name) <= 2 * NAME_LIMIT, where, "a short name")
    return name


def _players(rules: AnyRules) -> Codec[tuple[Player, ...]]:
    return several(
        record(Player, name=Codec(str, _read_name), robot=FLAG), rules.players[0], rules.players[-1]
    )


def _options(rules: AnyRules, seat: Codec[int]) -> Codec[Options]:
    """The house rules lie beside the other options, in one object."""

    def make(level: Level, first: int, junior: bool, children: tuple[int, ...], **house: object) -> Options:
        return Options(level, first, house, junior, children)

    fields: dict[str, Codec[Any]] = {
        "level": one_of(Level),
        "first": seat,
        **{rule.name: rule.codec for rule in rules.house_rules},
        "junior": added(FLAG, False),
        "children": added(several(seat, 0, rules.players[-1]), ()),
    }
    return Codec(
        lambda options: written(fields, {**vars(options), **options.house}.__getitem__),
        record(make, **fields).read,
    )


def _codec(rules: AnyRules, players: int) -> Codec[Match]:
    seat, state = whole(0, players - 1), rules.state_codec(players)
    events = several(rules.event_codec(players))
    return record(
        partial(Match, rules),
        players=_players(rules),
        options=_options(rules, seat),
        start=state,
        opening=events,
        state=state,
        steps=several(record(Step, seat=seat, move=TEXT, forced=FLAG, events=events)),
    )


def write_match(match: Match) -> dict[str, object]:
    body = cast(dict[str, object], _codec(match.rules, len(match.players)).write(match))
    return {
        "format": FORMAT if match.options.junior else 1,
        "game": match.rules.name,
        "finished": match.over,
        **body,
    }


def read_match(data: object, games: Mapping[str, AnyRules]) -> Match:
    """Raises SaveError, whose text names the first part that is wrong."""
    found = entries(data, "")
    if whole(1).read(found.get("format"), "format") > FORMAT:
        raise NewerSaveError("it comes from a newer Play by Ear")
    name = TEXT.read(found.get("game"), "game").lower()
    require(name in games, "game", " or ".join(games))
    rules = games[name]
    return _codec(rules, len(_players(rules).read(found.get("players"), "players"))).read(data, "")
