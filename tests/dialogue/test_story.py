"""What holds for the story of every game: it stays fresh, can be skipped, and says who speaks."""

from collections import Counter

import pytest

from playbyear.core.chance import Chance
from playbyear.core.referee import Referee
from playbyear.dialogue import music
from playbyear.dialogue.engine.context import Context
from playbyear.dialogue.engine.narrator import MOST_HEARINGS
from playbyear.dialogue.engine.outbox import Asked
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.games.guide import Guide
from playbyear.dialogue.line import Line
from rigs.chat import Chat, settings_with

TABLES = (("Mia",), ("Mia", "robot"), ("Mia", "Dad", "Ben"))


def story(game, seed=1, names=("Mia", "Dad"), **settings):
    return Chat.playing(game, names, seed, **{"verbosity": "story", "level": "gentle", **settings})


def lines_of(chat, answer):
    """Every line of a whole game, apart from the questions."""
    lines = []
    while True:
        effects = chat.effects
        lines += [
            effect
            for effect, following in zip(effects, [*effects[1:], None], strict=True)
            if isinstance(effect, Line) and effect.text and not isinstance(following, Asked)
        ]
        if chat.match.over:
            return lines
        chat.type(answer(chat.answers))


def tunes(chat):
    return [line.music for line in chat.lines if line.music]


@pytest.mark.parametrize(("junior", "games"), [(True, 24), (False, 9)], ids=["junior", "full"])
@pytest.mark.parametrize("game", GAMES)
def test_no_line_is_heard_more_than_three_times(game, junior, games):
    longest = 0
    for seed in range(games):
        names = TABLES[max(seed % 3, GAMES[game].rules.players[0] - 1)]
        chat, chance = story(game, seed, names, junior=junior), Chance(seed, "robot", 0)
        # Always taking the first answer makes for the longest and most samey games.
        lines = lines_of(chat, chance.pick if seed % 4 else lambda answers: answers[0])
        ((text, times),) = Counter(line.text for line in lines).most_common(1)
        assert times <= MOST_HEARINGS, (seed, text)
        longest = max(longest, chat.match.state.turn)
    assert longest > (15 if junior else 30)


def test_a_child_who_keeps_making_one_mistake_is_not_told_off_in_the_same_words():
    chat = story("snowstorm", junior=True)
    chat.type("roll")
    told = [chat.lines[0].text for _ in range(20) if chat.type("twelve")]
    assert all(text.endswith("We only have 8 snow piles.") for text in told)
    assert max(Counter(told).values()) <= MOST_HEARINGS


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_has_characters_can_be_skipped_and_is_short_at_a_rematch(game):
    chat = story(game, junior=True)
    opening, question = chat.reply, chat.lines[-1].text
    assert "say skip" in opening
    assert any(line.character for line in chat.lines)
    assert len(opening.split()) < 160
    skipped = chat.say("skip the story", narrating=True)
    assert len(skipped.split()) < len(opening.split()) / 2
    assert (chat.lines[-1].text in question, chat.moves) == (True, [])
    lines_of(chat, lambda answers: answers[0])
    assert "skip" not in chat.type("yes")
    assert len(chat.reply.split()) < len(opening.split()) * 0.7
    assert "cannot be skipped" in chat.type("you pick", "skip")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mode", ["reader", "text"])
def test_with_no_voice_the_words_say_who_speaks(game, mode):
    lines = lines_of(story(game, names=("Mia", "robot"), junior=True, mode=mode), lambda answers: answers[0])
    spoken = [line for line in lines if line.character]
    assert len(spoken) > 3
    assert all(line.text.startswith(f"{line.character.name}: ") for line in spoken)


@pytest.mark.parametrize("verbosity", ["brief", "normal"])
def test_plain_narration_has_no_characters(verbosity):
    chat = story("snowstorm", junior=True, verbosity=verbosity)
    assert not any(line.character for line in lines_of(chat, lambda answers: answers[-1]))


@pytest.mark.parametrize("game", GAMES)
def test_the_music_follows_the_game(game):
    theme, chat = GAMES[game].music, story(game, junior=True)
    assert tunes(chat) == [theme]
    lines_of(chat, lambda answers: answers[0])
    assert tunes(chat) == [music.SILENCE]
    for phrase, tune in (("undo", theme), ("new game", None), ("yes", music.MENU)):
        chat.type(phrase)
        assert tunes(chat) == ([tune] if tune else [])
    chat.type("tutorial", game)
    assert tunes(chat) == [theme]
    chat.type("cancel")
    assert tunes(chat) == [music.MENU]


@pytest.mark.parametrize("junior", [True, False])
def test_a_replay_tells_the_same_story_as_the_game(junior):
    chat = story("snowstorm", 9, junior=junior)
    played = [line.text for line in lines_of(chat, Chance(9, "robot", 0).pick)]
    context = Context(settings_with(mode="voice", verbosity="story"))
    Guide(context, Referee(chat.match), from_start=True).replay()
    replayed = [line.text for line in context.outbox.lines if line.text]
    first_roll = next(text for text in played if "rolls" in text)
    assert replayed[replayed.index(first_roll) :] == played[played.index(first_roll) :]
    assert played[1] in replayed
