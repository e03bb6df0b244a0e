/** Sizes cards to the room that they have. */

/**
 * Set --fitting-width on a box to the largest card width at which its cards fit, and --fitting-columns to match.
 * CSS gives the box its size and gap, and clamps the result into --card-width.
 * @param {HTMLElement} box
 * @param {number} count
 * @param {number} [heightPerWidth] Of each card's place.
 */
export function fitCards(box, count, heightPerWidth = 7 / 5) {
  const style = getComputedStyle(box);
  const pixels = (/** @type {string} */ name) => parseFloat(style.getPropertyValue(name)) || 0;
  const width = box.clientWidth - pixels("padding-left") - pixels("padding-right");
  const height = box.clientHeight - pixels("padding-top") - pixels("padding-bottom");
  let best = { width: 0, columns: 1 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const across = (width - (columns - 1) * pixels("column-gap")) / columns;
    const down = (height - (rows - 1) * pixels("row-gap")) / rows / heightPerWidth;
    if (Math.min(across, down) > best.width) best = { width: Math.min(across, down), columns };
  }
  box.style.setProperty("--fitting-width", `${Math.max(0, Math.floor(best.width - 0.5))}px`);
  box.style.setProperty("--fitting-columns", String(best.columns));
  markOverflow(box);
}

/**
 * Centred cards that do not fit would stick out at the top, out of reach. CSS's `safe center` needs Safari 17.6.
 * @param {HTMLElement} box
 */
export function markOverflow(box) {
  box.classList.toggle("overflowing", box.scrollHeight > box.clientHeight);
}

/**
 * In the next drawing, since fitting may itself change the box's size, as when a scrollbar comes.
 * @param {HTMLElement} box
 * @param {() => void} fit
 */
export function refitWhenResized(box, fit) {
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
}
