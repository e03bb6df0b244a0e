"""The things that a class can be set to do: at once from the desk, or as a prepared lesson's steps."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.people import Classroom, User
from learning import clinics
from learning.reports.confusions import Confusion
from teaching.dashboard.worksheets import worksheets_for
from teaching.lessons import plan, self_paced, stages
from teaching.lessons.forms import CountriesForm, PracticeForm, QuizForm, StudyForm, TablesForm, valid
from teaching.lessons.quiz import pacing
from web.refusal import Refusal

CLINIC = "clinic"


class Step(TypedDict):
    """A stored format."""

    kind: str
    # The fields of the kind's form, as they are posted. A clinic has its mix-ups instead.
    form: dict[str, Any]
    name: NotRequired[str]


@dataclass(frozen=True)
class Kind:
    name: StrOrPromise
    icon: str
    form: type[CountriesForm]
    begin: Callable[[Lesson, Any], None]


def begin(lesson: Lesson, teacher: User, step: Step) -> None:
    """It takes a locked lesson. Raises Refusal."""
    if step["kind"] == CLINIC:
        return _hold_the_clinic(lesson, [Confusion(*each) for each in step["form"]["mix_ups"]])
    return KINDS[step["kind"]].begin(lesson, valid(form_of(lesson.classroom, teacher, step)))


def form_of(classroom: Classroom, teacher: User, step: Step) -> CountriesForm:
    return KINDS[step["kind"]].form(
        classroom, teacher, {name: str(value) for name, value in step["form"].items()}
    )


def step_of(kind: str, **fields: object) -> Step:
    """With the form's defaults for what is not given."""
    form = KINDS[kind].form
    usual = {name: field.initial for name, field in form.base_fields.items() if field.initial is not None}
    return {
        "kind": kind,
        "form": {f"{form.prefix}-{name}": str(value) for name, value in (usual | fields).items()},
    }


def named(classroom: Classroom, teacher: User, step: Step) -> Step:
    try:
        subject = valid(form_of(classroom, teacher, step)).subject()
    except Refusal:
        subject = gettext("its set is gone")
    return {**step, "name": f"{KINDS[step['kind']].name}: {subject}"}


def _show_the_map(lesson: Lesson, form: StudyForm) -> None:
    words = {"title": form.subject(), "note": form.cleaned_data["note"]}
    sheets = worksheets_for(form.codes(), with_capitals=False)
    _show(lesson, [{"codes": list(sheet.codes), **words} for sheet in sheets])
    lesson.places = form.codes()


def _hold_the_clinic(lesson: Lesson, mix_ups: list[Confusion]) -> None:
    for each in mix_ups:
        clinics.hold(lesson.classroom, each)
    _show(lesson, [{"mix_up": list(each)} for each in mix_ups])


def _show(lesson: Lesson, slides: list[dict[str, Any]]) -> None:
    stages.enter(lesson, Stage.SLIDES)
    lesson.activity = {"slides": slides, "at": 0}


def _practise(lesson: Lesson, form: PracticeForm) -> None:
    codes = form.codes()
    stages.enter(lesson, Stage.PRACTICE)
    lesson.places, lesson.activity = codes, {"way": form.cleaned_data["way"], "title": form.subject()}
    for attendance in lesson.attending.select_related("pupil"):
        self_paced.see_to_a_round(lesson, attendance.pupil)


def _open_quiz(lesson: Lesson, form: QuizForm) -> None:
    questions = form.questions()
    stages.enter(lesson, Stage.QUIZ)
    lesson.places = form.codes() or lesson.places
    rules = {name: form.cleaned_data[name] for name in ("mode", "seconds", "speed_points")}
    pacing.open_quiz(lesson, questions, **rules)


def _seat(lesson: Lesson, form: TablesForm) -> None:
    plan.seat_the_class(lesson, form.plan())
    stages.enter(lesson, Stage.SEATING)
    lesson.places = form.codes() or lesson.places


# By the name of the desk's action.
KINDS = {
    "study": Kind(_("Study map"), "map", StudyForm, _show_the_map),
    "practice": Kind(_("Practice at their own pace"), "brain", PracticeForm, _practise),
    "quiz": Kind(_("Live quiz"), "lightbulb", QuizForm, _open_quiz),
    "seat": Kind(_("Card tables"), "layers", TablesForm, _seat),
}
