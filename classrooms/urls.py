from django.urls import include, path

from classrooms.views import (
    account,
    class_lists,
    class_settings,
    colleagues,
    groups,
    guest_work,
    password_reset,
    privacy,
    provider_login,
    pupil_login,
    pupils,
    teacher_login,
)

_teachers = [
    path("login/", teacher_login.teacher_login, name="teacher_login"),
    path("signup/", teacher_login.signup, name="signup"),
    path("password/", password_reset.forgotten, name="forgotten_password"),
    path("password/<int:teacher_id>/<str:token>/", password_reset.new_password, name="new_password"),
    path("oidc/", provider_login.start, name="provider_login"),
    path("oidc/callback/", provider_login.callback, name="provider_callback"),
    path("account/", account.account, name="account"),
    path("invitations/", colleagues.invite, name="invite"),
    path("invitations/<int:invitation_id>/withdraw/", colleagues.withdraw, name="withdraw_invitation"),
]
_one_class = [
    path("pupils/", pupils.pupils, name="pupils"),
    path("pupils/add/", class_lists.add_pupils, name="add_pupils"),
    path("cards/", pupils.cards, name="cards"),
    path("groups/new/", groups.edit, name="new_group"),
    path("groups/<int:group_id>/", groups.edit, name="group"),
    path("groups/<int:group_id>/delete/", groups.delete, name="delete_group"),
    path("settings/", class_settings.class_settings, name="settings"),
    path("settings/code/", class_settings.renew_code, name="renew_code"),
    path("settings/invite/", colleagues.invite, name="invite_co_teacher"),
    path("settings/remove-teacher/", class_settings.remove_teacher, name="remove_teacher"),
    path("settings/archive/", class_settings.archive, name="archive"),
    path("settings/reopen/", class_settings.reopen, name="reopen"),
    path("settings/erase/", class_settings.erase, name="erase_class"),
]
_one_pupil = [
    path("", pupils.pupil, name="pupil"),
    path("reset/", pupils.reset, name="reset_card"),
    path("clear-wait/", pupils.clear_wait, name="clear_wait"),
    path("move/", pupils.move, name="move_pupil"),
    path("export/", pupils.export, name="export_pupil"),
    path("erase/", pupils.erase, name="erase_pupil"),
]

app_name = "classrooms"
urlpatterns = [
    path("login/", pupil_login.login, name="login"),
    path("join/<str:code>/", pupil_login.join, name="join"),
    path("card/", pupil_login.card, name="card"),
    path("login/keep/", guest_work.keep, name="keep_guest_work"),
    path("logout/", pupil_login.logout, name="logout"),
    path("logout/guest/", guest_work.confirm_logout, name="guest_logout"),
    path("invitation/<str:token>/", teacher_login.invitation, name="invitation"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("teachers/", include(_teachers)),
    path("classes/new/", class_lists.new, name="new"),
    path("classes/template/", class_lists.template, name="list_template"),
    path("classes/<int:classroom_id>/", include(_one_class)),
    path("pupils/<int:pupil_id>/", include(_one_pupil)),
]
