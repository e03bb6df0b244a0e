import pytest
from django.urls import reverse

from geography.collections import COLLECTIONS
from geography.sets import SETS
from quizzes.models.rounds import Round

STUDY = reverse("atlas:study")


@pytest.mark.parametrize("key", [key for key in (*COLLECTIONS, "europe") if key in SETS])
def test_every_place_of_a_set_is_on_one_sheet(client, db, key):
    sheets = client.get(STUDY, {"set": key, "paper": 1}).context["sheets"]
    assert sorted(code for sheet in sheets for code in sheet.codes) == sorted(SETS[key].codes)


def test_the_quiz_page_leads_to_it_and_it_leads_on_to_filling_the_map(client, db):
    page = client.post(reverse("quizzes:choose"), {"set": "nordic", "study": 1}, follow=True)
    assert "Pippi comes from here" in page.text
    client.post(reverse("quizzes:choose", query={"countries": "NO,SE"}), {"set": "linked", "fill": "names"})
    assert (Round.objects.get().kind, sorted(Round.objects.get().countries)) == (
        Round.Kind.FILL,
        ["NO", "SE"],
    )


def test_a_set_that_is_gone_says_so(client, db):
    assert "That set is gone" in client.get(STUDY, {"set": "atlantis"}).text
