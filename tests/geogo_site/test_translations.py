import re
import tomllib

import pytest
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils import translation

from geogo_site import translations
from tests.support.server import ROOT

TRANSLATED = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def gaps(text):
    return set(re.findall(r"%\(\w+\)[sd]|{\w+}", text))


@pytest.mark.parametrize("domain", translations.DOMAINS)
def test_every_visible_string_is_translated_and_no_other(domain):
    wanted = {(message.context, message.id) for message in translations.visible_strings(domain) if message.id}
    assert wanted
    for language in TRANSLATED:
        catalogue = translations.read_catalogue(translations.catalogue_path(language, domain))
        done = {(m.context, m.id) for m in catalogue if m.id and not m.fuzzy and all(forms(m.string))}
        assert wanted - done == set(), f"missing or fuzzy in {language}"
        assert done - wanted == set(), f"no longer used in {language}"


@pytest.mark.parametrize("domain", translations.DOMAINS)
@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_their_placeholders(language, domain):
    for message in translations.read_catalogue(translations.catalogue_path(language, domain)):
        if message.id:
            *singular, general = forms(message.string)
            assert gaps(general) == gaps(forms(message.id)[-1]), message.id
            assert all(gaps(text) <= gaps(general) for text in singular), message.id


@pytest.mark.parametrize(("language", "words"), [("nb", "minst 10 tegn"), ("nn", "minst 10 teikn")])
def test_an_error_that_django_leaves_in_english_is_translated(language, words):
    with translation.override(language), pytest.raises(ValidationError, match=words):
        validate_password("kort")


def test_strings_are_looked_for_in_every_package_that_uses_django():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    in_the_checkout = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"scripts", "tests"}
    assert set(shipped) == in_the_checkout == {*translations.PACKAGES, "geography"}
