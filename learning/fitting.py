"""What can be asked of a list of places, and what to say when a teacher asks for something else."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext as _

from geography.collections import COLLECTIONS
from geography.grouping import by_collection
from learning.mastery import FACETS
from learning.wording import facet_name, said


def facets_for(codes: Iterable[str]) -> list[str]:
    """Those of their collections, so that one disputed capital does not change what a form offers."""
    found = {facet for key in by_collection(codes) for facet in COLLECTIONS[key].facets}
    return [facet for facet in FACETS if facet in found]


def facet_names_for(codes: Collection[str]) -> dict[str, str]:
    return {facet: facet_name(facet, codes) for facet in facets_for(codes)}


def why_not_asked(facets: Iterable[str], codes: Iterable[str]) -> str:
    """An empty string if the places have all of these. Anything that is no facet, such as "mixed", fits."""
    reasons = {
        "capital": _("These places have no capitals. Ask about the map instead."),
        "flag": _("These places have no flags. Ask about the map instead."),
    }
    lacking = set(facets).difference(facets_for(codes))
    return next((reason for facet, reason in reasons.items() if facet in lacking), "")


def why_no_deck(codes: Iterable[str]) -> str:
    """An empty string if the places can be one deck of cards."""
    titles = [said(COLLECTIONS[key].title) for key in by_collection(codes)]
    if len(titles) < 2:
        return ""
    message = _("A deck takes its places from one map, but these are from several: %(maps)s.")
    return message % {"maps": ", ".join(titles)}
