"""What a teacher sees outside a lesson."""

from classrooms.logins import guessing, invitations, password_reset, teachers
from classrooms.models.assignments import CountrySet
from classrooms.models.people import Group, new_key
from classrooms.rosters.enrolment import add_pupils
from teaching.homework.starting import round_for
from tests.browser.scenes.tour import shows
from tests.browser.steps.people import PASSWORD
from tests.browser.steps.reports import practised_pupils
from tests.classrooms.rosters.files import NAMES, PEOPLE, xlsx
from tests.support import cast
from tests.support.homework import give_homework


def new_class(tour):
    teacher = cast.make_teacher()
    tour.become(teacher)
    return cast.make_classroom(teacher), teacher


@shows(
    "classrooms:teacher_login",
    "classrooms:forgotten_password",
    "classrooms:new_password",
    "classrooms:invitation",
    "classrooms:account",
    "home:index",
)
def accounts(tour):
    teacher = teachers.make_teacher("Kari Dahl", f"{new_key()}@school.example", PASSWORD)
    colleague = cast.make_teacher("Per Holm")
    invitation = invitations.path_of(invitations.invite(colleague, cast.make_classroom(colleague)))
    tour.open("classrooms:teacher_login")
    yield "teacher-login"
    tour.open("classrooms:forgotten_password")
    yield "forgotten-password"
    tour.page.goto(password_reset.reset_path(teacher))
    yield "new-password"
    tour.page.goto(invitation)
    yield "signup"

    tour.become(teacher)
    tour.page.goto(invitation)
    yield "co-teach"
    tour.open("home:index")
    yield "teacher-home-empty"
    tour.open("classrooms:account")
    tour.press("Slett kontoen min")
    yield "account"


@shows(
    "classrooms:new",
    "classrooms:add_pupils",
    "classrooms:cards",
    "classrooms:new_group",
    "classrooms:group",
    "classrooms:pupils",
    "classrooms:pupil",
    "classrooms:move_pupil",
    "classrooms:settings",
)
def class_lists(tour):
    classroom, teacher = new_class(tour)
    cast.make_classroom(teacher, name="6A")
    classroom.teachers.add(cast.make_teacher("Per Holm"))
    pupil, *_ = add_pupils(classroom, NAMES[:3])
    for _ in range(guessing.FREE_TRIES):
        guessing.note_wrong_guess([pupil])
    group = Group.objects.create(classroom=classroom, name="Revene")
    group.pupils.add(pupil)

    tour.open("classrooms:new")
    workbook = xlsx(Ark1=[(family, given, "01011500000") for given, family in PEOPLE])
    upload = {"name": "6b.xlsx", "mimeType": "text/plain", "buffer": workbook}
    tour.page.locator("input[type=file]").set_input_files(upload)
    tour.wait_for(".previewed-name")
    yield "class-list"
    for name in ("add_pupils", "cards", "new_group"):
        tour.open(f"classrooms:{name}", classroom.pk)
        yield f"class-{name}"
    tour.open("classrooms:group", classroom.pk, group.pk)
    tour.press("Slett gruppen")
    yield "group"
    tour.open("classrooms:pupils", classroom.pk)
    tour.press("Ny hemmelig kode")
    yield "pupils"
    with tour.page.expect_navigation():
        tour.press("Lag nytt kort")
    yield "pupil"
    with tour.page.expect_navigation():
        tour.press("Flytt eleven")
    yield "pupil-move"

    tour.open("classrooms:settings", classroom.pk)
    with tour.page.expect_navigation():
        tour.press("Inviter en kollega")
    tour.press("Arkiver klassen")
    yield "class-settings"
    with tour.page.expect_navigation():
        tour.press("Ja, arkiver")
    tour.press("Slett klassen")
    yield "class-archived"


@shows(
    "home:index",
    *(f"homework:{name}" for name in ("list", "new", "detail", "edit", "delete", "new_set", "edit_set")),
)
def homework(tour):
    classroom, teacher = new_class(tour)
    pupil = cast.make_pupil(classroom)
    tour.open("homework:list", classroom.pk)
    yield "homework-none"
    tour.open("homework:new", classroom.pk)
    tour.press("Tilpass spørsmålene")
    yield "homework-form"
    tour.page.get_by_role("radio", name="Læringsmål").check()
    tour.page.get_by_label("Noen elever").check()
    with tour.page.expect_navigation():
        tour.page.get_by_role("button", name="Gi leksa").click()
    yield "homework-form-mistake"

    given = give_homework(classroom, "goal")
    round_for(pupil, given)
    for name in ("detail", "edit", "delete"):
        tour.open(f"homework:{name}", classroom.pk, given.pk)
        yield f"homework-{name}"
    tour.open("homework:edit", classroom.pk, given.pk)
    tour.page.get_by_role("radio", name="Quiz").check()
    with tour.page.expect_navigation():
        tour.press("Lagre endringene")
    yield "homework-begun"
    tour.open("homework:list", classroom.pk)
    yield "homework-list"

    tour.open("homework:new_set")
    yield "country-set-new"
    country_set = CountrySet.objects.create(teacher=teacher, name="Store land", countries=["AU", "BR"])
    tour.open("homework:edit_set", country_set.pk)
    yield "country-set"
    tour.open("home:index")
    yield "teacher-home"


@shows(
    *(
        f"dashboard:{name}"
        for name in ("class", "pupil", "grid", "printouts", "sheet", "sheets", "cards", "worksheet")
    )
)
def reports(tour):
    classroom, _ = new_class(tour)
    tour.open("dashboard:class", classroom.pk)
    yield "dashboard-no-pupils"
    cast.make_pupil(classroom)
    tour.open("dashboard:class", classroom.pk)
    yield "dashboard-no-answers"
    tour.open("dashboard:sheets", classroom.pk)
    yield "parent-sheets"

    classroom, _ = new_class(tour)
    pupil, *_ = practised_pupils(classroom, 4)
    for name, arguments in {"class": [], "pupil": [pupil.pk], "sheet": [pupil.pk]}.items():
        tour.open(f"dashboard:{name}", classroom.pk, *arguments)
        tour.wait_for(".map-legend li")
        yield f"dashboard-{name}"
    for name in ("grid", "printouts", "cards", "worksheet"):
        tour.open(f"dashboard:{name}", classroom.pk, set="nordic")
        yield f"dashboard-{name}"


@shows("support:class", "support:pupil", "lesson:journey")
def support_and_journey(tour):
    classroom, _ = new_class(tour)
    pupil = cast.make_pupil(classroom)
    cast.give_support(pupil, read_aloud=True, home_language="uk")
    tour.open("support:class", classroom.pk)
    yield "support"
    tour.open("support:pupil", pupil.pk)
    yield "support-of-a-pupil"
    tour.open("lesson:journey", classroom.pk)
    yield "journey"


SCENES = [support_and_journey, accounts, class_lists, homework, reports]
