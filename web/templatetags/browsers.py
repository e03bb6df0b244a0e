"""The oldest browsers that Geogo supports. The checks and the docs' tests read the same file."""

import json
from importlib.resources import files

from django import template

register = template.Library()
OLDEST: dict[str, str] = json.loads((files("web") / "oldest_browsers.json").read_text("utf-8"))


@register.simple_tag
def oldest_browsers() -> dict[str, str]:
    return OLDEST
