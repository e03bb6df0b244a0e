from datetime import date, timedelta

from django import forms
from django.contrib import messages
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.access import for_teachers, taught_classroom
from classrooms.models.people import Classroom, User
from learning.country_sets import set_choices
from teaching.lessons.forms import valid
from teaching.term import planning
from teaching.term.calendar import weeks_of
from teaching.term.units import UNITS
from teaching.term.weeks import WEEK, monday_of
from web.refusal import Refusal

_FURTHEST = timedelta(days=400)


class DayForm(forms.Form):
    day = forms.DateField(
        label=_("Day of the first lesson"),
        help_text=_(
            "The others come on the same day of the week. You can mark holidays in the plan afterwards."
        ),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )


@require_safe
@for_teachers
def calendar(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    planned = set(classroom.planned_units.values_list("key", flat=True))
    context = {
        "classroom": classroom,
        "tab": "term",
        "units": UNITS,
        "planned": planned,
        "weeks": weeks_of(classroom),
    }
    return render(request, "term/calendar.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def unit(request: HttpRequest, teacher: User, classroom_id: int, key: str) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    if key not in UNITS:
        raise Http404
    planned = classroom.planned_units.filter(key=key).first()
    if "take_out" in request.POST:
        if planned:
            planning.take_out(planned)
        messages.success(request, gettext("The unit is taken out. What pupils have begun is still there."))
        return redirect("term:calendar", classroom.pk)
    form = DayForm(
        request.POST if request.method == "POST" else None, initial={"day": _next_free_day(classroom)}
    )
    if form.is_valid():
        try:
            planning.plan_unit(
                classroom, teacher, key, _not_past(form.cleaned_data["day"], classroom.today())
            )
            messages.success(
                request, gettext("The unit is planned. Choose anything in the plan to change it.")
            )
            return redirect("term:calendar", classroom.pk)
        except Refusal as refusal:
            form.add_error("day", refusal.message)
    sets = set_choices(teacher)
    weeks = [
        (week, planning.title_of(week, sets[week.places]), sets[week.places]) for week in UNITS[key].weeks
    ]
    context = {
        "classroom": classroom,
        "tab": "term",
        "unit": UNITS[key],
        "weeks": weeks,
        "form": form,
        "planned": planned,
    }
    return render(
        request, "term/unit.html", context | {"questions": planning.TEST_QUESTIONS_A_WEEK * len(weeks)}
    )


@require_POST
@for_teachers
def holiday(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    monday = monday_of(
        _not_past(valid(DayForm(request.POST)).cleaned_data["day"], monday_of(classroom.today()))
    )
    planning.set_holiday(classroom, monday, is_holiday="off" not in request.POST)
    response = redirect("term:calendar", classroom.pk)
    response["Location"] += f"#week-{monday}"
    return response


def _next_free_day(classroom: Classroom) -> date:
    """A week after the last unit's test, or else next Monday."""
    last = classroom.planned_units.aggregate(last=Max("exams__planned_on"))["last"]
    return last + WEEK if last and last >= classroom.today() else monday_of(classroom.today()) + WEEK


def _not_past(day: date, today: date) -> date:
    if day < today:
        raise Refusal(gettext("That day has passed. Choose today or a later day."))
    if day > today + _FURTHEST:
        raise Refusal(gettext("Choose a day within a year from now."))
    return day
