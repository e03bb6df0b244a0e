"""A link that lets any teacher on the site copy a set of questions or of places."""

from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classrooms.access import for_teachers
from classrooms.models.assignments import MAX_COUNTRY_SETS, CountrySet
from classrooms.models.people import User
from geography.places import by_name
from learning.wording import language
from teaching.questions import sets
from teaching.questions.listing import listed
from teaching.questions.models import QuestionSet
from web.addresses import shareable_address
from web.refusal import Refusal

_SIGNER = "shared set"


def path_to(shared: QuestionSet | CountrySet) -> str:
    name = f"{'q' if isinstance(shared, QuestionSet) else 'p'}{shared.pk}"
    return reverse("questions:shared", args=[signing.Signer(salt=_SIGNER, sep=".").sign(name)])


def link_to(request: HttpRequest, shared: QuestionSet | CountrySet) -> str:
    return shareable_address(request, path_to(shared))


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def shared_set(request: HttpRequest, teacher: User, token: str) -> HttpResponse:
    try:
        name = signing.Signer(salt=_SIGNER, sep=".").unsign(token)
    except signing.BadSignature:
        raise Http404 from None
    if name.startswith("p"):
        places = get_object_or_404(CountrySet, pk=name[1:])
        if request.method == "POST":
            return _copy_places(request, teacher, places)
        return render(
            request,
            "questions/shared.html",
            {"set": places, "countries": by_name(places.countries, language())},
        )
    questions = get_object_or_404(QuestionSet, pk=name[1:])
    if request.method == "POST":
        return _copy_questions(request, teacher, questions)
    return render(request, "questions/shared.html", {"set": questions, "rows": listed(questions.own)})


@transaction.atomic
def _copy_questions(request: HttpRequest, teacher: User, original: QuestionSet) -> HttpResponse:
    own = original.own
    copy = next((each for each in teacher.question_sets.filter(name=original.name) if each.own == own), None)
    if not copy:
        copy = sets.make_set(teacher, original.name)
        sets.add(copy, own)
    messages.success(request, _("This is your own copy. Changing it does not change the original."))
    return redirect(copy)


def _copy_places(request: HttpRequest, teacher: User, original: CountrySet) -> HttpResponse:
    namesakes = teacher.country_sets.filter(name=original.name)
    copy = next((each for each in namesakes if each.countries == original.countries), None)
    if not copy and teacher.country_sets.count() >= MAX_COUNTRY_SETS:
        raise Refusal(_("You can have %(most)d sets. Delete one first.") % {"most": MAX_COUNTRY_SETS})
    copy = copy or teacher.country_sets.create(name=original.name, countries=original.countries)
    messages.success(request, _("This is your own copy. Changing it does not change the original."))
    return redirect("homework:edit_set", copy.pk)
