"""All that the rest of the site knows of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django_stubs_ext import StrOrPromise

from games.bots.bot import Bots
from games.decks import Deck, picture_countries
from games.engine import Game, Options, Playthrough, expected_minutes
from games.forms import NewGameForm
from games.frames.presenter import Presenter


class Shown(NamedTuple):
    """What a move showed of a player's knowledge: the `asked` side of a country was matched with `shown`."""

    country: str
    shown: str
    asked: str
    # The country that it was matched with, which is the same one if the move was right.
    taken_for: str
    answer_in_view: bool


@dataclass(frozen=True, kw_only=True)
class Registration:
    # With its length. Its name is the game's key in addresses, records and homework.
    rules: Game[Any, Any]
    name: StrOrPromise
    # A few words for a tile, and a sentence for the lobby.
    tagline: StrOrPromise
    about: StrOrPromise
    # A picture under static/, and a name in static/icons.svg.
    cover: str
    icon: str
    presenter: Presenter
    bots: Bots[Any]
    # The best bot that answers at once, since a hint is worked out while the player waits.
    hint_level: str = "medium"
    form: type[NewGameForm] = NewGameForm
    # None for a game that uses no places.
    deck: Deck | None = None
    # From the state before a legal move, and the move. None for a game that is just for fun.
    evidence: Callable[[Any, str], Shown | None] | None = None
    # The options that make wrong cards cost, which a teacher can ask for in a lesson.
    against_guessing: Options = field(default_factory=dict)
    # The options for a game that needs no reading, less its places. None if there is no such game.
    with_pictures: Options | None = None
    picture_deck_size: int = 6
    # Whether a first, guided game is that one.
    begins_with_pictures: bool = False
    # Whether a device that is passed round must hide one player's cards from the next.
    has_hidden_hands: bool = True
    # From a game in which a person is to move: the move, if it is one that needs no asking.
    forced_move: Callable[[Playthrough], str | None] = lambda played: None

    @property
    def key(self) -> str:
        return self.rules.name

    @property
    def script(self) -> str:
        return f"js/games/table/{self.key}/main.js"

    @property
    def stylesheet(self) -> str:
        return f"css/games/table/{self.key}.css"

    @property
    def rules_page(self) -> str:
        return f"learn/{self.key}.html"

    @property
    def full_deck_size(self) -> int | None:
        """Where the usual deck is larger than any on the ladder, it is offered beside them."""
        largest = max(self.bots.ladder_decks.values(), default=None)
        return self.deck.usual_size if self.deck and largest and self.deck.usual_size > largest else None

    def options_for(self, codes: Sequence[str] = (), seats: int = 2) -> Options:
        """Options for this many seats. Only a collection as small as the UK's four nations can be too few."""
        return self.deck.options_for(codes, seats) if self.deck else {}

    def picture_options(self) -> Options:
        assert self.with_pictures is not None
        return {"countries": picture_countries(self.picture_deck_size), **self.with_pictures}

    def minutes(self, seats: int, options: Options, bots: int = 0) -> int:
        return expected_minutes(self.key, seats, options, bots)
