"""What all forms need."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


def number_in(values: QueryDict, name: str) -> int | None:
    """A whole number that a database can hold, from a form or an address. None for anything else."""
    value = values.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 16 else None


def offer_choices(form: forms.Form, name: str, choices: Iterable[tuple[Any, Any]]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ChoiceField)
    field.choices = choices


def focus_first_error(form: forms.Form, otherwise: str = "") -> None:
    if name := next(iter(form.errors), otherwise):
        form.fields[name].widget.attrs["autofocus"] = True
