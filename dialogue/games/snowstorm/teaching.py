"""The rules of Snowstorm Scramble by topic, and its tutorial."""

from dataclasses import replace

from ....core.match import Match
from ....core.rules import Options
from ....core.snowstorm import SNOWSTORM
from ....core.snowstorm.setup import FACES
from ..presenter import Lesson, Tutorial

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


def _deal() -> Match:
    """Two flips a turn, unmixed tokens, and friends who are nearly there."""
    match = Match.begin(SNOWSTORM, ["Panda"], Options(), seed=0)
    setup = replace(match.state.setup, die=(2,))
    return replace(match, state=replace(match.state, setup=setup, faces=FACES, positions=(4, 6, 6)))


TUTORIAL = Tutorial(
    _deal,
    (
        Lesson(
            "You are Panda. Hermey and Yukon are in the cave. Let's get Rudolph there too.",
            "what does rudolph need",
        ),
        Lesson("Toys hide under some of 16 tokens. The die says how many you may flip.", "roll"),
        Lesson("Each token has a number. Let's look under one.", "one"),
        Lesson("Not toys, but remember: 1 is Rudolph. Now flip another.", "fourteen"),
        Lesson(
            "Each Bumble token gives him a step. Don't let him get all the way round! "
            "Tokens go back face down. A new turn!",
            "roll",
        ),
        Lesson("I think I saw some toys.", "twelve"),
        Lesson("Toys! The step after needs Rudolph. Remember where he was? Under 1.", "one"),
    ),
    "That is Snowstorm Scramble! In a real game, all 3 start far away. And snowstorms mix the tokens.",
)

SUMMARY = "In Snowstorm Scramble, we flip tokens together to get Rudolph home."
GLOSSARY = {
    "rudolph": "Rudolph is the reindeer. His tokens move him toward the cave.",
    "hermey": "Hermey is the elf. His tokens move him toward the cave.",
    "yukon": "Yukon digs for silver and gold. His tokens move him toward the cave.",
    "toys": "Toys are good. Each friend needs them for some steps.",
    "bumble": "Bumble is a big, furry snow monster. Each Bumble token gives him a step. "
    "We race him to the cave.",
    "snowstorm": "A snowstorm mixes all the tokens up.",
    "cave": "The cave is at the end of each path. Get all 3 friends there to win.",
    "token": "A token has a picture underneath. There are 16, each with a number.",
    "die": "I roll the die for you. It says how many tokens to flip.",
    "range": "Name each token that you want, as in 7 and 12.",
}
