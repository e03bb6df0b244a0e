/** A wall that shows a lesson's ending goes on to the class's next lesson. */

import { part } from "../../dom.js";
import { Connection } from "../../web/live/connection.js";

const SLOW_POLL_MS = 4000;
const { feed, passedOver, homework } = part("wall-ending").dataset;

new Connection(
  String(feed),
  (frame) => {
    if (frame.next_projector && frame.next_projector !== passedOver) location.replace(frame.next_projector);
    // It was given, or deleted, on another screen.
    else if (String(frame.homework ?? "") !== homework) location.reload();
  },
  { quiet: true, pollMs: SLOW_POLL_MS },
);
