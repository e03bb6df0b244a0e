"""The ASGI application: pages over HTTP, and live feeds over WebSockets at the same addresses."""

import gc
import os
import sys

import django
from channels.routing import ProtocolTypeRouter
from django.utils.module_loading import import_string

from geogo_site import assets, data_folder
from geogo_site.body_limit import LimitedHandler
from geogo_site.request_threads import OnFewThreads
from geogo_site.running import one_process

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "geogo_site.settings")
data_folder.create()
django.setup()
one_process.claim()
assets.prepare()
# A move passes between threads several times, and waits this long for a busy one at each.
sys.setswitchinterval(0.002)
# Frames are many small objects with no cycles, which would set the collector off on every move.
gc.set_threshold(20_000, 20, 20)

application = ProtocolTypeRouter(
    {
        "http": OnFewThreads(LimitedHandler()),
        # Imported by name, as it needs the models that django.setup() loads.
        "websocket": import_string("web.live.consumer.FeedConsumer").as_asgi(),
    }
)
