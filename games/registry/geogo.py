from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots.geogo import BOTS
from games.decks import STANDARD_COUNTRIES, Deck, needs_no_reading
from games.engine import Options, geogo
from games.engine.country_cards import KINDS, country_of, kind_of
from games.forms import CountryGameForm
from games.frames.geogo import GeogoPresenter
from games.registry.registration import Registration, Shown


class GeogoForm(CountryGameForm):
    mistakes_cost = forms.BooleanField(
        label=_("Mistakes cost"),
        help_text=_("One point off for each card on the wrong stack, and for a second stack of one place."),
        required=False,
    )
    no_minus = forms.BooleanField(
        label=_("No minus points"),
        help_text=_("For the youngest, and always with pictures only. Then mistakes cost nothing."),
        required=False,
    )

    def options(self) -> Options:
        deck, chosen = super().options(), self.cleaned_data
        no_minus = chosen["no_minus"] or needs_no_reading(deck)
        return {**deck, "mistakes_cost": chosen["mistakes_cost"], "no_minus": no_minus}


def _shown_by(before: geogo.State, move: str) -> Shown | None:
    laid = geogo.placement(before, move)
    if not laid:
        return None
    return Shown(
        country=country_of(laid.card),
        shown=kind_of(laid.bottom),
        asked=kind_of(laid.card),
        taken_for=country_of(laid.bottom),
        answer_in_view=laid.answer_in_view,
    )


GAME = Registration(
    rules=geogo.GAME,
    name=_("Geogo"),
    tagline=_("Collect cards from the same country"),
    about=_("Collect each country’s name, capital, flag and map in one stack."),
    cover="art/cover-geogo.svg",
    icon="layers",
    presenter=GeogoPresenter(),
    bots=BOTS,
    form=GeogoForm,
    deck=Deck(KINDS, usual_size=len(STANDARD_COUNTRIES), short_size=10),
    evidence=_shown_by,
    against_guessing={"mistakes_cost": True},
    with_pictures={"kinds": ["flag", "map", "answer"], "no_minus": True},
    picture_deck_size=11,
)
