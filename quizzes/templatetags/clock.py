from django import template

register = template.Library()


@register.filter
def on_a_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
