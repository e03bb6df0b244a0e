"""Lets any template offer games without naming one."""

from django import template

from games.registry import MAIN_GAME, REGISTRY, Registration

register = template.Library()


@register.simple_tag
def all_games() -> list[Registration]:
    return list(REGISTRY.values())


@register.simple_tag
def main_game() -> Registration:
    return MAIN_GAME
