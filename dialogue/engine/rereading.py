"""A second look at a spoken sentence, which Whisper spreads over transcripts that differ in small words.

People seldom talk nonsense, so a transcript that makes sense at the question outweighs likelier ones that
make none. One that reads as a remark or a refusal keeps its whole weight against it.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace

from ..language.english import Role
from ..language.grammar import Grammar, Guess
from ..language.sentences import Certainty
from ..language.words import Words, as_heard
from .question import Question
from .verdict import TUNED, Hearing, Judgement, Verdict

# The weights of transcripts that are understood in part, not at all, and too unlikely to be listed.
GUESSED, NONSENSE, UNLISTED = 0.3, 0.08, 0.02

_AGAINST = (Role.REMARK, Role.NEGATION)


def reread(
    hearing: Hearing, judgement: Judgement, question: Question, guess_of: Callable[[Words], Guess | None]
) -> Judgement:
    """`judgement`, or a surer one. A guess comes back as the words of an ignored judgement."""
    grammar = question.grammar
    heard = [(each.words, math.exp(each.score)) for each in hearing.transcripts]
    if judgement.verdict is Verdict.ACT or judgement.amid_talk or not heard or _is_bare(heard[0][0], grammar):
        return judgement
    odds: dict[Hashable, float] = defaultdict(float)
    plainest: dict[Hashable, tuple[float, bool, Words]] = {}
    doubt = UNLISTED * max(0.0, 1 - sum(chance for _, chance in heard))
    for words, chance in heard:
        if not (guess := guess_of(words)):
            against = any(piece.role in _AGAINST for piece in grammar.pieces(as_heard(words)))
            doubt += chance * (1 if against else NONSENSE)
            continue
        sure = guess.certainty is Certainty.SURE
        odds[guess.meaning] += (weight := chance * (1 if sure else GUESSED))
        if not _is_bare(words, grammar):
            plainest[guess.meaning] = max(
                plainest.get(guess.meaning, (0.0, sure, words)), (weight, sure, words)
            )
    if (best := max(odds, key=odds.__getitem__, default=None)) not in plainest:
        return judgement
    share, (_, sure, words) = odds[best] / (sum(odds.values()) + doubt), plainest[best]
    # A start that was cut off may have held a "don't".
    enough = (
        share >= TUNED.act and not hearing.cut_off
        if question.is_costly(best)
        else share >= TUNED.act_if_harmless
    )
    if share < TUNED.ask or (judgement.verdict is Verdict.ASK and not (sure and enough)):
        return judgement
    verdict = Verdict.IGNORE if not sure else Verdict.ACT if enough else Verdict.ASK
    return replace(judgement, verdict=verdict, words=words, confidence=share, missed=False)


def _is_bare(words: Words, grammar: Grammar) -> bool:
    """A lone word or one of the game's own phrases is left to the judge, since Vosk has a say in those."""
    return len(words) < 2 or grammar.exact(words) is not None
