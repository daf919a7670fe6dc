"""How long the narrator talks in a turn, a game and a tutorial, at the default rate. Answers take no time."""

from collections import Counter
from functools import cache
from statistics import median

from playbyear.app.session.devices import style_of
from playbyear.audio.mixing.mixer import Mixer
from playbyear.audio.samples import RATE
from playbyear.audio.speech.synthesiser import Synthesiser
from playbyear.core.referee import Played
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.line import Character, Line
from playbyear.dialogue.settings import SHARED, Settings

from .rig import Chat, fresh_home

GAMES_EACH = 11
STYLE = style_of(Settings(voice="system"))
SYNTHESISER = Synthesiser(STYLE, print)


@cache
def speech_seconds(text: str, character: Character | None) -> float:
    mixer = Mixer()
    return (
        mixer.speak(mixer.voiced(SYNTHESISER.request(text, STYLE, character).result(), None, STYLE), STYLE)
        / RATE
    )


def seconds(line: Line) -> float:
    return line.lead + (speech_seconds(line.text, line.character) if line.text else 0)


def turn_seconds(game: str, verbosity: str, seed: int) -> list[float]:
    """Two people give short answers, one at a time, and hear every line to its end."""
    chat = Chat.playing(game, seed=seed, verbosity=verbosity)
    turns: Counter[int] = Counter()
    turn = next_turn = 1
    while True:
        for effect in chat.effects:
            if isinstance(effect, Played):
                turn, next_turn = next_turn, effect.match.state.turn
            elif isinstance(effect, Line):
                turns[turn] += seconds(effect)
        if chat.match.over:
            return list(turns.values())
        turn = next_turn
        chat.answer_sensibly()


def tutorial_seconds(game: str) -> float:
    chat = Chat.playing(game)
    chat.type("tutorial")
    lines = list(chat.lines)
    while chat.conversation.in_detour:
        chat.answer_sensibly()
        lines += chat.lines
    return sum(map(seconds, lines))


def main() -> None:
    SYNTHESISER.start()
    for game in GAMES:
        for verbosity in SHARED["verbosity"].choices:
            games = [turn_seconds(game, verbosity, seed) for seed in range(GAMES_EACH)]
            turn = median(turn for turns in games for turn in turns)
            print(
                f"{game}, {verbosity}: median turn {turn:.1f} s, game {median(map(sum, games)) / 60:.1f} min",
                flush=True,
            )
        print(f"{game}, tutorial: {tutorial_seconds(game):.0f} s")
    SYNTHESISER.close()


if __name__ == "__main__":
    with fresh_home():
        main()
