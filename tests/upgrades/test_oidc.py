from mozilla_django_oidc import views
from mozilla_django_oidc.utils import import_from_settings

from tests.upgrades.leaning import leaned_on_by


@leaned_on_by("classrooms/sign_on/exchange.py")
def test_a_login_that_is_begun_waits_in_the_session_under_its_state(rf):
    settings = {"OIDC_OP_AUTHORIZATION_ENDPOINT": "/authorize", "OIDC_RP_CLIENT_ID": "geogo"}

    class View(views.OIDCAuthenticationRequestView):
        get_settings = staticmethod(
            lambda name, *default: settings.get(name) or import_from_settings(name, *default)
        )

    request = rf.get("/", {"next": "/atlas/"})
    request.session = {}
    address = View().get(request).url
    ((state, begun),) = request.session["oidc_states"].items()
    assert f"state={state}" in address and f"nonce={begun['nonce']}" in address
    assert "code_verifier" in begun
    assert request.session["oidc_login_next"] == "/atlas/"
