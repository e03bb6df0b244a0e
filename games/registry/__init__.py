"""The site's games. To add one, write its `Registration` and list it here."""

from django.http import Http404

from games.bots.advisor import BOTS
from games.engine import GAMES
from games.registry import geit, geogo, memory
from games.registry.registration import Registration, Shown

REGISTRY: dict[str, Registration] = {}

# Offered wherever one game stands for all, as in "play with these countries".
MAIN_GAME = geogo.GAME


def register(*games: Registration) -> None:
    for game in games:
        REGISTRY[game.key] = game
        # Records and bots find a game by its key too, and they know nothing of Django.
        GAMES[game.key], BOTS[game.key] = game.rules, game.bots


def registered_or_404(key: str) -> Registration:
    if key not in REGISTRY:
        raise Http404
    return REGISTRY[key]


register(geogo.GAME, geit.GAME, memory.GAME)

__all__ = ["MAIN_GAME", "REGISTRY", "Registration", "Shown", "register", "registered_or_404"]
