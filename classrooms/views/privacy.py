from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.models.people import User
from classrooms.models.schools import School
from classrooms.sign_on import providers
from classrooms.tasks import GUEST_DAYS, REQUEST_DAYS
from classrooms.year.retention import archive_days


def privacy(request: HttpRequest) -> HttpResponse:
    """Whoever is logged in reads their own school's times. Others read the range, as no school is named."""
    user = request.user
    school = (user.classroom.school if user.classroom else user.school) if isinstance(user, User) else None
    days = {archive_days(each) for each in ([school] if school else [None, *School.objects.all()])}
    context = {
        "operator": settings.GEOGO_OPERATOR,
        "contact": settings.GEOGO_CONTACT,
        "school": school,
        "archive_days": max(days),
        "has_schools": School.objects.exists(),
        "varies": len(days) > 1,
        "guest_days": GUEST_DAYS,
        "request_days": REQUEST_DAYS,
        "log_days": settings.GEOGO_LOG_DAYS,
        "login_days": settings.SESSION_COOKIE_AGE // (24 * 3600),
        "provider": " / ".join(each.name for each in providers.configured()),
        "pupils_provider": " / ".join(each.name for each in providers.for_pupils()),
    }
    return render(request, "classrooms/privacy.html", context)
