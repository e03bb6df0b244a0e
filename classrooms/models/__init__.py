from classrooms.models import assignments, evidence, lessons, logins, people, reports, schools, stamps, worker

__all__ = ["assignments", "evidence", "lessons", "logins", "people", "reports", "schools", "stamps", "worker"]
