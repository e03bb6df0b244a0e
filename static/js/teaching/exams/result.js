/** Sends the answers that a dead network left on this device, when the test has been released since. */

import { part } from "../../dom.js";
import { Connection } from "../../web/live/connection.js";
import { Answers } from "./answers.js";

const { feed, pupil } = part("score").dataset;
const answers = new Answers(String(pupil));

if (answers.unsent.length) send(new Connection(String(feed), () => null));

/** @param {Connection} connection */
async function send(connection) {
  for (const each of answers.unsent) {
    const reply = await connection.act({ do: "save", answers: [each] });
    if (!reply.ok && reply.code !== "too_late") return;
    answers.settle([each]);
  }
  location.reload();
}
