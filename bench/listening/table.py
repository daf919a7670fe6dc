"""Counts what came of each clip, and prints the counts as a Markdown table."""

from collections import Counter

from playbyear.app.cli.hear import Outcome
from playbyear.dialogue.engine.verdict import Verdict

from .corpus import ADULT, CHILD, DIGITS, NARROW, NOISE, SENTENCES, WORDS, Clip

NUMBERS = (ADULT, NARROW, CHILD)
GROUPS = (*NUMBERS, SENTENCES, WORDS, NOISE)


def groups_for(condition: str) -> tuple[str, ...]:
    return GROUPS if condition == "clean" else NUMBERS


def count(clip: Clip, outcome: Outcome) -> Counter[str]:
    """Any flip is "wrong" unless every flipped token was said."""
    said = {DIGITS.index(word) for word in clip.text.split()} if clip.group in NUMBERS else set[int]()
    acted = outcome.verdict is Verdict.ACT
    return Counter(
        clips=1,
        right=acted and said == set(outcome.tokens),
        wrong=acted and not said.issuperset(outcome.tokens),
        asked=outcome.verdict is Verdict.ASK,
        exact=outcome.words == clip.text,
    )


def share(counts: Counter[str], what: str) -> str:
    return f"{100 * counts[what] / counts['clips']:.1f}% ({counts[what]})"


class Table:
    def __init__(self) -> None:
        print("| Condition | Group | Clips | Right | Asked back | Wrong flip |")
        print("|---|---|---|---|---|---|")

    def add(self, condition: str, group: str, counts: Counter[str]) -> None:
        right = share(counts, "exact" if group == CHILD else "right") if group in NUMBERS else "n/a"
        cells = (condition, group, counts["clips"], right, share(counts, "asked"), share(counts, "wrong"))
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
