"""The form on the quiz page: which countries, and a ready-made quiz or one of your own."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from classrooms.models.people import User
from learning.country_sets import SetChoice, read_codes, set_choices
from quizzes.forms import ModuleForm
from quizzes.models.rounds import Round
from quizzes.questions import MIXED, Module
from web.forms import offer_choices

_FIRST_SET = "europe"
_LINKED = "linked"


@dataclass(frozen=True)
class ReadyMade:
    name: StrOrPromise
    description: StrOrPromise
    module: Module


READY_MADE = {
    "flags": ReadyMade(_("Flags"), _("Whose flag is it?"), Module("flag", "country")),
    "capitals": ReadyMade(_("Capitals"), _("Pick the right city."), Module("country", "capital")),
    "map": ReadyMade(_("Find it on the map"), _("Tap the right country."), Module("country", "map", "map")),
    "pairs": ReadyMade(_("Match the pairs"), _("What belongs together?"), Module("country", MIXED, "pairs")),
    "typed": ReadyMade(_("Type the answer"), _("No options to lean on."), Module(MIXED, "country", "typed")),
    "mixed": ReadyMade(_("A bit of everything"), _("Flags, capitals and maps."), Module(form=MIXED)),
}


class ChooseForm(ModuleForm):
    set = forms.ChoiceField(
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("That set of countries is gone. Choose another.")},
    )
    seconds = forms.TypedChoiceField(
        label=_("Time for each question"),
        choices=[("", _("No clock")), (30, _("30 seconds")), (15, _("15 seconds")), (8, _("8 seconds"))],
        coerce=int,
        empty_value=None,
        initial="",
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, user: User | AnonymousUser, query: QueryDict, posted: QueryDict | None) -> None:
        """`query` may name a `set`, or list `countries` as in "NO,SE"."""
        super().__init__(posted and _with_ready_made(posted))
        self.sets = set_choices(user)
        if codes := tuple(read_codes(query.get("countries", ""))):
            name = ngettext("The chosen country", "The chosen countries", len(codes))
            self.sets = {_LINKED: SetChoice(_LINKED, name, codes), **self.sets}
        offer_choices(self, "set", [(key, choice.name) for key, choice in self.sets.items()])
        wishes = (_LINKED, query.get("set"), self._last_set(user), _FIRST_SET)
        self.fields["set"].initial = next(key for key in wishes if key in self.sets)

    def countries(self) -> tuple[str, ...]:
        return self.sets[self.cleaned_data["set"]].codes

    def round_options(self) -> dict[str, Any]:
        return {**super().round_options(), "seconds": self.cleaned_data["seconds"]}

    def _last_set(self, user: User | AnonymousUser) -> str | None:
        if not isinstance(user, User):
            return None
        rounds = Round.objects.filter(user=user, kind=Round.Kind.QUIZ).order_by("-id")
        codes = rounds.values_list("countries", flat=True).first()
        return next((key for key, choice in self.sets.items() if list(choice.codes) == codes), None)


def _with_ready_made(posted: QueryDict) -> dict[str, Any]:
    fields: dict[str, Any] = posted.dict()
    if ready := READY_MADE.get(fields.get("ready_made", "")):
        fields |= {"shown": ready.module.shown, "asked": ready.module.asked, "form": ready.module.form}
    return fields
