"""Builds every collection but the states, or only those whose keys are given, with their maps and cards."""

import json
import re
import sys

import shapely

from scripts.geography_build.place_build import cards, checks, facts, maps, sources
from scripts.geography_build.place_build.definitions import definitions, text
from scripts.geography_build.place_build.files import (
    ASSETS,
    STATIC,
    Row,
    compact,
    read_table,
    write_asset,
    write_table,
)
from scripts.geography_build.place_build.sheets import CONTINENT_MAPS, Sheet, world_sheet
from scripts.geography_build.place_build.sources import Geometry

STATES = "states"


def map_row(sheet: Sheet, file: Row, shapes: dict[str, Row], capitals: dict[str, Geometry]) -> Row:
    # In the order of their keys, since any other would tell which is which.
    content = file | {"shapes": sorted(shapes.values(), key=lambda shape: shape["key"])}
    points = {}
    for code, capital in capitals.items():
        # Kazakhstan's capital is off the edge of Europe's map.
        for x, y in shapely.get_coordinates(sheet.draw(capital)):
            points[code] = [round(x), round(y)]
    return {
        "path": _json_asset(content),
        "grid": _json_asset(maps.grid_of(sheet)),
        "insets": {},
        "capitals": points,
    }


def _json_asset(content: Row) -> str:
    return write_asset(compact(content).encode(), "json")


def build_states(collections: Row, files: Row) -> None:
    countries, world = read_table("countries.json"), read_table("maps.json")
    write_table("state_positions.json", facts.state_positions())
    title, cover = text("Land | Countries"), cards.states_cover(world)
    collections[STATES] = {"title": title, "group": "countries", "map": "world", "cover": cover, "sets": {}}
    files["world"] = {
        "path": world["world"],
        "grid": _json_asset(maps.grid_of(world_sheet())),
        "insets": {},
        "capitals": {},
    }
    for key in CONTINENT_MAPS:
        sheet, file, shapes = maps.continent_map(key)
        capitals = {code: shapely.Point(countries[code]["capital_position"]) for code in shapes}
        files[key] = map_row(sheet, file, shapes, capitals)


def build_collection(key: str, collections: Row, files: Row) -> Row:
    definition = definitions()[key]
    rows = {code: facts.row_of(key, code) for code in definition["places"]}
    if faults := list(checks.faults(key, rows)):
        sys.exit("\n".join([f"{key} does not agree with the sources:", *faults]))
    sheet, file, shapes = maps.collection_map(key, rows)
    capitals = {code: sources.point_of(town) for code in rows for town in facts.capital_towns(key, code)[:1]}
    labels = [text(inset["label"]) for inset in definition.get("map", {}).get("insets", ())]
    insets = {inset["label"]: label for inset, label in zip(file["insets"], labels, strict=True)}
    files[key] = map_row(sheet, file, shapes, capitals) | {"insets": insets}
    collections[key] = {
        "title": text(definition["title"]),
        "group": definition["group"],
        "map": key,
        "cover": cards.cover(key, rows),
        "sets": facts.sets_of(key, rows),
    }
    return {
        code: row | {"shape": shapes[code]["key"], "card": cards.card(key, code, row)}
        for code, row in rows.items()
    }


def remove_unused(*tables: Row) -> None:
    used = set(re.findall(rf"{ASSETS}/[\w.]+", compact(tables)))
    for path in [path for path in used if path.endswith(".json")]:
        used.add(json.loads((STATIC / path).read_text("utf-8")).get("relief", {}).get("path"))
    for file in (STATIC / ASSETS).iterdir():
        if f"{ASSETS}/{file.name}" not in used:
            file.unlink()


def main(wanted: list[str]) -> None:
    keys = [STATES, *definitions()]
    if unknown := set(wanted) - set(keys):
        sys.exit(f"No collection is called {', '.join(sorted(unknown))}. Use any of {', '.join(keys)}.")
    places, collections, files = map(read_table, ("places.json", "collections.json", "map_files.json"))
    for key in wanted or keys:
        print(key, flush=True)
        if key == STATES:
            build_states(collections, files)
        else:
            places = {code: row for code, row in places.items() if row["collection"] != key}
            places |= build_collection(key, collections, files)
        write_table(
            "places.json", {c: row for k in keys for c, row in places.items() if row["collection"] == k}
        )
        write_table("collections.json", {k: collections[k] for k in keys if k in collections})
        write_table("map_files.json", dict(sorted(files.items())))
    remove_unused(places, collections, files)


if __name__ == "__main__":
    main(sys.argv[1:])
