"""Writes the list of stored data in docs/approval/."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "geogo_site.settings")
django.setup()

from scripts.data_list.listing import PAGES, page_in  # noqa: E402

for language, path in PAGES.items():
    path.write_text(page_in(language), "utf-8", newline="\n")
    print(path)
