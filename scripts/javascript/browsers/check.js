/** Prints each use, in the files that are named, of what one of the oldest browsers lacks. */

import { readFileSync } from "node:fs";
import { HARMLESS, HARMLESS_IN_HTMX } from "./harmless.js";
import { usesInMarkup } from "./markup.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lackedBy } from "./support.js";

const named = (ending) => process.argv.slice(2).filter((path) => ending.test(path));
const files = [
  ...named(/\.css$/).map((path) => [path, usesInStyles(readFileSync(path, "utf8"))]),
  ...named(/\.(html|svg)$/).map((path) => [path, usesInMarkup(readFileSync(path, "utf8"))]),
  ...usesInScripts(named(/\.js$/)),
];
const isHarmless = (id, path) =>
  [...HARMLESS, ...(path.includes("django_htmx") ? HARMLESS_IN_HTMX : [])].some((it) => `${id}.`.startsWith(`${it}.`));
const faults = files.flatMap(([path, uses]) =>
  uses.flatMap(({ id, line, prefixes }) => {
    const browsers = isHarmless(id, path) ? [] : lackedBy(id, prefixes);
    return browsers.length ? `${path}(${line}): ${id} is missing in ${browsers.join(", ")}.` : [];
  }),
);
for (const fault of new Set(faults)) console.log(fault);
process.exitCode = faults.length ? 1 : 0;
