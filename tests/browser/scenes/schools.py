"""An administrator, a substitute and a parent."""

from datetime import timedelta

from django.utils import timezone

from classrooms import log
from classrooms.logins import invitations, parents, substitutes
from classrooms.models.people import Classroom
from classrooms.year import changes
from tests.browser.scenes.teachers import new_class
from tests.browser.scenes.tour import shows
from tests.browser.steps.reports import practised_pupils
from tests.support import cast, lessons
from tests.support.homework import give_homework

_PAGES = ("classes", "teachers", "new_year", "log", "settings", "pupils")


@shows(*(f"schools:{name}" for name in ("index", "class", "teacher", *_PAGES)))
def an_administrator(tour):
    admin = cast.make_teacher("Anne Berg")
    school = cast.make_school(admin)
    cast.make_school(admin, name="Lia skole")
    kari, per = (cast.make_teacher(name, school) for name in ("Kari Dahl", "Per Holm"))
    classroom = cast.make_classroom(kari, per, school=school)
    pupil = lessons.make_pupils(classroom, 3)[0]
    cast.make_classroom(name="5A", school=school)
    old = cast.make_classroom(per, name="7C", school=school)
    Classroom.objects.filter(pk=old.pk).update(archived_at=timezone.now() - timedelta(days=170))
    invitations.invite(admin, school=school, meant_for="Liv Moe")
    log.note_about(log.Deed.EXPORTED_PUPIL, kari, pupil)
    tour.become(admin)
    tour.open("schools:index")
    yield "schools"
    for name, key in {"class": classroom.pk, "teacher": kari.pk}.items():
        tour.open(f"schools:{name}", school.pk, key)
        yield f"school-{name}"
    for name in _PAGES:
        tour.open(f"schools:{name}", school.pk)
        if name == "pupils":
            tour.page.get_by_label("Elevens navn").fill(pupil.name)
            tour.page.keyboard.press("Enter")
            tour.wait_for("#found h3")
        yield f"school-{name}"


@shows("classrooms:substitutes", "classrooms:substitute", "lesson:class")
def a_substitute(tour):
    classroom, teacher = new_class(tour)
    lessons.make_pupils(classroom, 3)
    link = substitutes.path_of(substitutes.invite(teacher, classroom, classroom.today()))
    tour.open("classrooms:substitutes", classroom.pk)
    yield "substitute-links"
    tour.become(None)
    tour.page.goto(link)
    yield "substitute-door"
    with tour.page.expect_navigation():
        tour.page.locator("main .button.primary").click()
    yield "substitute-start"


@shows("parents:index", "parents:child", "classrooms:add_pupils", "classrooms:pupils")
def leavers_and_a_parent(tour):
    classroom, _ = new_class(tour)
    practised_pupils(classroom, 4)
    pupil, second, _, leaver = classroom.pupils.order_by("pk")
    give_homework(classroom, note="Les side 12 først.")
    changes.take_out(classroom, [leaver.pk])
    tour.open("classrooms:pupils", classroom.pk)
    yield "taken-out"
    tour.open("classrooms:add_pupils", classroom.pk)
    tour.page.fill("#names", f"{pupil.name}\n{second.name}")
    tour.wait_for("[name=take_out]")
    yield "list-again"

    tour.become(None)
    tour.open("parents:index")
    yield "parents-door"
    tour.open("home:index")
    tour.page.goto(parents.path_of(pupil))
    tour.wait_for(".child-progress")
    yield "parents-child"


SCENES = [an_administrator, a_substitute, leavers_and_a_parent]
