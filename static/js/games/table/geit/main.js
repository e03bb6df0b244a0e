import { start } from "../start.js";
import { GeitRenderer } from "./renderer.js";

start(GeitRenderer);
