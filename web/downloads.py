"""Files for the browser to save."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "gift": "text/plain; charset=utf-8",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(title: str, ending: str, content: bytes) -> HttpResponse:
    """The title may be anything that a user wrote."""
    filename = f"{slugify(title, allow_unicode=True)}.{ending}"
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, _CONTENT_TYPES[ending], headers={"Content-Disposition": disposition})
