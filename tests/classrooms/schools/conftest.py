import pytest
from django.urls import reverse

from tests.support import cast


@pytest.fixture
def admin(db):
    return cast.make_teacher("Anne Berg")


@pytest.fixture
def school(admin):
    return cast.make_school(admin)


@pytest.fixture
def teacher(school):
    return cast.make_teacher(school=school)


@pytest.fixture
def heir(school):
    return cast.make_teacher("Per Holm", school)


@pytest.fixture
def classroom(teacher, school):
    return cast.make_classroom(teacher, school=school)


@pytest.fixture
def office(admin, school, client_for):
    """One of the school's pages, as its administrator. With fields, it is sent."""
    client = client_for(admin)

    def visit(name, /, *arguments, query=None, **fields):
        path = reverse(f"schools:{name}", args=[school.pk, *arguments], query=query)
        return client.post(path, fields, follow=True) if fields else client.get(path, follow=True)

    return visit
