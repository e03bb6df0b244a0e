/** Fill the map. A tap is answered here at once, and sent to the server when the line allows. */

import { element, icon, part } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { staticAddress } from "../../learning/map/files.js";
import "../../learning/map/world-map.js";
import { keepingNames } from "../../learning/names.js";
import { connectSoundButton, playSound } from "../../sound.js";
import { readAloud, readingButton } from "../../voice.js";
import { Connection } from "../../web/live/connection.js";
import { drawFace, drawMap } from "../faces.js";
import { showSummary } from "../finishing.js";
import { keepUnsent, recallUnsent } from "../unsent.js";
import { Stopwatch } from "./stopwatch.js";
import { SHOWN, standingAfter } from "./tries.js";

/** @typedef {import("../../learning/map/types.js").Scene} Scene */

const MOST_IN_A_BATCH = 20;
const FLAGS_FETCHED_AHEAD = 8;
/** A double tap must not cost a try. */
const SETTLE_MS = 350;
const SHELF = "localStorage";

/** @type {{places: import("./tries.js").Place[], scenes: Record<string, Scene>, names: Record<string, string>, has_clock: boolean}} */
const { places, scenes, names, has_clock: hasClock } = JSON.parse(part("board").textContent ?? "");
/** @type {import("./tries.js").Standing & {seconds: number, explanation: string}} */
let judged = JSON.parse(part("first-frame").textContent ?? "");
const kept = recallUnsent(SHELF)?.action;
let standing = standingAfter(places, judged, kept?.tries ?? []);
let isSending = false;
let lastTry = { answer: /** @type {string | null} */ (null), at: 0 };

const firstScene = scenes[places[Math.min(standing.levels.length, places.length - 1)].scene];
const map = drawMap({ map_source: staticAddress(firstScene.map) }, firstScene, true);
const box = /** @type {HTMLInputElement | null} */ (document.getElementById("fill-typed"));
const stopwatch = new Stopwatch(part("round-clock"), Math.max(judged.seconds, kept?.seconds ?? 0));
const connection = new Connection(String(part("fill").dataset.feed), take);

connectSoundButton(part("sound"), false);
part("round-clock").hidden = !hasClock;
part("fill-map").append(map);
part("fill-show").before(readingButton(read));
part("fill-show").addEventListener("click", () => give(null));
map.addEventListener("pick", (event) => pick(/** @type {CustomEvent} */ (event).detail.key));
map.addEventListener("view", () => standing.levels.length < places.length && !standing.isWaiting && stopwatch.start());
box?.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) give(box.value);
});
draw();
send();

/** @param {string} key */
function pick(key) {
  const place = places[standing.levels.length];
  if (place?.form !== "map") return;
  // The second tap of a double tap must not wipe the cheer.
  if (key === lastTry.answer && Date.now() - lastTry.at < SETTLE_MS) return;
  const isFilled = places.slice(0, standing.levels.length).some(({ keys }) => keys[0] === key);
  if (place.keys.includes(key) || (key in names && !isFilled)) give(key);
  else if (isFilled) say("", gettext("You have found %(name)s already.", { name: names[key] }), names[key]);
  else say("", gettext("That one is not on this map’s list. Try one of the bright ones."));
}

/** @param {string | null} answer */
function give(answer) {
  const { version, levels, unsent, isWaiting } = standing;
  if (isWaiting || levels.length === places.length) return;
  if (answer === lastTry.answer && Date.now() - lastTry.at < SETTLE_MS) return;
  lastTry = { answer, at: Date.now() };
  moveOn(standingAfter(places, judged, [...unsent, { number: version, place: levels.length, answer }]));
  if (standing.isWaiting) {
    // A slow line must not cost time.
    stopwatch.stop();
    say("", navigator.onLine ? gettext("Checking …") : gettext("That spelling is checked as soon as the network is back."));
  }
  send();
}

/** @param {object} sent */
function take(sent) {
  const frame = /** @type {typeof judged} */ (sent);
  if (frame.version <= judged.version) return;
  judged = frame;
  moveOn(standingAfter(places, judged, standing.unsent));
  if (judged.levels.length === places.length) showSummary();
}

