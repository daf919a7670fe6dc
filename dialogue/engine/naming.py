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


def say_back(names: Sequence[str], old: str = "") -> Script[bool]:
    return (yield yes_or_no(f"{listed(names)}{f', instead of {old}' if old else ''}. Is that right?", _RIGHT))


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
        if (name := people.names[0]) and (people.sure or (yield from say_back([name]))):
            return name
    return ""


def renamed(people: Sequence[str], name: str, likely: int | None) -> Script[tuple[int, str]]:
    """Which of `people` is to be called what. `likely` is who is taken to have asked."""
    if likely is None and len(people) > 1:
        question = numbered_choice(people)
        likely = yield replace(question, text=f"Who is {name}? {question.text}")
    who: int = likely or 0
    if not (yield from say_back([name], people[who])):
        name = yield from name_or_animal([each for each in people if each != people[who]])
    return who, name or people[who]
