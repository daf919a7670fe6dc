"""Who wins, and how long games take, for players of several kinds."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import median
from typing import Any

from playbyear.core.bumparena import BUMPARENA
from playbyear.core.bumparena.choices import Aim, Choice, best_of, choices
from playbyear.core.bumparena.robot import random_move
from playbyear.core.chance import Chance
from playbyear.core.rules import AnyRules, Level, Options
from playbyear.core.simulation import simulate
from playbyear.core.snowstorm import SNOWSTORM
from playbyear.core.snowstorm.state import View

from .rig import Chat, fresh_home

Chooser = Callable[[Any, Chance], object]
Child = Callable[[Any, Chance, Sequence[Choice]], Choice]

SEED = 1
"""The junior numbers were tuned on other games than those that this seed gives."""
ANSWER_SECONDS = 3
TIMED = (
    ("snowstorm", "Mia Leo Zoe Sam"),
    *(("bumparena", names) for names in ("Mia Leo", "Mia Leo Zoe", "Mia Leo Zoe Sam")),
)
GOOD_WORDS = (Aim.STEER, Aim.KEEP, Aim.ADD)


def remembering(count: int) -> Chooser:
    """Remembers only the last few tokens shown, this turn's among them."""

    def choose(view: View, chance: Chance) -> object:
        seen = {token: view.seen[token] for token in (*list(view.seen)[-count:], *view.flipped)}
        return SNOWSTORM.robot(replace(view, seen=seen), Level.TOUGH, chance)

    return choose


def by_the_words(_view: object, chance: Chance, offered: Sequence[Choice]) -> Choice:
    """Knows only that steer, keep and add are good, and that give is not."""
    good = [choice for choice in offered if choice.aim in GOOD_WORDS]
    return chance.pick(good or [choice for choice in offered if choice.aim is not Aim.GIVE] or offered)


MEMORIES: dict[str, Chooser] = {
    "perfect memory": remembering(16),
    "last four": remembering(4),
    "random": lambda view, chance: chance.pick(SNOWSTORM.legal_moves(view)),
}
CHILDREN: dict[str, Child] = {
    "random": lambda _view, chance, offered: chance.pick(offered),
    "always the first": lambda _view, _chance, offered: offered[0],
    "always the last": lambda _view, _chance, offered: offered[-1],
    "by the words": by_the_words,
    "the hint": best_of,
}


def row(
    title: str, rules: AnyRules, players: int, options: Options, games: int, choose: Chooser | None
) -> None:
    tally = simulate(rules, players, options, games, SEED, choose)
    wins = ", ".join(f"{count} ({100 * count / games:.1f}%)" for count in tally.wins)
    longest = sorted(tally.turns)[int(0.95 * games)]
    print(
        f"{title}, {options.level}: wins {wins} of {games}; turns {tally.median_turns:g}, {longest}",
        flush=True,
    )


def against_chance(level: Level) -> Chooser:
    return lambda view, chance: (
        random_move(view, chance) if view.seat else BUMPARENA.robot(view, level, chance)
    )


def against_robots(child: Child, level: Level) -> Chooser:
    """The child has the first seat."""
    return lambda view, chance: (
        BUMPARENA.robot(view, level, chance) if view.seat else child(view, chance, choices(view, chance)).move
    )


def full(games: int) -> None:
    for level in Level:
        for name, choose in MEMORIES.items():
            row(f"Snowstorm, {name}", SNOWSTORM, 1, Options(level), games, choose)
    for players, level in ((2, Level.TOUGH), (3, Level.TOUGH), (3, Level.CLASSIC)):
        row(f"Bumparena, {players} players", BUMPARENA, players, Options(level), games, None)
    for level in Level:
        row("Bumparena, against random play", BUMPARENA, 2, Options(level), games // 4, against_chance(level))


def junior_snowstorm(games: int) -> None:
    for level in Level:
        for name, choose in {**MEMORIES, "last two": remembering(2)}.items():
            row(f"Junior Snowstorm, {name}", SNOWSTORM, 1, Options(level, junior=True), games // 2, choose)
    for players in (2, 3, 4):
        options = Options(Level.GENTLE, junior=True)
        row(
            f"Junior Snowstorm, {players} at random",
            SNOWSTORM,
            players,
            options,
            games // 8,
            MEMORIES["random"],
        )


def junior_bumparena(games: int) -> None:
    for name, child in CHILDREN.items():
        options, count = Options(Level.GENTLE, junior=True), games // (4 if name == "random" else 10)
        row(f"Junior Bumparena, {name}", BUMPARENA, 2, options, count, against_robots(child, Level.GENTLE))
    for level in (Level.CLASSIC, Level.TOUGH):
        for name in ("random", "by the words"):
            for children in ((), (0,)):
                title = f"Junior Bumparena, {name}{', with the head start' * len(children)}"
                options = Options(level, junior=True, children=children)
                row(title, BUMPARENA, 2, options, games // 20, against_robots(CHILDREN[name], level))


def length(games: int) -> None:
    """Several children answer at random, and hear all of the story. `junior_games` times one child."""
    from .listening_time import SYNTHESISER, seconds

    SYNTHESISER.start()
    for game, names in TIMED:
        answers, minutes, words = list[int](), list[float](), 0
        for seed in range(1000, 1000 + games // 80):
            chat = Chat.playing(game, names.split(), seed, junior=True, verbosity="story", level="gentle")
            chance, count, heard = Chance(seed, "robot", 0), 0, sum(map(seconds, chat.lines))
            while not chat.match.over:
                words = max(words, len(chat.lines[-1].text.split()))
                chat.type(chance.pick(chat.answers))
                count, heard = count + 1, heard + ANSWER_SECONDS + sum(map(seconds, chat.lines))
            answers.append(count)
            minutes.append(heard / 60)
        print(
            f"{game}, {names}: medians of {len(answers)} games: "
            f"{median(answers):g} answers, {median(minutes):.1f} minutes; longest question {words} words",
            flush=True,
        )
    SYNTHESISER.close()


def main() -> None:
    parts = {part.__name__: part for part in (full, junior_snowstorm, junior_bumparena, length)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="slower rows play a share of this")
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    with fresh_home():
        for name in [args.only] if args.only else parts:
            parts[name](args.games)


if __name__ == "__main__":
    main()
