"""Tells each of a pupil's pages where the lesson is. With no lesson, a heartbeat only looks one up."""

from contextlib import suppress

from django.http import Http404
from django.urls import reverse

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.people import User
from games.models import Status, Table
from quizzes.models.live import Phase
from teaching.exams.timing import parts_now
from teaching.lessons import absence, plan, self_paced, stages, tables
from teaching.lessons.attendance import said_absent
from web.live import news
from web.live.feed import Json, SnapshotFeed, Version
from web.live.protocol import malformed
from web.refusal import Refusal


class FollowFeed(SnapshotFeed):
    def __init__(self, user: User) -> None:
        super().__init__(user)
        if not user.classroom_id:
            raise Http404
        self._running = Lesson.objects.running().filter(classroom=user.classroom_id)
        self.groups = (stages.followers_group(user.classroom_id),)

    def heartbeat(self) -> None:
        lesson = self._running.first()
        if not lesson:
            return
        attendance = absence.note_heartbeat(lesson, self.user)
        if attendance.absence or (attendance.sits_out and lesson.stage != Stage.PRACTICE):
            return
        if lesson.stage == Stage.PRACTICE:
            self_paced.see_to_a_round(lesson, self.user)
        if (lesson.stage == Stage.SEATING and attendance.place is None) or self._has_no_table(lesson):
            # A game may end just as its seat is taken. The next heartbeat tries again.
            with suppress(Refusal):
                self._find_a_seat(lesson.pk)

    def act(self, action: Json, version: Version) -> None:
        match action:
            case {"do": "absent", "absent": bool(absent)}:
                if running := self._running.first():
                    with stages.changing(running.pk) as lesson:
                        absence.set_absent(lesson, self.user, absent)
            case _:
                raise malformed()

    def snapshot(self) -> Json:
        lesson = self._running.first()
        if not lesson:
            return {"place": None}
        if self.user.pk in said_absent(lesson):
            return {"place": None, "is_absent": True}
        place = self._activity(lesson) or {"url": reverse("lesson:room"), "is_on": False}
        # A device is led to each place once for each login, so a pupil who walks away is left alone.
        login = self.user.last_login.timestamp() if self.user.last_login else 0
        return {"place": place, "errand": f"{lesson.pk} {place['url']} {login}", "paused": lesson.paused}

    def _activity(self, lesson: Lesson) -> Json | None:
        for part in parts_now(self.user):
            # A test that has been open all week does not take the class from a game or a quiz.
            opened = part.exam.opens_at
            if part.is_open and (
                lesson.stage == Stage.GATHERING or (opened and opened > lesson.stage_began_at)
            ):
                return {"url": reverse("exams:sit", args=[part.exam.key]), "is_on": True}
        if lesson.stage == Stage.TABLES:
            if table := tables.table_of(lesson, self.user).only("key", "status").first():
                is_on = table.status == Status.PLAYING
                return {"url": table.get_absolute_url(), "is_on": is_on, "shows_pause": is_on}
        elif lesson.stage == Stage.PRACTICE:
            if round_ := self_paced.round_of(lesson, self.user):
                return {"url": round_.get_absolute_url(), "is_on": not round_.finished_at}
        elif quiz := stages.current_quiz(lesson):
            return {"url": quiz.get_absolute_url(), "is_on": quiz.phase != Phase.OVER}
        return None

    def _has_no_table(self, lesson: Lesson) -> bool:
        return (
            lesson.stage == Stage.TABLES
            and not lesson.finishing
            and not tables.table_of(lesson, self.user).exists()
            and Table.objects.filter(lesson=lesson, status=Status.PLAYING).exists()
        )

    def _find_a_seat(self, lesson_id: int) -> None:
        with stages.changing(lesson_id) as lesson:
            if lesson.stage == Stage.SEATING:
                plan.add_to_plan(lesson, self.user.pk)
            else:
                tables.seat_latecomer(lesson, self.user)
                news.recheck_access(self.user.pk)
