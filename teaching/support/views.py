from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from classrooms.access import for_teachers, taught_classroom, taught_pupil
from classrooms.models.people import User
from classrooms.rosters.enrolment import pupils_by_name
from learning.support import needs_by_pupil, needs_of
from teaching.support.forms import SupportForm, in_words


@require_safe
@for_teachers
def of_the_class(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    """A page of its own, since the list of pupils is often on the wall."""
    classroom = taught_classroom(teacher, classroom_id)
    pupils = pupils_by_name(classroom)
    needs = needs_by_pupil(pupil.pk for pupil in pupils)
    rows = [(pupil, in_words(needs[pupil.pk])) for pupil in pupils]
    return render(request, "support/class.html", {"classroom": classroom, "tab": "pupils", "rows": rows})


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def of_a_pupil(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    pupil = taught_pupil(teacher, pupil_id)
    form = SupportForm(request.POST if request.method == "POST" else None, initial=asdict(needs_of(pupil)))
    if form.is_valid():
        form.save(pupil)
        messages.success(
            request, _("The support is saved. It holds from the next page that the pupil opens.")
        )
        return redirect("support:class", pupil.classroom_id)
    context = {"classroom": pupil.classroom, "tab": "pupils", "pupil": pupil, "form": form}
    return render(request, "support/pupil.html", context)
