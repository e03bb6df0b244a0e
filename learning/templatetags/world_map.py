"""`{% world_map %}`, described in docs/developers/map.md."""

import json
from collections.abc import Sequence
from typing import Any

from django import template
from django.urls import reverse

from geography.worldmap import by_shape, place_of_shape, scene
from learning.wording import language

register = template.Library()


@register.inclusion_tag("parts/world_map.html")
def world_map(
    *,
    label: str = "",
    picker: str = "",
    links: bool = False,
    still: bool = False,
    listed: Sequence[str] = (),
    route: Sequence[tuple[int, int]] = (),
    **shown: Any,
) -> dict[str, Any]:
    shown.setdefault("named", bool(links or picker or "levels" in shown))
    data = scene(language(), **shown)
    if listed:
        data["numbers"] = by_shape({code: number for number, code in enumerate(listed, 1)})
    if route:
        data["route"] = route
    if links or picker:
        data["codes"] = {key: place_of_shape(key) for key in data["names"]}
    return {
        "source": data["map"],
        "scene": json.dumps(data, separators=(",", ":"), ensure_ascii=False),
        "label": label,
        "picker": picker,
        "links": reverse("atlas:index") if links else "",
        "still": still or bool(shown.get("numbered")),
    }
