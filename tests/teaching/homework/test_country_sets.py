import pytest
from django.urls import reverse

from classrooms.models.assignments import CountrySet
from learning.country_sets import set_choices


@pytest.fixture
def own_set(teacher):
    return CountrySet.objects.create(teacher=teacher, name="Andes", countries=["CL", "PE"])


def test_a_new_set_is_offered_to_the_teacher_s_pupils_only(client_for, teacher, pupil, other_pupil):
    client_for(teacher).post(
        reverse("homework:new_set"), {"name": " Andes ", "countries": ["PE", "CL", "PE"]}
    )
    key = f"own-{CountrySet.objects.get().pk}"
    assert (set_choices(pupil)[key].name, set_choices(pupil)[key].codes) == ("Andes", ("CL", "PE"))
    assert key not in set_choices(other_pupil)


def test_a_set_can_be_renamed_changed_and_deleted(client_for, teacher, own_set):
    client, address = client_for(teacher), reverse("homework:edit_set", args=[own_set.pk])
    assert 'value="PE" checked' in client.get(address).text
    home = client.post(address, {"name": "<b>Inka</b>", "countries": ["PE", "BO"]}, follow=True)
    assert "&lt;b&gt;Inka" in home.text
    assert CountrySet.objects.get().countries == ["BO", "PE"]
    client.post(reverse("homework:delete_set", args=[own_set.pk]))
    assert not CountrySet.objects.exists()


@pytest.mark.parametrize(
    ("name", "countries", "cause"),
    [("andes", ["NO", "SE"], "already have a set"), ("Hjemme", ["NO"], "at least two places")],
)
def test_a_set_needs_a_name_of_its_own_and_two_countries(
    client_for, teacher, own_set, name, countries, cause
):
    page = client_for(teacher).post(reverse("homework:new_set"), {"name": name, "countries": countries}).text
    assert cause in page
    assert 'value="NO" checked' in page
    assert CountrySet.objects.count() == 1


@pytest.mark.parametrize("name", ["edit_set", "delete_set"])
def test_a_colleague_cannot_change_it(client_for, co_teacher, own_set, name):
    assert client_for(co_teacher).post(reverse(f"homework:{name}", args=[own_set.pk])).status_code == 404
