"""The list of games."""

from ..settings import SHARED
from .bumparena.game import GAME as BUMPARENA
from .snowstorm.game import GAME as SNOWSTORM

GAMES = {game.rules.name: game for game in (SNOWSTORM, BUMPARENA)}
RULES = {name: game.rules for name, game in GAMES.items()}
RESPELLINGS = {word: said for game in GAMES.values() for word, said in game.respellings.items()}
SETTINGS = {**SHARED, **{setting.name: setting for game in GAMES.values() for setting in game.settings}}
