"""Every global word, answer, typo, time-out and device fault, spoken and typed, in any order."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from playbyear.app.terminal import events as keys
from playbyear.audio.events import VoiceBack, VoiceFailed
from playbyear.audio.faults import SoundFault
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.language.commands import Command
from playbyear.dialogue.settings import KEYS
from rigs.stepped import Stepped

WAYS = st.sampled_from(["say", "type"])
# These stand for an answer, and so may move.
ANSWERING = (Command.YOU_PICK, Command.PICK)
# Spoken, "go left" answers "Left or right?". The key rule still presses it.
WORDS = [each.phrase for each in Command if each not in (*ANSWERING, Command.LEFT, Command.RIGHT)]
WORDS += ["my name is mia", "mia and dad", "who is bumble", "i'm five", "hang on", "don't pick seven"]
TYPOS = [
    "pikc",
    "nxet",
    "rlol",
    "sevn",
    "bumpr",
    "lfet",
    "eyes",
    "qiut",
    "udno",
    "yuo pick",
    "xyzzy",
    "?!",
    "99",
]


class NoDisk:
    """Counts the moves that people have made by choice."""

    saved, decisions, steps = True, 0, 0

    def keep(self, match, *, new):
        if len(match.steps) > self.steps:
            self.decisions += not (match.steps[-1].forced or match.players[match.steps[-1].seat].robot)
        self.steps = len(match.steps)
        return []

    def remember(self, setting, value):
        return []


class AnyInput(RuleBasedStateMachine):
    @initialize(
        name=st.sampled_from(list(GAMES)), seed=st.integers(0, 9), rival=st.sampled_from(["Ben", "robot"])
    )
    def begin(self, name, seed, rival):
        self.game = Stepped.playing(
            name, ("Ana", rival), seed, storage=NoDisk(), target_score=1, level="tough"
        )
        self.allowed_moves = self.game.storage.decisions
        self.may_be_deaf = False

    def give(self, way, words, listen_out):
        getattr(self.game, way)(words, listen_out=listen_out)

    def asked_for(self, way, words, listen_out):
        game = self.game
        confirming = game.question.text == "Change it anyway?"
        self.give(way, words, listen_out)
        # Giving the microphone up takes the keyboard, or a yes after a warning.
        self.may_be_deaf |= not game.settings.hands_free and (way == "type" or confirming)
        self.allowed_moves = self.game.storage.decisions

    @precondition(lambda self: self.game.answers)
    @rule(way=WAYS, number=st.integers(0, 30), listen_out=st.booleans())
    def answer(self, way, number, listen_out):
        self.asked_for(way, self.game.answers[number % len(self.game.answers)], listen_out)

    @rule(way=WAYS, command=st.sampled_from(ANSWERING), listen_out=st.booleans())
    def let_the_game_answer(self, way, command, listen_out):
        self.asked_for(way, command.phrase, listen_out)

    @rule(way=WAYS, words=st.sampled_from(WORDS), listen_out=st.booleans())
    def global_word(self, way, words, listen_out):
        self.give(way, words, listen_out)

    @rule(way=WAYS, setting=st.sampled_from(["mode", "listening", "microphone", "speakers", "players"]))
    def open_a_risky_setting(self, way, setting):
        self.give(way, "settings", listen_out=True)
        self.give(way, setting, listen_out=True)

    @rule(phrase=st.sampled_from([phrase for phrase in KEYS if phrase != "pick"]))
    def key(self, phrase):
        self.game.press(phrase)

    @rule(way=WAYS, words=st.sampled_from(TYPOS))
    def typo(self, way, words):
        self.give(way, words, listen_out=True)

    @precondition(lambda self: self.game.answers)
    @rule(
        number=st.integers(0, 30),
        verdict=st.sampled_from([Verdict.ASK, Verdict.IGNORE]),
        missed=st.booleans(),
    )
    def doubtful_answer(self, number, verdict, missed):
        self.game.say(self.game.answers[number % len(self.game.answers)], verdict=verdict, missed=missed)

    @precondition(lambda self: self.game.answers)
    @rule()
    def late_answer(self):
        self.game.say(self.game.answers[0], began=-1)

    @rule(seconds=st.sampled_from([1, 6, 16, 25, 600]))
    def wait(self, seconds):
        self.game.wait(seconds)

    @rule(count=st.integers(1, 3))
    def hear_some_lines(self, count):
        self.game.play_lines(count)

    @rule(device=st.sampled_from(["microphone", "speakers"]), works=st.booleans())
    def device(self, device, works):
        getattr(self.game, device)(works=works)

    @rule(
        event=st.sampled_from(
            [VoiceFailed(SoundFault.VOICE_STOPPED), VoiceBack(), keys.KeyDown(), keys.TooLong()]
        )
    )
    def other_event(self, event):
        self.game.post(event)

    @invariant()
    def no_move_is_played_unasked(self):
        assert self.game.storage.decisions <= self.allowed_moves

    @invariant()
    def nobody_is_cut_off_unawares(self):
        assert self.game.settings.hands_free or self.may_be_deaf

    def teardown(self):
        if hasattr(self, "game") and not self.game.session.conversation.over:
            self.get_back_to_the_game()

    def get_back_to_the_game(self):
        """With one way in, and no more than "cancel" and the answers that are on offer."""
        game = self.game
        game.microphone(works=True)
        moves = len(game.moves)
        for _ in range(40):
            game.play_lines()
            if len(game.moves) > moves:
                return
            question = game.question
            in_detour = game.session.conversation.in_detour and not question.paused
            words = "cancel" if in_detour or "Did you mean" in question.text else game.answers[0]
            if self.by_voice and game.settings.hands_free:
                game.say(f"narrator {words}" if game.settings.listen == "wake" else words)
            else:
                game.type(words)
        raise AssertionError(f"stuck at: {game.display.printed[-6:]}")


class VoiceOnly(AnyInput):
    by_voice = True


class KeyboardOnly(AnyInput):
    by_voice = False


SEEDED = settings(max_examples=60, stateful_step_count=40, deadline=None, derandomize=True, database=None)
TestAVoiceCanGetBack, TestAKeyboardCanGetBack = VoiceOnly.TestCase, KeyboardOnly.TestCase
TestAVoiceCanGetBack.settings = TestAKeyboardCanGetBack.settings = SEEDED
