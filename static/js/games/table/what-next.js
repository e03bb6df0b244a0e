/** The part of the result that the server draws: the next opponent, and challenges. */

import { part } from "../../dom.js";

export async function showWhatNext() {
  const place = part("what-next");
  try {
    const response = await fetch(String(part("table").dataset.nextUrl));
    if (!response.ok || response.redirected) return;
    place.replaceChildren(...new DOMParser().parseFromString(await response.text(), "text/html").body.children);
  } catch {
    // The lobby offers the same.
  }
  part("rematch").classList.toggle("primary", !place.querySelector(".primary"));
  part("rematch").classList.toggle("large", !place.querySelector(".primary"));
}
