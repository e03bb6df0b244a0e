from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.logins.provider import provider_name
from classrooms.models.people import ARCHIVE_DAYS
from classrooms.tasks import GUEST_DAYS


def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "archive_days": ARCHIVE_DAYS,
        "guest_days": GUEST_DAYS,
        "login_days": settings.SESSION_COOKIE_AGE // (24 * 3600),
        "provider": provider_name(),
    }
    return render(request, "classrooms/privacy.html", context)
