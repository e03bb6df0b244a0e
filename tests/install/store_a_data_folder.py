"""Stores a small data folder of this version, which later versions must open. Run once for each release:

python -m tests.install.store_a_data_folder
"""

from scripts.benchmarks import sandbox

# isort: split
import json
import shutil
from dataclasses import replace
from pathlib import Path

from django.urls import reverse

from classrooms import log
from classrooms.logins import parents
from classrooms.logins.cards import secret_of
from classrooms.logins.teachers import make_teacher
from classrooms.rosters.enrolment import add_pupils
from classrooms.schools import staff
from classrooms.year import changes
from geogo_site import __version__, data_folder
from geogo_site.backups import sqlite
from learning.reports.store import serve
from quizzes.rounds import start_round
from teaching.exams import running
from teaching.lessons.steps import step_of
from teaching.questions import pictures
from tests.support import cast, questions, rounds
from tests.support.homework import give_homework
from tests.support.tables import make_table, play_on, stored_moves

NORDIC = ["NO", "SE", "DK", "FI", "IS"]
EMAIL, PASSWORD = "kari@school.example", "a stored password"


def _school_and_term(teacher, classroom, pupils):
    """Returns the teacher's pages that show it, each with a word that must stand there."""
    school = cast.make_school(teacher)
    staff.join(school, teacher)
    leaver = add_pupils(classroom, ["Eli Flytta"])[0]
    changes.take_out(classroom, [leaver.pk])
    log.note(log.Deed.TOOK_OUT, teacher, school, leaver)
    pupils[1].pupil_identities.create(issuer="https://login.example", subject="åse")
    cast.give_support(pupils[1], read_aloud="on", home_language="uk")
    picture = pictures.store(teacher, questions.photo())
    own = questions.make_set(teacher, [replace(questions.CHOICE, picture=picture.key, description="Grønt")])
    exam = questions.make_exam(classroom, own.own, NORDIC, shown="flag", asked="country")
    questions.sit(exam, pupils[1])
    questions.change(exam, running.release)
    prepared = classroom.prepared_lessons.create(title="Elver", steps=[step_of("study", countries="rivers")])
    return {
        reverse("schools:log", args=[school.pk]): leaver.name,
        reverse("classrooms:pupils", args=[classroom.pk]): leaver.name,
        reverse("classrooms:pupil", args=[pupils[1].pk]): "login.example",
        reverse("support:pupil", args=[pupils[1].pk]): 'value="uk" selected',
        reverse("questions:set", args=[own.pk]): questions.CHOICE.prompt,
        reverse("questions:picture", args=[picture.key]): "WEBP",
        reverse("exams:sheet", args=[exam.key, pupils[1].pk]): questions.CHOICE.prompt,
        reverse("lesson:prepared", args=[prepared.pk]): prepared.title,
    }


def main():
    teacher = make_teacher("Kari Dahl", EMAIL, PASSWORD)
    classroom = cast.make_classroom(teacher)
    pupils = add_pupils(classroom, ["Bjørn Sæther", "Åse Lie"])
    give_homework(classroom)
    rounds.finish(start_round(pupils[0], NORDIC, shown="country", asked="capital", seed=1), misses=2)
    rounds.answer_next(unfinished_round := start_round(pupils[0], NORDIC, seed=2))
    play_on(make_table("geogo", pupils, {"countries": NORDIC}))
    tables = [make_table(game, pupils) for game in ("geogo", "geit", "memory")]
    for table, moves in zip(tables, (60, 40, 12), strict=True):
        play_on(table, moves)
    pages = _school_and_term(teacher, classroom, pupils)
    serve(classroom.pk)

    folder = Path(__file__).parent / "stored" / __version__
    folder.mkdir(parents=True)
    sqlite.dump(folder / data_folder.DATABASE_FILE)
    shutil.copy(data_folder.home() / data_folder.SECRET_KEY_FILE, folder)
    export = sandbox.client_for(teacher).get(
        reverse("dashboard:csv", args=[classroom.pk]), headers={"accept-encoding": ""}
    )
    facts = {
        "teacher": {"email": EMAIL, "password": PASSWORD},
        "pupil": {"code": classroom.code, "name": "Bjørn", "secret": secret_of(pupils[0])},
        "class": classroom.pk,
        "report": [row.split(";")[:3] for row in export.content.decode().splitlines()[1:]],
        "pages": pages,
        "parents_code": parents.code_of(pupils[0]),
        "round": unfinished_round.key,
        "questions_left": len(rounds.waiting(unfinished_round)),
        "tables": {table.key: stored_moves(table) for table in tables},
    }
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
