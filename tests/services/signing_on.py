"""A browser that goes to a provider and back, as a person at one computer would."""

import re
from urllib.parse import urljoin

import requests
from django.test import Client
from django.urls import reverse

SITE = "http://testserver"


class Computer:
    def __init__(self, user=None):
        self.client = Client()
        self._at_provider = requests.Session()
        self._at_provider.trust_env = False
        self.was_asked = None
        if user:
            self.client.force_login(user)

    @property
    def user(self):
        user = self.client.get(reverse("classrooms:privacy")).wsgi_request.user
        return user if user.is_authenticated else None

    def get(self, path):
        return self.client.get(path, follow=True)

    def post(self, route, *arguments, **fields):
        return self.client.post(reverse(route, args=arguments), fields, follow=True)

    def sign_on(self, who, provider="", **errand):
        """The page where it ends. `who` is typed only if the provider asks."""
        start = self.client.get(reverse("classrooms:provider_login", query={"provider": provider, **errand}))
        self.was_asked = False
        if start.url.startswith("/"):
            return self.get(start.url)
        return self.get(self._until_back(start.url, who))

    def log_out(self, *, also_at_provider=True):
        page = self.post("classrooms:logout")
        if also_at_provider:
            return self.get(self._until_back(page["Refresh"].partition("url=")[2], None))
        return page

    def _until_back(self, address, who):
        while not address.startswith(SITE):
            reply = self._at_provider.get(address, allow_redirects=False, timeout=30)
            while not reply.is_redirect:
                reply.raise_for_status()
                reply = self._fill_in(reply, who)
            address = urljoin(address, reply.headers["Location"])
        return address

    def _fill_in(self, page, who):
        fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', page.text))
        if "Who are you?" in page.text:
            self.was_asked, fields = True, {"who": who}
        action = re.search(r'action="([^"]+)"', page.text)
        return self._at_provider.post(
            action[1] if action else page.url, fields, allow_redirects=False, timeout=30
        )
