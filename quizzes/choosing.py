"""The form on the quiz page: which places, and a ready-made quiz or one of your own."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classrooms.models.people import User
from learning.country_sets import SetChoice, first_step_key, name_for, read_codes, set_choices
from learning.set_chooser import SetChooser, sets_with_those_in_use
from learning.support import Needs, needs_of
from quizzes.forms import FORM_NAMES, SKILL_NAMES, ModuleForm
from quizzes.models.rounds import Round
from quizzes.questions import MIXED, Module
from web.forms import offer_choices

_FIRST_SET = first_step_key("europe")
_LINKED = "linked"


@dataclass(frozen=True)
class ReadyMade:
    name: StrOrPromise
    description: StrOrPromise
    module: Module


READY_MADE = {
    "flags": ReadyMade(_("Flags"), _("Whose flag is it?"), Module("flag", "country")),
    "names": ReadyMade(_("What is it called?"), _("Name what the map shows."), Module("map", "country")),
    "capitals": ReadyMade(_("Capitals"), _("Pick the right city."), Module("country", "capital")),
    "seats": ReadyMade(_("Administrative seats"), _("Pick the right city."), Module("country", "capital")),
    "map": ReadyMade(_("Find it on the map"), _("Tap the right place."), Module("country", "map", "map")),
    "pairs": ReadyMade(_("Match the pairs"), _("What belongs together?"), Module("country", MIXED, "pairs")),
    "typed": ReadyMade(_("Type the answer"), _("No options to lean on."), Module(MIXED, "country", "typed")),
    "mixed": ReadyMade(_("A bit of everything"), _("All kinds of questions."), Module(form=MIXED)),
}
_SKILL_QUESTIONS = {
    "compass": _("What lies to the north?"),
    "distance": _("How far is it?"),
    "grid": _("Where do the lines cross?"),
    "colours": _("What does the key say?"),
    "higher": _("Which country is bigger?"),
}
SKILL_QUIZZES = {
    key: ReadyMade(name, _SKILL_QUESTIONS[key], Module(key)) for key, name in SKILL_NAMES.items()
}


class ChooseForm(ModuleForm):
    set = forms.ChoiceField(
        widget=SetChooser,
        error_messages={"invalid_choice": _("That set is gone. Choose another.")},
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
        self.user = user
        self.sets, in_use = sets_with_those_in_use(user)
        self.linked = tuple(read_codes(query.get("countries", "")))
        if self.linked:
            self.sets = {_LINKED: SetChoice(_LINKED, name_for(self.linked), self.linked), **self.sets}
        offer_choices(self, "set", [(key, choice.name) for key, choice in self.sets.items()])
        self.fields["set"].widget.sets = self.sets
        wishes = (_LINKED, query.get("set"), self._last_set(user), *in_use, _FIRST_SET)
        self.fields["set"].initial = next(key for key in wishes if key in self.sets)
        self.ready_made = dict(READY_MADE)
        self._hide_what_support_turns_off(needs_of(user))

    def countries(self) -> tuple[str, ...]:
        return self.sets[self.cleaned_data["set"]].codes

    def has_a_set(self) -> bool:
        """Whatever may be wrong with the fields that only a quiz needs."""
        return "set" not in self.errors

    def set_as_query(self) -> dict[str, str]:
        key = self.cleaned_data["set"]
        return {"set": key} if key in set_choices(self.user) else {"countries": ",".join(self.countries())}

    def round_options(self) -> dict[str, Any]:
        return {**super().round_options(), "seconds": self.cleaned_data["seconds"]}

    def _hide_what_support_turns_off(self, needs: Needs) -> None:
        """A page from before the support was set can still post these, and the round then eases them."""
        if needs.no_typing:
            del self.ready_made["typed"]
            self.fields["form"].widget.choices = [each for each in FORM_NAMES.items() if each[0] != "typed"]
        if needs.no_clocks:
            self.fields["seconds"].widget = forms.HiddenInput()

    def _last_set(self, user: User | AnonymousUser) -> str | None:
        if not isinstance(user, User):
            return None
        rounds = Round.objects.filter(user=user, kind__in=(Round.Kind.QUIZ, Round.Kind.FILL)).order_by("-id")
        codes = rounds.values_list("countries", flat=True).first()
        return next((key for key, choice in self.sets.items() if list(choice.codes) == codes), None)


def _with_ready_made(posted: QueryDict) -> dict[str, Any]:
    fields: dict[str, Any] = posted.dict()
    if ready := (READY_MADE | SKILL_QUIZZES).get(fields.get("ready_made", "")):
        fields |= {"shown": ready.module.shown, "asked": ready.module.asked, "form": ready.module.form}
    return fields
