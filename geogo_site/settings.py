"""All settings, from the environment. docs/running/settings.md explains each variable."""

import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from geogo_site import data_folder

# Lets annotations such as ModelForm[Classroom] be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()
SITE_FOLDER = Path(__file__).resolve().parent
GEOGO_HOME = data_folder.home()

DEBUG = env.bool("GEOGO_DEBUG", default=False)
# Commands that need no data folder, such as replay, sign nothing and get a throwaway key.
SECRET_KEY = (
    env.str("GEOGO_SECRET_KEY", default="") or data_folder.stored_secret_key() or secrets.token_hex(32)
)

# Addresses

GEOGO_URL = env.str("GEOGO_URL", default="").rstrip("/")
GEOGO_TRUSTED_PROXIES = env.list("GEOGO_TRUSTED_PROXIES", default=[])
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("GEOGO_ALLOWED_HOSTS", default=[])]
if GEOGO_URL:
    ALLOWED_HOSTS.append(urlsplit(GEOGO_URL).hostname)
    CSRF_TRUSTED_ORIGINS = [GEOGO_URL]
if GEOGO_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^health/?$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Django

INSTALLED_APPS = [
    "geogo_site",
    "home",
    "teaching.dashboard",
    "teaching.exams",
    "teaching.homework",
    "teaching.lessons",
    "teaching.parents",
    "teaching.questions",
    "teaching.support",
    "teaching.term",
    "games",
    "quizzes",
    "learning",
    "classrooms",
    "web",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "geogo_site.middleware.HealthMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "geogo_site.middleware.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "geogo_site.middleware.VisitMiddleware",
    "geogo_site.middleware.RefusalMiddleware",
    "teaching.lessons.middleware.LogoutMiddleware",
    "teaching.exams.middleware.ClosedBookMiddleware",
]
ROOT_URLCONF = "geogo_site.urls"
ASGI_APPLICATION = "geogo_site.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FORM_RENDERER = "geogo_site.form_renderer.FormRenderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.templatetags.registered_games",
                "learning.templatetags.countries",
                "web.templatetags.drawings",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "learning.support.in_templates",
            ],
        },
    }
]

# Database

DATABASE_URL = env.str("DATABASE_URL", default="")
_database: dict[str, Any] = (
    env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(GEOGO_HOME / data_folder.DATABASE_FILE)}
)
if _database["ENGINE"].endswith("sqlite3"):
    _database.update(ENGINE="geogo_site.sqlite3", CONN_MAX_AGE=None)
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # FULL, and on macOS fullfsync: an acknowledged move survives a power cut.
        # secure_delete: erased pupils leave no trace.
        "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        " PRAGMA secure_delete=ON",
    }
else:
    _database["CONN_HEALTH_CHECKS"] = True
    _database.setdefault("OPTIONS", {}).update(
        application_name=f"geogo {secrets.token_hex(4)}", pool={"min_size": 1, "max_size": 16, "timeout": 5}
    )
DATABASES = {"default": _database}

# Channels, the cache and Celery: in this process, or shared through Redis

REDIS_URL = env.str("REDIS_URL", default="")
_layer: dict[str, Any]
_cache: dict[str, Any]
if REDIS_URL:
    # The list-based Redis layer drops idle sockets and, under load, messages.
    _layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
    _cache = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 2, "socket_connect_timeout": 2},
    }
else:
    _layer = {"BACKEND": "web.live.layer.InProcessLayer"}
    _cache = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}
CHANNEL_LAYERS = {"default": _layer}
CACHES = {"default": _cache}

# Pending work is kept in the database and swept by the worker, so a broker may forget its queue.
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {} if REDIS_URL else {"polling_interval": 0.1}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
# Or Celery schedules a clean-up by the wall clock, which holds up the rest when that is set back.
CELERY_RESULT_EXPIRES = None
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

# People

