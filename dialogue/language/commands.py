"""The words that work at every question."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum

from ..settings import SHARED, Setting
from .phrasebook import Phrasebook
from .words import first_phrase


class Command(Enum):
    """Each value lists the command's phrases, as a Phrasebook takes them."""

    HELP = "help|options|what can i say"
    REPEAT = "repeat|say that again|repeat that||again"
    EARLIER = "history||earlier"
    LATER = "||later"
    STOP = "stop||quiet"
    SKIP = "skip|skip the story"
    PAUSE = "pause"
    RESUME = "resume||continue"
    TALK = "||talk"
    HINT = "hint|give me a hint"
    YOU_PICK = "you pick|you choose"
    QUIT = "quit|goodbye||exit|bye|q"
    NEW_GAME = "new game||menu"
    RULES = "rules"
    TUTORIAL = "tutorial|teach me"
    SETTINGS = "settings"
    SOUNDS = "learn the sounds||sounds"
    EARS = "test my ears||ear test|test headphones|left and right test"
    KEYS = "||keys"
    COMMANDS = "more help||commands"

    FASTER = "faster"
    SLOWER = "slower"
    LOUDER = "louder"
    QUIETER = "quieter||softer"
    SOUNDS_LOUDER = "sounds louder"
    SOUNDS_QUIETER = "sounds quieter"
    MUSIC_LOUDER = "music louder"
    MUSIC_QUIETER = "music quieter"
    NEXT_VOICE = "change voice||next voice"

    NEXT = "||next"
    PICK = "||pick"
    UP = "||go up|up|previous"
    DOWN = "||go down|down"
    LEFT = "||go left"
    RIGHT = "||go right"
    EXPLORE = "||explore"
    FOLLOW = "||follow"
    CLOSE = "||close"

    CANCEL = "cancel|go back||back|never mind"
    UNDO = "undo"
    WHOSE_TURN = "whose turn|whose turn is it||turn|who's turn"
    SCORE = "score|what's the score||scores|what is the score"
    STATUS = "status"
    BOARD = "board"
    LAST_MOVE = "||last move"

    HELLO = "||hello"
    NOT_SURE = "||not sure"
    NOT_THAT = "||not that"
    OOPS = "||oops"

    @property
    def phrase(self) -> str:
        return first_phrase(self.value)


BROWSING = frozenset(
    {Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT}
    | {Command.NEXT, Command.PICK, Command.EXPLORE, Command.FOLLOW, Command.CLOSE}
)
KEY_COMMANDS = BROWSING | {Command.TALK, Command.LATER}
"""These stand for keys. Spoken, the same words are only ever ordinary ones: "go left" is a direction."""


@dataclass(frozen=True)
class Choose:
    """Give a setting a value."""

    setting: Setting
    value: object


@dataclass(frozen=True)
class Correction:
    """The move that has just been played was a mistake, and `meaning`, if any, is what was wanted."""

    meaning: Hashable


@dataclass(frozen=True)
class Explanation:
    """A question whose reply is always this text."""

    text: str


YES = "yes|yeah|yep|okay||sure|y"
NO = "no|nope|no thanks||n"
COMMANDS = Phrasebook(
    {
        **{command.value: command for command in Command},
        **{f"{name} narration": Choose(SHARED["verbosity"], name) for name in SHARED["verbosity"].choices},
        **{f"{name} voice": Choose(SHARED["voice"], name) for name in ("natural", "system")},
        "music on": Choose(SHARED["music_volume"], SHARED["music_volume"].default),
        "music off||no music": Choose(SHARED["music_volume"], 0),
        "junior on": Choose(SHARED["junior"], True),
        "junior off": Choose(SHARED["junior"], False),
        "||change players": Explanation(
            "To change who plays, start a new game. To change a name, just tell me."
        ),
        "||who are you": Explanation("I am the narrator. You choose, and I move the pieces."),
        "||who is robot|what is robot": Explanation("Robot is a computer player, who takes turns like you."),
    },
)
