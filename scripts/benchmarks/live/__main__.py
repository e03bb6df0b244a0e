"""Runs the scenes, printing each figure. The last line holds them all as JSON."""

from scripts.benchmarks import sandbox  # noqa: F401

# isort: split
import argparse
import json
import resource

from scripts.benchmarks.live.scenes import Figures, Scenes

SCENES = ("saturated", "thousand_pupils", "flatness", "class_under_load", "first_game")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Takes about seven minutes.")
    parser.add_argument("--only", choices=SCENES, action="append", help="run just this scene")
    chosen = parser.parse_args().only or SCENES
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))

    scenes = Scenes()
    figures: Figures = {}
    for scene in [*chosen, "stored"]:
        measured = getattr(scenes, scene)()
        print(scene.replace("_", " ").capitalize())
        print(*(f"  {name:<36}{value}" for name, value in measured.items()), sep="\n", flush=True)
        figures |= measured
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
