"""npm's oidc-provider on loopback, three times over, with the claims that each service documents."""

import contextlib
import json
import subprocess
from datetime import timedelta
from pathlib import Path

import requests
from django.utils import timezone

from tests.support.needs import need_node
from tests.support.server import free_port
from tests.support.waiting import eventually

CLIENT = {"client_id": "geogo", "client_secret": "client-secret"}
DOMAIN = "school.example"


def group(name, affiliation, *, kind="b", days_left=200):
    """A class or a teaching group, as Feide's /groups/me/groups gives it."""
    ends = timezone.now() + timedelta(days=days_left)
    return {
        "id": f"fc:gogroup:{DOMAIN}:{kind}:NO000000001:{name.lower()}",
        "type": "fc:gogroup",
        "displayName": name,
        "go_type": kind,
        "parent": f"fc:org:{DOMAIN}:unit:NO000000001",
        "notBefore": f"{ends - timedelta(days=365):%Y-%m-%dT%H:%M:%SZ}",
        "notAfter": f"{ends:%Y-%m-%dT%H:%M:%SZ}",
        "membership": {"basic": "member", "affiliation": affiliation},
    }


def _owner_of_school(affiliation):
    return {
        "id": f"fc:org:{DOMAIN}",
        "type": "fc:org",
        "displayName": "Eksempel kommune",
        "membership": {"basic": "member", "affiliation": ["member", affiliation]},
    }


class RealProviders:
    def __init__(self):
        self.issuers = {key: f"http://127.0.0.1:{free_port()}" for key in ("feide", "entra", "google")}
        self._http = requests.Session()
        self._http.trust_env = False

    @contextlib.contextmanager
    def serving(self, *sites):
        need_node()
        given = json.dumps({"issuers": list(self.issuers.values()), "sites": sites, "client": CLIENT})
        command = ["node", Path(__file__).with_suffix(".js"), given]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                eventually(self._is_up)
                yield self
            finally:
                process.kill()

    @property
    def variables(self):
        """Feide as the first provider, and the two others beside it. All take pupils."""
        variables = {"GEOGO_OIDC_PROVIDERS": "entra,google", "no_proxy": "127.0.0.1"}
        for key, issuer in self.issuers.items():
            own = {"issuer": issuer, "name": key.title(), "pupils": "true", **CLIENT}
            own |= {"feide": {"groups_url": f"{issuer}/groups/me/groups"}, "google": {"domains": DOMAIN}}.get(
                key, {}
            )
            prefix = "GEOGO_OIDC_" if key == "feide" else f"GEOGO_OIDC_{key.upper()}_"
            variables |= {prefix + name.upper(): value for name, value in own.items()}
        return variables

    def reset(self):
        self._world = {"people": {}}
        self.set(clockAhead=0, groupsAreDown=False)

    def set(self, **changes):
        self._world |= changes
        self._http.post(f"{self.issuers['google']}/world", json=self._world, timeout=30)

    def person(self, name, *, sub=None, groups=(), **claims):
        """Returns what the person types at the provider."""
        sub = sub or name.lower().replace(" ", ".")
        self.set(people=self._world["people"] | {sub: {"claims": {"name": name, **claims}, "groups": groups}})
        return sub

    def feide_teacher(self, name, *classes, **claims):
        groups = [_owner_of_school("faculty"), *(group(each, "faculty") for each in classes)]
        return self.person(name, groups=groups, **{"email_verified": False} | claims)

    def feide_pupil(self, name, *classes, sub=None, **timing):
        groups = [_owner_of_school("student"), *(group(each, "student", **timing) for each in classes)]
        return self.person(name, sub=sub, groups=groups, email_verified=False)

    def _is_up(self):
        with contextlib.suppress(requests.ConnectionError):
            self.reset()
            return True
        return False
