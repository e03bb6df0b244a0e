"""A class with something to report."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from classrooms.models.evidence import Evidence
from classrooms.models.reports import ClassReport
from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS
from learning import evidence
from learning.mastery import FACETS
from tests.support import cast
from tests.support.waiting import eventually

GIVEN = ["Ida Marie", "Bjørn", "Åse", "Mohammed Abdirahman", "Ola", "Máret", "Øyvind"]
FAMILY = ["Berg", "Sæther", "Nguyen", "Lie", "Kristoffersen-Hovland"]


def practised_pupils(classroom, size):
    """Ten weeks of practice. Some struggle, some have stopped, and the last two never began."""
    random, now = Random(1), timezone.now()
    names = [f"{given} {family}" for family in FAMILY for given in GIVEN]
    pupils = [cast.make_pupil(classroom, name) for name in names[:size]]
    codes = NAMED_SETS["nordic"].codes + NAMED_SETS["geogo"].codes + NAMED_SETS["south-america"].codes
    rows = []
    for number, pupil in enumerate(pupils[:-2]):
        skill = random.uniform(0.48, 0.98)
        for day in range(70, 12 if number % 12 == 5 else 0, -7):
            for code in random.sample(codes[: 40 - day // 2], 5):
                for step, facet in enumerate(FACETS):
                    correct = random.random() < skill
                    other = "" if correct else min(COUNTRIES[code].neighbours, default="NZ")
                    fields = {"shown": "country", "asked": facet, "form": "typed", "step": f"{code}{step}"}
                    fields |= {"source": f"round:{day}", "at": now - timedelta(days=day - 6)}
                    rows.append(
                        Evidence(pupil=pupil, country=code, correct=correct, confused_with=other, **fields)
                    )
    evidence.record(rows)
    eventually(ClassReport.objects.filter(pk=classroom.pk).exists)
    return pupils
