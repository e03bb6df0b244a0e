/** Dragging a card from the hand, with a finger or a mouse. */

import { claimDrags } from "../../../touch.js";

const SLOP_PIXELS = 12;

/** @param {Event} event */
const swallow = (event) => event.stopPropagation();

/**
 * @param {HTMLElement} board
 * @param {(card: HTMLElement) => void} onLift
 * @param {(target: HTMLElement | null) => void} onDrop
 */
export function allowDragging(board, onLift, onDrop) {
  claimDrags(board, ({ from }) => from.closest(".held") !== null);
  board.addEventListener("pointerdown", (down) => {
    const card = /** @type {Element} */ (down.target).closest(".held");
    if (card instanceof HTMLElement && down.isPrimary && down.button === 0) follow(card, down, onLift, onDrop);
  });
}

/**
 * @param {HTMLElement} card
 * @param {PointerEvent} down
 * @param {Parameters<typeof allowDragging>[1]} onLift
 * @param {Parameters<typeof allowDragging>[2]} onDrop
 */
function follow(card, down, onLift, onDrop) {
  const drag = new AbortController();
  /** @type {HTMLElement | null} */
  let ghost = null;
  /** @type {HTMLElement | null} */
  let target = null;

  /** @param {PointerEvent} event */
  const move = ({ clientX: x, clientY: y }) => {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < SLOP_PIXELS) return;
    if (!ghost) {
      ghost = ghostOf(card);
      onLift(card);
    }
    ghost.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
    target?.classList.remove("aimed-at");
    target = document.elementFromPoint(x, y)?.closest("#board .place") ?? null;
    target?.classList.add("aimed-at");
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    drag.abort();
    if (!ghost) return;
    ghost.remove();
    target?.classList.remove("aimed-at");
    onDrop(event.type === "pointerup" ? target : null);
    // A drag that ends where it began is followed by a click, which would put the card down again.
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  };

  for (const [type, handle] of Object.entries({ pointermove: move, pointerup: end, pointercancel: end })) {
    /** @param {any} event */
    const listener = (event) => event.pointerId === down.pointerId && handle(event);
    addEventListener(type, listener, { signal: drag.signal });
  }
}

/** @param {HTMLElement} card */
function ghostOf(card) {
  const ghost = /** @type {HTMLElement} */ (card.firstElementChild?.cloneNode(true));
  ghost.classList.add("flying", "dragged");
  ghost.style.setProperty("--card-width", `${0.85 * card.offsetWidth}px`);
  return document.body.appendChild(ghost);
}
