"""What homework can ask for, and how each kind is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from classrooms.models.assignments import GOAL, Assignment, Audience
from classrooms.models.people import MAX_NAME_LENGTH, User
from games.registry import REGISTRY
from geography.places import by_name
from learning.country_sets import set_choices
from learning.fitting import facet_names_for
from learning.wording import FACET_NAMES, country_name, facet_name, language
from quizzes.forms import FACET_CHOICES, FORM_NAMES, SKILL_NAMES
from quizzes.questions.own.content import OwnQuestion
from teaching.questions.models import QuestionSet

QUIZ = "quiz"
_MOST_NAMED = 4


@dataclass(frozen=True)
class Activity:
    name: StrOrPromise
    icon: str


_ROUND_ACTIVITIES = {
    QUIZ: Activity(gettext_lazy("Quiz"), "lightbulb"),
    GOAL: Activity(gettext_lazy("Mastery goal"), "target"),
}


def activity_named(key: str) -> Activity:
    return _ROUND_ACTIVITIES.get(key) or Activity(REGISTRY[key].name, REGISTRY[key].icon)


def own_questions_in(assignment: Assignment) -> list[OwnQuestion]:
    return [*map(OwnQuestion.from_json, assignment.options.get("own", ()))]


def suggested_title(
    activity: str, codes: Sequence[str], teacher: User, question_set: int | None = None
) -> str:
    if question_set and (own := QuestionSet.objects.filter(pk=question_set).first()):
        return own.name
    if not codes:
        return str(activity_named(activity).name)
    subject = next((each.name for each in set_choices(teacher).values() if {*each.codes} == {*codes}), "")
    return Truncator(subject or _listed(codes)).chars(MAX_NAME_LENGTH)


def _listed(codes: Sequence[str]) -> str:
    names = [country.name(language()) for country in by_name(codes, language())]
    if len(names) > _MOST_NAMED:
        gaps = {"some": ", ".join(names[:2]), "count": len(names) - 2}
        return gettext("%(some)s and %(count)d more") % gaps
    *first, last = names
    return gettext("%(first)s and %(last)s") % {"first": ", ".join(first), "last": last} if first else last


def day_in_words(day: date) -> str:
    return f"{date_format(day, 'l')} {date_format(day, 'MONTH_DAY_FORMAT')}"


def due_in_words(assignment: Assignment) -> str:
    days_left = (assignment.due_on - assignment.classroom.today()).days
    if days_left == 0:
        return gettext("Due today")
    if days_left == 1:
        return gettext("Due tomorrow")
    day = day_in_words(assignment.due_on)
    return (gettext("Was due %(day)s") if days_left < 0 else gettext("Due %(day)s")) % {"day": day}


def audience_in_words(assignment: Assignment, pupils: int) -> str:
    if assignment.audience == Audience.CLASS:
        return gettext("The whole class")
    if assignment.audience == Audience.GROUP:
        return assignment.group.name if assignment.group else gettext("A group that has been deleted")
    return ngettext("%(count)d pupil", "%(count)d pupils", pupils) % {"count": pupils}


def facets_in_words(goal: Assignment) -> str:
    names = facet_names_for(goal.countries)
    return ", ".join(names[facet].lower() for facet in goal.options["facets"] if facet in names)


def facts_in_words(facts: Sequence[Sequence[str]]) -> list[tuple[str, str]]:
    """Each facet's name, with its countries."""
    codes = {facet: [code for code, of in facts if of == facet] for facet in FACET_NAMES}
    return [
        (facet_name(facet, found), ", ".join(map(country_name, found)))
        for facet, found in codes.items()
        if found
    ]


def task_in_words(assignment: Assignment) -> str:
    """For the teacher: what it takes to be done."""
    options = assignment.options
    if assignment.activity == GOAL:
        facets = facets_in_words(assignment)
        return gettext("Done when the pupil knows this about each place: %(facets)s.") % {"facets": facets}
    if assignment.activity != QUIZ:
        return gettext("Done when the pupil has played one game against a bot to the end.")
    if not assignment.countries:
        return gettext("Done after one round. %(facts)s") % {"facts": ""}
    if facts := options.get("facts"):
        listed = " ".join(f"{facet}: {countries}." for facet, countries in facts_in_words(facts))
        return gettext("Done after one round. %(facts)s") % {"facts": listed}
    if options["shown"] in SKILL_NAMES:
        return gettext("Done after one round. %(facts)s") % {"facts": f"{SKILL_NAMES[options['shown']]}."}
    return gettext("Done after one round. Question: %(shown)s. Answer: %(asked)s. Form: %(form)s.") % {
        "shown": str(FACET_CHOICES[options["shown"]]).lower(),
        "asked": str(FACET_CHOICES[options["asked"]]).lower(),
        "form": str(FORM_NAMES[options["form"]]).lower(),
    }
