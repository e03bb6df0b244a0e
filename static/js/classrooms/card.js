/** Logs in with the token that a card's QR code puts in the address's fragment. */

import { part } from "../dom.js";

function sendToken() {
  const token = location.hash.slice(1);
  if (!token) return;
  // The back button on a shared tablet must not log this pupil in again.
  history.replaceState(null, "", location.pathname);
  const form = /** @type {HTMLFormElement} */ (part("card-login"));
  form.token.value = token;
  form.submit();
}

addEventListener("hashchange", sendToken);
sendToken();
