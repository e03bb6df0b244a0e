"""A class's time zone and paper size, which a new class takes from its teacher's browser."""

from functools import cache
from zoneinfo import available_timezones

from babel.core import get_global
from django.conf import settings
from django.contrib.auth.models import AnonymousUser

from classrooms.models.people import Classroom, Paper, User

# By CLDR. A browser's language would not do: many Norwegians have theirs in American English.
_ON_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


@cache
def time_zones() -> list[str]:
    zones = {zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}
    return sorted({*zones, "UTC", settings.TIME_ZONE})


def settings_for(browser_zone: str) -> dict[str, str]:
    """A browser that hides where it is says UTC, and gets the site's own zone."""
    zone = browser_zone if browser_zone in time_zones() and browser_zone != "UTC" else settings.TIME_ZONE
    territory = get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone))
    return {"time_zone": zone, "paper": Paper.LETTER if territory in _ON_LETTER else Paper.A4}


def paper_for(user: User | AnonymousUser) -> str:
    """For a printout that belongs to no class."""
    if not isinstance(user, User):
        return Paper.A4
    classroom = user.classroom or Classroom.objects.taught_by(user).order_by("pk").last()
    return classroom.paper if classroom else Paper.A4
