"""The ready units. Each week is a lesson and its homework, and the week after the last has the test."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Aim:
    """A competence aim in social studies in Norway's LK20 (SAF01-04), in its own Nynorsk."""

    year: int
    wording: str
    in_english: str


FEATURES = Aim(
    7,
    "beskrive geografiske hovudtrekk i ulike delar av verda og reflektere over korleis desse hovudtrekka"
    " påverkar menneska som bur der",
    "Describe the main geographic features of different parts of the world, and reflect on how they affect"
    " the people who live there.",
)
LANDSCAPES = Aim(
    4,
    "beskrive kultur- og naturlandskap i Noreg og samtale om korleis historiske og geografiske kjelder,"
    " inkludert kart, kan gi informasjon om landskap",
    "Describe cultural and natural landscapes in Norway, and talk about how historical and geographic"
    " sources, maps among them, can tell us about landscapes.",
)


@dataclass(frozen=True)
class Week:
    # A key of `learning.country_sets.set_choices`.
    places: str
    talk: StrOrPromise
    # A map skill that is asked instead of the places themselves.
    skill: str = ""


@dataclass(frozen=True)
class Unit:
    title: StrOrPromise
    icon: str
    aims: tuple[Aim, ...]
    weeks: tuple[Week, ...]


UNITS = {
    "continents": Unit(_("Continents and oceans"), "earth", (FEATURES,), (
        Week("continents", _("Which continent has no towns at all? Why?")),
        Week("seas-oceans", _("What in this room may have crossed an ocean to get here?")),
        Week("seas-first", _("Why do so many people live by the sea?")),
    )),
    "norway": Unit(_("Norway"), "house", (FEATURES, LANDSCAPES), (
        Week("regions-NO", _("Which counties have no coast? What might people do for a living there?")),
        Week("towns-NO-first", _("Why do nearly all these towns lie by the sea?")),
        Week("nature-NO-first", _("How do mountains and fjords change the way we travel?")),
    )),
    "europe": Unit(_("Europe"), "landmark", (FEATURES,), (
        Week("nordic", _("What do the Nordic countries have in common, and where do they differ?")),
        Week("europe-first", _("Where in Europe could you grow oranges? Why there?")),
        Week("rivers-europe", _("Why were so many of Europe’s capitals built by a river?")),
    )),
    "nature": Unit(_("The world’s nature"), "mountain", (FEATURES,), (
        Week("rivers-first", _("What happens downstream when one country dams a river?")),
        Week("mountains-first", _("What is harder about living high in the mountains?")),
        Week("landscapes-first", _("How would your day be different in a desert, or on a small island?")),
    )),
    "map-skills": Unit(_("Map skills"), "compass", (FEATURES, LANDSCAPES), (
        Week("towns-NO-first", _("Point north from where you sit. How can you check?"), "compass"),
        Week("europe-first", _("Which capital is nearest to us? How could you measure it?"), "distance"),
        Week("geogo", _("Which of these lie on the equator? How is the weather there?"), "grid"),
    )),
    "people": Unit(_("How people live"), "users", (FEATURES,), (
        Week("geogo", _("Does the largest country have the most people? Why not?"), "higher"),
        Week("africa-first", _("What does a country need when many of its people are children?"), "colours"),
        Week("cities-first", _("Why do people move to great cities, and what do they give up?")),
    )),
    "africa-asia": Unit(_("Africa and Asia"), "sun", (FEATURES,), (
        Week("africa-first", _("Why do so few people live in a wide belt across northern Africa?")),
        Week("asia-first", _("Most people in the world live in Asia. Where is there water and farmland?")),
        Week("landscapes-deserts", _("Where do people in a desert get their water?")),
    )),
    "americas-oceania": Unit(_("The Americas and Oceania"), "plane", (FEATURES,), (
        Week("north-america-first", _("Why do most Canadians live in the far south of their country?")),
        Week("south-america", _("How do the Andes and the rainforest decide where people live?")),
        Week("oceania", _("What does a rising sea mean for a country of low islands?")),
    )),
}  # fmt: skip
