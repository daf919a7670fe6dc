"""Telling the player that a device has gone or come back."""

from ...audio.events import SoundBack, SoundFault
from ...audio.faults import NO_PORTAUDIO
from ...dialogue import sounds
from ...dialogue.engine.conversation import Conversation
from ...dialogue.language.commands import Command
from ...voice.events import Listening, MicrophoneFault, MicrophoneSilent
from .devices import Devices
from .performer import Performer

News = SoundFault | SoundBack | Listening | MicrophoneFault | MicrophoneSilent


def tell_news(news: News, conversation: Conversation, performer: Performer, devices: Devices) -> None:
    match news:
        case SoundFault():
            devices.speaker_lost = not news.lasting
            # The microphone needs PortAudio too, and one sentence is enough for both.
            if news.sentence == NO_PORTAUDIO:
                performer.microphone.fails(lasting=True)
            performer.warn(conversation, news.sentence)
        case SoundBack():
            devices.speaker_lost = False
            if performer.narration.idle and not conversation.over:
                conversation.stage.say("Sound is back.")
                conversation.act(Command.REPEAT)
        case Listening():
            if performer.microphone.works():
                performer.warn(conversation, "The microphone is back.", sounds.LISTENING)
        case MicrophoneFault():
            performer.microphone.fails(lasting=news.lasting)
            performer.warn(conversation, news.sentence)
        case MicrophoneSilent():
            performer.warn(conversation, news.sentence)
