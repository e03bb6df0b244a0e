"""A teacher's pictures. Only their pixels are kept: no place, time or camera."""

import io

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from PIL import Image, ImageOps

from classrooms.access import for_anyone_logged_in, for_teachers, with_co_teachers
from classrooms.models.people import Classroom, User
from teaching.questions.models import Picture
from web.refusal import Refusal

LONGEST_SIDE = 1600
MAX_MEGAPIXELS = 25
MAX_PICTURES = 500
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# As a map, a picture is this many units along its longest side. Pins are stored in them.
_BOARD_UNITS = 4000
# A shared tablet must ask again for the next child.
_PRIVATE = {"Cache-Control": "private, max-age=3600, immutable", "Vary": "Cookie"}


def store(teacher: User, data: bytes) -> Picture:
    if teacher.pictures.count() >= MAX_PICTURES:
        message = _("You can have %(most)d pictures. Delete some questions, and there is room tomorrow.")
        raise Refusal(message % {"most": MAX_PICTURES})
    try:
        pixels = _pixels_of(data)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Refusal(_("That is not a picture that can be read. Use JPEG, PNG, WebP or GIF.")) from None
    pixels.save(webp := io.BytesIO(), "WEBP", quality=78)
    return teacher.pictures.create(webp=webp.getvalue(), width=pixels.width, height=pixels.height)


def _pixels_of(data: bytes) -> Image.Image:
    with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
        if opened.width * opened.height > MAX_MEGAPIXELS * 1_000_000:
            raise Refusal(
                _("The picture has more than %(most)d megapixels. Make it smaller.")
                % {"most": MAX_MEGAPIXELS}
            )
        opened.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(opened).convert("RGBA")
    blank = Image.new("RGB", upright.size, "white")
    blank.paste(upright, mask=upright)
    return blank


def seen_by(user: User) -> QuerySet[Picture]:
    if not user.leads_lessons:
        return Picture.objects.filter(classrooms=user.classroom_id or 0)
    in_her_sets = Q(questions__question_set__teacher__in=with_co_teachers(user))
    theirs = Picture.objects.filter(
        Q(teacher=user) | in_her_sets | Q(classrooms__in=Classroom.objects.taught_by(user))
    )
    return Picture.objects.filter(pk__in=theirs.values("pk"))


@require_POST
@for_teachers
def upload(request: HttpRequest, teacher: User) -> HttpResponse:
    sent = request.FILES.get("picture")
    try:
        return JsonResponse({"key": store(teacher, sent.read() if sent else b"").key})
    except Refusal as refusal:
        return JsonResponse({"problem": refusal.message})


@require_safe
@for_anyone_logged_in
def picture(request: HttpRequest, user: User, key: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(seen_by(user), pk=key).webp), "image/webp", headers=_PRIVATE)


@require_safe
@for_anyone_logged_in
def board(request: HttpRequest, user: User, key: str) -> HttpResponse:
    """The picture as a map's file, so that it zooms and takes the keyboard as our maps do."""
    found = get_object_or_404(seen_by(user).defer("webp"), pk=key)
    width, height = (
        round(_BOARD_UNITS * side / max(found.width, found.height)) for side in (found.width, found.height)
    )
    box, outline = [0, 0, width, height], f"M0 0H{width}V{height}H0z"
    relief = {"path": reverse("questions:picture", args=[key]), "box": box}
    file = {"box": box, "sea": outline, "otherLand": outline, "relief": relief, "shapes": [], "km": 1}
    return JsonResponse(file, headers=_PRIVATE)
