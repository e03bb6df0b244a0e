/** The features that a template or a drawing uses. */

import { featuresOfValue } from "./styles.js";

const TAG = /<([a-z]+)((?:"[^"]*"|\{%.*?%\}|[^">])*)>/g;
const STYLE = /style="[^"]*"|<style.*?<\/style>/gs;

/** @param {string} source @returns {import("./support.js").Use[]} */
export function usesInMarkup(source) {
  const at = ({ index }, ids) => ids.map((id) => ({ id, line: source.slice(0, index).split("\n").length }));
  const inTags = [...source.matchAll(TAG)].flatMap((found) => {
    const element = `html.elements.${found[1]}`;
    const attributes = found[2].replace(/"[^"]*"|'[^']*'|\{%.*?%\}|\{\{.*?\}\}/g, " ").match(/[a-z-]+/g) ?? [];
    return at(found, [element, ...attributes.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`])]);
  });
  return [...inTags, ...[...source.matchAll(STYLE)].flatMap((found) => at(found, [...featuresOfValue(found[0])]))];
}
