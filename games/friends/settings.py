"""What a teacher has turned off. Guests and teachers have no class, and may do it all."""

from typing import Literal

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import FriendSettings
from web.refusal import Refusal

Feature = Literal["challenges", "one_device", "reactions"]


def allowed_in(classroom_id: int | None) -> FriendSettings:
    stored = FriendSettings.objects.filter(classroom=classroom_id).first() if classroom_id else None
    return stored or FriendSettings(classroom_id=classroom_id)


def require(classroom_id: int | None, feature: Feature) -> None:
    if not getattr(allowed_in(classroom_id), feature):
        raise Refusal(gettext("Your teacher has turned this off."), "turned_off")


class FriendSettingsForm(forms.Form):
    challenges = forms.BooleanField(label=_("Challenge a classmate to the same deal"), required=False)
    one_device = forms.BooleanField(label=_("Play round one tablet"), required=False)
    reactions = forms.BooleanField(
        label=_("Send fixed, kind reactions and nudges at the table"), required=False
    )
