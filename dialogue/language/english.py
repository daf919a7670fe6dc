"""The English that people put around an answer, by the part that it plays.

Patterns are written as `normalised` gives a sentence: contractions are spelt out, "number" is dropped
before a number, and "one" as a pronoun is "thing".
"""

import re
from collections.abc import Sequence
from enum import Enum, auto

from .words import Words, number_of, word_set


class Role(Enum):
    ANSWER = auto()
    COURTESY = auto()
    """Politeness or hesitation, which may stand around anything."""
    FILLER = auto()
    """Joins an answer into a sentence."""
    REQUEST = auto()
    """Plainly asks for what follows, whatever came before."""
    RETRACTION = auto()
    """Takes back what came before, even if nothing follows."""
    CORRECTION = auto()
    """What follows replaces what came before, in this sentence or the last."""
    SECOND_THOUGHT = auto()
    """What follows replaces what came before in this sentence."""
    INSTEAD = auto()
    THEREFORE = auto()
    BECAUSE = auto()
    NEGATION = auto()
    STATEMENT = auto()
    """Suggests a remark, not a request."""
    REMARK = auto()
    """Makes it a remark: about the past, a condition, an age or a time."""
    NUMBER = auto()
    """One that answers nothing here."""
    STRAY = auto()


_I = "(i|we)"
_SOMEONE = "(she|he|they|mummy|mum|mom|mommy|dad|daddy)"
_PICK = "(pick|choose|play|say|guess|take|do|try|want|fancy|like|prefer|vote|bet|reckon|think|suppose)"

HESITATIONS = word_set("um umm ummm uh uhh uhhh er err errr erm hm hmm hmmm mm mmm")
ROLES = {
    Role.COURTESY: f"""
        {", ".join(sorted(HESITATIONS))}, oh, ooh, oo, ah, aw, well,
        okay, alright, all right, right then, righto, hey, yay, wow, yeah, yes, yep, please, pretty please,
        thanks, thank you [very much], cheers, ta, narrator, computer, mister, now, then, just, of course,
        for sure, why not, come on, if you (would|like|please|can|do not mind), if (i|we) (may|can)
    """,
    Role.FILLER: """
        next, maybe, perhaps, probably, definitely, obviously, really, very, also, too, as well, and, the, a,
        an, it, thing, that, this, number, to, for, with, of, in, on, into, out, go (with|for|on|ahead),
        going (with|for), this time, for (me|us|her|him|now|luck|the win), no doubt, final answer,
        (is|'s) (good|fine|best|great|next), (is|'s) my (guess|pick|choice|answer), it is, is it,
        (it|that) (is|has) got to be, [it] (has|have) to be, [it] (must|might|could|should) be,
        (could|might|can|will) it be, does not it, would be (good|nice|great|fine),
        sounds (good|fun|great), (will|would) do, here goes [nothing], fingers crossed, i do not (know|mind),
        no (idea|clue), [i am] not sure, i wonder, let me (think|see), let us see, pick, choose, take, try,
        do, have, use, play, select, give (me|us), want, like, get, go, going, to see, start with,
        followed by, after that, both, first of all, to start [with], lucky, good old, a (go|try|whirl),
        i hope, i know it is, option, choice, kindly, again, even, much, in fact, anyway,
        sweet, nice, cool, great, the honours, you (said|mentioned|read out), on the list,
        (said|say) (first|last)
    """,
    Role.REQUEST: f"""
        {_I} [really|just|still] {_PICK}, {_I} will, {_I} would (like|love|rather|prefer|sooner|say),
        {_I} (am|are) (going (to|for|with)|picking|choosing|thinking|trying|playing|guessing|saying|doing),
        {_I} (can|could|should|might|shall), (can|could|may|shall) {_I}, (can|could|would|will) you,
        [right] let us, right {_I} (will|want), let me, (how|what) about [you|we], how is about,
        why do not (we|you|i), time (to|for), (let us|i will|i am going to) (say|guess),
        [{_I}] might as well, my (guess|pick|choice|answer) is, i go (for|with), put me down for,
        i have (a|got a) [good] feeling about,
        {_SOMEONE} (wants|says|picks|chooses|would like|will (have|take|do|try|go)|is going (for|with)),
        it will (be|have to be)
    """,
    Role.RETRACTION: "no, nope, nah, oh no, wait, oh wait, hang on, hold on, oops, whoops, woops, "
    "oopsie, scratch that",
    Role.CORRECTION: f"""
        [{_I}|{_SOMEONE}] meant [to say], {_I} mean, {_I} (said|wanted),
        (change|switch|swap) (that|it) (to|for), make that, you (heard|got) [it|me|that] wrong [it was],
        it (was meant to|should) (be|have been), correction, typo, should (be|have been),
        [oh] sorry, actually, (undo|take back) [that|it] and
    """,
    Role.SECOND_THOUGHT: "[better] make it, on second (thought|thoughts), "
    "[(i|she|he) (have|has|is)] changed (my|her|his) mind, rather",
    Role.INSTEAD: "instead [of that]",
    Role.THEREFORE: "so, in that case",
    Role.BECAUSE: "because, cos, cause, coz, since, so that, so (she|he|we|they|i|you) can",
    Role.NEGATION: f"""
        not, never, nor, [{_I}|you|let us|please] (do|does|will|can|must|should|would) not, let us not,
        anything but, anywhere but, except, avoid, skip, stay away from, instead of, rather than, without,
        nobody, stop, {_I} am not, {_I} would rather not, {_I} hate, neither, {_I} have not [got], not any
    """,
    Role.STATEMENT: """
        is, are, 's, has, at, or, you, your, he, she, they, there, his, her, their, our, we, who, what, which,
        where, why, how, always, only, all, some, more, each, every, by, from, about,
        (throw|pass|hand|bring|fetch) (me|us), should (i|we), is not it
    """,
    Role.REMARK: f"""
        was, were, had, did, got, been, am, {_I} have, you have, said, told, picked, rolled, flipped, tried,
        went, knew, already, nearly, almost, if, when, until,
        last (time|game|night|week|year|turn|go|flip|move), next (time|week|year), yesterday, tomorrow,
        later, ago, minute, minutes, seconds, hour, hours, o'clock, years, old, past, times,
        (a|one|thing) second, at (first|last), (me|go) first, no way, high five, left (out|over|to go),
        no thing, right now, that is (right|not right), you are right, through, yet, remember, count, plus,
        (i|you|we|he|she|they|none|any|are) left, {_I} (will|am going to) be, two three go, two one go,
        (the first|the last|the other|the next|another|these|those|you) (two|three|four)
    """,
}

