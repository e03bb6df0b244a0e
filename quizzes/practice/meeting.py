"""New places, as a round shows them before it asks."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.templatetags.static import static

from geography import worldmap
from geography.descriptions import describe_flag, describe_map
from geography.hooks import hook
from geography.places import PLACES
from learning.support import Needs
from learning.wording import capital_name, country_name, language
from quizzes.frames import surroundings_on_the_map
from web.live.feed import Json


def meeting_frame(codes: Sequence[str], needs: Needs, *, text_only: bool) -> list[Json]:
    return [_place(code, codes[:at], needs, text_only) for at, code in enumerate(codes)]


def _place(code: str, met: Sequence[str], needs: Needs, text_only: bool) -> Json:
    place, near = PLACES[code], [*surroundings_on_the_map(code), code]
    labelled = [other for other in (*met, code) if other in near]
    scene = worldmap.scene(language(), frame=near, highlight=code, labelled=labelled, capital=code)
    in_words = [describe_map(code, language()), place.flag and describe_flag(code, language())]
    to_remember = hook(code, language())
    return {
        "name": country_name(code),
        "capital": capital_name(code) if place.capital_is_scored else "",
        "hook": to_remember,
        "in_words": " ".join(each for each in in_words if each and each != to_remember) if text_only else "",
        "text_only": text_only,
        "card": render_to_string("parts/answer_card.html", {"code": code, "needs": needs}),
        "scene": scene,
        "map_source": static(scene["map"]),
    }
