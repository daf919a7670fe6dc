"""The music that plays under story narration."""

from .line import Music

SILENCE = Music("No music")
MENU = Music("The menu's music")
SNOWSTORM = Music("Snowstorm's music")
BUMPARENA = Music("Bumparena's music")
