"""How long the junior questions are, and how many answers and minutes a junior game takes.

A child plays alone from the first start, at gentle. The set-up is counted apart from the game.
Only the game with the median number of words is rendered.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from statistics import median, quantiles

from playbyear.app.session.devices import style_of
from playbyear.audio.mixing.wav import rendered
from playbyear.audio.samples import RATE
from playbyear.core.chance import Chance
from playbyear.dialogue.engine.context import Machine
from playbyear.dialogue.engine.outbox import Asked
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.line import Line
from playbyear.dialogue.settings import FOR_A_CHILD, Settings
from rigs.chat import Chat, first_start

ANSWER_SECONDS = 3.0
"""To think, to speak and to be understood."""
CHILDREN: dict[str, Callable[[Chat, Chance], str]] = {
    "at random": lambda chat, chance: chance.pick(chat.answers),
    "as the hint would": lambda _chat, _chance: "you pick",
}


@dataclass
class Sitting:
    set_up: list[Line]
    lines: list[Line]
    questions: list[str]
    answers: int

    @property
    def words(self) -> int:
        return sum(len(line.text.split()) for line in self.lines)


def sit(game: str, child: Callable[[Chat, Chance], str], seed: int) -> Sitting:
    chat, chance = Chat(first_start, machine=Machine(new_seed=lambda: seed)), Chance(seed, "wording", -1)
    effects, set_up, answers = [], [], 0
    for words in ("yes", game, "my name is Mia", "yes"):
        effects, set_up = effects + chat.effects, set_up + chat.lines
        chat.type(words)
    effects, lines = effects + chat.effects, list(chat.lines)
    while not chat.match.over:
        chat.type(child(chat, chance))
        effects, lines, answers = effects + chat.effects, lines + chat.lines, answers + 1
    questions = [line.text for line, asked in pairwise(effects) if isinstance(asked, Asked)]
    return Sitting(set_up, lines, questions, answers)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=201)
    args = parser.parse_args()
    style = style_of(Settings(**FOR_A_CHILD))

    def seconds(lines: list[Line]) -> float:
        return sum(map(len, rendered(lines, style))) / RATE

    print(f"The voice is {style.piper.stem if style.piper else 'that of the system'}.")
    for game in GAMES:
        for name, child in CHILDREN.items():
            sittings = sorted((sit(game, child, seed) for seed in range(args.games)), key=lambda s: s.words)
            questions = [text for each in sittings for text in each.questions]
            longest = max(questions, key=lambda text: len(text.split()))
            answers = [each.answers for each in sittings]
            talk = seconds(sittings[args.games // 2].lines)
            print(
                f"{game}, {name}: {median(answers)} answers,",
                f"90th percentile {quantiles(answers, n=10)[-1]:.0f}; {talk / 60:.1f} min of narration,",
                f"{(talk + median(answers) * ANSWER_SECONDS) / 60:.1f} in all.",
                f"The longest of {len(questions)} questions has {len(longest.split())} words: {longest}",
                flush=True,
            )
        print(f"{game}: the set-up talks for {seconds(sittings[0].set_up):.0f} s.")


if __name__ == "__main__":
    main()
