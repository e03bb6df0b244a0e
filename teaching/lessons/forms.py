"""What the teacher chooses before the card tables, and before a live quiz."""

from typing import Any, TypeVar, cast

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from classrooms.models.people import Classroom, User
from games.decks import PRESET_NAMES
from games.engine import Options, RefusedSetup
from games.game_field import GameField
from games.registry import REGISTRY
from games.wording import refusal_for
from learning.country_sets import SetChoice, read_codes, set_choices
from learning.progress import weakest_countries
from learning.wording import country_name
from quizzes.forms import IMPOSSIBLE, ModuleForm
from quizzes.models.live import Mode
from quizzes.questions import Question, make_questions
from teaching.lessons.plan import TablePlan
from web.forms import offer_choices
from web.refusal import Refusal

WEAKEST = "weakest"
# Comes before the codes of countries that a link from the dashboard has picked.
PICKED = "picked:"
WAY_NAMES = {
    "random": _("At random"),
    "similar": _("Similar level together"),
    "mixed": _("Mixed levels"),
    "teams": _("In teams of two"),
}
MODE_NAMES = {
    Mode.INDIVIDUALS: _("Each on their own"),
    Mode.TEAMS: _("In teams"),
    Mode.TOGETHER: _("The whole class together"),
}

AnyForm = TypeVar("AnyForm", bound=forms.Form)


class CountriesForm(forms.Form):
    """Offers the class's weakest countries beside the teacher's sets."""

    countries = forms.ChoiceField(label=_("Countries"), initial="geogo")

    def __init__(self, classroom: Classroom, teacher: User, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self._classroom, self._sets = classroom, set_choices(teacher)
        key = str(self["countries"].value())
        if key.startswith(PICKED) and (codes := read_codes(key.removeprefix(PICKED))):
            name = Truncator(", ".join(map(country_name, codes))).chars(60)
            self._sets = {key: SetChoice(key, name, tuple(codes)), **self._sets}
        offer_choices(self, "countries", self.country_choices())

    def country_choices(self) -> list[tuple[str, Any]]:
        sets = [(key, choice.menu_name) for key, choice in self._sets.items()]
        return [(WEAKEST, gettext("The class’s weakest countries")), *sets]

    def codes(self) -> list[str]:
        key = self.cleaned_data["countries"]
        if key != WEAKEST:
            return list(self._sets[key].codes)
        if weakest := weakest_countries(self._classroom):
            return weakest
        raise Refusal(
            gettext("The class has no weakest countries yet. Choose other countries."), "no_weakest"
        )


class TablesForm(CountriesForm):
    prefix = "tables"
    field_order = ["game", "countries"]

    game = GameField(pgettext_lazy("one", "Game"))
    countries = forms.ChoiceField(label=_("Deck"), initial="preset-standard")
    way = forms.ChoiceField(label=_("Who sits together"), choices=WAY_NAMES.items(), initial="random")
    seats = forms.TypedChoiceField(
        label=_("Seats at each table"), choices=[(2, "2"), (3, "3"), (4, "4")], coerce=int, initial=4
    )
    mistakes_cost = forms.BooleanField(
        label=_("Wrong cards cost points, so guessing does not pay"), initial=True, required=False
    )

    def country_choices(self) -> list[tuple[str, Any]]:
        presets = [(f"preset-{key}", name) for key, name in PRESET_NAMES.items()]
        return [(gettext("Ready-made decks"), presets), (gettext("Country sets"), super().country_choices())]

    def plan(self) -> TablePlan:
        chosen = self.cleaned_data
        game = REGISTRY[chosen["game"]]
        rules = game.against_guessing if chosen["mistakes_cost"] else {}
        try:
            options = game.rules.check_setup(chosen["seats"], {**self._deck(), **rules})
        except RefusedSetup as error:
            raise refusal_for(error) from error
        return TablePlan(chosen["game"], options, chosen["way"], chosen["seats"])

    def added_to(self, plan: TablePlan) -> list[str]:
        """The countries that fill up the deck of too small a set."""
        if self.cleaned_data["countries"].startswith("preset-") or not REGISTRY[plan.game].deck:
            return []
        chosen = self.codes()
        return [code for code in cast(list[str], plan.options["countries"]) if code not in chosen]

    def _deck(self) -> Options:
        game, key = REGISTRY[self.cleaned_data["game"]], self.cleaned_data["countries"]
        if not game.deck:
            return {}
        if key.startswith("preset-"):
            return game.deck.presets[key.removeprefix("preset-")].options()
        return game.options_for(self.codes(), self.cleaned_data["seats"])


class QuizForm(CountriesForm, ModuleForm):
    prefix = "quiz"
    field_order = ["countries", "length", "shown", "asked", "form"]

    mode = forms.ChoiceField(label=_("Way of playing"), choices=MODE_NAMES.items(), initial=Mode.INDIVIDUALS)
    seconds = forms.TypedChoiceField(
        label=_("Seconds for each question"),
        choices=[("", _("No clock")), *((seconds, str(seconds)) for seconds in (10, 20, 30, 60))],
        coerce=int,
        empty_value=None,
        required=False,
    )
    speed_points = forms.BooleanField(label=_("Extra points for speed"), required=False)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for field in self.fields.values():
            if isinstance(field, forms.ChoiceField):
                field.widget = forms.Select(choices=field.widget.choices)

    def questions(self) -> list[Question]:
        return make_questions(self.codes(), self.module(), self.cleaned_data["length"] or None)


def valid(form: AnyForm) -> AnyForm:
    """The form, or a Refusal that says what is wrong with the first field at fault."""
    for field in form:
        if field.errors:
            explains_itself = form.has_error(field.name, IMPOSSIBLE)
            raise Refusal(
                str(field.errors[0]) if explains_itself else f"{field.label}: {field.errors[0]}", "bad_choice"
            )
    return form
