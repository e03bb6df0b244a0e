"""A form field for choosing among the registered games."""

from typing import Any

from django import forms
from django_stubs_ext import StrOrPromise

from games.registry import MAIN_GAME, REGISTRY


class GameRadios(forms.RadioSelect):
    """Says what each game has, so that CSS can hide the fields that the chosen one has no use for."""

    def create_option(self, name: str, value: Any, *rest: Any, **options: Any) -> dict[str, Any]:
        option, game = super().create_option(name, value, *rest, **options), REGISTRY[value]
        option["attrs"] |= {"data-places": bool(game.deck), "data-guessing": bool(game.against_guessing)}
        return option


class GameField(forms.ChoiceField):
    widget = GameRadios

    def __init__(self, label: StrOrPromise, required: bool = True) -> None:
        super().__init__(label=label, choices=_choices, initial=MAIN_GAME.key, required=required)


def _choices() -> list[tuple[str, StrOrPromise]]:
    return [(game.key, game.name) for game in REGISTRY.values()]
