"""Icons and QR codes. Every template has these tags."""

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


@register.simple_tag
def qr_code(address: str) -> SafeString:
    drawing = segno.make(address, error="m").svg_inline(
        omitsize=True, svgclass="qr-code", border=3, light="#fff"
    )
    return mark_safe(drawing.replace("<svg", '<svg aria-hidden="true"', 1))