ADDRESSING = word_set("""
    i me my we us our you your am is are was were did have can not what which where how any there way bit
    little more before first right now game games playing talk talking speak voice say tell show remind
    explain open change menu go totally ever
""")
"""Beside a request, these are no sign that somebody else is being spoken to."""

_SHORT_FORMS = {
    "can't": "can not",
    "cant": "can not",
    "cannot": "can not",
    "won't": "will not",
    "shan't": "shall not",
    "ain't": "is not",
    "dont": "do not",
    "didnt": "did not",
    "im": "i am",
    "let's": "let us",
    "lets": "let us",
    "wanna": "want to",
    "gonna": "going to",
    "gotta": "have got to",
    "gimme": "give me",
    "lemme": "let me",
    "dunno": "do not know",
    "idk": "i do not know",
    "towards": "toward",
    "u": "you",
    "plz": "please",
    "thx": "thanks",
}
_ENDINGS = {"n't": "not", "'ll": "will", "'m": "am", "'re": "are", "'ve": "have", "'d": "would", "'s": "'s"}
_CONTRACTED = re.compile(rf"(\w+)({'|'.join(_ENDINGS)})")
_TAKE_IS = frozenset(
    ("it", "that", "what", "who", "where", "how", "he", "she", "there", "here", "why", "when")
)

# "One" is the number only after one of these, or first, and never before one of those.
_BEFORE_THE_NUMBER = word_set("""
    number lane row column chute token option door game player and then no not sorry mean meant said say
    pick choose flip try do go with for in on to into under over about be is it maybe um uh er okay please
    think guess actually so wait oops just only instead toward ball move plus check was yes yeah nah hmm
    open reveal
""")
_BEFORE_EITHER = frozenset(
    ("want", "have", "take", "like", "need", "me", "get", "pick", "choose", "try", "do", "flip")
)
_AFTER_THE_PRONOUN = word_set("""
    of more moment second sec minute day that with where who which you after before below above under
    underneath beside next nearest between right just
""")
DOUBTFUL_ONE = "one?"


def normalised(words: Sequence[str]) -> Words:
    spelt: list[str] = []
    for word in words:
        if found := None if word in _SHORT_FORMS or word == "o'clock" else _CONTRACTED.fullmatch(word):
            is_verb = found[2] == "'s" and found[1] in _TAKE_IS
            spelt += (found[1], "is" if is_verb else _ENDINGS[found[2]])
        else:
            spelt += _SHORT_FORMS.get(word, word).split()
    return tuple(
        one_at(spelt, at) if word == "one" else word
        for at, word in enumerate(spelt)
        if not (word == "number" and at + 1 < len(spelt) and number_of(spelt[at + 1]) is not None)
    )


def has_pronoun_one(words: Sequence[str]) -> bool:
    """Whether it ends like "the bumper one" or "I want one", which must not be read word by word."""
    return tuple(words) in (("pick", "one"), ("choose", "one")) or (
        words[-1] == "one"
        and not {"the", "a", "want"}.isdisjoint(words)
        and one_at(words, len(words) - 1) != "one"
    )


def one_at(words: Sequence[str], at: int) -> str:
    """What the "one" at this place is: the number, the pronoun ("thing"), or either."""
    before, after = words[at - 1] if at else "", words[at + 1] if at + 1 < len(words) else ""
    if before in ("number", "lane", "row", "column", "chute", "token", "option"):
        return "one"
    if after in _AFTER_THE_PRONOUN and not (after == "right" and at + 2 == len(words)):
        return "thing"
    if before == "no" and at == 1:
        return "thing" if after else DOUBTFUL_ONE
    if before in _BEFORE_EITHER or (before == "the" and not after):
        return DOUBTFUL_ONE
    if number_of(before) is not None:
        return "thing" if "the" in words[max(0, at - 3) : at] else "one"
    return (
        "one"
        if not before or (before in _BEFORE_THE_NUMBER and "the" not in words[max(0, at - 2) : at])
        else "thing"
    )
