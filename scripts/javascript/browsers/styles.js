/** The features that a style sheet uses. */

import { generate, parse, walk } from "css-tree";
import { feature, partsOf } from "./support.js";

/** @typedef {import("./support.js").Use} Use */

const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};
const HOMES_OF_FUNCTIONS = ["css.types", ...partsOf("css.types").map((type) => `css.types.${type}`)];
const NUMBER_WITH_UNIT = /(?<![\w#-])-?[\d.]+([a-z]+)\b/g;
const FUNCTION = /([a-z][a-z-]*)\((\s*from\b)?/g;

/** The units and functions in a value, which may be a custom property's or stand in a script. @param {string} text */
export function* featuresOfValue(text) {
  const value = text.replace(/url\([^)]*\)/g, "");
  for (const [, unit] of value.matchAll(NUMBER_WITH_UNIT)) {
    yield `css.types.length.${UNIT_FAMILIES[unit.slice(0, 2)] ?? unit}`;
  }
  for (const [, name, isRelative] of value.matchAll(FUNCTION)) {
    const id = HOMES_OF_FUNCTIONS.map((home) => `${home}.${name}`).find(feature);
    if (id) yield isRelative ? `${id}.relative_syntax` : id;
  }
}

/** @param {string} property @param {string} value */
export function* featuresOfDeclaration(property, value) {
  yield* featuresOfValue(value);
  // A prefixed property is there for the browsers that know it.
  if (property.startsWith("-")) return;
  yield `css.properties.${property}`;
  for (const word of value.split(/[\s,/()]+/)) yield `css.properties.${property}.${word}`;
}

/** @param {import("css-tree").CssNode} node @param {import("css-tree").WalkContext} within */
function* featuresOfNode(node, within) {
  if (node.type === "Atrule") yield `css.at-rules.${node.name}`;
  if (node.type === "Feature") yield `css.at-rules.media.${node.name}`;
  if (node.type === "FeatureRange") yield "css.at-rules.media.range_syntax";
  if (/^Pseudo/.test(node.type) && !node.name.startsWith("-")) yield `css.selectors.${node.name}`;
  if (node.type === "Nth" && node.selector) yield "css.selectors.nth-child.of_syntax";
  // The parser leaves a nested rule raw unless it begins with &.
  if (within.rule && !within.declaration && ["Rule", "Atrule", "Raw"].includes(node.type)) yield "css.selectors.nesting";
  if (node.type !== "Declaration") return;
  const value = generate(node.value);
  if (value.includes("{")) yield "css.selectors.nesting";
  if (within.rule) yield* featuresOfDeclaration(node.property, value);
  else yield `css.at-rules.${within.atrule?.name}.${node.property}`;
}

/** @param {string} source @returns {Use[]} */
export function usesInStyles(source) {
  const uses = [];
  walk(parse(source, { positions: true, parseValue: false }), function (node) {
    // Its author has thought of the browsers that fail the test.
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const twins = node.type === "Declaration" ? (this.block?.children.toArray() ?? []) : [];
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => twins.some((it) => it.property === prefix + node.property));
    for (const id of featuresOfNode(node, this)) uses.push({ id, line: node.loc.start.line, prefixes });
  });
  return uses;
}
