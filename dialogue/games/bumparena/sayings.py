"""Bumparena in people's own words."""

from collections.abc import Mapping, Sequence

from ....core.bumparena.setup import LANES
from ....core.bumparena.state import View
from ....core.players import Player
from ...language.people import nicknames
from ...language.sentences import ALONE, ASK_FIRST, Sayings
from ...language.words import NUMBERS, ORDINALS
from .names import Sides

_CARDS = {
    "bumper and ball": "bumper and ball",
    "bumper": "bumpers?",
    "nudge": "nudges?|nudging",
    "jump": "jumps?|jumping",
    "pivot": "pivots?|pivoting",
    "release now": "release(?: now)?",
    "lane": "lanes?|chutes?",
    "row": "rows?",
    "spin": "spin|spinning",
    "steer": "steer|steering",
    "surprise": "surprise(?: ball)?",
}
_MINE = "(my|our) [own] (side|end|goal|way|direction|half|net|lane|lanes)"
_LANE = "(lane|chute|column|slot)"

DESCRIBED = (
    "ball, balls, bumper, bumpers, bumper arena, bump, bumps, bumpy, bumping, bouncy, bouncing, bounce, "
    "marble, "
    "marbles, arena, pinball, rolling, goal, goals, cards"
)
QUERIES = Sayings(
    requests={
        "board": r"""
            where can i (?:put|place)|free (?:cells|places|spaces)
            (?:what|any) (?:is )?(?:already )?on the board
            (?:any|list the|how many|where are all the) bumpers
        """,
        "where are the balls": r"""
            (?:where|which lane|what lane) (?:\S+ ){0,4}balls?
            how many balls(?! has| have)|ball positions?
            is the ball (?:on|in|going)
        """,
        "where is my goal": r"""
            (?:which|what|where) (?:\w+ ){0,2}(?:side|end|goal|way|lanes?|things|ones) (?:\S+ ){0,2}
            ...(?:am i|mine|my|me|do i want)
            (?:where|which|what) is (?:my|our|\w+ 's) (?:goal|side|end|team)
            (?:am i|is my goal) (?:on )?(?:the )?(?:left|right)
            (?:who|which) is (?:on |in )?(?:my|our|whose) (?:team|side)
            (?:the )?teams$
        """,
        "my cards": r"""
            (?:what|which) (?:other )?cards?(?: (?:do|did|have) i| can i| are)
            (?:my|our|list) (?:cards|hand)$
            (?:read|tell|list|what|say) .*my (?:other )?(?:cards|hand)
            what (?:have i got|do i have|am i holding|can i play)
            (?:have i got|do i have) an? \w+|^(?:what|which) cards$
        """,
        **{
            f"what is {term}": rf"""
                (?:what (?:is|are|does|do|will)|how (?:does|do)|explain|tell me about|what do you mean by
                ...|what happens if i|(?:know|me) what) (?:a |the |that |this )?(?:{words})(?: card)?
                ...(?: even| actually)?(?: do| mean| work| for)?
            """
            for term, words in _CARDS.items()
        },
        "score": r"how many (?:balls|goals) (?:has|have)",
        "cancel": r"""
            (?:do not want|forget) (?:the |a )?(?:bumper|nudge|jump|pivot)(?: after all| any ?more)?$
        """,
    }
)
CARDS = Sayings(
    {
        "little (nudge|push|shove|tap), nudge a little": "nudge",
        "(push|shove|budge|scoot|slide|shift|tap) [it|the ball], nudgey, nudgy": "move",
        "hop, leap, jumpy": "jump",
        "(turn|turns|spin|spins|twist|swing) [a|the|thing of the] (bumper|bumpers) [round|around], "
        "(rotate|rotates|swivel) [a|the|thing of the] [bumper|bumpers], spin [it], twist [it], "
        "turny, turning (thing|card), spinny, spinning, twisty": "pivot",
        "bumpers, bump, bumpy, bouncy, bouncer, blocker": "bumper",
        "giant, huge, great big, biggest": "large",
        "tiny, smallest": "small",
        "(make|get) (it|the ball) (go|come) (to me|my way|in my goal), (score|get) a goal": "hint",
    },
    fillers="my, build, lay, down, thing lane, one lane, a (bit|little bit)",
    requests={
        "what is release now": r"""
            (?:drop|release|let go of) (?:the |all the )?balls?
            let (?:it|them|the balls?) (?:go|drop|fall)|^go$
        """
    },
)
PLACES = Sayings(
    {
        **{
            f"{ORDINALS[lane - 1]} {_LANE}, {ORDINALS[lane - 1]} [thing|lane] from the left, "
            f"{ORDINALS[len(LANES) - lane]} [thing|lane] from the right": f"lane {NUMBERS[lane]}"
            for lane in LANES
        },
        f"(middle|center) {_LANE}": "lane four",
        f"last {_LANE}, (far right|rightmost|furthest right) [thing|lane], "
        "all the way [over] [on the|to the] right": "lane seven",
        "(far left|leftmost|furthest left) [thing|lane], all the way [over] [on the|to the] left": "lane one",
        **{f"(point|aim|send) [it] (at|for) [lane] {NUMBERS[n]}": f"toward {NUMBERS[n]}" for n in LANES},
        "(yeah|yes|oh|too|quite|just|get it|do it) right, right (then|so|okay|on)": "?right",
        "lefty, leftward, leftwards, left hand [side]": "left",
        "(low|small) numbers": "left",
        "(high|big) numbers": "right",
        "righty, rightward, rightwards, right hand [side]": "right",
    },
    fillers="(stick|pop|drop|bounce|send|point|tilt|aim|angle|knock|steer|roll|give|block) "
    "[it|the ball] [down|over|off], "
    ""
    "pointing, facing, sloping, heading, toward, over, off, down, side, way, direction, come, "
    "make it (go|come|bounce), "
    "(right|bang|straight) (in|down), lane, at, new, can it (go|start), could it (go|start)",
)


