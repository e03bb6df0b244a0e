/** Arrow keys move the focus among the buttons of a board, the way they lie on the screen. */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS_COST = 3;

/** @param {Element} node */
function centre(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @param {HTMLElement} board */
export function moveFocusByArrows(board) {
  board.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    const focused = /** @type {HTMLElement} */ (event.target);
    const [x, y] = centre(focused);
    const reach = (direction[0] ? focused.offsetWidth : focused.offsetHeight) / 2;
    const ahead = [...board.querySelectorAll("button")].flatMap((button) => {
      const [toX, toY] = centre(button);
      const forwards = (toX - x) * direction[0] + (toY - y) * direction[1];
      const sideways = Math.abs((toX - x) * direction[1] + (toY - y) * direction[0]);
      return button.offsetWidth && forwards > reach ? { button, cost: forwards + SIDEWAYS_COST * sideways } : [];
    });
    ahead.sort((one, other) => one.cost - other.cost)[0]?.button.focus();
    event.preventDefault();
  });
}
