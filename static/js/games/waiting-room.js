/** Keeps the waiting room's seats fresh, and goes to the game when it starts. */

import { announce, part } from "../dom.js";
import { gettext } from "../i18n.js";
import { Connection } from "../web/live/connection.js";

const room = part("room");
let chosenStarter = "";

room.addEventListener("change", ({ target }) => {
  chosenStarter = /** @type {HTMLElement} */ (target).id;
});
room.addEventListener("htmx:afterSwap", () => {
  const choice = document.getElementById(chosenStarter);
  if (choice instanceof HTMLInputElement) choice.checked = true;
});

new Connection(
  room.dataset.feed ?? "",
  (frame) => {
    if (frame.status !== "open") return location.reload();
    if (String(frame.version) === room.dataset.version) return;
    room.dispatchEvent(new Event("changed"));
    const people = frame.seats.filter((/** @type {{bot: boolean}} */ seat) => !seat.bot);
    const names = people.map((/** @type {{name: string}} */ seat) => seat.name).join(", ");
    announce(gettext("At the table: %(names)s", { names }));
  },
  { onEnd: () => location.reload() },
);
