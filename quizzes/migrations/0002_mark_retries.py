"""Tells first tries from retries in the evidence, and goals' rounds from daily practice."""

from itertools import groupby
from typing import Any

from django.db import migrations
from django.utils import timezone

_BATCH = 500


def mark_retries(apps: Any, schema_editor: Any) -> None:
    evidence, attempts = apps.get_model("classrooms", "Evidence"), apps.get_model("classrooms", "Attempt")
    rounds = apps.get_model("quizzes", "Round").objects
    kept = {f"round:{key}" for key in rounds.values_list("key", flat=True)}

    retries: list[int] = []
    not_daily: list[str] = []
    rows = evidence.objects.filter(source__startswith="round:").order_by("source", "pk")
    for source, same_round in groupby(rows.values().iterator(), lambda row: row["source"]):
        if source not in kept:
            answers = list(same_round)
            # Only in a round of mistakes was the very first answer helped.
            if answers[0]["helped"]:
                not_daily.append(source)
            retries += [row["id"] for row in answers] if answers[0]["helped"] else _asked_again(answers)
    for at in range(0, len(retries), _BATCH):
        evidence.objects.filter(pk__in=retries[at : at + _BATCH]).update(is_retry=True)

    for round_ in rounds.iterator():
        _follow_run(evidence, round_)
        if round_.kind == "mistakes" or (round_.kind == "practice" and round_.countries):
            not_daily.append(f"round:{round_.key}")
    for at in range(0, len(not_daily), _BATCH):
        attempts.objects.filter(source__in=not_daily[at : at + _BATCH]).update(activity="other-practice")
    attempts.objects.filter(assignment__activity="goal").update(activity="goal")

    requests = apps.get_model("classrooms", "ReportRequest")
    reported = apps.get_model("classrooms", "ClassReport").objects.values_list("pk", flat=True)
    requests.objects.bulk_create(
        [requests(classroom_id=pk, requested_at=timezone.now()) for pk in reported], ignore_conflicts=True
    )


def _asked_again(answers: list[dict[str, Any]]) -> list[int]:
    """For a round that is no longer stored. No round asks the same thing twice, unless it was missed."""
    asked, again = set(), []
    for row in answers:
        question = row["country"], row["shown"], row["asked"]
        if question in asked:
            again.append(row["id"])
        asked.add(question)
    return again


def _follow_run(evidence: Any, round_: Any) -> None:
    """A stored round knows each step's try, and the questions whose time ran out, which had no row."""
    source, retried, timed_out = f"round:{round_.key}", [], []
    for number, step in enumerate(round_.run[: round_.answered]):
        is_retry, question = round_.kind == "mistakes" or step["try_number"] > 1, step["question"]
        for mark in step["marks"]:
            name = f"{number}-{mark['country']}"
            if is_retry:
                retried.append(name)
            elif step["timed_out"]:
                about = {field: question[field] for field in ("shown", "asked", "form")}
                timed_out.append(
                    evidence(
                        pupil_id=round_.user_id,
                        country=mark["country"],
                        correct=False,
                        timed_out=True,
                        source=source,
                        step=name,
                        at=round_.started_at,
                        **about,
                    )
                )
    if retried:
        evidence.objects.filter(source=source, step__in=retried).update(is_retry=True)
    evidence.objects.bulk_create(timed_out, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("quizzes", "0001_initial"), ("classrooms", "0002_retries_and_time_outs")]

    operations = [migrations.RunPython(mark_retries, migrations.RunPython.noop)]
