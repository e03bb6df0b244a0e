"""Choosing a quiz module, for a round, for homework and for the live quiz."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from learning.fitting import why_not_asked
from learning.wording import FACET_NAMES
from quizzes.questions import MIXED, ImpossibleModule, Module
from quizzes.questions.skills import SKILLS
from quizzes.questions.skills.among_towns import AmongTowns
from quizzes.rounds import DEFAULT_LENGTH

FACET_CHOICES = {MIXED: _("A bit of everything"), **FACET_NAMES}
SKILL_NAMES = {
    "compass": _("Compass directions"),
    "distance": _("Distance by the scale"),
    "grid": _("Latitude and longitude"),
    "colours": _("Coloured maps"),
    "higher": _("Higher or lower"),
}
SHOWN_CHOICES = {**FACET_CHOICES, **SKILL_NAMES}
FORM_NAMES = {
    "choice": _("Multiple choice"),
    "typed": _("Type the answer"),
    "map": _("Find it on the map"),
    "pairs": _("Match the pairs"),
    MIXED: _("A bit of everything"),
}
IMPOSSIBLE = "impossible_module"
_WHY_IMPOSSIBLE = {
    "same": _("The question and the answer cannot be the same thing. Change one of them."),
    "typed": _("Only a name or a capital can be typed. Choose one of them under “The answer is”."),
    "map": _(
        "To find it on the map, choose “Map” under “The answer is”, and let the question show something else."
    ),
}


class ModuleForm(forms.Form):
    """Use it as it is, or inherit from it to add fields."""

    shown = forms.ChoiceField(
        label=_("The question shows"), choices=SHOWN_CHOICES, initial=MIXED, widget=forms.RadioSelect
    )
    asked = forms.ChoiceField(
        label=_("The answer is"), choices=FACET_CHOICES, initial=MIXED, widget=forms.RadioSelect
    )
    form = forms.ChoiceField(
        label=_("How to answer"), choices=FORM_NAMES.items(), initial="choice", widget=forms.RadioSelect
    )
    length = forms.TypedChoiceField(
        label=_("Number of questions"),
        choices=[(5, "5"), (10, "10"), (20, "20"), (30, "30"), (0, _("Every place once"))],
        coerce=int,
        initial=DEFAULT_LENGTH,
        widget=forms.RadioSelect,
    )

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("shown") in SKILL_NAMES:
            self.cleaned_data |= {"asked": "country", "form": "choice"}
        if all(name in self.cleaned_data for name in ("shown", "asked", "form")):
            try:
                self.module()
            except ImpossibleModule as problem:
                self.add_error("asked", forms.ValidationError(_WHY_IMPOSSIBLE[problem.code], IMPOSSIBLE))
        return super().clean()

    def module(self) -> Module:
        return Module(self.cleaned_data["shown"], self.cleaned_data["asked"], self.cleaned_data["form"])

    def why_not_asked(self, codes: Sequence[str]) -> str:
        """An empty string if the module can be asked of these places."""
        module = self.module()
        if module.shown not in SKILLS:
            return why_not_asked((module.shown, module.asked), codes)
        if SKILLS[module.shown].suits(codes):
            return ""
        if isinstance(SKILLS[module.shown], AmongTowns):
            return gettext("That quiz asks about towns. Choose towns, countries or Norway’s counties.")
        return gettext("That quiz asks about countries. Choose some countries.")

    def round_options(self) -> dict[str, Any]:
        """Keyword arguments for `start_round`. They can be stored as JSON."""
        chosen = {name: self.cleaned_data[name] for name in ("shown", "asked", "form")}
        return {**chosen, "length": self.cleaned_data["length"] or None}
