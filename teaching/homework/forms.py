"""The form for giving and changing homework."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms.forms import NameField
from classrooms.models.assignments import GOAL, MAX_NOTE_LENGTH, Assignment, Audience, end_of, start_of
from classrooms.models.people import User
from classrooms.rosters.enrolment import pupils_by_name
from classrooms.year.recipients import have_begun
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
from teaching.questions import sets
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
    starts_on = forms.DateField(
        label=_("Start date"),
        help_text=_("Pupils do not see it before this day."),
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    due_on = forms.DateField(
        label=_("Due date"),
        help_text=_("Pupils have until midnight at the end of this day."),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    title = NameField(
        label=_("Title"), help_text=_("Leave it empty, and it is named after its places."), required=False
    )
    note = forms.CharField(
        label=_("A note to the pupils"),
        max_length=MAX_NOTE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(
        self,
        data: QueryDict | None,
        assignment: Assignment,
        teacher: User,
        original: Assignment | None = None,
    ) -> None:
        """New homework can begin as a copy of an `original`."""
        self.assignment, self.teacher, self.classroom = assignment, teacher, assignment.classroom
        self._model = original or assignment
        initial = self._stored() if assignment.pk else self._copied() if original else self._usual()
        super().__init__(data, initial=initial)
        stored_module = {**self._model.options, "length": self._model.options.get("length") or 0}
        self.module = ModuleForm(data, initial=stored_module if self._model.activity == QUIZ else None)
        self._offer_choices()

    def _usual(self) -> dict[str, Any]:
        today = self.classroom.today()
        return {"audience": Audience.CLASS, "starts_on": today, "due_on": today + USUAL_TIME}

    def _copied(self) -> dict[str, Any]:
        """What was for some pupils is for nobody here, until she has chosen them."""
        stored, today = self._stored(), self.classroom.today()
        audience = Audience.CLASS if stored["audience"] == Audience.CLASS else Audience.PUPILS
        dates = {"starts_on": max(stored["starts_on"], today)} if stored["due_on"] >= today else self._usual()
        return stored | dates | {"audience": audience, "group": None, "pupils": []}

    def _stored(self) -> dict[str, Any]:
        stored, question_set = self._model, self._model.options.get("question_set")
        is_game = stored.activity in REGISTRY
        # A title that was only suggested follows the countries when they change.
        is_suggested = stored.title == suggested_title(
            stored.activity, stored.countries, self.teacher, question_set
        )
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
            "question_set": question_set,
            "starts_on": stored.starts_on,
            "due_on": stored.due_on,
            "note": stored.note,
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
        self.fields["question_set"] = field = sets.set_field(self.teacher)
        kept = self._model.options.get("question_set")
        if kept and not field.valid_value(kept):
            offer_choices(
                self, "question_set", [*field.widget.choices, (kept, _("The questions that it has now"))]
            )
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
        self._check_start(chosen.get("starts_on"), chosen.get("due_on"))
        if kind == GAME and chosen.get("game") == "":
            self.add_error("game", _("Choose a game."))
        if audience == Audience.GROUP and not chosen.get("group"):
            self.add_error("group", _("Choose a group."))
        if audience == Audience.PUPILS and not chosen.get("pupils"):
            self.add_error("pupils", _("Choose at least one pupil."))
        if kind == GAME and chosen.get("game") and not REGISTRY[chosen["game"]].deck:
            chosen["countries"] = []
        elif chosen.get("countries") or (
            "countries" in chosen and not (kind == QUIZ and chosen.get("question_set"))
        ):
            self._check_countries(kind, chosen["countries"])

    def _check_start(self, start: date | None, due: date | None) -> None:
        if not start or start <= self.classroom.today():
            return
        if due and start > due:
            self.add_error("starts_on", _("It must start on the due date or before."))
        elif self.assignment.pk and have_begun(self.assignment).exists():
            self.add_error("starts_on", _("Pupils have begun, so it cannot start later."))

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
        facts = [fact for fact in self._model.options.get("facts", ()) if fact[0] in countries]
        if facts and {"shown", "asked"}.isdisjoint(self.module.changed_data):
            options["facts"] = facts
        return options | self._own_questions()

    def _own_questions(self) -> dict[str, Any]:
        """Those that it has stay, if pupils have begun or the set is gone."""
        set_id, before = self.cleaned_data["question_set"], self._model.options
        if not set_id:
            return {}
        own = [each.to_json() for each in sets.questions_in(set_id)]
        is_begun = self.assignment.pk and have_begun(self.assignment).exists()
        is_kept = set_id == before.get("question_set") and (
            is_begun or not sets.usable_by(self.teacher).filter(pk=set_id) or not own
        )
        return {"question_set": set_id, "own": before["own"] if is_kept else own}

    def save(self) -> Assignment:
        pupil_ids = self.cleaned_data["pupils"] if self.cleaned_data["audience"] == Audience.PUPILS else []
        return give(self.filled_in(), list(self.classroom.pupils.filter(pk__in=pupil_ids)))

    def filled_in(self) -> Assignment:
        """Unsaved."""
        chosen, assignment = self.cleaned_data, self.assignment
        kind, audience = chosen["kind"], chosen["audience"]
        assignment.activity = chosen["game"] if kind == GAME else kind
        assignment.countries = chosen["countries"]
        if kind == QUIZ:
            assignment.options = self._quiz_options()
        else:
            assignment.options = {"facets": chosen["facets"]} if kind == GOAL else {}
        assignment.title = chosen["title"] or suggested_title(
            assignment.activity, chosen["countries"], self.teacher, assignment.options.get("question_set")
        )
        assignment.note = chosen["note"]
        if chosen["starts_on"] and chosen["starts_on"] > self.classroom.today():
            assignment.starts_at = start_of(chosen["starts_on"], self.classroom)
        elif not assignment.has_started:
            assignment.starts_at = timezone.now()
        if not assignment.pk or chosen["due_on"] != assignment.due_on:
            assignment.due_at, assignment.former_time_zone = end_of(chosen["due_on"], self.classroom), ""
        assignment.audience = audience
        assignment.group_id = chosen["group"] if audience == Audience.GROUP else None
        return assignment
