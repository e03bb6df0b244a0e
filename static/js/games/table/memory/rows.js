/** Chooses how many columns the cards lie in. CSS then makes them as large as the room allows. */

import { markOverflow, refitWhenResized } from "../fit.js";

const HEIGHT_PER_WIDTH = 7 / 5;
const NARROWEST_PLACE = 46;
/** A full rectangle is easier to remember, and worth somewhat smaller cards. */
const FULL_ROWS_BONUS = 1.2;

/**
 * Only a new width, as when a tablet is turned, moves a card: a hint that takes some height must not.
 * @param {HTMLElement} grid
 * @param {number} count
 */
export function keepInRows(grid, count) {
  let arrangedFor = 0;
  const arrange = () => {
    const { clientWidth: width, clientHeight: height } = grid;
    if (!width || innerWidth === arrangedFor) return;
    arrangedFor = innerWidth;
    const merit = (/** @type {number} */ columns) => {
      const size = Math.min(width / columns, height / Math.ceil(count / columns) / HEIGHT_PER_WIDTH);
      return count % columns || size < NARROWEST_PLACE ? size : size * FULL_ROWS_BONUS;
    };
    const candidates = Array.from({ length: Math.min(count, width / NARROWEST_PLACE) }, (_, place) => place + 1);
    const columns = candidates.reduce((best, other) => (merit(other) > merit(best) ? other : best), 1);
    grid.style.setProperty("--columns", String(columns));
    grid.style.setProperty("--rows", String(Math.ceil(count / columns)));
  };
  const fit = () => {
    arrange();
    // One less, since these are rounded.
    grid.style.setProperty("--grid-width", `${grid.clientWidth - 1}px`);
    grid.style.setProperty("--grid-height", `${grid.clientHeight - 1}px`);
    markOverflow(grid);
  };
  fit();
  refitWhenResized(grid, fit);
}
