from django import template

from classrooms.models.people import Classroom
from classrooms.sign_on import providers

register = template.Library()


@register.simple_tag
def waiting_in(classroom: Classroom) -> int:
    return classroom.join_requests.count() if providers.for_pupils() else 0
