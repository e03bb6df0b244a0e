from django.utils.translation import gettext_lazy as _

from games.bots.memory import BOTS
from games.decks import Deck
from games.engine import memory
from games.forms import CountryGameForm
from games.frames.memory import MemoryPresenter
from games.registry.registration import Registration

GAME = Registration(
    rules=memory.GAME,
    name=_("Memory"),
    tagline=_("Turn the cards and find the pairs"),
    about=_("Turn two cards and find the ones that belong together."),
    cover="art/cover-memory.svg",
    icon="layout-grid",
    presenter=MemoryPresenter(),
    bots=BOTS,
    hint_level="hard",
    form=CountryGameForm,
    deck=Deck(("country", "capital"), usual_size=10, short_size=6),
    # The answer card shows the flag, so a pair can be seen without knowing anything.
    with_pictures={"kinds": ["flag", "answer"]},
    begins_with_pictures=True,
    has_hidden_hands=False,
)
