import { start } from "../start.js";
import { GeogoRenderer } from "./renderer.js";

start(GeogoRenderer);
