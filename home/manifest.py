"""Lets a tablet put Geogo on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_ICON_SIZES = (192, 512)


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> JsonResponse:
    # The logo keeps inside the middle four fifths, so one picture serves with or without a mask.
    icons = [
        {
            "src": static(f"app-icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": "Geogo",
        "short_name": "Geogo",
        "start_url": reverse("home:index"),
        "display": "standalone",
        "background_color": "#fbf5e9",
        "theme_color": "#0a3a3e",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")
