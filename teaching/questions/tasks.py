from datetime import timedelta

from django.utils import timezone

from teaching.questions.models import Picture
from web.schedule import every


@every(seconds=24 * 3600)
def clear_unused_pictures() -> None:
    """One that a class has been shown stays for as long as the class, whose old tests have it."""
    old = Picture.objects.filter(created_at__lt=timezone.now() - timedelta(days=1))
    old.filter(questions=None, classrooms=None).only("pk").delete()
