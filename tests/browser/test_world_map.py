import json
from itertools import combinations

import pytest
from django.template import Context, Template
from django.utils import translation
from playwright.sync_api import expect

from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS
from geography.worldmap import country_of_shape, scene, shape_key
from tests.browser.looking import PHONE, TABLET
from tests.browser.steps.touch import flick, middle_of
from tests.browser.steps.world_map import position_of, steer_to_country, tap_country

_PUT_IN_FORM = """html => {
  document.querySelector("main").innerHTML = `<form class="stack">${html}</form>`;
  window.sent = [];
  addEventListener("pick", ({detail}) => sent.push(detail.key));
}"""

# Taps a spot until the map answers, and returns [shape, answer, taps].
# Spots are each shape's anchor and a grid inside it. Real touches would take minutes.
_TAP_ALL_OVER = """async ([scene, keys]) => {
  const map = document.querySelector("world-map"), surface = map.querySelector(".map-surface");
  const pen = document.createElement("canvas").getContext("2d");
  map.show(scene);
  while (!map.view) await new Promise(requestAnimationFrame);
  const {shapes, km} = map.view.drawing.world;
  // One spot in France is 7 km from Monaco, and so on its marker.
  const isOnAMarker = ([x, y]) => shapes.some(({marker, at}) =>
    marker && Math.hypot(x - at[0], y - at[1]) * km < 10);
  const land = map.querySelector(".map-land"), home = map.querySelector(".map-buttons > :last-child");
  const tap = (key, spot) => {
    home.click();
    sent.length = 0;
    let taps = 0;
    while (!sent.length && taps++ < 6) {
      const at = new DOMPoint(...spot).matrixTransform(land.getScreenCTM());
      const touch = {pointerId: 1, pointerType: "touch", clientX: at.x, clientY: at.y};
      for (const type of ["pointerdown", "pointerup"]) surface.dispatchEvent(new PointerEvent(type, touch));
    }
    return [key, sent[0], taps];
  };
  const wanted = shapes.filter(({key}) => keys.includes(key));
  return wanted.flatMap(({key, path, at, box: [x, y, right, bottom]}) => {
    const outline = new Path2D(path), steps = [0.11, 0.63, 0.89];
    const grid = steps.flatMap(a => steps.map(b => [x + a * (right - x), y + b * (bottom - y)]));
    const inside = grid.filter(spot => pen.isPointInPath(outline, ...spot, "evenodd") && !isOnAMarker(spot));
    return [at, ...inside].map(spot => tap(key, spot));
  });
}"""


@pytest.fixture
def map_in_form(site, visit):
    """A page whose only content is a form with this template in it. Picks land in `sent`."""

    def show(source="{% world_map %}", context=None, is_question=False, **options):
        page = visit(site, "/atlas/no/", **options)
        page.locator(".map-land").wait_for()
        with translation.override("nb"):
            html = Template("{% load world_map %}" + source).render(Context(context))
        page.evaluate(
            _PUT_IN_FORM, html.replace("<world-map", "<world-map data-answer") if is_question else html
        )
        page.locator(".map-land").wait_for()
        return page

    return show


def answers(page):
    return [country_of_shape(key) for key in page.evaluate("sent")]


def scale(page):
    return page.locator(".map-land").evaluate("land => land.getCTM().a")


def test_small_states_can_be_hit_with_a_finger_that_is_off_centre(map_in_form):
    page = map_in_form(is_question=True, size=TABLET, has_touch=True)
    codes = ["VA", "MT", "TV", "IT", "BE", "QA", "VC", "WS", "BR"]
    for code in codes:
        assert tap_country(page, code, offset=0 if code in ("IT", "BE", "QA") else -8) <= 4
        page.get_by_role("button", name="Vis hele kartet igjen").tap()
    assert answers(page) == codes


@pytest.mark.slow
def test_on_a_phone_a_tap_inside_a_country_is_never_taken_for_another(map_in_form):
    page = map_in_form(is_question=True, size=PHONE, has_touch=True)
    for key, most_taps in (("europe", 3), ("world", 4)):
        codes = NAMED_SETS[key].codes
        taps = page.evaluate(_TAP_ALL_OVER, [scene("nb", frame=codes), [shape_key(code) for code in codes]])
        outcomes = {(country_of_shape(meant), country_of_shape(answer)) for meant, answer, _ in taps}
        assert outcomes == {(code, code) for code in codes}
        assert max(count for _, _, count in taps) <= most_taps


