"""Snowstorm Scramble in people's own words."""

from functools import cache
from itertools import product

from ....core.snowstorm.setup import COLUMNS, FRIENDS, TOKENS, Face
from ....core.snowstorm.state import View
from ...language.sentences import Sayings
from ...language.words import NUMBERS, ORDINALS, spelt

_FACES = {
    Face.RUDOLPH: "rudolph|rudolf|reindeer|deer|(?:red|shiny) nose",
    Face.HERMEY: "herm(?:ey|ie|y)|elf|dentist",
    Face.YUKON: "yukon|cornelius|prospector|pickaxe|miner|gold",
    Face.TOYS: "toys?|presents?",
    Face.BUMBLE: "bumble|monster|yeti|snowman|baddie|bad guy",
}
_WHO = "(he|it|rudolph|hermey|yukon|the reindeer|the elf)"
_NUMBER = "|".join(NUMBERS[token] for token in TOKENS)
_FEW_WORDS = r"(?:[\w']+ ){0,4}"

DESCRIBED = (
    "snow, snowy, storm, stormy, blizzard, scramble, reindeer, rudolph, elf, hermey, yukon, bumble, monster, "
    "yeti, snowman, christmas, christmassy, santa, winter, memory, remembering, finding, flipping, "
    "tokens, dice, team, together"
)
QUERIES = Sayings(
    requests={
        "what was {}": rf"""
            (?:what|who) {_FEW_WORDS}(?:was|is|did) (?:under |on |at |behind |in |token )?
            ...({_NUMBER})(?! (?:plus|times))
            (?:have we|has|did we) {_FEW_WORDS}({_NUMBER})(?: yet| been \w+)?$
            what ({_NUMBER}) was
            ^was (?:not )?(?:there \w+ under )?({_NUMBER})
        """,
        **{
            f"what does {face} need": rf"what does (?:the )?(?:{words}) (?:need|want)"
            for face, words in _FACES.items()
        },
        "what do we need": r"""
            (?:what|who|which)(?: things| ones| tokens| friends)? (?:do|does|are|am|is) (?:we|i|he|she|they)
            ... (?:\w+ ){0,3}(?:need|needing|looking for|missing|after|(?:trying |have )?to (?:get|find))
            (?:who|what) is (?:still )?(?:left|missing)
            do we (?:still |even )?need|who do (?:i|we) find
        """,
        "where is bumble": rf"""
            (?:where|how (?:far|close|near|many steps)) {_FEW_WORDS}(?:the )?
            ...(?:{_FACES[Face.BUMBLE]})(?! hiding)
            (?:is|has|did|will) {_FEW_WORDS}(?:{_FACES[Face.BUMBLE]}) (?:\w+ ){{0,2}}
            ...(?:close|near|coming|catch|moved?|get)
            is he going to (?:get|catch)
        """,
        **{
            f"where is {face}": rf"""
                how (?:far|close|near|many steps) {_FEW_WORDS}(?:{words})
                (?:has|did|is) (?:the )?(?:{words}) (?:moved?|nearly|home|safe|in the cave|close|at the cave)
                where is (?:{words}) now
            """
            for face, words in _FACES.items()
            if face in FRIENDS
        },
        **{
            f"who is {face}": rf"""
                (?:(?:who|what) (?:is|are|does|do)|tell me (?:more )?about|explain|what happens
                ... (?:if|when|with)) (?:a |the |i |we |get |find |flip |thing with |snow |big |this )*
                ...(?:{words})(?! (?:under|hiding))
                ^(?:is|are) (?:the )?(?:{words}) (?:a|the|good|bad|scary|nice|friendly|real)
            """
            for face, words in _FACES.items()
        },
        **{
            f"find {face}": rf"""
                (?:where|which|what number|what token|find|seen|(?:want|need|get|looking for)
                ...(?= the| {words})).*(?:{words})(?: hiding)?
            """
            for face, words in _FACES.items()
        },
        "what is bumble": rf"""
            ^i am (?:scared|frightened)
            (?:scared of|do not like) (?:the )?(?:{_FACES[Face.BUMBLE]})
        """,
        "remind me": r"remind (?:me|us)(?: where \w+ \w+)?$|(?:a |give me a )reminder",
        "what is snowstorm": r"what is (?:a |the )?snow ?storm",
        "what is cave": r"(?:what|where) is the cave",
        "what is token": r"what (?:is|are) (?:a |the )?(?:tokens?|(?:snow )?piles?)$",
    }
)
ROLLING = Sayings(
    {
        "roll [away], [i am] rolling, rolly, role, throw, toss, shake, spin, chuck, dice, die, "
        "take my (turn|go), "
        "let us see what (i|we) get, ready steady [go]": "roll",
        "go [on|for it|ahead], [it is] my (turn|go), [i am|we are] ready, mine, me, okay, yes, yeah, yep, "
        "sure, "
        "again, do it, start, let us (go|start|play), can i go, i want to go, i will go": "~roll",
    },
    fillers="give it, a (good|big|nice|little), me a (big|good|two|three|four|five|six), get, my, "
    "good luck, come on [big] (six|four), already",
    requests={
        "what is die": r"(?:no|not got an?|not have an?|where is the) (?:dice|die)",
    },
)


