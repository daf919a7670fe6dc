"""Taking a name: it is said back, a no is taken, and an animal is always there to fall back on."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..language.commands import Command
from ..language.people import People, Rename, people_in
from ..language.sentences import Sayings
from ..language.words import listed
from .question import OR_SAY, Script, choice, numbered_choice, yes_or_no

ANIMALS = ("Panda", "Tiger", "Rabbit", "Penguin", "Monkey")
_ANIMAL_WORDS = Sayings({"bunny": "rabbit", "bear": "panda"}, fillers="i am, call me, my name is")
_RIGHT = Sayings({"right, (that|it) is (me|us|my name)": "yes"})


def say_back(names: Sequence[str], old: str = "") -> Script[list[str]]:
    """The names that get a yes, or none. "No, my name is Josie" replaces the first."""
    while True:
        question = yes_or_no(f"{listed(name or 'you' for name in names)}{old}. Is that right?", _RIGHT)
        answer = yield replace(question, renames=True)
        if not isinstance(answer, Rename):
            return list(names) if answer else []
        names = (answer.name, *names[1:])


def name_or_animal(taken: Collection[str], whose: str = "") -> Script[str]:
    """Gives nothing if the player backs out."""
    free = [animal for animal in ANIMALS if animal not in taken]
    text = f"{whose}{listed(free, 'or')}? Or {OR_SAY} a name."
    question = choice(text, {animal: animal for animal in map(str.lower, free)}, "", _ANIMAL_WORDS)
    question = replace(question, people=people_in, renames=True, commands=frozenset({Command.CANCEL}))
    while not isinstance(answer := (yield question), Command):
        if isinstance(answer, str):
            return answer.title()
        people = People((answer.name,), sure=False) if isinstance(answer, Rename) else answer
        if people.names[0] and (
            names := people.names if people.sure else (yield from say_back(people.names[:1]))
        ):
            return names[0]
    return ""


def renamed(people: Sequence[str], name: str, likely: int | None) -> Script[tuple[int, str]]:
    """Which of `people` is to be called what. `likely` is who is taken to have asked."""
    if likely is None and len(people) > 1:
        question = numbered_choice(people)
        question = replace(question, text=f"Who is {name}? {question.text}", renames=True)
        if isinstance(likely := (yield question), Rename):
            return (yield from renamed(people, likely.name, None))
    who: int = likely or 0
    if names := (yield from say_back([name], f", instead of {people[who]}")):
        return who, names[0]
    return who, (yield from name_or_animal([each for each in people if each != people[who]])) or people[who]
