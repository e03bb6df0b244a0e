"""A teacher's own questions, a test, and the term's plan."""

from pathlib import Path

from learning.reports.confusions import Confusion
from teaching.exams import running
from teaching.lessons.steps import CLINIC, named, step_of
from teaching.questions.sharing import path_to
from tests.browser.scenes.lessons import Room
from tests.browser.scenes.teachers import new_class
from tests.browser.scenes.tour import shows
from tests.support import cast, lessons
from tests.support.homework import give_homework
from tests.support.questions import EVERY_KIND, PIN, SEVERAL, change, make_exam, make_set, sit

GIFT = next(Path(__file__).parents[2].glob("samples/questions/*.gift"))


@shows(*(f"questions:{name}" for name in ("new_set", "set", "import", "new_question", "question", "shared")))
def own_questions(tour):
    _, teacher = new_class(tour)
    made = make_set(teacher)
    tour.open("questions:new_set")
    yield "questions-new-set"
    tour.open("questions:set", made.pk)
    yield "questions-set"
    tour.open("questions:new_question", made.pk)
    yield "questions-editor"
    tour.open("questions:question", made.pk, made.questions.last().pk)
    tour.wait_for("#stage .map-land")
    yield "questions-editor-pin"
    tour.open("questions:import", made.pk)
    tour.page.locator("#file").set_input_files(GIFT)
    with tour.page.expect_navigation():
        tour.press("Vis spørsmålene")
    yield "questions-import"
    tour.page.goto(path_to(make_set(cast.make_teacher("Per Holm"))))
    yield "questions-shared"


@shows(*(f"exams:{name}" for name in ("list", "new", "exam", "sheet", "question", "paper", "sit")))
def a_test(tour):
    classroom, teacher = new_class(tour)
    pupil, other, _ = lessons.make_pupils(classroom, 3)
    exam = make_exam(classroom, EVERY_KIND, ["NO", "SE"], is_open=False, shown="flag", asked="country")
    for name, argument in {"new": classroom.pk, "exam": exam.key, "paper": exam.key}.items():
        tour.open(f"exams:{name}", argument)
        yield f"test-{name}"

    change(exam, running.open_now)
    tour.become(pupil)
    tour.open("exams:sit", exam.key)
    yield "test-before"
    sit(exam, pupil, {1: [0], 3: "jøkul", 4: None}, hand_in=False)
    tour.open("exams:sit", exam.key)
    for own in (SEVERAL, PIN):
        for number in range(exam.questions.count()):
            tour.page.locator("#to-overview").click()
            tour.page.locator("#numbers button").nth(number).click()
            if own.prompt in tour.page.locator("#stage").inner_text():
                yield f"test-sitting-{own.kind}"
                break
    tour.page.locator("#to-overview").click()
    yield "test-overview"

    sit(exam, other)
    change(exam, running.release)
    tour.page.reload()
    yield "test-result"
    tour.become(teacher)
    pages = {
        "list": [classroom.pk],
        "exam": [exam.key],
        "sheet": [exam.key, pupil.pk],
        "question": [exam.key, exam.questions.all()[3].pk],
    }
    for name, arguments in pages.items():
        tour.open(f"exams:{name}", *arguments)
        yield f"test-released-{name}"


@shows("term:calendar", "term:unit", "lesson:prepared", "homework:link", "lesson:class", "lesson:projector")
def the_term(tour):
    room = Room(tour)
    tour.become(room.teacher)
    tour.open("term:unit", room.classroom.pk, "norway")
    yield "unit"
    with tour.page.expect_navigation():
        tour.press("Legg det i planen")
    yield "calendar"
    tour.open("lesson:prepared", room.classroom.prepared_lessons.first().pk)
    yield "prepared-lesson"

    room.begin()
    room.lesson.steps = [
        *(
            named(room.classroom, room.teacher, step_of(kind, countries="nordic"))
            for kind in ("study", "practice")
        ),
        {
            "kind": CLINIC,
            "form": {"mix_ups": [list(Confusion("SI", "SK", "flag", 3, 5))]},
            "name": "Verksted",
        },
    ]
    room.lesson.save()
    for left, name in ((3, "study"), (2, "practice"), (1, "clinic")):
        lessons.teach(room.lesson, "next_step", left=left)
        yield from room.desk_and_wall(name)
    # The projector would load its ending just as the next page is opened.
    tour.page.goto("about:blank")
    lessons.teach(room.lesson, "end")

    tour.become(room.pupil)
    tour.open("homework:link", give_homework(room.classroom, note="Les side 12 først.").pk)
    yield "homework-link"


SCENES = [own_questions, a_test, the_term]
