"""A set of questions: its page, and its import and export."""

from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.access import for_teachers
from classrooms.models.people import User
from classrooms.rosters.limits import MAX_BYTES
from quizzes.questions.own.content import OwnQuestion
from quizzes.rounds import start_round
from teaching.questions import sets
from teaching.questions.files import gift, reading
from teaching.questions.forms import SetNameForm
from teaching.questions.listing import listed
from teaching.questions.sharing import link_to, path_to
from web.downloads import download
from web.forms import number_in
from web.refusal import Refusal

_FORM = ["GET", "HEAD", "POST"]
_PREVIEWED = "previewed questions"


@require_http_methods(_FORM)
@for_teachers
def new_set(request: HttpRequest, teacher: User) -> HttpResponse:
    form = SetNameForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "questions/new_set.html", {"form": form})
    name = form.cleaned_data["name"]
    made = teacher.question_sets.filter(name=name, questions=None).first() or sets.make_set(teacher, name)
    return redirect("questions:import" if "import" in request.POST else "questions:new_question", made.pk)


@require_safe
@for_teachers
def set_page(request: HttpRequest, teacher: User, set_id: int) -> HttpResponse:
    question_set = get_object_or_404(sets.usable_by(teacher), pk=set_id)
    rows = list(question_set.questions.all())
    context = {
        "set": question_set,
        "is_hers": question_set.teacher_id == teacher.pk,
        "rows": list(zip(rows, listed(row.own for row in rows), strict=True)),
        "has_pictures": any(row.own.picture or row.own.map for row in rows),
        "link": link_to(request, question_set),
        "copy_path": path_to(question_set),
        "form": SetNameForm(initial={"name": question_set.name}),
    }
    return render(request, "questions/set.html", context)


@require_POST
@for_teachers
def change(request: HttpRequest, teacher: User, set_id: int) -> HttpResponse:
    question_set = get_object_or_404(teacher.question_sets, pk=set_id)
    rows, form = question_set.questions, SetNameForm(request.POST)
    if "delete_set" in request.POST:
        question_set.delete()
        messages.success(
            request, _("The set is deleted. Homework and tests that were made from it are as before.")
        )
        return redirect("home:index")
    if row := rows.filter(pk=number_in(request.POST, "up") or 0).first():
        sets.move_up(row)
        return redirect(f"{question_set.get_absolute_url()}#question-{row.pk}")
    if row := rows.filter(pk=number_in(request.POST, "delete") or 0).first():
        with sets.changing(question_set):
            row.delete()
        messages.success(request, _("The question is deleted."))
    elif form.is_valid():
        question_set.name = form.cleaned_data["name"]
        question_set.save()
    return redirect(question_set)


@require_POST
@for_teachers
def try_it(request: HttpRequest, teacher: User, set_id: int) -> HttpResponse:
    question_set = get_object_or_404(sets.usable_by(teacher), pk=set_id)
    own = [each.to_json() for each in question_set.own]
    return redirect(start_round(teacher, [], own=own) if own else question_set)


@require_safe
@for_teachers
def export(request: HttpRequest, teacher: User, set_id: int) -> HttpResponse:
    question_set = get_object_or_404(sets.usable_by(teacher), pk=set_id)
    return download(f"geogo {question_set.name}", "gift", gift.write(question_set.own).encode())


@require_http_methods(_FORM)
@for_teachers
def import_page(request: HttpRequest, teacher: User, set_id: int) -> HttpResponse:
    """The file is not kept. The preview's form carries what was read, signed, to the save."""
    question_set = get_object_or_404(teacher.question_sets, pk=set_id)
    context: dict[str, Any] = {"set": question_set, "pasted": request.POST.get("pasted", "")}
    try:
        if "previewed" in request.POST:
            own = _previewed(request.POST["previewed"], is_swapped="swapped" in request.POST)
            count = sets.add(question_set, own)
            words = ngettext("%(count)d question was added.", "%(count)d questions were added.", count)
            there = (
                _("%(count)d were in the set already.") % {"count": len(own) - count}
                if count < len(own)
                else ""
            )
            messages.success(request, f"{words % {'count': count}} {there}")
            return redirect(question_set)
        if request.method == "POST":
            upload = request.FILES.get("file")
            found = (
                reading.read_file(upload.read(MAX_BYTES + 1))
                if upload
                else reading.read_text(context["pasted"])
            )
            stored = [each.to_json() for each in found.questions]
            context |= {
                "found": found,
                "rows": listed(found.questions),
                "previewed": signing.dumps(stored, salt=_PREVIEWED, compress=True),
            }
    except Refusal as refusal:
        context["problem"] = refusal.message
    return render(request, "questions/import.html", context)


def _previewed(signed: str, *, is_swapped: bool) -> list[OwnQuestion]:
    try:
        own = [*map(OwnQuestion.from_json, signing.loads(signed, salt=_PREVIEWED))]
    except signing.BadSignature:
        raise Refusal(_("The preview is out of date. Choose the file again.")) from None
    return [*map(reading.swapped, own)] if is_swapped else own
