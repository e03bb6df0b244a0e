from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.forms import NameField
from quizzes.forms import FORM_NAMES
from quizzes.questions import MIXED
from teaching.lessons.forms import QuestionsForm
from web.forms import offer_choices


class ExamForm(QuestionsForm):
    field_order = ["title", "countries", "question_set", "length"]

    title = NameField(
        label=_("Title"), help_text=_("Leave it empty, and it is named after its questions."), required=False
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # Each question is one point, which five pairs in one would not be.
        offer_choices(self, "form", [(key, name) for key, name in FORM_NAMES.items() if key != "pairs"])
        self.initial.setdefault("form", MIXED)


def _moment(label: Any) -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    return forms.DateTimeField(label=label, required=False, widget=widget)


class TimesForm(forms.Form):
    """Use it with the class's time zone active."""

    opens_at = _moment(_("Opens"))
    closes_at = _moment(_("Closes"))

    def clean(self) -> None:
        moments: list[datetime] = [each for each in self.cleaned_data.values() if each]
        if any(not 2000 < moment.year < 3000 for moment in moments):
            raise forms.ValidationError(_("Choose a day within a year from now."))
