"""Writes down who has each piece of homework, which used to be worked out from today's class and groups."""

from typing import Any

from django.db import migrations, models


def write_down_recipients(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("classrooms", "User").objects
    for homework in apps.get_model("classrooms", "Assignment").objects.iterator():
        members = users.filter(classroom=homework.classroom_id)
        if homework.audience != "class":
            # Homework for single pupils has no group, and its pupils are written down already.
            members = members.filter(pupil_groups=homework.group_id or 0)
        reached = homework.goal_progress.filter(reached_at__lte=homework.due_at).values_list(
            "pupil", flat=True
        )
        homework.pupils.add(
            *(pupil.pk for pupil in members if (pupil.moved_at or pupil.created_at) <= homework.due_at),
            *members.filter(pk__in=reached).values_list("pk", flat=True),
            # Also those who have since left the group, or moved.
            *homework.attempts.values_list("pupil", flat=True),
        )


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0003_stamps_as_a_round_ends")]

    operations = [
        migrations.AddField("assignment", "former_time_zone", models.CharField(blank=True, max_length=64)),
        migrations.RunPython(write_down_recipients, migrations.RunPython.noop),
    ]