AUTH_USER_MODEL = "classrooms.User"
PASSWORD_HASHERS = ["classrooms.hashers.ClassroomArgon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "classrooms:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home:index"
SESSION_ENGINE = "classrooms.logins.session_store"
SESSION_COOKIE_AGE = 90 * 24 * 3600
GEOGO_OPEN_SIGNUP = env.bool("GEOGO_OPEN_SIGNUP", default=False)

# What the privacy page states. An archive is never kept for less time than its warning runs.
GEOGO_OPERATOR = env.str("GEOGO_OPERATOR", default="")
GEOGO_CONTACT = env.str("GEOGO_CONTACT", default="")
GEOGO_ARCHIVE_DAYS = env.int("GEOGO_ARCHIVE_DAYS", default=180)
GEOGO_LOG_DAYS = env.int("GEOGO_LOG_DAYS", default=365)
if not (30 <= GEOGO_ARCHIVE_DAYS <= 1825 and 30 <= GEOGO_LOG_DAYS <= 1825):
    raise ImproperlyConfigured("GEOGO_ARCHIVE_DAYS and GEOGO_LOG_DAYS must be from 30 to 1825.")

# OpenID Connect. The first provider is off without an issuer.
GEOGO_OIDC_ISSUER = env.str("GEOGO_OIDC_ISSUER", default="")
GEOGO_OIDC_NAME = env.str("GEOGO_OIDC_NAME", default="Feide")
GEOGO_OIDC_OPEN_SIGNUP = env.bool("GEOGO_OIDC_OPEN_SIGNUP", default=False)
GEOGO_OIDC_PUPILS = env.bool("GEOGO_OIDC_PUPILS", default=False)
GEOGO_OIDC_DOMAINS = env.list("GEOGO_OIDC_DOMAINS", default=[])
GEOGO_OIDC_GROUPS_URL = env.str("GEOGO_OIDC_GROUPS_URL", default="")
OIDC_RP_CLIENT_ID = env.str("GEOGO_OIDC_CLIENT_ID", default="")
OIDC_RP_CLIENT_SECRET = env.str("GEOGO_OIDC_CLIENT_SECRET", default="")
OIDC_RP_SCOPES = env.str("GEOGO_OIDC_SCOPES", default="openid email profile")


def _further_provider(key: str) -> dict[str, Any]:
    prefix = f"GEOGO_OIDC_{key.upper()}_"
    return {
        "key": key.lower(),
        "issuer": env.str(prefix + "ISSUER"),
        "client_id": env.str(prefix + "CLIENT_ID"),
        "client_secret": env.str(prefix + "CLIENT_SECRET"),
        "name": env.str(prefix + "NAME", default=key.capitalize()),
        "scopes": env.str(prefix + "SCOPES", default="openid email profile"),
        "open_signup": env.bool(prefix + "OPEN_SIGNUP", default=False),
        "pupils": env.bool(prefix + "PUPILS", default=False),
        "domains": env.list(prefix + "DOMAINS", default=[]),
        "groups_url": env.str(prefix + "GROUPS_URL", default=""),
    }


GEOGO_OIDC_PROVIDERS = [
    _further_provider(key.strip()) for key in env.list("GEOGO_OIDC_PROVIDERS", default=[])
]
OIDC_RP_SIGN_ALGO = "RS256"
OIDC_AUTHENTICATION_CALLBACK_URL = "classrooms:provider_callback"
OIDC_TOKEN_USE_BASIC_AUTH = OIDC_USE_PKCE = True
OIDC_TIMEOUT = 10

GEOGO_SENDS_EMAIL = bool(env.str("EMAIL_URL", default=""))
if GEOGO_SENDS_EMAIL:
    vars().update(env.email_url("EMAIL_URL"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("GEOGO_FROM_EMAIL", default="geogo@localhost")

# Languages and time

LANGUAGE_CODE = "en"
LANGUAGES = [("nb", "Bokmål"), ("nn", "Nynorsk"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [GEOGO_HOME / "cache" / "locale"]
TIME_ZONE = env.str("GEOGO_TIME_ZONE", default="Europe/Oslo")

# Static files and the teachers' manual: inside the package in a wheel, beside it in a checkout

STATIC_SOURCE = next(
    path for path in (SITE_FOLDER / "static", SITE_FOLDER.parent / "static") if path.is_dir()
)
TEACHERS_MANUAL = STATIC_SOURCE.parent / "docs" / "teachers"
STATIC_URL = "/static/"
STATIC_ROOT = GEOGO_HOME / "cache" / "static"
STATICFILES_DIRS = [STATIC_SOURCE]
STORAGES = {"staticfiles": {"BACKEND": "geogo_site.assets.HashedStorage"}}

# Safety

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
CSRF_FAILURE_VIEW = "geogo_site.errors.expired_form"
# A class list is read in memory and never written to disk.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
FILE_UPLOAD_MAX_MEMORY_SIZE = DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * 1024 * 1024

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "geogo_site.logs.DiscreetFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "filters": {"resets": {"()": "geogo_site.logs.SkipResetConnections"}},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "asyncio": {"filters": ["resets"]}},
}
