/** A round's summary is a new page, and loading one with no network would end on the browser's error page. */

import { toast } from "../dom.js";
import { gettext } from "../i18n.js";

const RETRY_MS = 3000;
let retrying = 0;

export async function showSummary() {
  try {
    await fetch(location.href, { method: "HEAD" });
    location.reload();
  } catch {
    toast(gettext("All your answers are saved. The result comes when the network is back."));
    clearTimeout(retrying);
    retrying = setTimeout(showSummary, RETRY_MS);
  }
}
