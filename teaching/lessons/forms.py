"""What the teacher chooses before the card tables, and before a live quiz."""

from random import Random
from typing import Any, TypeVar, cast

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User
from games.decks import PRESET_NAMES
from games.engine import Options, RefusedSetup
from games.game_field import GameField
from games.registry import REGISTRY
from games.wording import refusal_for
from learning.country_sets import SetChoice
from learning.fitting import why_no_deck
from learning.in_use import lists_in_class
from learning.progress import weakest_countries
from learning.set_menu import FIRST_SET, Group, SetMenu, SetSelect
from quizzes.forms import IMPOSSIBLE, ModuleForm
from quizzes.models.live import Mode
from quizzes.questions import MAX_QUESTIONS, Question, make_questions
from quizzes.questions.own.asking import ask_all, mixed
from teaching.lessons.plan import TablePlan
from teaching.questions import sets
from web.forms import offer_choices
from web.refusal import Refusal

WEAKEST = "weakest"
NO_PLACES = "none"
_PRESET = "preset-"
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
    """Offers what the class uses and its weakest places before the other sets."""

    countries = forms.ChoiceField(label=_("Places"))

    def __init__(self, classroom: Classroom, teacher: User, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        weakest = SetChoice(
            WEAKEST, gettext("What the class should practise"), (*weakest_countries(classroom),)
        )
        self._menu = SetMenu(teacher, lists_in_class(classroom), [weakest])
        self.initial = {"countries": self.usual_key(), **self.initial}
        self._menu.find(str(self["countries"].value()))
        self.fields["countries"].widget = SetSelect(self._menu)
        offer_choices(self, "countries", self.country_choices())

    def usual_key(self) -> str:
        return self._menu.suggested.key

    def country_choices(self) -> list[Group]:
        return self._menu.groups()

    def codes(self) -> list[str]:
        chosen = self._menu.find(self.cleaned_data["countries"])
        if not chosen or not chosen.codes:
            message = gettext("The report shows nothing to practise yet. Choose other places.")
            raise Refusal(message, "no_weakest")
        return list(chosen.codes)

    def subject(self) -> str:
        chosen = self._menu.find(self.cleaned_data["countries"])
        return chosen.name[:MAX_NAME_LENGTH] if chosen else ""


class TablesForm(CountriesForm):
    prefix = "tables"
    field_order = ["game", "countries"]

    game = GameField(pgettext_lazy("one", "Game"))
    countries = forms.ChoiceField(label=_("Deck"))
    way = forms.ChoiceField(label=_("Who sits together"), choices=WAY_NAMES.items(), initial="random")
    seats = forms.TypedChoiceField(
        label=_("Seats at each table"), choices=[(2, "2"), (3, "3"), (4, "4")], coerce=int, initial=4
    )
    mistakes_cost = forms.BooleanField(
        label=_("Wrong cards cost points, so guessing does not pay"), initial=True, required=False
    )

    def usual_key(self) -> str:
        suggested = self._menu.suggested
        fits = suggested.key != FIRST_SET and not why_no_deck(suggested.codes)
        return suggested.key if fits else f"{_PRESET}standard"

    def country_choices(self) -> list[Group]:
        presets: list[tuple[str, StrOrPromise]] = [
            (f"{_PRESET}{key}", name) for key, name in PRESET_NAMES.items()
        ]
        for_the_class, *others = super().country_choices()
        return [for_the_class, (gettext("Ready-made decks"), presets), *others]

    def codes(self) -> list[str]:
        """Those that the deck is drawn from."""
        game, key = REGISTRY[self.cleaned_data["game"]], self.cleaned_data["countries"]
        if not game.deck:
            return []
        if key.startswith(_PRESET):
            return list(game.deck.presets[key.removeprefix(_PRESET)].pool)
        if problem := why_no_deck(codes := super().codes()):
            raise Refusal(problem, "bad_choice")
        return codes

    def subject(self) -> str:
        game = REGISTRY[self.cleaned_data["game"]]
        return ", ".join(filter(None, [str(game.name), super().subject() if game.deck else ""]))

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
        if self.cleaned_data["countries"].startswith(_PRESET) or not REGISTRY[plan.game].deck:
            return []
        chosen = self.codes()
        return [code for code in cast(list[str], plan.options["countries"]) if code not in chosen]

    def _deck(self) -> Options:
        game, key = REGISTRY[self.cleaned_data["game"]], self.cleaned_data["countries"]
        if not game.deck:
            return {}
        if key.startswith(_PRESET):
            return game.deck.presets[key.removeprefix(_PRESET)].options()
        return game.options_for(self.codes(), self.cleaned_data["seats"])


class QuestionsForm(CountriesForm, ModuleForm):
    """Our questions on some places, a teacher's own, or both."""

    def __init__(self, classroom: Classroom, teacher: User, data: Any = None, **options: Any) -> None:
        super().__init__(classroom, teacher, data, **options)
        self._classroom, self._teacher = classroom, teacher
        self.fields["question_set"] = sets.set_field(teacher)
        if self.has_own_sets:
            only_own: Group = (
                gettext("Your own questions"),
                [(NO_PLACES, gettext("None, only my own questions"))],
            )
            offer_choices(self, "countries", [only_own, *self.country_choices()])
        for field in self.fields.values():
            if isinstance(field.widget, forms.RadioSelect):
                field.widget = forms.Select(choices=field.widget.choices)

    @property
    def has_own_sets(self) -> bool:
        return len(self.fields["question_set"].widget.choices) > 1

    @property
    def folded(self) -> list[forms.BoundField]:
        """Those whose defaults will mostly do."""
        return [field for field in self if field.name not in ("title", "countries", "question_set", "length")]

    def codes(self) -> list[str]:
        return [] if self.cleaned_data["countries"] == NO_PLACES else super().codes()

    def subject(self) -> str:
        own = sets.usable_by(self._teacher).filter(pk=self.cleaned_data["question_set"] or 0).first()
        return ", ".join(filter(None, [super().subject(), own.name if own else ""]))[:MAX_NAME_LENGTH]

    def questions(self) -> list[Question]:
        """The class may see their pictures from now on."""
        codes, own, random = self.codes(), sets.questions_in(self.cleaned_data["question_set"]), Random()
        if not codes and not own:
            raise Refusal(gettext("Choose some places, or a set of your own questions."), "bad_choice")
        if codes and (problem := self.why_not_asked(codes)):
            raise Refusal(problem, "bad_choice")
        ours = make_questions(codes, self.module(), self.cleaned_data["length"] or None) if codes else []
        sets.show_pictures_to(self._classroom, own)
        return mixed(ask_all(own, random), ours, random)[:MAX_QUESTIONS]


class QuizForm(QuestionsForm):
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


class PracticeForm(CountriesForm):
    prefix = "practice"

    way = forms.ChoiceField(
        label=_("How to practise"),
        choices={"practice": _("Meet the places, then be asked"), "fill": _("Fill the map")},
        initial="practice",
    )


class StudyForm(CountriesForm):
    prefix = "study"

    note = forms.CharField(label=_("A question to talk about"), max_length=200, required=False)


def valid(form: AnyForm) -> AnyForm:
    """The form, or a Refusal that says what is wrong with the first field at fault."""
    for field in form:
        if field.errors:
            explains_itself = form.has_error(field.name, IMPOSSIBLE)
            raise Refusal(
                str(field.errors[0]) if explains_itself else f"{field.label}: {field.errors[0]}", "bad_choice"
            )
    return form
