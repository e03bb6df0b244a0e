"""The editor's form. Only the fields of the chosen kind are read."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.forms import NameField
from classrooms.models.people import User
from classrooms.rosters.names import tidy
from geography.sets import SETS
from geography.worldmap import MAPS
from learning.wording import language, said
from quizzes.questions.own import numbers
from quizzes.questions.own.content import MAX_ANSWER, MAX_EXPLANATION, MAX_PROMPT, MOST_ANSWERS, OwnQuestion
from teaching.questions.checks import checked
from teaching.questions.pictures import seen_by
from web.refusal import Refusal

KIND_NAMES = {
    "choice": _("Multiple choice"),
    "true_false": _("True or false"),
    "typed": _("Type the answer"),
    "number": _("A number"),
    "pairs": _("Match the pairs"),
    "pin": _("Put a pin"),
}
ON_THE_PICTURE = "picture"
_PIN = re.compile(r"(-?\d{1,6}),(-?\d{1,6}),([1-9]\d{0,5})", re.ASCII)
_ROWS = range(MOST_ANSWERS)


def _boards() -> list[tuple[str, str]]:
    return [
        (ON_THE_PICTURE, gettext("My own picture")),
        *((key, said(each.name)) for key, each in SETS.items() if key in MAPS),
    ]


class Line(forms.CharField):
    def __init__(self, label: Any, max_length: int = MAX_ANSWER, **options: Any) -> None:
        super().__init__(label=label, max_length=max_length, required=False, **options)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class SetNameForm(forms.Form):
    name = NameField(label=_("Name of the set"))


class QuestionForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("How to answer"), choices=KIND_NAMES, initial="choice", widget=forms.RadioSelect
    )
    prompt = Line(_("The question"), MAX_PROMPT, widget=forms.Textarea({"rows": 2, "autofocus": True}))
    truth = forms.ChoiceField(
        label=_("The statement is"),
        choices={"true": _("True"), "false": _("False")},
        required=False,
        widget=forms.RadioSelect,
    )
    accepted = forms.CharField(
        label=_("Right answers"),
        help_text=_("One on each line. Small spelling mistakes are forgiven."),
        max_length=10 * MAX_ANSWER,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    number = Line(_("The right number"))
    margin = Line(_("How far off is still right"))
    map = forms.ChoiceField(label=_("Put the pin on"), choices=_boards, initial="world", required=False)
    pin = forms.CharField(required=False, widget=forms.HiddenInput)
    picture = forms.SlugField(required=False, max_length=20, widget=forms.HiddenInput)
    description = Line(_("What the picture shows"), MAX_PROMPT, help_text=_("For pupils who cannot see it."))
    explanation = Line(
        _("Explanation"),
        MAX_EXPLANATION,
        help_text=_("Shown with the answer."),
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(
        self, data: QueryDict | None, teacher: User, stored: OwnQuestion | None = None, **initial: str
    ) -> None:
        super().__init__(data, initial=_as_fields(stored) if stored else initial)
        self._teacher = teacher
        for row in _ROWS:
            number = {"number": row + 1}
            self.fields |= {
                f"option_{row}": Line(gettext("Answer %(number)d") % number),
                f"is_right_{row}": forms.BooleanField(
                    label=gettext("Answer %(number)d is right") % number, required=False
                ),
                f"left_{row}": Line(gettext("Pair %(number)d") % number),
                f"right_{row}": Line(gettext("Pair %(number)d goes with") % number),
            }

    @property
    def options(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"option_{row}"], self[f"is_right_{row}"]) for row in _ROWS]

    @property
    def pairs(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"left_{row}"], self[f"right_{row}"]) for row in _ROWS]

    def clean_picture(self) -> str:
        key: str = self.cleaned_data["picture"]
        if key and not seen_by(self._teacher).filter(pk=key).exists():
            raise forms.ValidationError(_("The picture is gone. Choose it again."))
        return key

    def surroundings(self) -> dict[str, Any]:
        """All but the question and its answers. Raises Refusal."""
        for field in self:
            if field.errors:
                raise Refusal(
                    str(field.errors[0]) if field.is_hidden else f"{field.label}: {field.errors[0]}"
                )
        chosen = self.cleaned_data
        is_on_a_map = chosen["kind"] == "pin" and chosen["map"] != ON_THE_PICTURE
        picture = "" if is_on_a_map else chosen["picture"]
        return {
            "kind": chosen["kind"],
            "picture": picture,
            "description": chosen["description"] if picture else "",
            "explanation": chosen["explanation"],
            "map": chosen["map"] if is_on_a_map else "",
        }

    def question(self) -> OwnQuestion:
        """Raises Refusal."""
        around = self.surroundings()
        if not self.cleaned_data["prompt"]:
            raise Refusal(gettext("Write the question first."))
        if around["kind"] == "pin" and not (around["picture"] or around["map"]):
            raise Refusal(gettext("Choose the picture that the pin is put on."))
        own = checked(OwnQuestion(prompt=self.cleaned_data["prompt"], **self._answers(), **around))
        if own.picture and not own.description:
            raise Refusal(gettext("Say in a few words what the picture shows."))
        return own

    def _answers(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        match chosen["kind"]:
            case "choice":
                rows = [
                    (text, chosen[f"is_right_{row}"]) for row in _ROWS if (text := chosen[f"option_{row}"])
                ]
                if len(rows) > 1 and not any(is_right for _text, is_right in rows):
                    raise Refusal(gettext("Tick the right answer."))
                return {
                    "right": tuple(text for text, is_right in rows if is_right),
                    "wrong": tuple(text for text, is_right in rows if not is_right),
                }
            case "true_false":
                return {"right": (chosen["truth"] == "true",) if chosen["truth"] else ()}
            case "typed":
                return {
                    "right": tuple(dict.fromkeys(filter(None, map(tidy, chosen["accepted"].splitlines()))))
                }
            case "number":
                middle, margin = one_number(chosen["number"]), abs(one_number(chosen["margin"] or "0"))
                return {"right": ((numbers.tidy(middle - margin), numbers.tidy(middle + margin)),)}
            case "pairs":
                pairs = [(chosen[f"left_{row}"], chosen[f"right_{row}"]) for row in _ROWS]
                return {"right": tuple(filter(any, pairs))}
        if pin := _PIN.fullmatch(chosen["pin"]):
            return {"right": (tuple(map(int, pin.groups())),)}
        raise Refusal(gettext("Tap the right spot on the map or the picture."))


def one_number(text: str) -> float:
    """Raises Refusal, also where it could be read in two ways."""
    match numbers.readings(text):
        case [number]:
            return number
        case [small, large]:
            ways = {"text": text, "small": _unmistakable(small), "large": _unmistakable(large)}
            raise Refusal(gettext("“%(text)s” can be read in two ways. Write %(large)s or %(small)s.") % ways)
    raise Refusal(gettext("Write the number in digits, such as 2469 or 3,5."))


def _unmistakable(number: float) -> str:
    text = numbers.written(number, language())
    return text if len(numbers.readings(text)) == 1 else f"{text}0"


def _as_fields(own: OwnQuestion) -> dict[str, Any]:
    fields: dict[str, Any] = own.to_json() | {"map": own.map or (ON_THE_PICTURE if own.picture else "world")}
    match own.kind:
        case "choice":
            for row, text in enumerate((*own.right, *own.wrong)):
                fields |= {f"option_{row}": text, f"is_right_{row}": text in own.right}
        case "true_false":
            fields["truth"] = "true" if own.right[0] else "false"
        case "typed":
            fields["accepted"] = "\n".join(own.right)
        case "number":
            fields["number"], fields["margin"] = map(_unmistakable, numbers.middle_and_margin(*own.right[0]))
        case "pairs":
            for row, (left, right) in enumerate(own.right):
                fields |= {f"left_{row}": left, f"right_{row}": right}
        case "pin":
            fields["pin"] = ",".join(map(str, own.right[0]))
    return fields
