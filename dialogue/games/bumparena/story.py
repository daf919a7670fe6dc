"""The story of Bumparena: Button the mouse, who works the gate, and Robot. Only story narration has it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from ....core.players import Player
from ...engine.narrator import Narrator
from ...line import Character, cued
from . import sounds
from .names import Sides

BUTTON = Character("Button", "woman", pitch=4, pace=1.05)
ROBOT = Character("Robot", "man", pitch=2)


class Robot(Enum):
    """What Robot says at each kind of moment."""

    GETS_A_PRESENT = (
        "For me? Oh, thank you!",
        "A present! I love presents.",
        "You are so kind that my lights are blinking.",
    )
    LOSES_A_BALL = (
        "Hey, I had my eye on that!",
        "Oh, you are good at this.",
        "Come back, little ball!",
        "I did not see that coming.",
    )
    STEERS_WELL = ("This way, little ball!", "I think that was clever. Was it clever?", "Come to Robot!")
    BLUNDERS = (
        "Whoops! Wrong way.",
        "Oh dear. That was my other left.",
        "I meant to do that. No, I did not.",
        "Silly me! I need some oil.",
    )
    POTTERS = (
        "I do not know what that does, but I like it.",
        "I just like the noise.",
        "That looks pretty there.",
    )
    SCORES = (
        "I scored! My wheels are spinning!",
        "Hooray! Time for my robot dance.",
        "Oh, I do love that plop.",
    )
    IS_SCORED_AGAINST = (
        "Wow, what a goal!",
        "I would clap, but my hands go clang.",
        "You must teach me how to do that.",
    )
    JUST_MISSES = (
        "But I had my arms out and everything!",
        "Who put springs on that ball?",
        "So close! Silly ball.",
    )
    WINS = ("That was fun, and you made me work hard. Thank you for playing with me!",)
    LOSES = ("You beat me! Well done. I had a lovely time.",)


class Button(Enum):
    """What Button says at each kind of moment."""

    OPENS_THE_GATE = (
        "Ready, steady, roll!",
        "Mind my tail! Here we go!",
        "Heave ho, and down we go!",
        "Hold on to your whiskers!",
        "Three, two, one, go!",
        "This is my favourite part!",
        "Off you go, and no pushing!",
    )
    SEES_A_PRESENT = ("Oh, how kind!", "What a good friend!")
    SEES_STEERING = (
        "Oh, that was clever!",
        "Back and forth! My whiskers are dizzy.",
        "I wish I could steer like that.",
    )
    SEES_A_GOAL = (
        "Hooray! What a lovely roll!",
        "That deserves a piece of cheese!",
        "I saw it go in! I saw it!",
    )
    SEES_A_MISS = (
        "Come back, you cheeky ball!",
        "Oh! That one has the hiccups.",
        "It bounced right over my ears!",
    )
    SEES_A_TIE = ("A tie! Quick, I will fetch seven more!",)
    ENDS = ("What a game! Now everybody gets a ride down the slide.",)


class Story:
    """Each remark is made once in a game at most."""

    def __init__(self, narrator: Narrator, players: Sequence[Player]) -> None:
        self._narrator = narrator
        self._players = players
        self._sides = Sides(players)
        self._moments = Counter[Enum]()

    def opening(self, *, again: bool) -> None:
        narrator = self._narrator
        if again:
            narrator.speak(BUTTON, "Button here! I have polished the whole slide.")
            return
        narrator.say(
            "High on a hill stands the Bumparena, the biggest ball slide in the world.",
            cued(sounds.GATE, "Button the mouse keeps the balls behind a gate at the top."),
        )
        narrator.speak(BUTTON, "Hello! When I open my gate, down they roll. Will they roll to you?")
        if robot := self._robot(self._sides.all):
            narrator.say("And here comes Robot, on three squeaky wheels.")
            narrator.speak(robot, "May I play? I am still learning left from right.")

    def button_says(self, moment: Button) -> None:
        self._narrator.speak(BUTTON, self._narrator.colour(moment.name, *moment.value))

    def after_move(self, seat: int, goals: Sequence[int | None]) -> None:
        """`goals` are those to which the move has turned balls."""
        side, by_robot = seat % len(self._sides.all), self._players[seat].robot
        others = [goal for goal in goals if goal is not None and goal != side]
        if by_robot and (others or side in goals or not goals):
            moment = Robot.BLUNDERS if others else Robot.STEERS_WELL if goals else Robot.POTTERS
            self._now_and_then(self._robot([side]), moment)
        elif others:
            robot = self._robot(others)
            self._now_and_then(robot, Robot.GETS_A_PRESENT if robot else Button.SEES_A_PRESENT)
        elif side in goals:
            robot = self._robot([other for other in self._sides.all if other != side])
            self._now_and_then(robot, Robot.LOSES_A_BALL if robot else Button.SEES_STEERING)

    def after_miss(self, side: int) -> None:
        robot = self._robot([side])
        self._remark(robot, Robot.JUST_MISSES if robot else Button.SEES_A_MISS)

    def after_goals(self, scorer: int) -> None:
        if robot := self._robot([scorer]):
            self._remark(robot, Robot.SCORES)
        else:
            robot = self._robot(self._sides.all)
            self._remark(robot, Robot.IS_SCORED_AGAINST if robot else Button.SEES_A_GOAL)

    def ending(self, won: Sequence[int]) -> None:
        if robot := self._robot(won) or self._robot(self._sides.all):
            self._remark(robot, Robot.WINS if self._robot(won) else Robot.LOSES)
        self.button_says(Button.ENDS)

    def _robot(self, sides: Sequence[int]) -> Character | None:
        """A computer player on one of these sides."""
        count = len(self._sides.all)
        names = [p.name for seat, p in enumerate(self._players) if p.robot and seat % count in sides]
        return replace(ROBOT, name=names[0]) if names else None

    def _now_and_then(self, robot: Character | None, moment: Robot | Button) -> None:
        """A remark on every move would hold the game up, and use them all before it is half over."""
        self._moments[moment] += 1
        if self._moments[moment] % (2 if robot else 4) == 1:
            self._remark(robot, moment)

    def _remark(self, robot: Character | None, moment: Robot | Button) -> None:
        self._narrator.speak(robot or BUTTON, self._narrator.colour(moment.name, *moment.value))
