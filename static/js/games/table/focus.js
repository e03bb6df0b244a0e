import { part } from "../../dom.js";

/**
 * Run a change to the page. If it takes away the focused element, the focus goes to the large sentence.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const hadFocus = document.activeElement !== document.body;
  change();
  const focused = document.activeElement;
  if (hadFocus && (focused === document.body || !focused?.getClientRects().length)) {
    part("prompt").focus({ preventScroll: true });
  }
}
