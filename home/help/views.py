from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from home.help import manual


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    return render(request, "help/start.html", {"page": manual.start_page()})


@require_safe
def topic(request: HttpRequest, name: str) -> HttpResponse:
    topics = manual.topics()
    if name not in topics:
        raise Http404
    return render(request, "help/topic.html", {"page": topics[name], "topics": topics.values()})
