"""The site's help is docs/teachers/, translated, and it stays true to the site."""

import re
from html import unescape

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.html import strip_tags

from classrooms.logins.guessing import FREE_TRIES
from classrooms.logins.invitations import INVITATION_DAYS
from classrooms.models.assignments import OFFERED_LATE
from classrooms.models.people import ARCHIVE_DAYS
from geogo_site import translations
from geography.sets import FIRST_STEP
from home.help import manual
from learning.mastery import HALVING_DAYS
from learning.reports.shape import RECENT_DAYS, WEEKS
from teaching.dashboard.attention import AWAY_AFTER, HELP_BELOW_SHARE
from teaching.lessons.overview import STUCK_SECONDS
from teaching.lessons.quiz.scoring import POINTS

PAGES = [manual.start_page(), *manual.topics().values()]
MESSAGES = list(manual.messages())
NUMBERS = [
    f"after {FREE_TRIES} wrong tries",
    f"within {INVITATION_DAYS} days",
    f"late for {OFFERED_LATE.days} more days",
    f"erased after {ARCHIVE_DAYS} days",
    f"at the earliest after {HALVING_DAYS[0]} days",
    f"under {HELP_BELOW_SHARE * 100:.0f} per cent right in the last {RECENT_DAYS} days",
    f"nothing for {AWAY_AFTER.days} days",
    f"up to {WEEKS} weeks",
    f"lasted {STUCK_SECONDS} seconds",
    f"gives {POINTS} points",
    f"its {FIRST_STEP} best known",
]


def quoted(text):
    return re.findall(r"[“«](.*?)[”»]", text)


def test_every_file_of_the_manual_is_a_page():
    assert {page.name for page in PAGES} == {path.stem for path in settings.TEACHERS_MANUAL.iterdir()}


@pytest.mark.parametrize("language", ["en", "nb", "nn"])
def test_every_sentence_is_shown_in_the_reader_s_language_and_every_link_leads_to_a_page(
    client, db, language
):
    for page in PAGES:
        html = client.get(page.address, headers={"Accept-Language": language}).text
        shown = unescape(strip_tags(html))
        with translation.override(language):
            for message in page.messages():
                assert re.sub(r"\[(.*?)\]\(.*?\)", r"\1", translation.gettext(message)) in shown
        links = set(re.findall(r'<a [^>]*href="(/help/[^"]*|[^/#][^"]*)"', html))
        assert links
        assert links <= {each.address for each in PAGES}


def test_a_topic_keeps_its_steps_tables_and_links(client, db):
    html = client.get("/help/homework/", headers={"Accept-Language": "nn"}).text
    assert "<ol>\n<li>Opne fana «Lekser»" in html
    assert '<td><a href="/help/levels/">kan</a> alt i målet.' in html


@pytest.mark.parametrize("name", ["nothing", "README"])
def test_an_unknown_topic_is_not_found(client, db, name):
    assert client.get(reverse("home:help_topic", args=[name])).status_code == 404


def test_every_icon_exists():
    icons = (settings.STATIC_SOURCE / "icons.svg").read_text()
    for section in [*PAGES[0].sections, *(page.top for page in PAGES[1:])]:
        assert f'id="{section.icon}"' in icons, section.heading


def test_every_number_is_the_code_s():
    text = " ".join(MESSAGES)
    for phrase in NUMBERS:
        assert phrase in text
        text = text.replace(phrase, "")
    assert re.findall(r".{0,20}\b\d+.{0,20}", text) == [], "give each of these a row in NUMBERS"


@pytest.mark.parametrize("language", ["nb", "nn"])
def test_a_translation_keeps_the_numbers_and_the_links(language):
    kept = re.compile(r"\d+|\]\(.*?\)")
    with translation.override(language):
        for message in MESSAGES:
            assert sorted(kept.findall(translation.gettext(message))) == sorted(kept.findall(message)), (
                message
            )


@pytest.mark.parametrize("language", ["nb", "nn"])
def test_every_quoted_name_is_one_that_the_site_shows(language):
    names = {}
    for domain in translations.DOMAINS:
        for entry in translations.read_catalogue(translations.catalogue_path(language, domain)):
            names.setdefault(entry.id, set()).add(entry.string)
    with translation.override(language):
        for message in MESSAGES:
            for english, name in zip(quoted(message), quoted(translation.gettext(message)), strict=True):
                assert name in names.get(english, ()), message
