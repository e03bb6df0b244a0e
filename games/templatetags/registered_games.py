"""Lets any template offer games without naming one."""

from django import template
from django.contrib.auth.models import AnonymousUser
from django.forms import model_to_dict

from classrooms.models.people import Classroom, User
from games.friends import challenges
from games.friends.settings import FriendSettingsForm, allowed_in
from games.registry import MAIN_GAME, REGISTRY, Registration
from games.tables import listing

register = template.Library()


@register.simple_tag
def all_games() -> list[Registration]:
    return list(REGISTRY.values())


@register.simple_tag
def main_game() -> Registration:
    return MAIN_GAME


@register.simple_tag
def games_to_resume(user: User | AnonymousUser) -> set[str]:
    return listing.games_to_resume(user) if isinstance(user, User) else set()


@register.simple_tag
def challenges_to_play(user: User | AnonymousUser) -> list[challenges.Listed]:
    listed = challenges.challenges_of(user) if isinstance(user, User) else []
    return [challenge for challenge in listed if challenge.is_mine_to_play]


@register.simple_tag
def friend_settings_form(classroom: Classroom) -> FriendSettingsForm:
    return FriendSettingsForm(initial=model_to_dict(allowed_in(classroom.pk)))
