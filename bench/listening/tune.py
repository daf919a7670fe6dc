"""What each number in the verdict's `Tuning` buys, on the speakers that are never reported on."""

from collections import Counter, defaultdict
from dataclasses import asdict, replace

from playbyear.dialogue.engine.verdict import TUNED, Tuning

from .corpus import ADULT, CUT, LARGE, NARROW, SENTENCES, WORDS
from .recognition import TALK, Row, arguments, trials
from .scoring import Trial, kinds_of_question, tally_talk, tally_tokens
from .table import print_headings

TRIED = {
    "vosk_weight": (0.0, 0.5, 1.5),
    "answer_doubt": (0.03, 0.5),
    "talk_doubt": (0.1, 1.0),
    "stray_word_odds": (0.1, 0.4, 1.0),
    "act": (0.6, 0.7, 0.8, 0.9, 0.95),
    "act_if_cut_off": (0.7, 0.9),
    "ask": (0.2, 0.35, 0.5),
}
COLUMNS = (
    *(("numbers", "right"), ("numbers", "asked"), ("numbers", "wrong"), (LARGE, "wrong")),
    *((WORDS, "wrong"), (WORDS, "asked"), (SENTENCES, "wrong"), (SENTENCES, "asked")),
)


def totals(heard: dict[Row, list[Trial]], tuning: Tuning) -> dict[str, Counter[str]]:
    counts = defaultdict[str, Counter[str]](Counter)
    for (kind, _, group), each in heard.items():
        question = kinds_of_question()[kind]
        tally = tally_talk(each, question, tuning) if group in TALK else tally_tokens(each, tuning)
        counts["numbers" if group in (ADULT, NARROW, CUT) else group] += tally
    return counts


def main() -> None:
    heard = dict(trials(arguments(__doc__), "tune"))
    usual = totals(heard, TUNED)
    print_headings("Setting", *(f"{group} {what}, of {usual[group]['clips']}" for group, what in COLUMNS))
    for name, values in TRIED.items():
        for value in sorted({*values, asdict(TUNED)[name]}):
            counts = totals(heard, replace(TUNED, **{name: value}))
            print(f"| {name} {value:g} | {' | '.join(str(counts[group][what]) for group, what in COLUMNS)} |")


if __name__ == "__main__":
    main()
