from django.utils import timezone

from classrooms.models.assignments import GOAL, OFFERED_LATE, Assignment
from learning.goals import count_progress
from web.schedule import every


@every(seconds=20, name="classrooms.tasks.goals.count_goal_progress")
def count_goal_progress() -> None:
    """Keeps the teacher's view of open goals fresh. A pupil's own page counts for itself."""
    goals = Assignment.objects.filter(
        activity=GOAL, due_at__gte=timezone.now() - OFFERED_LATE, classroom__archived_at=None
    )
    for goal in goals:
        count_progress(goal, goal.pupils.filter(classroom=goal.classroom_id))
