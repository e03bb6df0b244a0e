/**
 * Keeps #report up to date. It asks instead of listening on a socket, since the worker that computes
 * reports cannot reach sockets without Redis. The answer is an empty 204 until something has changed.
 */

import { part } from "../../dom.js";
// A map may come with a later report, and scripts that are patched in do not run.
import "../../learning/map/world-map.js";
import { patch } from "../../patch.js";

const PAUSE_MS = 2000;
const PATIENCE_MS = 15_000;

const report = part("report");
let timer = 0;
let latest = 0;

async function update() {
  clearTimeout(timer);
  if (document.hidden) return;
  const turn = ++latest;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const headers = { "Report-Version": report.dataset.version ?? "" };
    const response = await fetch(location.href, { headers, signal: patience.signal });
    const page = await response.text();
    if (turn !== latest) return;
    // Logged out, or the class or pupil is gone: the page itself will say so.
    if (response.redirected || [403, 404].includes(response.status)) return location.reload();
    if (response.status === 200) show(page);
    sayOutOfReach(!response.ok);
  } catch {
    if (turn !== latest) return;
    sayOutOfReach(true);
  }
  timer = setTimeout(update, PAUSE_MS);
}

/** @param {string} page */
function show(page) {
  const focused = document.activeElement;
  const fresh = /** @type {HTMLElement} */ (new DOMParser().parseFromString(page, "text/html").getElementById("report"));
  report.dataset.version = fresh.dataset.version;
  patch(report, ...fresh.childNodes);
  if (focused && !focused.isConnected) (document.getElementById(focused.id) ?? report).focus({ preventScroll: true });
}

/** @param {boolean} isOutOfReach */
function sayOutOfReach(isOutOfReach) {
  part("out-of-reach").toggleAttribute("hidden", !isOutOfReach);
}

/** @param {string | URL} address */
function goInPlace(address) {
  history.replaceState(null, "", address);
  delete report.dataset.version;
  update();
}

report.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[data-in-place]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goInPlace(link.href);
});

report.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.matches("[data-in-place]"))) return;
  const address = new URL(location.href);
  address.searchParams.set(target.name, target.value);
  goInPlace(address);
});

report.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.id !== "refresh") return;
  event.preventDefault();
  await fetch(form.action, { method: "POST", body: new FormData(form), redirect: "manual" }).catch(() => {});
  update();
});

document.addEventListener("visibilitychange", update);
timer = setTimeout(update, PAUSE_MS);
