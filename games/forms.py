"""The new-game page's form."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from classrooms.models.people import User
from games import decks
from games.engine import Options, RefusedSetup
from games.engine.country_cards import MAX_COUNTRIES, fitted
from games.friends.settings import allowed_in
from games.wording import BOT_LEVEL_NAMES, KIND_NAMES, refusal_for
from learning.country_picker import CountriesField
from learning.fitting import why_no_deck
from learning.set_chooser import SetChooser, sets_with_those_in_use
from learning.wording import country_name
from web.forms import offer_choices

if TYPE_CHECKING:
    from games.registry import Registration

OWN_DECK = "own"
SET_DECK = "set"
_FIRST_SET = "regions-NO"
ONE_DEVICE = "one_device"
_COMPANY = [("bots", _("Bots")), ("friends", _("Friends"))]
_FIELDS_OF_DECKS = {SET_DECK: ("set",), OWN_DECK: ("countries", "size", "kinds")}


class NewGameForm(forms.Form):
    """What every game asks. After `is_valid()`, `cleaned_data["options"]` suits the engine."""

    company = forms.ChoiceField(
        label=_("Who do you want to play with?"),
        widget=forms.RadioSelect,
        choices=_COMPANY,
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

    def __init__(self, game: "Registration", user: User | AnonymousUser, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game
        if allowed_in(user.classroom_id if isinstance(user, User) else None).one_device:
            offer_choices(self, "company", [*_COMPANY, (ONE_DEVICE, _("Round one tablet"))])
        offer_choices(self, "seats", [(count, str(count)) for count in game.rules.seats])

    def options(self) -> Options:
        return {}

    def extra_rules(self) -> list[forms.BoundField]:
        """The fields that a game's own form adds."""
        return [field for field in self if field.name not in CountryGameForm.base_fields]

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            try:
                self.cleaned_data["options"] = self.game.rules.check_setup(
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
            return self.game.minutes(seats, options, bots)
        except RefusedSetup:
            return None


class CountryGameForm(NewGameForm):
    """For a game that is played with a deck of places."""

    deck = forms.ChoiceField(initial="standard")
    set = forms.ChoiceField(
        widget=SetChooser,
        required=False,
        error_messages={"invalid_choice": _("That set is gone. Choose another.")},
    )
    countries = CountriesField()
    size = forms.IntegerField(
        label=_("At most this many places"),
        help_text=_("From a larger set, they are drawn at random."),
        min_value=2,
        max_value=MAX_COUNTRIES,
        required=False,
    )
    kinds = forms.MultipleChoiceField(
        label=_("Kinds of card"), widget=forms.CheckboxSelectMultiple, choices=KIND_NAMES, required=False
    )

    def __init__(self, game: "Registration", user: User | AnonymousUser, *args: Any, **kwargs: Any) -> None:
        super().__init__(game, user, *args, **kwargs)
        assert game.deck
        self._deck = game.deck
        offer_choices(self, "deck", [(key, key) for key in [*decks.PRESET_NAMES, SET_DECK, OWN_DECK]])
        self._sets, in_use = sets_with_those_in_use(user)
        offer_choices(self, "set", [(key, choice.name) for key, choice in self._sets.items()])
        self.fields["set"].widget.sets = self._sets
        self.fields["set"].initial = next(iter(in_use), _FIRST_SET)
        self.fields["countries"].widget.sets = self._sets.values()
        self.fields["countries"].initial = decks.STANDARD_COUNTRIES
        self.fields["size"].initial = game.deck.usual_size
        self.fields["kinds"].initial = list(game.deck.kinds)
        self.left_out: list[str] = []

    def clean(self) -> dict[str, Any]:
        # The page hides the other decks' fields, so a fault in one could neither be seen nor mended.
        for deck, names in _FIELDS_OF_DECKS.items():
            if deck != self.cleaned_data.get("deck"):
                for name in names:
                    self.errors.pop(name, None)
        return super().clean()

    def options(self) -> Options:
        chosen = self.cleaned_data
        if chosen["deck"] == SET_DECK:
            return self._deck.options_for(self._sets[chosen["set"] or _FIRST_SET].codes, chosen["seats"])
        if chosen["deck"] != OWN_DECK:
            return self._deck.presets[chosen["deck"]].options()
        pool = chosen["countries"]
        if problem := why_no_deck(pool):
            raise forms.ValidationError(problem)
        size, kinds = chosen["size"] or self._deck.usual_size, fitted(chosen["kinds"], pool)
        countries = decks.drawn(pool, kinds, size)
        if len(pool) <= size:
            self.left_out = [country_name(code) for code in pool if code not in countries]
        return {"countries": countries, "kinds": list(kinds)}

    def deck_choices(self) -> list[dict[str, Any]]:
        """Each deck with its size and expected length at the chosen number of seats."""
        choices: list[dict[str, Any]] = [
            {
                "key": key,
                "name": decks.PRESET_NAMES[key],
                "size": ngettext("%(count)d country", "%(count)d countries", preset.size)
                % {"count": preset.size},
                "kinds": _kinds_in_words(preset.kinds),
                "minutes": self.minutes(preset.options()),
            }
            for key, preset in self._deck.presets.items()
        ]
        own = {
            "key": OWN_DECK,
            "name": pgettext_lazy("deck", "Your own"),
            "size": gettext("Any places and cards"),
        }
        subject = {
            "key": SET_DECK,
            "name": gettext("Norway, nature and more"),
            "size": gettext("Counties, rivers, a continent …"),
        }
        return [*choices, subject, own]


def _kinds_in_words(kinds: Sequence[str]) -> str:
    if set(kinds) == set(KIND_NAMES):
        return gettext("All kinds of cards")
    return " + ".join(gettext("Country") if kind == "country" else str(KIND_NAMES[kind]) for kind in kinds)