def _places(row_count: int) -> dict[str, str]:
    """Each token by its row and column, and by its neighbours."""
    tokens, last = TOKENS[: row_count * COLUMNS], row_count - 1
    rows = ("(top|first)", *ORDINALS[1:last], f"(bottom|last|{ORDINALS[last]})")
    columns = ("(first|left|far left|leftmost)", "second", "third", "(fourth|last|right|far right|rightmost)")
    names: dict[str, str] = {}
    for (row, across), (column, along) in product(enumerate(rows), enumerate(columns)):
        token, numbers = NUMBERS[row * COLUMNS + column + 1], (NUMBERS[row + 1], NUMBERS[column + 1])
        line = f"({across} row|row {numbers[0]})"
        names[f"{line} [the] {along} [thing|token|column] [along|across], {line} column {numbers[1]}"] = token
        names[f"{along} [thing|token|column] (in|on|of) [the] {line}"] = token
    for (row, end), (column, side) in product(
        ((0, "(top|upper)"), (last, "(bottom|lower)")), ((0, "left"), (3, "right"))
    ):
        corner = f"{end} [on the] {side} [hand] [corner], corner (at|on|in) the {end} [on the] {side}"
        names[corner] = NUMBERS[row * COLUMNS + column + 1]
    steps = {"after": 1, "before": -1, "(under|underneath|below)": COLUMNS, "above": -COLUMNS}
    for token, (where, step) in product(tokens, steps.items()):
        if token + step in tokens:
            names[f"(thing|token) [just|right] {where} {NUMBERS[token]}"] = NUMBERS[token + step]
    for row, across in enumerate(rows):
        names[f"(whole|entire|all of the|all the) {across} row"] = " ".join(
            NUMBERS[row * COLUMNS + 1 :][:COLUMNS]
        )
    return names | {f"between {NUMBERS[n - 1]} and {NUMBERS[n + 1]}": NUMBERS[n] for n in TOKENS[1:-1]}


@cache
def flipping(rows: int) -> Sayings:
    return Sayings(
        {**_places(rows), "one (oh|zero)": "?ten", "(give me|take) five": "?five", "middle, center": "?six"},
        fillers="turn [over], over, open [up], reveal, uncover, lift, (peek|look) [at|under|behind], under, "
        "show (me|us), "
        "check, door, tile, [snow] (pile|piles), "
        "card, square, piece, risk, on to, moving on, next thing is, next is, another, "
        f"(i think|i bet|i reckon|maybe) {_WHO} (is|'s|might be) [hiding] (under|in|at|on|behind), "
        f"is {_WHO} [hiding] (under|in|at|on|behind)",
        requests={
            "what is range": rf"(?:{_NUMBER}) (?:to|through) (?:{_NUMBER})$",
            **{
                f"find {face}": rf"""
                    ^(?:um |the |a )*(?:{words})(?: thing)?$
                    where is (?:{words})$
                """
                for face, words in _FACES.items()
            },
        },
    )


def near_the_last(view: View) -> Sayings:
    """Tokens named by the one that was flipped last."""
    last, down = view.flipped[-1] if view.flipped else 0, view.face_down
    names = {"next (thing|token) [along|up]": spelt(next((token for token in down if token > last), down[0]))}
    steps = {"after": 1, "next to": 1, "before": -1, "(under|underneath|below)": COLUMNS, "above": -COLUMNS}
    names |= {
        f"(thing|token) [just|right] {where} (it|that)": spelt(last + step)
        for where, step in steps.items()
        if last and last + step in view.setup.tokens
    }
    earlier = [token for token in view.seen if token in down]
    names["same [thing|token] [again|as before|as last time]"] = (
        f"?{spelt(earlier[-1])}" if earlier else "hint"
    )
    requests = {"oops": r"not (?:that|this) thing$", "not sure": r"^(?:another thing|thing more|keep going)$"}
    names |= {"last, final": spelt(down[-1]), ORDINALS[0]: spelt(down[0])}
    return Sayings(names, requests=requests if last else {})
