"""Groups within a class, for homework."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classrooms.access import for_teachers, taught_classroom
from classrooms.forms import NameField
from classrooms.models.assignments import Audience
from classrooms.models.people import Group, User
from classrooms.rosters.enrolment import pupils_by_name
from classrooms.year.recipients import follow_members
from web.forms import offer_choices


class GroupForm(forms.Form):
    name = NameField(label=_("Name of the group"))
    pupils = forms.TypedMultipleChoiceField(
        label=_("Pupils"),
        help_text=_(
            "Homework that is not yet due follows the group. "
            "Older homework, and what a pupil has begun, stays as it is."
        ),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, request: HttpRequest, group: Group) -> None:
        members = [pupil.pk for pupil in group.members] if group.pk else []
        super().__init__(request.POST or None, initial={"name": group.name, "pupils": members})
        self._others = group.classroom.groups.exclude(pk=group.pk or 0)
        offer_choices(self, "pupils", [(pupil.pk, pupil.name) for pupil in pupils_by_name(group.classroom)])

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self._others.filter(name=name).exists():
            raise forms.ValidationError(_("The class already has a group with this name."))
        return name


@for_teachers
def edit(request: HttpRequest, teacher: User, classroom_id: int, group_id: int | None = None) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    group = (
        Group(classroom=classroom) if group_id is None else get_object_or_404(classroom.groups, pk=group_id)
    )
    form = GroupForm(request, group)
    if not form.is_valid():
        context = {"classroom": classroom, "tab": "pupils", "group": group, "form": form}
        return render(request, "classrooms/group.html", context)
    with transaction.atomic():
        group.name = form.cleaned_data["name"]
        group.save()
        moved_away = group.pupils.exclude(classroom=classroom).values_list("pk", flat=True)
        group.pupils.set([*form.cleaned_data["pupils"], *moved_away])
        follow_members(classroom)
    messages.success(request, _("The group is saved."))
    return redirect("classrooms:pupils", classroom.pk)


@for_teachers
@require_POST
def delete(request: HttpRequest, teacher: User, classroom_id: int, group_id: int) -> HttpResponse:
    group = get_object_or_404(taught_classroom(teacher, classroom_id).groups, pk=group_id)
    with transaction.atomic():
        # Its members keep the homework that they have been given.
        group.assignments.update(audience=Audience.PUPILS)
        group.delete()
    messages.success(request, _("The group is deleted. Its pupils are still in the class."))
    return redirect("classrooms:pupils", classroom_id)
