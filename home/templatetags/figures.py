"""A state's figures, languages and climates on the atlas's pages."""

from typing import Any

from django import template

from geography.figures import CLIMATES, climates_of, languages_of, note_on
from home.atlas.comparing import cards_about
from learning.wording import said

register = template.Library()


@register.inclusion_tag("atlas/figures/state.html")
def state_figures(code: str) -> dict[str, Any]:
    return {"code": code, "codes": [code], "cards": cards_about(code)}


@register.inclusion_tag("atlas/figures/climate.html")
def climate(code: str) -> dict[str, Any]:
    # To the nearest five, since the outlines are coarse.
    shares = [(key, CLIMATES[key], 5 * round(share / 5)) for key, share in climates_of(code).items()]
    return {"shares": shares, "note": note_on("climate", code)}


@register.filter
def languages(code: str) -> str:
    return ", ".join(map(said, languages_of(code)))
