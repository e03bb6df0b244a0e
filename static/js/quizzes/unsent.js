/** Keeps an answer that is on its way, so that it outlives a reload while the wifi is down. */

/** @typedef {{version: number, action: Record<string, any>}} Unsent */
/** @typedef {"sessionStorage" | "localStorage"} Shelf */

const KEY = `unsent ${location.pathname}`;

/**
 * @param {Unsent | null} unsent
 * @param {Shelf} [shelf]
 * @returns {boolean} Whether the device could store it.
 */
export function keepUnsent(unsent, shelf = "sessionStorage") {
  try {
    if (unsent) window[shelf].setItem(KEY, JSON.stringify(unsent));
    else window[shelf].removeItem(KEY);
    return true;
  } catch {
    // Storage is blocked on some school devices; the answer is then retried for as long as the page is open.
    return false;
  }
}

/**
 * @param {Shelf} [shelf]
 * @returns {Unsent | null}
 */
export function recallUnsent(shelf = "sessionStorage") {
  try {
    return JSON.parse(window[shelf].getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
