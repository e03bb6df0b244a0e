import { start } from "../start.js";
import { MemoryRenderer } from "./renderer.js";

start(MemoryRenderer);
