"""A teacher's own account."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from classrooms import log
from classrooms.access import for_teachers
from classrooms.forms import EmailField, NameField, new_password_field, password_field
from classrooms.logins import sessions, teachers
from classrooms.models.people import User
from classrooms.schools import staff
from classrooms.sign_on import providers
from classrooms.views.colleagues import invitation_links
from classrooms.year import erasure
from web.forms import focus_first_error
from web.refusal import Refusal


class NameForm(forms.Form):
    name = NameField(label=_("Your name"))


class ProvingForm(forms.Form):
    """Asks for the password again, since a pupil may find the teacher's screen unlocked."""

    password = password_field(_("Your current password"))

    def __init__(self, request: HttpRequest, teacher: User, button: str) -> None:
        super().__init__(request.POST if button in request.POST else None, auto_id=f"{button}-%s")
        self._teacher = teacher

    def clean_password(self) -> None:
        try:
            is_right = teachers.is_password_of(self._teacher, self.cleaned_data["password"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None
        if not is_right:
            raise forms.ValidationError(_("The password is not right."))


class PasswordForm(ProvingForm):
    new_password = new_password_field(_("New password"))


class EmailForm(ProvingForm):
    email = EmailField()
    field_order = ["email", "password"]

    def __init__(self, request: HttpRequest, teacher: User) -> None:
        super().__init__(request, teacher, "change_email")
        self.initial = {"email": teacher.email}
        # Without a password, the address opens nothing: no reset link is sent to it.
        if not teacher.has_usable_password():
            del self.fields["password"]


class EraseForm(ProvingForm):
    def __init__(self, request: HttpRequest, teacher: User) -> None:
        super().__init__(request, teacher, "erase")
        if not teacher.has_usable_password():
            self.fields = {"sure": forms.BooleanField(label=_("I understand that this cannot be undone"))}


@sensitive_post_parameters()
@for_teachers
def account(request: HttpRequest, teacher: User) -> HttpResponse:
    name_form = NameForm(request.POST if "rename" in request.POST else None, initial={"name": teacher.name})
    password_form = PasswordForm(request, teacher, "change")
    erase_form = EraseForm(request, teacher)
    if name_form.is_valid():
        User.objects.filter(pk=teacher.pk).update(**name_form.cleaned_data)
        messages.success(request, _("The name is saved."))
        return redirect("classrooms:account")
    if password_form.is_valid():
        teachers.set_password(teacher, password_form.cleaned_data["new_password"])
        update_session_auth_hash(request, teacher)
        messages.success(request, _("The password is changed. You are logged out on other devices."))
        return redirect("classrooms:account")
    email_form = EmailForm(request, teacher)
    if not teacher.is_demo and email_form.is_valid():
        try:
            teachers.set_email(teacher, email_form.cleaned_data["email"])
            messages.success(request, _("The e-mail address is changed."))
            return redirect("classrooms:account")
        except Refusal as refusal:
            email_form.add_error("email", refusal.message)
    if erase_form.is_valid():
        for school in teacher.administered_schools.all():
            staff.refuse_if_last_admin(school)
        sessions.log_out(request)
        log.note_about(log.Deed.ERASED_TEACHER, teacher, teacher)
        erasure.erase_teacher(teacher)
        messages.success(request, _("Your account is erased."))
        return redirect(settings.LOGIN_REDIRECT_URL)
    for form in (name_form, password_form, email_form, erase_form):
        focus_first_error(form)
    context = {
        "name_form": name_form,
        "password_form": password_form,
        "email_form": email_form,
        "erase_form": erase_form,
        "logins": [
            (provider, any(provider.has_issued(each.issuer) for each in teacher.identities.all()))
            for provider in providers.configured()
        ],
        "invitations": invitation_links(request, teacher, None),
        "taught_alone": erasure.taught_alone(teacher),
    }
    return render(request, "classrooms/account.html", context)


@require_POST
@for_teachers
def unlink(request: HttpRequest, teacher: User) -> HttpResponse:
    provider = providers.with_key(request.POST.get("provider", ""))
    if not provider:
        raise Http404
    identities = list(teacher.identities.all())
    going = [each for each in identities if provider.has_issued(each.issuer)]
    if going == identities and not teacher.has_usable_password():
        messages.error(request, _("This is your only way to log in, so it stays."))
        return redirect("classrooms:account")
    for identity in going:
        identity.delete()
        log.note_about(log.Deed.UNLINKED_LOGIN, teacher, teacher, provider.name)
    return redirect("classrooms:account")
