/** Which of the oldest browsers lack a feature, by MDN's compatibility data. */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {{id: string, line: number, prefixes?: string[]}} Use A feature's path in MDN's data, and where it is used. */

/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = require("@mdn/browser-compat-data");
/** @type {Record<string, string>} */
const OLDEST = require("../../../web/oldest_browsers.json");

/** @param {string} id Such as "api.AbortSignal.timeout_static". @returns {Feature | undefined} */
export const feature = (id) =>
  id.split(".").reduce((parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined), data);

/** @param {string} id @returns {string[]} */
export const partsOf = (id) => Object.keys(feature(id) ?? {}).filter((name) => name !== "__compat");

/** @param {string | false | undefined} version MDN's, such as "15.4", "≤79" or "preview". @param {string} oldest */
const isReached = (version, oldest) =>
  /\d/.test(version) && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/**
 * @param {string} id
 * @param {string[]} [prefixes] Those that the feature is written with as well, such as "-webkit-".
 * @returns {string[]} Such as "Safari 15.4". Empty too for what MDN does not know.
 */
export function lackedBy(id, prefixes = []) {
  const support = feature(id)?.__compat?.support ?? {};
  const lacks = ([browser, oldest]) =>
    browser in support &&
    ![support[browser]]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix)))
      .some((way) => isReached(way.version_added, oldest) && !isReached(way.version_removed, oldest));
  return Object.entries(OLDEST)
    .filter(lacks)
    .map(([browser, oldest]) => `${data.browsers[browser].name} ${oldest}`);
}
