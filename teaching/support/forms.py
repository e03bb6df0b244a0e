from typing import Any

from django import forms
from django.db import transaction
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.models.people import User
from geography.home_languages import HOME_LANGUAGES
from learning.models import Support
from learning.support import Needs
from learning.wording import said
from quizzes.models.live import ExtraTime


def _languages() -> list[tuple[str, str]]:
    named = sorted((capfirst(said(name)), key) for key, name in HOME_LANGUAGES.items())
    return [("", gettext("None")), *((key, str(name)) for name, key in named)]


def _switch(label: Any, help_text: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class SupportForm(forms.Form):
    read_aloud = _switch(
        _("Read aloud"),
        _("Questions, options and cards. It needs a voice on the device, and headphones help."),
    )
    fewer_options = _switch(_("Fewer options"), _("Multiple choice has three answers."))
    no_typing = _switch(_("No typing"), _("Typed questions become multiple choice."))
    extra_time = _switch(_("Extra time"), _("Twice as long wherever there is a clock."))
    no_clocks = _switch(
        _("No clocks"),
        _("No clock is shown, and nothing goes on by itself. A live quiz waits twice as long."),
    )
    larger_text = _switch(_("Larger text"), _("On every page."))
    home_language = forms.ChoiceField(
        label=_("Home language"),
        help_text=_(
            "Countries are named in it too, and can be typed in it. So are many other places, but not all."
        ),
        choices=_languages,
        required=False,
    )

    @transaction.atomic
    def save(self, pupil: User) -> None:
        """A pupil with no support has no row."""
        chosen = dict(self.cleaned_data)
        if chosen.pop("extra_time"):
            ExtraTime.objects.get_or_create(pupil=pupil)
        else:
            ExtraTime.objects.filter(pupil=pupil).delete()
        if any(chosen.values()):
            Support.objects.update_or_create(pupil=pupil, defaults=chosen)
        else:
            Support.objects.filter(pupil=pupil).delete()


def in_words(needs: Needs) -> list[str]:
    switches = [field for name, field in SupportForm.base_fields.items() if getattr(needs, name) is True]
    language = [capfirst(said(HOME_LANGUAGES[needs.home_language]))] if needs.home_language else []
    return [str(words) for words in (*(field.label for field in switches), *language)]
