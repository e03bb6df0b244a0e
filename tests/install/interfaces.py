"""What a release promises to keep. Run this module to store it: python -m tests.install.interfaces"""

import inspect
import json
import os
from importlib import import_module
from pathlib import Path

import django
from django.urls import URLResolver, get_resolver

from geogo_site import __version__
from geogo_site.celery import app

RELEASED = Path(__file__).parent / "released"
PUBLIC_MODULES = ("geography.countries", "geography.sets", "games.engine", "games.bots")


def interfaces():
    app.loader.import_default_modules()
    return {
        "routes": sorted(_routes(get_resolver())),
        "tasks": sorted(name for name in app.tasks if not name.startswith("celery.")),
        "tables": sorted(f"{m._meta.label_lower} {m._meta.db_table}" for m in django.apps.apps.get_models()),
        "python": sorted(_python_names()),
    }


def _routes(resolver, address="", namespace=""):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from _routes(entry, f"{address}{entry.pattern}", inner)
        else:
            yield f"{namespace}{entry.name} /{address}{entry.pattern}"


def _python_names():
    yield f"geography.answers.{import_module('geography.answers').judge.__name__}"
    for module in map(import_module, PUBLIC_MODULES):
        own = [
            name
            for name, value in vars(module).items()
            if not name.startswith("_") and (name.isupper() or inspect.getmodule(value) is module)
        ]
        yield from (f"{module.__name__}.{name}" for name in getattr(module, "__all__", own))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "geogo_site.settings")
    django.setup()
    RELEASED.mkdir(exist_ok=True)
    (RELEASED / f"{__version__}.json").write_text(json.dumps(interfaces(), indent=1) + "\n")
