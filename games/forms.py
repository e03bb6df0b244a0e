"""The new-game page's form."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from classrooms.models.people import User
from games import decks
from games.engine import GAMES, Options, RefusedSetup, expected_minutes
from games.engine.country_cards import MAX_COUNTRIES
from games.presets import PRESETS
from games.wording import BOT_LEVEL_NAMES, KIND_NAMES, refusal_for
from learning.country_picker import CountriesField
from learning.country_sets import set_choices
from learning.wording import country_name
from web.forms import offer_choices

OWN_DECK = "own"


class NewGameForm(forms.Form):
    """What every game asks. After `is_valid()`, `cleaned_data["options"]` suits the engine."""

    company = forms.ChoiceField(
        label=_("Who do you want to play with?"),
        widget=forms.RadioSelect,
        choices=[("bots", _("Bots")), ("friends", _("Friends"))],
        initial="bots",
    )
    seats = forms.TypedChoiceField(
        label=_("Seats at the table"), widget=forms.RadioSelect, coerce=int, initial=2
    )
    teams = forms.BooleanField(label=_("Teams: two people can share a seat"), required=False)
    level = forms.ChoiceField(
        label=_("How good are the bots?"), widget=forms.RadioSelect, choices=BOT_LEVEL_NAMES, initial="medium"
    )
    starter = forms.ChoiceField(
        label=_("Who was last abroad?"),
        help_text=_("That player starts."),
        widget=forms.RadioSelect,
        choices=[("drawn", _("Draw lots")), ("me", _("I was")), ("bot", _("The bot"))],
        initial="drawn",
    )

    def __init__(self, game: str, user: User | AnonymousUser, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game
        offer_choices(self, "seats", [(count, str(count)) for count in GAMES[game].seats])

    def options(self) -> Options:
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            try:
                self.cleaned_data["options"] = GAMES[self.game].check_setup(
                    self.cleaned_data["seats"], self.options()
                )
            except RefusedSetup as error:
                raise forms.ValidationError(refusal_for(error).message) from error
        return self.cleaned_data

    def minutes(self, options: Options) -> int | None:
        """None where the seats are too many for the deck."""
        seats = self.cleaned_data.get("seats", 2)
        bots = seats - 1 if self.cleaned_data.get("company") == "bots" else 0
        try:
            return expected_minutes(self.game, seats, options, bots)
        except RefusedSetup:
            return None


class GeitForm(NewGameForm):
    claim_equal = forms.BooleanField(label=_("A flock as large as the mountain is enough"), required=False)
    last_round = forms.BooleanField(label=_("Everyone gets one more turn at the end"), required=False)

    def options(self) -> Options:
        claim = "equal" if self.cleaned_data["claim_equal"] else "more"
        return {"claim": claim, "last_round": self.cleaned_data["last_round"]}


class CountryGameForm(NewGameForm):
    """Geogo and Memory, which are played with a deck of countries."""

    deck = forms.ChoiceField(initial="standard")
    countries = CountriesField()
    size = forms.IntegerField(
        label=_("At most this many countries"),
        help_text=_("From a larger set, they are drawn at random."),
        min_value=2,
        max_value=MAX_COUNTRIES,
        required=False,
    )
    kinds = forms.MultipleChoiceField(
        label=_("Kinds of card"), widget=forms.CheckboxSelectMultiple, choices=KIND_NAMES, required=False
    )
    mistakes_cost = forms.BooleanField(
        label=_("Mistakes cost"),
        help_text=_("One point off for each card on the wrong stack, and for a second stack of one country."),
        required=False,
    )

    def __init__(self, game: str, user: User | AnonymousUser, *args: Any, **kwargs: Any) -> None:
        super().__init__(game, user, *args, **kwargs)
        offer_choices(self, "deck", [(key, key) for key in [*PRESETS[game], OWN_DECK]])
        self.fields["countries"].widget.sets = set_choices(user).values()
        self.fields["countries"].initial = decks.STANDARD_COUNTRIES
        self.fields["size"].initial = decks.USUAL_SIZES[game]
        self.fields["kinds"].initial = list(decks.DEFAULT_KINDS[game])
        self.left_out: list[str] = []
        if game != "geogo":
            del self.fields["mistakes_cost"]

    def options(self) -> Options:
        chosen = self.cleaned_data
        rules = {"mistakes_cost": chosen["mistakes_cost"]} if "mistakes_cost" in chosen else {}
        if chosen["deck"] != OWN_DECK:
            return {**PRESETS[self.game][chosen["deck"]].options(), **rules}
        pool = chosen["countries"]
        size = chosen["size"] or decks.USUAL_SIZES[self.game]
        countries = decks.drawn(pool, chosen["kinds"], size)
        if len(pool) <= size:
            self.left_out = [country_name(code) for code in pool if code not in countries]
        return {"countries": countries, "kinds": chosen["kinds"], **rules}

    def deck_choices(self) -> list[dict[str, Any]]:
        """Each deck with its size and expected length at the chosen number of seats."""
        choices: list[dict[str, Any]] = [
            {
                "key": key,
                "name": preset.name,
                "size": ngettext("%(count)d country", "%(count)d countries", preset.size)
                % {"count": preset.size},
                "kinds": _kinds_in_words(preset.kinds),
                "minutes": self.minutes(preset.options()),
            }
            for key, preset in PRESETS[self.game].items()
        ]
        own = {
            "key": OWN_DECK,
            "name": pgettext_lazy("deck", "Your own"),
            "size": gettext("Any countries and cards"),
        }
        return [*choices, own]


def _kinds_in_words(kinds: Sequence[str]) -> str:
    if set(kinds) == set(KIND_NAMES):
        return gettext("All kinds of cards")
    return " + ".join(str(KIND_NAMES[kind]) for kind in kinds)


def form_class(game: str) -> type[NewGameForm]:
    return CountryGameForm if game in PRESETS else GeitForm
