"""Who people say they are: "my name is Mia", "Mia and Dad", "me and my mum"."""

import re
from dataclasses import dataclass

from ...core.players import split_names
from .english import Role, normalised
from .sentences import pieces_of
from .words import Words, number_of, typed_words, word_set

_RENAMING = re.compile(
    r"(?:.* )?(?:(?:my|her|his) name (?:is|'s)|calls? me|(?<!to )call (?:her|him)"
    r"|(?:i am|she is|he is) called|change my name to"
    r"|rename(?: me)?(?: to)?|^names?|(?:i (?:want|would like) to|can i) be|(?:not|me) \w+ i am)"
    r" (?:actually |really )?(?:the |a )?(\w+(?: \w+)??)(?: please| instead| now| not \w+)?"
)
_LEAD_IN = re.compile(
    r"(?:(?:um+|uh+|er+|okay|well|oh|hi|hello|just|only|nobody else|it'?s|it is"
    r"|there'?s|there (?:is|are)|this is|that'?s"
    r"|we'?re|we are|we(?:'ve| have)(?: got)?"
    r"|(?:my|our|her|his) name(?:s are|'?s| is| are)|i(?:'?m| am)(?: called)?|names?)\s+)*",
    re.IGNORECASE,
)
_TAIL = re.compile(r"(?:\s+(?:please|too|here|(?:is|are) playing|wants? to play))*[\s.!]*$", re.IGNORECASE)
_MYSELF = ("me", "myself", "i", "")
_PET_NAMES = (
    "mum|mummy|mom|mommy|mama",
    "dad|daddy|papa",
    "grandma|granny|gran|nana|nan",
    "grandpa|grandad|granddad",
)
_TITLES = "|".join((*_PET_NAMES, "auntie", "uncle"))
_KIN = (
    "son|daughter|brother|sister|friend|wife|husband|partner|cousin|kid|child|children|boy|girl|adult"
    "|grown up|grownup|parent|mother|father|aunt|grandson|granddaughter|twin|baby|teacher"
)
_RELATION = re.compile(
    rf"(?:my |our |her |his |the |a )?(?:(\w+) )??(?:(?:little|big|best|baby) )?(?:({_TITLES})|(?:{_KIN})s?)"
)
# These follow "I'm" or "call me" more often than any name does.
_NOT_NAMES = word_set("""
    i me my mine us back first last later done hungry thirsty tired sleepy bored ready sorry here good sad
    happy scared cold hot stuck lost winning losing playing thinking coming alone silly yours
    lots everyone everybody someone somebody
""")


@dataclass(frozen=True)
class Rename:
    name: str


@dataclass(frozen=True)
class People:
    """An empty name is somebody who gave none. Names that were heard, or typed alone, need saying back."""

    names: tuple[str, ...]
    sure: bool = True


def renaming(sentence: Words) -> Rename | None:
    found = _RENAMING.fullmatch(" ".join(sentence))
    return Rename(found[1].title()) if found and could_be_a_name(found[1]) else None


def could_be_a_name(text: str) -> bool:
    words = normalised(typed_words(text))
    strange = all(piece.role is Role.STRAY for piece in pieces_of(words, ()))
    return 0 < len(words) <= 4 and strange and _NOT_NAMES.isdisjoint(words) and all(map(str.isalpha, words))


def people_in(text: str, *, spoken: bool) -> People | None:
    """With commas or after "name", any text is a name. Otherwise it must look like one."""
    declared = not spoken and (typed_words(text)[:1] in (("name",), ("names",)) or _has_commas(text))
    names: list[str] = []
    given = False
    for at, chunk in enumerate(chunks := split_names(text)):
        name = (
            _TAIL.sub("", chunk.strip()[len(_lead_in(chunk.strip())) :])
            if " " in chunk.strip()
            else chunk.strip()
        )
        words = " ".join(typed_words(name))
        if words in _MYSELF and name.isascii():
            names.append("")
        elif (
            at == 0
            and len(chunks) > 2
            and number_of(words.partition(" ")[0]) is not None
            and len(words.split()) < 2
        ):
            continue  # "Two: me and my son."
        elif (relation := _RELATION.fullmatch(words)) and (not relation[1] or number_of(relation[1])):
            names += [(relation[2] or "").title()] * min(number_of(relation[1] or "") or 1, 9)
        elif declared or (could_be_a_name(name) and (len(chunks) > 1 or len(words.split()) < 3)):
            given = True
            # Nothing marks the gaps in a spoken list.
            names += (
                name.title().split()
                if spoken and len(chunks) > 1
                else [name if declared else _capitalised(name)]
            )
        else:
            return None
    if len(names) == 2 and re.search(r"(?:only|just) me\W*$", text, re.IGNORECASE):
        names.pop()  # "I'm Mia, and it's only me."
    listed = declared or (not spoken and len(chunks) > 1)
    return People(tuple(names), listed or not given) if names else None


def _lead_in(text: str) -> str:
    return found[0] if (found := _LEAD_IN.match(text)) else ""


def _has_commas(text: str) -> bool:
    return split_names(text, joiners=False) != [text]


def _capitalised(name: str) -> str:
    name = name.rstrip(".!")
    return name.title() if name.islower() else name


def is_a_grown_up(name: str) -> bool:
    return name.casefold().partition(" ")[0] in _TITLES.split("|")


def nicknames(name: str) -> str:
    """Patterns for a player: the name, and "Daddy" for "Dad"."""
    said = " ".join(normalised(typed_words(name)))
    return next((f"({family})" for family in _PET_NAMES if said in family.split("|")), f"({said})")
