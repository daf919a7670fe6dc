"""Help for the open question, and the lists of commands and keys."""

from ..language.words import listed, number_of, spans
from ..settings import Settings
from .question import SAY, Question

COMMAND_LIST = (
    "At any time:",
    "Repeat. History. Stop.",
    "Status. Score. Board. Whose turn.",
    "Hint. You pick. Undo. Cancel.",
    "Faster. Slower. Louder. Quieter.",
    "Sounds louder. Sounds quieter.",
    "Music louder. Music quieter. Music off.",
    "Natural voice. System voice.",
    "Change voice. Settings.",
    "Junior on. Junior off.",
    "Pause. Resume.",
    "Rules. Tutorial. Learn the sounds.",
    "Test my ears. New game. Quit.",
    "Type keys for the keyboard.",
)
_KEY_JOBS = {
    "explore": "explore the board",
    "follow": "follow a ball from a cell",
    "talk": "talk, in push to talk",
    "earlier": "earlier lines",
    "later": "later lines",
    "go up": "go up the answers or the board",
    "go down": "go down the answers or board",
    "go left": "go left on the board",
    "go right": "go right on the board",
    "next": "next answer or command",
    "pick": "pick it",
    "close": "close the board, or cancel",
}
_A_FEW = 5


def help_lines(question: Question, *, typing: bool) -> list[str]:
    words = [answer.words for answer in question.answers]
    numbers = [number for word in words if (number := number_of(word)) is not None]
    options = [word for word in words if number_of(word) is None]
    if numbers:
        options.insert(0, f"a number: {spans(numbers, 'or')}")
    if len(options) > _A_FEW:
        answers = [f"{SAY} one of these:", *(f"{option.capitalize()}." for option in options)]
    else:
        answers = [f"{SAY} {listed(options, 'or')}."] if options else []
    keys = ["Up and Down give the answers.", "Type keys to hear every key."] if typing else []
    return [*answers, *question.help, *keys, "Or: hint, repeat, rules, more help."]


def key_lines(settings: Settings) -> list[str]:
    def called(key: str) -> str:
        return {"?": "question mark", "pageup": "page up", "pagedown": "page down"}.get(key, key).replace(
            "+", " "
        )

    bound = {phrase: keys for phrase, keys in settings.keys.items() if keys}
    lines = [
        f"{listed(map(called, keys), 'or').capitalize()}: {_KEY_JOBS.get(phrase, phrase)}."
        for phrase, keys in bound.items()
    ]
    return [*lines, "Any key stops the narration."]
