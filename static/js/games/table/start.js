import { part } from "../../dom.js";
import { LiveTable } from "./live.js";
import { Replay } from "./replay.js";

/**
 * Run the page's table, live or replayed. Each game's main.js calls this.
 * @param {import("./table.js").RendererClass} Renderer
 */
export function start(Renderer) {
  const { feed, stepUrl } = part("table").dataset;
  return stepUrl ? new Replay(Renderer, stepUrl) : new LiveTable(Renderer, String(feed));
}
