"""The rules of Snowstorm Scramble by topic, and its tutorial."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ....core.match import Match
from ....core.rules import Level, Options
from ....core.snowstorm import SNOWSTORM
from ....core.snowstorm.setup import FACES, JUNIOR_FACES, JUNIOR_TRACK, Face
from ....core.snowstorm.state import View
from ....core.snowstorm.walking import wanted
from ..presenter import Tutorial
from .names import name

TOPICS = {
    "winning": "Everyone is on one team. Rudolph, Hermey and Yukon each have a path. "
    "Each path has 6 steps to the cave. Get all 3 there, and the team wins. "
    "If Bumble gets round first, it loses.",
    "turns": "Roll the die: it shows 2, 3 or 4. Flip that many tokens, by number. "
    "The friends move, then Bumble. The tokens go face down where they lie. So remember them!",
    "tokens": "There are 16 tokens, in 4 rows of 4. Each friend is on 3 of them. "
    "4 show toys, and 3 show Bumble. Each Bumble token gives him a step.",
    "paths": "Each step needs a token. That is the friend's own, or toys. "
    "Some steps need a pair in one turn. Tokens are spent for the most steps. "
    "The friend who is behind goes first.",
    "storms": "One side of the die is a snowstorm. It mixes the tokens, and rolls again. "
    "Each path has a Snowstorm line too. It lies after the third step. Crossing it mixes the tokens.",
    "levels": "At gentle, Bumble needs 20 steps. There you can ask: what was 7? Or say: find Rudolph. "
    "At classic he needs 10, at tough 8.",
}


JUNIOR_TOPICS = {
    "winning": "We are all one team. Rudolph, Hermey and Yukon are racing to the cave. "
    "Each has 3 steps to go. Get them all there before Bumble, and we win.",
    "turns": "Roll the die. It says how many snow piles to peek under. Pick them by number. "
    "Everyone stays in the same place. So try to remember!",
    "tokens": "There are 8 snow piles, in 2 rows of 4. Each friend hides under 2 of them. "
    "1 hides the toys, and 1 hides Bumble. Finding Bumble gives him a step.",
    "paths": "Find a friend, and he takes a step. We must find Rudolph 3 times. "
    "Hermey and Yukon each need finding, then a toy, then finding again.",
    "storms": "Sometimes the wind mixes the snow piles up. Then everyone is in a new place. "
    "It blows when a friend reaches the cave. The die can bring it too.",
    "levels": f"At gentle, Bumble needs {JUNIOR_TRACK[Level.GENTLE]} steps. There you can say: remind me. "
    f"At classic he needs {JUNIOR_TRACK[Level.CLASSIC]}, at tough {JUNIOR_TRACK[Level.TOUGH]}.",
}


def _deal(faces: tuple[Face, ...], *, junior: bool) -> Match:
    """The die is rolled, the tokens are never mixed, and only Hermey has any way to go."""
    # At gentle, the narrator's own reminders would come on top of the tips.
    match = Match.begin(SNOWSTORM, ["Panda"], Options(Level.CLASSIC, junior=junior), seed=0)
    cave = len(match.state.setup.paths[0])
    setup = replace(match.state.setup, die=(2,), line=0)
    state = replace(match.state, setup=setup, faces=faces, positions=(cave, cave - 2, cave), roll=2)
    return replace(match, state=state)


def _tips(faces: tuple[Face, ...], view: View) -> Iterator[str]:
    yield "You are Panda. Hermey is nearly at the cave."
    if not view.roll:
        yield "Everything stays where it is, so remember it. The die says how many tries you get."
        if view.bumble:
            yield "Each time we find Bumble, he takes a step. Beat him to the cave!"
    elif view.turn > 1:
        for space in wanted(view, view.showing):
            token = next(token for token in (*view.seen, *view.face_down) if faces[token - 1] is space.face)
            if token in view.seen:
                yield f"Do you remember? We saw {name(space.face)} under {token}."
            else:
                yield f"Here is a secret. I saw {name(space.face)} under {token}."
            if not view.flipped:
                yield f"How about {token}, this time?"


def _tutorial(faces: tuple[Face, ...], ending: str, *, junior: bool) -> Tutorial:
    return Tutorial(partial(_deal, faces, junior=junior), partial(_tips, faces), 4, ending)


TUTORIAL = _tutorial(
    FACES,
    "That is Snowstorm Scramble! In a real game, all 3 start far away. And snowstorms mix the tokens.",
    junior=False,
)
JUNIOR_TUTORIAL = _tutorial(
    JUNIOR_FACES, "Now you know how to play! In the real game, all 3 friends need you.", junior=True
)

SUMMARY = "we find Rudolph and his friends, and help them home."
GLOSSARY = {
    "rudolph": "Rudolph is the reindeer. His tokens move him toward the cave.",
    "hermey": "Hermey is the elf. His tokens move him toward the cave.",
    "yukon": "Yukon is the explorer. His tokens move him toward the cave.",
    "toys": "Toys are good. Each friend needs them for some steps.",
    "bumble": "Bumble is big, soft and fluffy. He is friendly, and he loves a race. "
    "Each time we find him, he takes a step.",
    "snowstorm": "A snowstorm mixes all the tokens up.",
    "cave": "The cave is at the end of each path. Get all 3 friends there to win.",
    "token": "A token has a picture underneath. There are 16, each with a number.",
    "die": "I roll the die for you. It says how many tokens to flip.",
    "range": "Name each token that you want, as in 7 and 12.",
}
JUNIOR_GLOSSARY = {
    "rudolph": "Rudolph is the reindeer, with the bells.",
    "hermey": "Hermey is the elf, with the whistle.",
    "yukon": "Yukon is the explorer. Listen for his tapping.",
    "toys": "Hermey and Yukon each need a toy for the party.",
    "snowstorm": "A snowstorm mixes all the snow piles up.",
    "token": "There are 8 snow piles, each with a number. Something hides under every one.",
    "die": "I roll the die for you. It says how many peeks you get.",
    "range": "Name each pile that you want, as in 2 and 7.",
}