def test_pinching_and_dragging_move_the_map_without_answering(map_in_form):
    page = map_in_form(is_question=True, size=TABLET, has_touch=True)
    screen = page.context.new_cdp_session(page)

    def swipe(*moments):
        for kind, fingers in zip(("touchStart", "touchMove", "touchEnd"), (*moments, []), strict=True):
            points = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    (x, y), before = position_of(page, "TD"), scale(page)
    swipe([(x - 30, y), (x + 30, y)], [(x - 90, y), (x + 90, y)])
    assert scale(page) == pytest.approx(3 * before, rel=0.05)
    x, y = position_of(page, "TD")
    swipe([(x, y)], [(x + 100, y + 40)])
    assert position_of(page, "TD") == pytest.approx([x + 100, y + 40], abs=2)
    assert answers(page) == []


def test_the_tap_after_a_flick_is_not_lost(map_in_form):
    page = map_in_form(is_question=True, size=TABLET, has_touch=True)
    x, y = position_of(page, "DZ")
    zoom_in = middle_of(page.get_by_role("button", name="Zoom inn"))
    flick(page, (x + 100, y), (x - 60, y))
    page.touchscreen.tap(*zoom_in)
    expect(page.get_by_role("button", name="Zoom ut")).to_have_attribute("aria-disabled", "false")


def test_the_keyboard_reaches_large_and_small_countries_and_is_told_no_names(map_in_form):
    page = map_in_form(is_question=True)
    for code in ("PE", "TV", "VA"):
        steer_to_country(page, code)
        expect(page.locator(".map-caption")).to_be_empty()
        page.keyboard.press("Enter")
    assert answers(page) == ["PE", "TV", "VA"]


def test_the_picker_and_its_checkboxes_follow_each_other(map_in_form):
    boxes = '<label><input type="checkbox" name="countries" value="{0}" {1}>{0}</label>'
    source = boxes.format("BR", "") + boxes.format("AU", "checked") + '{% world_map picker="countries" %}'
    page = map_in_form(source)
    expect(page.locator("path.chosen")).to_have_attribute("data-shape", shape_key("AU"))
    page.mouse.click(*position_of(page, "BR"))
    expect(page.get_by_label("BR", exact=True)).to_be_checked()
    page.get_by_label("AU", exact=True).uncheck()
    expect(page.locator("path.chosen")).to_have_attribute("data-shape", shape_key("BR"))


def test_levels_are_told_by_pattern_and_in_words(map_in_form):
    levels = {code: index % 5 for index, code in enumerate(COUNTRIES)} | {"BR": 4}
    context = {"levels": levels, "legend": ["Ny", "Møtt", "Øver", "Nesten", "Kan"]}
    page = map_in_form("{% world_map levels=levels legend=legend %}", context)
    fills = page.locator("path.map-country").evaluate_all("paths => paths.map((path) => path.style.fill)")
    assert len(set(fills)) == page.locator(".map-legend li").count() == 5
    page.mouse.move(*position_of(page, "BR"))
    expect(page.locator(".map-caption")).to_have_text("Brasil: Kan")


def test_new_levels_keep_the_readers_zoom_and_a_new_frame_resets_it(map_in_form):
    page = map_in_form("{% world_map levels=levels legend=legend %}", {"levels": {}, "legend": ["Ny", "Kan"]})
    whole_world = scale(page)
    page.get_by_role("button", name="Zoom inn").click()

    def redraw(**shown):
        text = json.dumps(scene("nb", legend=["Ny", "Kan"], **shown))
        page.locator("world-map").evaluate("(map, text) => { map.dataset.scene = text; }", text)

    redraw(levels={"BR": 1})
    assert scale(page) == pytest.approx(2 * whole_world)
    redraw(levels={"BR": 1}, frame=["BE"])
    assert scale(page) > 3 * whole_world


def test_a_miss_shows_both_places_by_name(map_in_form):
    page = map_in_form('{% world_map right="SI" wrong="SK" capital="SI" %}')
    expect(page.locator(".map-label.right")).to_have_text("Slovenia")
    expect(page.locator(".map-label.wrong")).to_have_text("Slovakia")


@pytest.mark.parametrize("key", ["europe", "north-america", "world"])
def test_a_worksheet_numbers_every_country_legibly(map_in_form, key):
    codes = NAMED_SETS[key].codes
    page = map_in_form("{% world_map numbered=codes %}", {"codes": codes})
    boxes = page.locator(".map-label rect").evaluate_all(
        "all => all.map((rect) => rect.getBoundingClientRect())"
    )
    assert len(boxes) == len(codes)
    for a, b in combinations(boxes, 2):
        assert (
            a["right"] < b["left"]
            or b["right"] < a["left"]
            or a["bottom"] < b["top"]
            or b["bottom"] < a["top"]
        )


def test_a_map_that_does_not_arrive_can_be_fetched_again(site, visit):
    page = visit(site, None)
    page.route("**/maps/*.json", lambda route: route.abort(), times=1)
    page.goto("/atlas/no/")
    page.get_by_role("button", name="Prøv igjen").click()
    expect(page.locator(".map-country.highlight")).to_be_visible()
