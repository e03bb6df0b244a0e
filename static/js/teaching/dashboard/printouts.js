/** The page where printouts are chosen. */

import { followSets } from "../../learning/fitting.js";

followSets();
