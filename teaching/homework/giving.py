"""Stores homework, from the form and from the one-click button."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.assignments import GOAL, Assignment, Audience, end_of
from classrooms.models.people import Classroom, User
from classrooms.year.recipients import hand_out, have_begun, members_of
from learning.goals import count_progress
from learning.mastery import Fact
from quizzes.questions import MIXED
from teaching.homework.activities import QUIZ, own_questions_in, suggested_title
from teaching.questions.sets import show_pictures_to
from web.refusal import Refusal

MAX_PER_CLASS = 500
USUAL_TIME = timedelta(days=7)
_REPEAT_WINDOW = timedelta(minutes=2)
_TASK = ("activity", "countries", "options")
_AUDIENCE = ("audience", "group_id")


class AlreadyBegun(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Pupils have begun, so the task and its places stay as they are. "
                "You can give your changes as new homework."
            ),
            "begun",
        )


@transaction.atomic
def give(assignment: Assignment, pupils: Collection[User] = ()) -> Assignment:
    """Save new or changed homework. The same new homework sent twice in a row is given once."""
    classroom = Classroom.objects.select_for_update(no_key=True).get(pk=assignment.classroom_id)
    if classroom.archived_at:
        raise Refusal(_("This class is archived, so it cannot be given homework."))
    stored = classroom.assignments.filter(pk=assignment.pk).first()
    if not stored:
        if twin := _just_given(assignment, pupils):
            return twin
        if classroom.assignments.count() >= MAX_PER_CLASS:
            message = _("A class can have %(most)d pieces of homework. Delete some old ones first.")
            raise Refusal(message % {"most": MAX_PER_CLASS})
    elif not _alike(stored, assignment, _TASK):
        if have_begun(stored).exists():
            raise AlreadyBegun
        stored.goal_progress.all().delete()
    assignment.save()
    show_pictures_to(classroom, own_questions_in(assignment))

    if assignment.audience == Audience.PUPILS:
        hand_out(assignment, pupils)
    elif not stored or assignment.due_at >= timezone.now() or not _alike(stored, assignment, _AUDIENCE):
        hand_out(assignment, members_of(assignment))
    if assignment.activity == GOAL and assignment.has_started:
        count_progress(assignment, assignment.pupils.filter(classroom=classroom))
    return assignment


def give_usual_quiz(
    classroom: Classroom,
    teacher: User,
    codes: Sequence[str],
    facets: Sequence[str] = (),
    pupils: Collection[User] = (),
    facts: Sequence[Fact] = (),
) -> Assignment:
    """Multiple choice, due in a week, for the whole class unless `pupils` are named.

    A single facet is what every question asks for. With `facts`, each of them is asked for once.
    """
    # Long enough to meet each country twice, while that takes under ten minutes.
    length = next((length for length in (10, 20) if length >= 2 * len(codes)), 30)
    asked = facets[0] if len(facets) == 1 else MIXED
    options: dict[str, object] = {"shown": MIXED, "asked": asked, "form": "choice", "length": length}
    if facts:
        options |= {"length": None, "facts": [list(fact) for fact in facts]}
    return give(
        Assignment(
            classroom=classroom,
            title=suggested_title(QUIZ, codes, teacher),
            activity=QUIZ,
            countries=sorted(codes),
            options=options,
            due_at=end_of(classroom.today() + USUAL_TIME, classroom),
            audience=Audience.PUPILS if pupils else Audience.CLASS,
        ),
        pupils,
    )


def _just_given(assignment: Assignment, pupils: Collection[User]) -> Assignment | None:
    recent = assignment.classroom.assignments.filter(created_at__gte=timezone.now() - _REPEAT_WINDOW)
    for other in recent:
        same_pupils = other.audience != Audience.PUPILS or set(other.pupils.all()) == set(pupils)
        if same_pupils and _alike(
            other, assignment, ("title", "note", "starts_at", "due_at", *_TASK, *_AUDIENCE)
        ):
            return other
    return None


def _alike(one: Assignment, other: Assignment, fields: Sequence[str]) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in fields)
