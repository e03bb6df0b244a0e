"""The fields for people's names, addresses and passwords."""

from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from classrooms.models.people import MAX_NAME_LENGTH
from classrooms.rosters.names import tidy


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_NAME_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class EmailField(forms.EmailField):
    def __init__(self) -> None:
        widget = forms.EmailInput({"autocomplete": "username"})
        super().__init__(label=_("E-mail address"), max_length=254, widget=widget)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


def password_field(label: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "current-password"})
    return forms.CharField(label=label, strip=False, max_length=200, widget=widget)


def new_password_field(label: Any) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=_("At least 10 characters. A short sentence is easy to remember."),
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
