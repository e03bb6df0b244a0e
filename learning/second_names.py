"""A place's name in a pupil's home language, to stand beside the page's own."""

from typing import Any

from django.utils.html import format_html

from geography.home_languages import RIGHT_TO_LEFT, home_name
from geography.places import PLACES
from geography.spelling import fold
from learning.wording import said


def second_name(code: str, facet: str, language: str) -> dict[str, Any] | None:
    """None where the sources have none, or it reads as the first."""
    text = home_name(code, facet, language)
    if not text or fold(text) == fold(said(PLACES[code].written(facet))):
        return None
    return {"text": text, "lang": language, "dir": "rtl" if language in RIGHT_TO_LEFT else "ltr"}


def second_name_in_html(code: str, facet: str, language: str) -> str:
    name = second_name(code, facet, language)
    markup = '<bdi class="second-name" lang="{lang}" dir="{dir}" translate="no">{text}</bdi>'
    return format_html(markup, **name) if name else ""
