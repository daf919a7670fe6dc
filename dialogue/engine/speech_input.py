"""What is done with speech: act, ask back or ignore, and help for a player who is not getting through."""

from collections.abc import Hashable, Sequence

from .. import sounds
from ..language.commands import Choose, Command
from ..language.grammar import WAKE_WORD, Unfinished
from ..language.words import Words
from ..line import Cue, Line, cued
from .asking import Reply
from .conversation import Conversation
from .question import SAY, Suggestion
from .verdict import Judgement, Verdict

HOLD_SECONDS = 3.5
"""From one utterance's end to the next one's: a pause of two seconds, and the time to say the rest."""
WAKE_SECONDS = 8.0
MISSES = 2
QUICK_UNDO_SECONDS = 60.0


class Listening:
    """Times are in seconds, on any clock that only goes forward."""

    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._stage = conversation.stage
        self._held: Words = ()
        self._held_until = 0.0
        self._misses = 0
        self._last_undo: float | None = None
        self._wake_offered = False

    def meaning(self, words: Sequence[str], now: float) -> Hashable | None:
        """What `words` mean just now, after any phrase that is being held."""
        conversation = self._conversation
        grammar = conversation.question.grammar
        held = self._held if now < self._held_until else ()
        if tuple(words) == (WAKE_WORD,):
            return Unfinished((WAKE_WORD,))
        meaning = grammar.meaning((*held, *words))
        if meaning is None and "not" not in held:
            meaning = grammar.meaning(words)
        if conversation.paused:
            return meaning if meaning in (Command.RESUME, Command.STOP, Command.QUIT) else None
        woken = self._stage.settings.listen != "wake" or WAKE_WORD in (*held, *words[:1])
        return meaning if woken or meaning is Command.STOP else None

    def answers(self, judgement: Judgement, now: float, *, narrating: bool) -> bool:
        """Whether `judgement` gets a reply, and so cuts the narration. Holds an unfinished phrase."""
        meaning = self.meaning(judgement.words, now)
        conversation = self._conversation
        if judgement.verdict is Verdict.IGNORE:
            awake = not conversation.paused and self._stage.settings.listen != "wake"
            held_back = now < self._held_until and "not" in self._held
            return judgement.missed and awake and not (narrating or conversation.waiting or held_back)
        if isinstance(meaning, Unfinished):
            woken = (WAKE_WORD,) if self._stage.settings.listen == "wake" else ()
            self._held = (*woken, *meaning.words)
            self._held_until = now + (WAKE_SECONDS if meaning.words == (WAKE_WORD,) else HOLD_SECONDS)
            return meaning.words == (WAKE_WORD,) and judgement.verdict is Verdict.ACT
        if judgement.verdict is Verdict.ASK:
            # Stopping costs nothing, so a doubtful stop is obeyed; other doubts do not interrupt.
            return (
                narrating
                if meaning is Command.STOP
                else not (narrating or conversation.waiting or conversation.paused)
            )
        return True

    def reply(self, judgement: Judgement, now: float) -> None:
        """Replies to a judgement that `answers` accepted."""
        conversation, stage = self._conversation, self._stage
        meaning = self.meaning(judgement.words, now)
        if isinstance(meaning, Unfinished) and judgement.verdict is not Verdict.IGNORE:
            stage.say(cued(sounds.LISTENING))
            return
        self._held = ()
        if judgement.verdict is Verdict.IGNORE:
            self._miss()
        elif judgement.verdict is Verdict.ACT or meaning is Command.STOP:
            self._act(meaning, now)
        elif {"yes", "no"} <= {answer.words for answer in conversation.question.answers}:
            # Asking "No?" would make either answer mean both.
            self._miss()
        else:
            said = " ".join(word for word in judgement.words if word != WAKE_WORD)
            with conversation.aside():
                stage.suggest(Suggestion(f"{said.capitalize()}?", meaning))

    def nudge(self) -> None:
        """The one further prompt after a silence."""
        with self._conversation.aside(coach=True, keep_offer=True):
            self._stage.say(
                cued(sounds.TURN, self._stage.instruct(f"Take your time. If you like, {SAY} you pick."))
            )

    def reset(self) -> None:
        """A typed answer got through, so earlier misses no longer count."""
        self._misses = 0

    def _act(self, meaning: Hashable, now: float) -> None:
        conversation, stage = self._conversation, self._stage
        refusals, misheard = stage.refusals, meaning == Reply(False) and conversation.can_step_down
        if meaning is not Command.STOP:
            stage.say(Line(cues=(Cue(sounds.HEARD),)))
        conversation.act(meaning)
        wrong = misheard or stage.refusals > refusals
        self._misses = self._misses + 1 if wrong else 0
        if wrong and self._misses >= MISSES and conversation.can_step_down:
            conversation.withdraw_question()
            conversation.offer_one_by_one()
        elif meaning is Command.UNDO and not wrong:
            self._after_undo(now)

    def _miss(self) -> None:
        conversation = self._conversation
        self._misses += 1
        if self._misses >= MISSES and conversation.can_step_down:
            conversation.offer_one_by_one()
            return
        with conversation.aside(coach=True, keep_offer=True):
            self._stage.refuse(
                "I missed that." if self._misses < MISSES else "I missed that. You can say: you pick."
            )

    def _after_undo(self, now: float) -> None:
        quick = self._last_undo is not None and now - self._last_undo < QUICK_UNDO_SECONDS
        self._last_undo = now
        if quick and not self._wake_offered and self._stage.settings.listen == "always":
            self._wake_offered = True
            self._conversation.withdraw_question()
            with self._conversation.aside():
                reasons = ("Is it noisy?", "I can wait to hear the word narrator.")
                self._stage.suggest(Suggestion("Shall I do that?", Choose("listen", "wake"), reasons))
