"""Help for the open question, and the lists of commands and keys."""

from .question import Question
from .settings import Settings
from .words import NUMBERS, listed, numbered

COMMAND_LIST = (
    "At any time:",
    "Repeat. History. Stop.",
    "Status. Score. Board. Whose turn.",
    "Hint. You pick. Undo. Cancel.",
    "Faster. Slower. Louder. Quieter.",
    "Sounds louder. Sounds quieter.",
    "Change voice. Settings.",
    "Pause. Resume.",
    "Rules. Tutorial. Learn the sounds.",
    "Test my ears. New game. Quit.",
    "Type keys for the keyboard.",
)
_A_FEW = 5


def help_lines(question: Question) -> list[str]:
    words = [answer.words for answer in question.answers]
    numbers = [NUMBERS.index(word) for word in words if word in NUMBERS]
    options = [word for word in words if word not in NUMBERS]
    if numbers:
        options.insert(0, numbered("number", numbers).partition(" ")[2].replace(" and ", " or "))
    if len(options) > _A_FEW:
        answers = ["{say} one of these:", *(f"{option.capitalize()}." for option in options)]
    else:
        answers = [f"{{say}} {listed(options, 'or')}."] if options else []
    return [*answers, *question.help, "Or: hint, repeat, rules, more help."]


def key_lines(settings: Settings) -> list[str]:
    def called(key: str) -> str:
        return {"?": "question mark", "pageup": "page up", "pagedown": "page down"}.get(key, key).replace(
            "+", " "
        )

    bound = {phrase: keys for phrase, keys in settings.keys.items() if keys}
    lines = [f"{listed(map(called, keys), 'or').capitalize()}: {phrase}." for phrase, keys in bound.items()]
    return [*lines, "Each can also be typed as its word."]
