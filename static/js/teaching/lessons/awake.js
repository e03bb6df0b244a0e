/** Keeps the screen on. Browsers allow that over HTTPS and on localhost, and let go when the page is hidden. */

function stayAwake() {
  // It is refused on a low battery; the screen then sleeps as usual.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();

export {};
