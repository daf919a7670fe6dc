"""Telling the player that a device has gone or come back."""

from ...audio.events import SoundNotice, SpeakersBack, SpeakersFailed, VoiceBack, VoiceFailed
from ...audio.faults import SoundFault
from ...dialogue import sounds
from ...dialogue.engine.conversation import Conversation
from ...dialogue.language.commands import Command
from ...voice.events import MicrophoneFailed, MicrophoneNotice, MicrophoneWorks
from .devices import Devices
from .performer import Performer

News = (
    SpeakersFailed
    | SpeakersBack
    | VoiceFailed
    | VoiceBack
    | SoundNotice
    | MicrophoneWorks
    | MicrophoneFailed
    | MicrophoneNotice
)


def tell_news(news: News, conversation: Conversation, performer: Performer, devices: Devices) -> None:
    match news:
        case SpeakersFailed():
            devices.speaker_lost = not news.lasting
            # The microphone needs PortAudio too, and one sentence is enough for both.
            if news.fault is SoundFault.NO_PORTAUDIO:
                performer.microphone.fails(lasting=True)
            performer.warn(conversation, news.sentence)
        case SpeakersBack() | VoiceBack():
            devices.speaker_lost &= isinstance(news, VoiceBack)
            if performer.narration.idle and not conversation.over:
                conversation.stage.say("Sound is back.")
                conversation.act(Command.REPEAT)
        case MicrophoneWorks():
            if performer.microphone.works():
                performer.warn(conversation, "The microphone is back.", sounds.LISTENING)
        case MicrophoneFailed():
            performer.microphone.fails(lasting=news.lasting)
            performer.warn(conversation, news.sentence)
        case MicrophoneNotice() | SoundNotice() | VoiceFailed():
            performer.warn(conversation, news.sentence)
