/** Keeps an answer that is on its way, so that it outlives a reload while the wifi is down. */

/** @typedef {{version: number, action: Record<string, any>}} Unsent */

const KEY = `unsent ${location.pathname}`;

/** @param {Unsent | null} unsent */
export function keepUnsent(unsent) {
  try {
    if (unsent) sessionStorage.setItem(KEY, JSON.stringify(unsent));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked on some school devices; the answer is then retried for as long as the page is open.
  }
}

/** @returns {Unsent | null} */
export function recallUnsent() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