async function send() {
  if (isSending || !standing.unsent.length) return;
  isSending = true;
  const tries = standing.unsent.slice(0, MOST_IN_A_BATCH);
  const reply = await connection.act({ do: "fill", tries, seconds: stopwatch.seconds }, judged.version);
  isSending = false;
  // A login that has run out does not cost the tries: they are sent when the map is opened again.
  if (reply.code === "ended") return;
  if (!reply.ok) {
    moveOn(standingAfter(places, judged, []));
    draw();
    say("wrong", reply.message ?? "");
  }
  send();
}

/** @param {typeof standing} next */
function moveOn(next) {
  const before = standing;
  standing = next;
  const { version, unsent } = standing;
  keepUnsent(unsent.length ? { version, action: { tries: unsent, seconds: stopwatch.seconds } } : null, SHELF);
  if (version === before.version) return;
  const place = places[before.levels.length];
  const level = standing.levels[before.levels.length];
  if (version !== before.version + 1 || !place) return draw();
  playSound(standing.levels.length === places.length ? "win" : level > SHOWN ? "right" : "wrong");
  if (level > SHOWN) {
    say("right", (before.isWaiting && judged.explanation) || place.name, place.name);
    draw();
  } else if (level) {
    say("", gettext("Here it is: %(name)s", { name: place.name }), place.name);
    draw({ key: place.keys[0], mark: "right" });
  } else miss(place);
}

/** @param {import("./tries.js").Place} place */
function miss(place) {
  const key = place.form === "map" && lastTry.answer;
  const name = key ? names[key] : "";
  say("wrong", name ? gettext("That is %(name)s. Try again.", { name }) : gettext("Not quite. Try again."), name);
  draw(key ? { key, mark: "wrong" } : undefined);
}

/** @param {"right" | "wrong" | ""} mood @param {string} words @param {string} [name] */
function say(mood, words, name) {
  part("fill-says").className = mood;
  part("fill-says").replaceChildren(mood && icon(mood === "right" ? "check" : "x"), ...keepingNames(words, [name]));
}

/** @param {{key: string, mark: "right" | "wrong"}} [pointed] It is named on the map until the next try. */
function draw(pointed) {
  const { levels, misses, version } = standing;
  const place = places[levels.length];
  drawPlaces(place ?? places[places.length - 1], pointed);
  part("fill").dataset.version = String(version);
  part("round-progress").setAttribute("value", String(levels.length / places.length));
  part("round-left").textContent = place ? gettext("%(count)s to go", { count: places.length - levels.length }) : gettext("Finished!");
  if (!place) return finish();
  if (box) {
    if (misses) box.select();
    else box.value = "";
    box.focus({ preventScroll: true });
  } else if (!misses || !part("fill-clue").hasChildNodes()) {
    part("fill-clue").replaceChildren(drawFace(place.clue));
    read();
  }
  for (const { clue } of places.slice(levels.length, levels.length + FLAGS_FETCHED_AHEAD)) if (clue.picture) new Image().src = clue.picture;
}

/** @param {import("./tries.js").Place} place @param {Parameters<typeof draw>[0]} pointed */
function drawPlaces(place, pointed) {
  const scene = scenes[place.scene];
  const filled = places.slice(0, standing.levels.length).map(({ keys: [key] }, at) => ({ key, level: standing.levels[at] }));
  const shown = pointed && scene.active.includes(pointed.key) ? [pointed] : [];
  const asked = place.form === "typed" && filled.length < places.length ? { [place.keys[0]]: /** @type {const} */ ("highlight") } : {};
  map.wanted = place.keys;
  const next = {
    ...scene,
    levels: Object.fromEntries(filled.map(({ key, level }) => [key, level])),
    names: Object.fromEntries(filled.map(({ key }) => [key, names[key]])),
    marks: { ...Object.fromEntries(shown.map(({ key, mark }) => [key, mark])), ...asked },
    // A name could cover the place that is asked for next.
    labels: place.form === "typed" ? {} : Object.fromEntries(shown.map(({ key }) => [key, names[key]])),
  };
  map.show(next, { keepsView: standing.misses > 0 });
}

function read() {
  const place = places[standing.levels.length];
  if (place) readAloud((place.form === "map" && place.clue.text) || document.querySelector(".quiz-prompt")?.textContent);
}

function finish() {
  stopwatch.stop();
  part("fill-show").hidden = true;
  box?.form?.remove();
  part("fill-clue").replaceChildren(element("span", { class: "face-description" }, gettext("The map is full! Your result is on its way.")));
  part("fill-clue").hidden = false;
}
