"""The form for giving and changing homework."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classrooms.forms import NameField
from classrooms.models.assignments import GOAL, Assignment, Audience, end_of
from classrooms.models.people import User
from classrooms.rosters.enrolment import pupils_by_name
from games.game_field import GameField
from games.registry import MAIN_GAME, REGISTRY
from learning.country_picker import CountriesField
from learning.country_sets import set_choices
from learning.fitting import why_no_deck, why_not_asked
from learning.mastery import FACETS, facts_of
from learning.wording import FACET_NAMES
from quizzes.forms import ModuleForm
from teaching.homework.activities import QUIZ, suggested_title
from teaching.homework.giving import USUAL_TIME, give
from web.forms import offer_choices

GAME = "game"
_LONGEST_TIME = timedelta(days=366)


class HomeworkForm(forms.Form):
    """Only the fields that belong to the chosen kind and audience are checked."""

    kind = forms.ChoiceField(choices=[(kind, kind) for kind in (QUIZ, GOAL, GAME)], initial=QUIZ)
    facets = forms.MultipleChoiceField(
        label=_("What should they know?"),
        help_text=_(
            "A fact is known after right answers in two or three rounds. Five to ten places suit a week."
        ),
        choices={facet: FACET_NAMES[facet] for facet in FACETS},
        initial=FACETS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    game = GameField(_("Which game?"), required=False)
    countries = CountriesField()
    audience = forms.ChoiceField(label=_("Who is it for?"), widget=forms.RadioSelect)
    group = forms.TypedChoiceField(
        label=_("Which group?"), coerce=int, empty_value=None, required=False, widget=forms.RadioSelect
    )
    pupils = forms.TypedMultipleChoiceField(
        label=_("Which pupils?"), coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    due_on = forms.DateField(
        label=_("Due date"),
        help_text=_("Pupils have until midnight at the end of this day."),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    title = NameField(
        label=_("Title"), help_text=_("Leave it empty, and it is named after its places."), required=False
    )

    def __init__(self, data: QueryDict | None, assignment: Assignment, teacher: User) -> None:
        self.assignment, self.teacher, self.classroom = assignment, teacher, assignment.classroom
        initial = self._stored() if assignment.pk else self._usual()
        super().__init__(data, initial=initial)
        stored_module = {**assignment.options, "length": assignment.options.get("length") or 0}
        self.module = ModuleForm(data, initial=stored_module if assignment.activity == QUIZ else None)
        self._offer_choices()

    def _usual(self) -> dict[str, Any]:
        return {"audience": Audience.CLASS, "due_on": self.classroom.today() + USUAL_TIME}

    def _stored(self) -> dict[str, Any]:
        stored = self.assignment
        is_game = stored.activity in REGISTRY
        # A title that was only suggested follows the countries when they change.
        is_suggested = stored.title == suggested_title(stored.activity, stored.countries, self.teacher)
        return {
            "kind": GAME if is_game else stored.activity,
            "game": stored.activity if is_game else MAIN_GAME.key,
            "facets": stored.options.get("facets", FACETS),
            "countries": stored.countries,
            "audience": stored.audience,
            "group": stored.group_id,
            "pupils": list(stored.pupils.values_list("pk", flat=True))
            if stored.audience == Audience.PUPILS
            else [],
            "due_on": stored.due_on,
            "title": "" if is_suggested else stored.title,
        }

    def _offer_choices(self) -> None:
        groups = list(self.classroom.groups.order_by("name").values_list("pk", "name"))
        audiences = [
            (Audience.CLASS, _("The whole class")),
            *([(Audience.GROUP, _("A group"))] if groups else []),
            (Audience.PUPILS, _("Some pupils")),
        ]
        pupils = [(pupil.pk, pupil.name) for pupil in pupils_by_name(self.classroom)]
        offer_choices(self, "audience", audiences)
        offer_choices(self, "group", groups)
        if len(groups) == 1 and not self.initial.get("group"):
            self.initial["group"] = groups[0][0]
        offer_choices(self, "pupils", pupils)
        self.fields["countries"].widget.sets = set_choices(self.teacher).values()

    def is_valid(self) -> bool:
        return super().is_valid() and (self.cleaned_data["kind"] != QUIZ or self.module.is_valid())

    def clean_due_on(self) -> date:
        day: date = self.cleaned_data["due_on"]
        today = self.classroom.today()
        if day < today and day != self.initial["due_on"]:
            raise forms.ValidationError(_("That day has passed. Choose today or a later day."))
        if day > today + _LONGEST_TIME:
            raise forms.ValidationError(_("Choose a day within a year from now."))
        return day

    def clean(self) -> None:
        chosen = self.cleaned_data
        kind, audience = chosen.get("kind"), chosen.get("audience")
        if kind == GAME and chosen.get("game") == "":
            self.add_error("game", _("Choose a game."))
        if audience == Audience.GROUP and not chosen.get("group"):
            self.add_error("group", _("Choose a group."))
        if audience == Audience.PUPILS and not chosen.get("pupils"):
            self.add_error("pupils", _("Choose at least one pupil."))
        if kind == GAME and chosen.get("game") and not REGISTRY[chosen["game"]].deck:
            chosen["countries"] = []
        elif "countries" in chosen:
            self._check_countries(kind, chosen["countries"])

    def _check_countries(self, kind: str | None, codes: list[str]) -> None:
        facets = self.cleaned_data.get("facets")
        if kind == GAME and len(codes) < 2:
            self.add_error("countries", _("Choose at least two places."))
        elif kind == GAME and (problem := why_no_deck(codes)):
            self.add_error("countries", problem)
        elif not codes:
            self.add_error("countries", _("Choose at least one place."))
        elif kind == QUIZ and (problem := self._why_not_asked(codes)):
            self.add_error("countries", problem)
        elif kind == GOAL and not facets:
            self.add_error("facets", _("Choose at least one thing to know."))
        elif kind == GOAL and not facts_of(codes, facets or ()):
            disputed = _("Disputed capitals are never asked for. Add flags, maps or more countries.")
            self.add_error("facets", why_not_asked(facets or (), codes) or disputed)

    def _why_not_asked(self, codes: list[str]) -> str:
        return self.module.why_not_asked(codes) if self.module.is_valid() else ""

    def _quiz_options(self) -> dict[str, Any]:
        """Homework that names facts keeps them, until the teacher chooses what is shown or asked."""
        options, countries = self.module.round_options(), self.cleaned_data["countries"]
        facts = [fact for fact in self.assignment.options.get("facts", ()) if fact[0] in countries]
        if facts and {"shown", "asked"}.isdisjoint(self.module.changed_data):
            options["facts"] = facts
        return options

    def save(self) -> Assignment:
        chosen, assignment = self.cleaned_data, self.assignment
        kind, audience = chosen["kind"], chosen["audience"]
        assignment.activity = chosen["game"] if kind == GAME else kind
        assignment.countries = chosen["countries"]
        if kind == QUIZ:
            assignment.options = self._quiz_options()
        else:
            assignment.options = {"facets": chosen["facets"]} if kind == GOAL else {}
        assignment.title = chosen["title"] or suggested_title(
            assignment.activity, chosen["countries"], self.teacher
        )
        if not assignment.pk or chosen["due_on"] != assignment.due_on:
            assignment.due_at, assignment.former_time_zone = end_of(chosen["due_on"], self.classroom), ""
        assignment.audience = audience
        assignment.group_id = chosen["group"] if audience == Audience.GROUP else None
        pupil_ids = chosen["pupils"] if audience == Audience.PUPILS else []
        return give(assignment, list(self.classroom.pupils.filter(pk__in=pupil_ids)))
