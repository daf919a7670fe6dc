"""A conversation with no devices."""

from playbyear.core.match import Match
from playbyear.dialogue.engine.conversation import Conversation
from playbyear.dialogue.engine.speech_input import Listening
from playbyear.dialogue.engine.stage import Began, Played, Stage, Undone
from playbyear.dialogue.engine.verdict import Judgement, Verdict
from playbyear.dialogue.games.catalogue import RULES, SETTINGS
from playbyear.dialogue.language.words import NUMBERS, typed_words
from playbyear.dialogue.line import Line
from playbyear.dialogue.menus import start as menu
from playbyear.dialogue.settings import Settings


def settings_with(**values):
    """Settings by the names that the file gives them."""
    settings = Settings(**{name: values.pop(name) for name in ("keys",) if name in values})
    for name, value in values.items():
        settings = settings.changed(SETTINGS[name], value)
    return settings


def sensible_answer(question):
    """The short answer that leads toward the move that the hint gives."""
    move = " ".join(typed_words(str(question.hint().meaning)))
    answers = [answer.words for answer in question.answers]
    if answers[0] in NUMBERS:
        label = str(question.answers[0]).split()[0].lower()
        asked = label if label in ("lane", "row") else "option" if "option" in move else "flip"
        move = move.partition(f"{asked} ")[2].split()[0]
        return move if move in answers else answers[0]
    return max((answer for answer in answers if answer in move), key=len, default=answers[0])


class Chat:
    """`lines` holds the latest reply, `moves` every move so far, and `transcript` both sides."""

    def __init__(self, script=menu.menu, match=None, **settings):
        self.stage = Stage(
            settings_with(**{"mode": "voice", "listen": "always", **settings}), new_seed=lambda: 7
        )
        self.match, self.moves, self.transcript, self.now = match, [], [], 0.0
        self.conversation = Conversation(self.stage, script(self.stage))
        self.listening = Listening(self.conversation)
        self._settle()

    @classmethod
    def playing(cls, game, names=("Ana", "Ben"), seed=1, **settings):
        match = Match.begin(RULES[game], names, menu.house_rules(settings_with(**settings)), seed)
        return cls(lambda stage: menu.play(stage, match), **settings)

    @classmethod
    def at(cls, match, **settings):
        return cls(lambda stage: menu.resume(stage, match), match, **settings)

    @property
    def reply(self):
        return " ".join(line.text for line in self.lines if line.text)

    @property
    def question(self):
        return self.conversation.question

    @property
    def answers(self):
        return [answer.words for answer in self.question.answers]

    def type(self, *texts):
        for text in texts:
            self.transcript.append(f"> {text}")
            self.conversation.typed(text)
            self._settle()
        return self.reply

    def answer_sensibly(self):
        self.type(sensible_answer(self.question))

    def say(self, text, verdict=Verdict.ACT, *, after=10.0, missed=False, narrating=False):
        """Words that the recogniser is as sure of as `verdict` says, `after` so many seconds."""
        self.now += after
        words = tuple(text.split())
        parses = self.listening.meaning(words, self.now) is not None
        return self.hear(Judgement(verdict if parses else Verdict.IGNORE, words, missed), narrating)

    def hear(self, judgement, narrating=False):
        if self.listening.answers(judgement, self.now, narrating=narrating):
            self.listening.reply(judgement, self.now)
        self._settle()
        return self.reply

    def _settle(self):
        while self.conversation.waiting:
            self.conversation.proceed()
        effects = self.stage.take()
        self.lines = [effect for effect in effects if isinstance(effect, Line)]
        self.transcript += [line.text for line in self.lines if line.text]
        for effect in effects:
            if isinstance(effect, Began | Played | Undone):
                self.match = effect.match
            if isinstance(effect, Played):
                self.moves.append(effect.match.steps[-1].move)
