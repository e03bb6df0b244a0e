"""A teacher's own sets of places."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classrooms.access import for_teachers
from classrooms.forms import NameField
from classrooms.models.assignments import MAX_COUNTRY_SETS, CountrySet
from classrooms.models.people import User
from learning.country_picker import CountriesField
from learning.country_sets import set_choices
from teaching.questions.sharing import link_to


class CountrySetForm(forms.ModelForm[CountrySet]):
    name = NameField(label=_("Name of the set"), help_text=_("Your pupils see this name too."))
    countries = CountriesField()

    class Meta:
        model = CountrySet
        fields = ["name", "countries"]

    def __init__(self, data: Any, country_set: CountrySet) -> None:
        super().__init__(data, instance=country_set)
        self.fields["countries"].widget.sets = set_choices(country_set.teacher).values()

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = self.instance.teacher.country_sets.exclude(pk=self.instance.pk)
        taken = [other.casefold() for other in others.values_list("name", flat=True)]
        if name.casefold() in taken:
            raise forms.ValidationError(_("You already have a set with this name."))
        if len(taken) >= MAX_COUNTRY_SETS:
            message = _("You can have %(most)d sets. Delete one first.")
            raise forms.ValidationError(message % {"most": MAX_COUNTRY_SETS})
        return name

    def clean_countries(self) -> list[str]:
        codes: list[str] = self.cleaned_data["countries"]
        if len(codes) < 2:
            raise forms.ValidationError(_("Choose at least two places."))
        return codes


@for_teachers
def new_set(request: HttpRequest, teacher: User) -> HttpResponse:
    return _set_page(request, CountrySet(teacher=teacher))


@for_teachers
def edit_set(request: HttpRequest, teacher: User, set_id: int) -> HttpResponse:
    return _set_page(request, get_object_or_404(teacher.country_sets, pk=set_id))


@require_POST
@for_teachers
def delete_set(request: HttpRequest, teacher: User, set_id: int) -> HttpResponse:
    get_object_or_404(teacher.country_sets, pk=set_id).delete()
    messages.success(request, gettext("The set is deleted. Homework that was made from it is as before."))
    return redirect("home:index")


def _set_page(request: HttpRequest, country_set: CountrySet) -> HttpResponse:
    form = CountrySetForm(request.POST if request.method == "POST" else None, country_set)
    if not form.is_valid():
        link = link_to(request, country_set) if country_set.pk else ""
        return render(
            request, "homework/country_set.html", {"form": form, "set_id": country_set.pk, "link": link}
        )
    form.save()
    messages.success(request, gettext("The set is saved. You can choose it in quizzes, games and homework."))
    return redirect("home:index")
