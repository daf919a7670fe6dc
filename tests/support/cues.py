"""Every sound that the games teach."""

from playbyear.dialogue import sounds
from playbyear.dialogue.games.catalogue import GAMES

EVERY_SOUND = (*sounds.TAUGHT, *(sound for game in GAMES.values() for sound in game.sounds))
