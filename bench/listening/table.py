"""Counts what came of each clip, and prints the counts as a Markdown table."""

from collections import Counter

from playbyear.app.cli.hear import Outcome
from playbyear.dialogue.engine.verdict import Verdict

from .corpus import ADULT, CHILD, CUT, LARGE, NARROW, TOKENS, Clip

NUMBERS = (ADULT, NARROW, CUT, CHILD)
ROWS = (
    *(("clean", group) for group in (*NUMBERS, LARGE)),
    *((condition, group) for condition in ("noise", "babble") for group in (ADULT, NARROW, CHILD, LARGE)),
    *(("echo", group) for group in (ADULT, NARROW)),
)
"""The conditions and groups of numbers that are heard at the tokens."""
HEADINGS = ("Condition", "Group", "Clips", "Right", "Asked back", "Wrong flip")


def count(clip: Clip, outcome: Outcome) -> Counter[str]:
    """Any flip is "wrong" unless every flipped token was said. A child's string is right by its words."""
    said = {TOKENS.index(word) for word in clip.text.split()} if clip.group in NUMBERS else set[int]()
    acted = outcome.verdict is Verdict.ACT
    by_words = clip.group in (CHILD, LARGE)
    return Counter(
        clips=1,
        right=outcome.words == clip.text if by_words else acted and said == set(outcome.tokens),
        wrong=acted and not said.issuperset(outcome.tokens),
        asked=outcome.verdict is Verdict.ASK,
    )


def share(counts: Counter[str], what: str) -> str:
    return f"{100 * counts[what] / counts['clips']:.1f}% ({counts[what]})"


def print_headings(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")


def print_row(labels: tuple[str, ...], counts: Counter[str], columns: str = "right asked wrong") -> None:
    cells = (*labels, str(counts["clips"]), *(share(counts, what) for what in columns.split()))
    print(f"| {' | '.join(cells)} |", flush=True)
