"""The `geogo` command."""

import argparse
import contextlib
import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import django
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError

from geogo_site import __version__, data_folder
from geogo_site.backups import staging
from geogo_site.running import children, lan, network
from geogo_site.running.problem import Problem

_NEED_NO_DATA = {"advise", "arena", "replay", "translations", "--preview"}


def main() -> None:
    if sys.argv[1:2] == ["manage"]:
        manage(sys.argv[2:])
        return
    options = _parser().parse_args()
    children.exit_with_parent()
    try:
        with contextlib.suppress(KeyboardInterrupt):
            options.run(options)
    except (Problem, CommandError) as problem:
        sys.exit(str(problem))
    except DatabaseError as error:
        sys.exit(f"The database cannot be used: {error}")


def manage(arguments: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "geogo_site.settings")
    if not _NEED_NO_DATA.intersection(arguments):
        _make_data_folder()
    execute_from_command_line(["manage.py", *arguments])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="geogo", description="Geography games and quizzes for a class.")
    parser.add_argument("--version", action="version", version=f"geogo {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser("start", help="prepare the data folder and run everything")
    start.set_defaults(run=_start)
    start.add_argument("--port", type=_port, default=8000, help="the port to listen on (default: 8000)")
    where = start.add_mutually_exclusive_group()
    where.add_argument(
        "--lan",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="serve the classroom's network, not just this machine; ADDRESS is the one to give the pupils",
    )
    where.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    start.add_argument(
        "--demo", action="store_true", help="add a class of invented pupils and print its logins"
    )
    start.add_argument(
        "--processes", type=int, default=1, help="web processes; more than one needs REDIS_URL"
    )
    start.add_argument("--no-worker", action="store_true", help="leave reports to a separate `geogo worker`")

    commands.add_parser("worker", help="run a Celery worker and its schedule").set_defaults(run=_work)
    backup = commands.add_parser("backup", help="save everything to one file, even while people play")
    backup.set_defaults(run=_back_up)
    backup.add_argument(
        "file", type=Path, nargs="?", help="a new file or a folder (default: the data folder)"
    )
    restore = commands.add_parser("restore", help="replace everything with a backup")
    restore.set_defaults(run=_restore)
    restore.add_argument("file", type=Path)
    commands.add_parser("manage", help="run a Django management command")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _start(options: argparse.Namespace) -> None:
    on_lan = options.lan is not None
    listener = network.listen("0.0.0.0" if on_lan else options.host, options.port)
    if on_lan:
        lan.answer_on(options.lan, listener.getsockname()[1])
    _with_django("running.serve").serve(
        listener,
        processes=max(1, options.processes),
        with_worker=not options.no_worker,
        demo=options.demo,
        lan=on_lan,
    )


def _work(options: argparse.Namespace) -> None:
    _with_django("running.worker").run()


def _back_up(options: argparse.Namespace) -> None:
    print(_with_django("backups.archive").back_up(options.file))


def _restore(options: argparse.Namespace) -> None:
    aside = _with_django("backups.archive").restore(options.file)
    print(f"Restored. What was here before is in {aside}." if aside else "Restored.")


def _with_django(module: str) -> ModuleType:
    """Set Django up, and only then import a module of geogo_site that needs its models."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "geogo_site.settings"
    _make_data_folder()
    django.setup()
    return import_module(f"geogo_site.{module}")


def _make_data_folder() -> None:
    try:
        data_folder.create()
        staging.settle_unfinished_restore()
    except OSError as error:
        sys.exit(
            f"Cannot keep data in {data_folder.home()}: {error.strerror}. Set GEOGO_HOME to another folder."
        )
