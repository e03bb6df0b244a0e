/** Reads the mystery place's latest news aloud. */

import { part } from "../dom.js";
import { readAloud, readingButton } from "../voice.js";

const read = () => readAloud(...[...part("mystery-news").querySelectorAll("p")].map((line) => line.textContent));
document.querySelector(".mystery-guess")?.prepend(readingButton(read));
read();
