/** What a country's name, capital, flag and map are called, on cards and in questions. */

import { gettext } from "../i18n.js";

export const FACETS = {
  country: { symbol: "earth", name: gettext("Country") },
  capital: { symbol: "landmark", name: gettext("Capital") },
  flag: { symbol: "flag", name: gettext("Flag") },
  map: { symbol: "map", name: gettext("Map") },
};