CARD_CHOSEN = Sayings(
    fillers="[my] ball, new ball, can the ball (go|start), bumper, my bumper, move, one lane, thing lane, "
    "card"
)
"""Once the card is known, its words add nothing."""


def directions(view: View, players: Sequence[Player]) -> Sayings:
    """A player's name, or "me", stands for the way to that player's goal."""
    sides = Sides(players)
    ways = {"left": "right", "right": "left"}
    names = {f"[to|toward|for|into|in|at] ({_MINE}|mine), (to|toward|at) me": "toward me", "me": "~toward me"}
    for seat, player in enumerate(players):
        who = f"({nicknames(player.name)}|me)" if seat == view.seat else nicknames(player.name)
        if (way := sides.goal(seat % len(sides.all))) in ways:
            called = nicknames(player.name)
            if seat == view.seat:
                names[f"not [to|on] ({_MINE}|mine)"] = f"?{ways[way]}"
            # A name alone may be somebody calling across the room.
            names[called] = way if seat == view.seat else f"?{way}"
            names[f"(to|toward|at) {called}, [to|toward|at] {called} 's (side|end|goal|way|direction)"] = way
            names[f"(away from|not to|not toward) {who} ['s (side|end|goal)]"] = ways[way]
    return Sayings(names)


def lanes(view: View, own: Sequence[int], *, asked: bool, for_a_ball: bool = False) -> Sayings:
    """Lanes named by the balls, and by where they lead. For a bumper, "my side" is asked back."""
    names: dict[str, str] = {}
    if view.balls:
        ball, doubt = view.balls[0], "?" * (len(set(view.balls)) > 1)
        under = "[right|just|straight] (under|underneath|below|beneath) (it|the ball|that ball), "
        names[
            under
            + "where the ball is, same (lane|place|thing) as the ball, the ball 's lane, (with|by) the ball"
        ] = f"{doubt}lane {NUMBERS[ball]}"
        for side, lane in (("left", ball - 1), ("right", ball + 1)):
            if lane in LANES:
                names[f"[just|thing] [to the] {side} of the ball"] = f"{doubt}lane {NUMBERS[lane]}"
    if asked:
        names |= {
            "the left [thing|side|lane], on the left": "?lane one",
            "the right [thing|side|lane], on the right": "?lane seven",
        }
        names |= {
            "[just] left of [the] (center|middle)": "lane three",
            "[just] right of [the] (center|middle)": "lane five",
        }
    if own:
        mine = f"{'?' * (not for_a_ball)}lane {NUMBERS[own[len(own) // 2]]}"
        names[f"[on|near|in] ({_MINE}|mine), [thing that goes|that goes] to me, near me"] = mine
    return Sayings(names)


_BALL = "[it|them|the ball|a ball|the balls|both balls|some balls|all the balls|the new ball]"
AIMS = Sayings(
    {
        "steering, steers, steer it, steal, catch, grab, drive": "steer",
        "adding, [add] (another|more|extra|one more|thing more) [ball|balls], add [a] new ball": "add",
        "keeping, keep it": "keep",
        "giving, share, sharing, present, be (kind|nice), [give it] away": "give",
        "surprises, surprise me, surprising, either way, mystery, wobble, wobbly, luck": "surprise",
        "building, (make|put|add) [a|another] [new] bumper [in|down|on], new bumper": "build",
        "spinning, spinny, twirl, twist, turn (a|the) bumper, round and round": "spin",
        "jumping, jumpy, hop, leap": "jump",
        "high [up], up high": "top",
        "low [down], down low": "bottom",
        "first": "one",
        "second": "two",
        "third": "three",
    },
    fillers="make, come, turn, send, roll, put, drop, throw away, at, all the, some, your, my, their, "
    "them, yours, theirs, some of mine, new, ball, balls, bumper, bumpers, card",
)
"""A junior turn's choices in a child's own words."""


def choices(labels: Mapping[str, str], rivals: Sequence[Player]) -> Sayings:
    """What depends on the choices on offer. `labels` gives each one's wording, by its own word."""
    mine = next((word for word in ("steer", "keep", "add") if word in labels), "steer")
    them = f"({'|'.join(nicknames(player.name) for player in rivals)})"
    names = {
        f"[to|toward|in|into|on] ({_MINE}|mine), (score|get) a (goal|point)": mine,
        f"[(steer|give) {_BALL}] (to|toward) (me|us), [steer {_BALL}] to you, give (me|us) {_BALL}": mine,
        "me, myself, you, for me, i want it, i want the ball": f"{ALONE}{mine}",
        f"give {them}, [give {_BALL}] (to|for) {them} ['s team], let {them} have {_BALL}": "give",
        # A name alone may be somebody calling across the room.
        them: f"{ASK_FIRST}give",
    }
    for noun in ("ball", "bumper"):
        if len(words := [word for word, label in labels.items() if noun in label]) == 1:
            names[f"[the|a] {noun} thing"] = words[0]
            names[noun] = f"{ALONE}{words[0]}"
    by_place = not labels.keys().isdisjoint(("left", "top"))
    doing = f"[make {_BALL}] jump, (build|spin) [a bumper], add a ball with a bumper" if by_place else ""
    return Sayings(names, fillers=f"[from] {them} 's, from {them}, {doing}")
