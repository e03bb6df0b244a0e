/**
 * Takes a pupil's device to wherever the lesson is. It leads there once, and after that only offers the
 * way back, so it can neither loop nor hold anyone.
 */

import { element, icon, part, toast } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { Connection } from "../../web/live/connection.js";
import { recall, remember } from "../../storage.js";
import { leftPage, notHereButton, rememberLeftPage } from "./absence.js";

/** @typedef {{url: string, is_on: boolean, shows_pause?: boolean}} Place */

const SLOW_POLL_MS = 4000;
const ERRAND = "lesson-errand";

const banner = part("follow");
const room = document.getElementById("lesson-room");
const pupil = String(banner.dataset.pupil);
const leave = () => setAbsent(true);
const inHeader = notHereButton("header-button", leave);
const eyesUp = /** @type {HTMLDialogElement} */ (
  element(
    "dialog",
    { id: "eyes-up", class: "felt", "aria-labelledby": "eyes-up-title", "aria-describedby": "eyes-up-reason" },
    icon("eye"),
    element("h2", { id: "eyes-up-title", tabindex: -1, autofocus: true }, gettext("Eyes up!")),
    element("p", { id: "eyes-up-reason", class: "lead" }, gettext("Everything here will wait for you.")),
    notHereButton("button quiet small", leave),
  )
);
/** @type {import("../../web/live/connection.js").Frame | null} The frame that was last acted on. */
let before = null;

const connection = new Connection(String(banner.dataset.feed), follow, {
  quiet: true,
  pollMs: SLOW_POLL_MS,
  onEnd: () => show(null, false),
});
document.addEventListener("visibilitychange", follow);

/** @param {boolean} absent */
async function setAbsent(absent) {
  const { ok, message } = await connection.act({ do: "absent", absent });
  if (!ok && message) toast(message);
}

function follow() {
  const { frame } = connection;
  if (!frame || frame === before || document.hidden) return;
  const isInLesson = Boolean(room) || before?.place?.url === location.pathname;
  const destination = frame.is_absent ? wayOut(isInLesson) : destinationFor(frame);
  before = frame;
  if (!destination) return frame.is_absent ? showAbsent() : show(frame.place, frame.paused);
  if (!isInLesson) rememberLeftPage(pupil, location.pathname + location.search);
  else if (!frame.place) rememberLeftPage(pupil, "");
  // The waiting room always leads on, so the back button must not return to it.
  if (room || frame.is_absent) location.replace(destination);
  else location.assign(destination);
}

/** @param {boolean} isInLesson */
function wayOut(isInLesson) {
  // So that the lesson leads this device again if the pupil comes back.
  remember(ERRAND, "");
  return isInLesson && (leftPage(pupil) || banner.dataset.home);
}

function showAbsent() {
  show(null, false);
  const back = element("button", { class: "button", onclick: () => setAbsent(false) }, gettext("I am here"));
  banner.replaceChildren(element("span", {}, gettext("The lesson goes on without you.")), back);
  banner.classList.add("absent");
  banner.hidden = false;
}

/** @param {import("../../web/live/connection.js").Frame} frame */
function destinationFor({ place, errand }) {
  const roomIsOutdated = room && room.hasAttribute("data-running") !== Boolean(place);
  if (!place) return (roomIsOutdated || before?.place?.url === location.pathname) && banner.dataset.room;
  const wasLed = recall(ERRAND) === errand;
  remember(ERRAND, errand);
  // Where storage is blocked, only a change that this page has seen happen is followed.
  const isNew = recall(ERRAND) === errand ? !wasLed : Boolean(before) && before?.errand !== errand;
  return (place.url === location.pathname ? roomIsOutdated : isNew || (room && place.is_on)) && place.url;
}

/**
 * @param {Place | null} place
 * @param {boolean} isPaused
 */
function show(place, isPaused) {
  const isThere = place?.url === location.pathname;
  banner.hidden = !place?.is_on || isThere;
  banner.classList.remove("absent");
  if (isThere) part("connection").after(inHeader);
  else inHeader.remove();
  if (place && !banner.hidden) {
    const way = element("a", { class: "button", href: place.url }, gettext("Back to the lesson"), icon("arrow-right"));
    banner.replaceChildren(element("strong", {}, gettext("Your class is playing now.")), way, notHereButton("button quiet", leave));
  }
  if (!isPaused || (isThere && place?.shows_pause)) return eyesUp.close();
  if (!eyesUp.open) document.body.appendChild(eyesUp).showModal();
}
