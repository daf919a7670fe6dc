"""A conversation with no devices."""

from dataclasses import dataclass, replace

from playbyear.core.match import Match
from playbyear.core.referee import Change, Played
from playbyear.dialogue.engine.context import Context, Machine
from playbyear.dialogue.engine.conversation import Conversation
from playbyear.dialogue.engine.speech_input import Response, SpeechInput
from playbyear.dialogue.engine.verdict import Judgement, Verdict, judge
from playbyear.dialogue.games.catalogue import RULES, SETTINGS
from playbyear.dialogue.language.words import NUMBERS, typed_words
from playbyear.dialogue.line import Line
from playbyear.dialogue.menus import start
from playbyear.dialogue.settings import Settings


@dataclass(frozen=True)
class Told:
    """Stands in for a hearing: words that the recogniser is as sure of as `verdict` says."""

    text: str
    verdict: Verdict = Verdict.ACT
    missed: bool = False
    transcripts = ()


def judge_told(hearing, meaning, **options):
    """The real judge for a real hearing."""
    if not isinstance(hearing, Told):
        return judge(hearing, meaning, **options)
    words = tuple(hearing.text.split())
    verdict = hearing.verdict if meaning(words) is not None else Verdict.IGNORE
    return Judgement(verdict, words, hearing.missed, confidence=float(not hearing.missed))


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


def first_start(context, *, ask_reader=False):
    yield from start.first_start(context, ask_reader=ask_reader)
    return (yield from start.menu(context))


def written(line):
    """A line as a transcript has it, with the character whose voice says it."""
    return f"[{line.character.name}] {line.text}" if line.character else line.text


class Chat:
    """`lines` holds the latest reply, `moves` every move so far, and `transcript` both sides."""

    def __init__(self, script=start.menu, match=None, machine=None, **settings):
        settings = settings_with(**{"mode": "voice", "listen": "always", **settings})
        self.context = Context(settings, machine or Machine(new_seed=lambda: 7))
        self.match, self.moves, self.transcript, self.now = match, [], [], 0.0
        self.conversation = Conversation(self.context)
        self._speech = SpeechInput(judge_told)
        self._settle(self.conversation.start(script(self.context)))

    @classmethod
    def playing(cls, game, names=("Ana", "Ben"), seed=1, machine=None, **settings):
        chosen = settings_with(**settings)
        options = replace(start.options_of(chosen), junior=chosen.junior)
        match = Match.begin(RULES[game], names, options, seed, chosen.junior_players)
        return cls(lambda context: start.play(context, match), machine=machine, **settings)

    @classmethod
    def at(cls, match, **settings):
        return cls(lambda context: start.resume(context, match), match, **settings)

    @property
    def settings(self):
        return self.context.settings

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
            self._settle(self.conversation.catch_up(text) + self.conversation.typed(text))
        return self.reply

    def time_out(self):
        self._settle(self.conversation.time_out())

    def answer_sensibly(self):
        self.type(sensible_answer(self.question))

    def say(self, text, verdict=Verdict.ACT, *, after=10.0, missed=False, narrating=False):
        self.now += after
        self.hear(Told(text, verdict, missed), narrating)
        return self.reply

    def hear(self, hearing, narrating=False):
        """Returns the decision."""
        wake = self.settings.listen == "wake"
        decision = self._speech.decide(
            hearing, self.question, self.now, needs_waking=wake, narrating=narrating
        )
        self._settle(
            [] if decision.response is Response.NOTHING else self.conversation.heard(decision, self.now)
        )
        return decision

    def _settle(self, effects):
        while self.conversation.waiting:
            effects += self.conversation.proceed()
        self.effects = effects
        self.lines = [effect for effect in effects if isinstance(effect, Line)]
        self.transcript += [written(line) for line in self.lines if line.text]
        for effect in effects:
            if isinstance(effect, Change):
                self.match = effect.match
            if isinstance(effect, Played):
                self.moves.append(effect.match.steps[-1].move)
