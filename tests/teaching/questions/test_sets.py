import io
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from classrooms.models.evidence import Evidence
from learning.country_sets import set_choices
from learning.scores import score_of
from quizzes.questions import right_answer
from teaching.homework.starting import round_for
from teaching.lessons.feeds import DeskFeed, ProjectorFeed
from teaching.questions import pictures, sets
from teaching.questions.forms import QuestionForm
from teaching.questions.models import Picture
from teaching.questions.sharing import path_to
from teaching.questions.tasks import clear_unused_pictures
from tests.support import lessons
from tests.support.questions import CHOICE, EVERY_KIND, NUMBER, TRUTH, TYPED, make_set, photo
from tests.support.rounds import answer_next, waiting


def fields_of(teacher, own):
    return {
        name: value for name, value in QuestionForm(None, teacher, own).initial.items() if value is not False
    }


def give(client, classroom, question_set, path="", **fields):
    usual = {
        "kind": "quiz",
        "shown": "mixed",
        "asked": "mixed",
        "form": "choice",
        "length": 5,
        "audience": "class",
    }
    sent = usual | {"due_on": classroom.today() + timedelta(3), "question_set": question_set} | fields
    assert client.post(path or reverse("homework:new", args=[classroom.pk]), sent).status_code == 302
    return classroom.assignments.latest("pk")


@pytest.mark.parametrize(
    "own", [*EVERY_KIND, replace(NUMBER, right=((3.141, 3.141),))], ids=lambda own: own.prompt
)
def test_the_editor_saves_what_it_opens_and_a_second_tap_doubles_nothing(client_for, teacher, own):
    client, made = client_for(teacher), make_set(teacher, [])
    for _ in range(2):
        client.post(reverse("questions:new_question", args=[made.pk]), fields_of(teacher, own))
    assert made.own == [own]
    assert (
        client.post(reverse("questions:preview"), fields_of(teacher, own)).json()["question"]["prompt"]
        == own.prompt
    )


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"kind": "choice", "option_0": "a", "option_1": "b"}, "Tick the right answer"),
        ({"kind": "number", "number": "2.469"}, "Write 2469 or 2.4690"),
        ({"kind": "pairs", "left_0": "a", "right_0": "b", "left_1": "c"}, "each with both its sides"),
        ({"kind": "pin", "map": "world"}, "Tap the right spot"),
        ({"kind": "true_false", "truth": "true", "picture": "0123"}, "The picture is gone"),
    ],
)
def test_a_fault_is_named_and_the_text_is_kept(client_for, teacher, fields, message):
    page = client_for(teacher).post(
        reverse("questions:new_question", args=[make_set(teacher, []).pk]), {"prompt": "<i>Hva?", **fields}
    )
    assert message in page.text and "&lt;i&gt;Hva?" in page.text


def test_an_import_is_previewed_can_be_swapped_and_doubles_nothing(client_for, teacher):
    client, made = client_for(teacher), make_set(teacher, [])
    page = reverse("questions:import", args=[made.pk])
    shown = client.post(page, {"pasted": "delta\tland ved munningen\nbare én"})
    assert "Line 2" in shown.text and not made.own
    for _ in range(2):
        client.post(page, {"previewed": shown.context["previewed"], "swapped": "on"})
    assert [(own.prompt, own.right) for own in made.own] == [("delta", ("land ved munningen",))]


def test_a_picture_is_made_small_and_upright_and_loses_its_metadata(teacher):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Hemmelig kamera"
    stored = pictures.store(teacher, photo((3200, 1600), exif=exif, comment=b"Hemmelig"))
    with Image.open(io.BytesIO(stored.webp)) as kept:
        assert (kept.format, kept.size, dict(kept.getexif())) == ("WEBP", (800, 1600), {})
    assert b"Hemmelig" not in stored.webp


@pytest.mark.parametrize(
    "data", [b"", b"<svg/>", photo()[:200], photo((5200, 5200), "PNG")], ids=["empty", "svg", "cut", "huge"]
)
def test_what_is_no_usable_picture_is_refused(client_for, teacher, data):
    reply = client_for(teacher).post(
        reverse("questions:upload"), {"picture": SimpleUploadedFile("a.jpg", data)}
    )
    assert reply.json()["problem"] and not Picture.objects.exists()


def test_a_picture_is_seen_by_a_class_once_it_is_given_and_outlasts_its_set(
    client_for, teacher, pupil, other_pupil
):
    used, _unused = (pictures.store(teacher, photo()) for _ in range(2))
    made, address = (
        make_set(teacher, [replace(TRUTH, picture=used.key, description="Grønt")]),
        reverse("questions:picture", args=[used.key]),
    )
    assert client_for(pupil).get(address).status_code == 404
    give(client_for(teacher), pupil.classroom, made.pk)
    made.delete()
    Picture.objects.update(created_at=timezone.now() - timedelta(2))
    clear_unused_pictures()
    assert [client_for(each).get(address).status_code for each in (pupil, other_pupil)] == [200, 404]
    assert list(Picture.objects.all()) == [used]


def test_homework_follows_its_set_until_someone_begins_and_outlasts_it(
    client_for, teacher, classroom, pupil, classmate
):
    client, made = client_for(teacher), make_set(teacher, [CHOICE])
    homework = give(client, classroom, made.pk)
    sets.add(made, [TRUTH])
    homework.refresh_from_db()
    answer_next(round_for(pupil, homework))
    sets.rewrite(made.questions.first(), TYPED)
    edit, set_id = reverse("homework:edit", args=[classroom.pk, homework.pk]), made.pk
    give(client, classroom, set_id, edit, title="Ny tittel")
    made.delete()
    homework = give(client, classroom, set_id, edit, title="Nyere")
    assert homework.title == "Nyere"
    assert [question.own for question in waiting(round_for(classmate, homework))] == [CHOICE, TRUTH]


def test_co_teachers_use_each_other_s_sets_and_others_copy_them_by_link(
    client_for, teacher, co_teacher, other_teacher
):
    made, places = make_set(teacher), teacher.country_sets.create(name="Naboer", countries=["NO", "SE"])
    assert [list(sets.usable_by(each)) for each in (co_teacher, other_teacher)] == [[made], []]
    assert [f"own-{places.pk}" in set_choices(each) for each in (co_teacher, other_teacher)] == [True, False]
    for shared in (made, places) * 2:
        client_for(other_teacher).post(path_to(shared))
    link = path_to(made)
    made.delete()
    assert (
        other_teacher.question_sets.get().own == EVERY_KIND
        and other_teacher.country_sets.get().countries == ["NO", "SE"]
    )
    assert client_for(other_teacher).get(link).status_code == 404


def test_a_live_quiz_asks_every_kind_and_the_wall_shows_nothing_typed(teacher, classroom, pupil, classmate):
    lesson = lessons.start_lesson(classroom, [pupil, classmate])
    quiz = lessons.open_quiz(lesson, [pupil, classmate], countries="none", question_set=make_set(teacher).pk)
    for _ in EVERY_KIND:
        lessons.advance(quiz)
        assert lessons.give(quiz, pupil, right_answer(quiz.question, "nb"))["ok"]
        lessons.give(quiz, classmate, "7 tull" if quiz.question.form == "typed" else None)
        assert lessons.quiz_frame(quiz, pupil)["feedback"]["correct"]
        assert "tull" not in str(ProjectorFeed(teacher, lesson.key).frame(None))
    assert "7 tull" in DeskFeed(teacher, lesson.key).frame(None)["body"]
    assert score_of(Evidence.objects.all()) == (7, 14)
