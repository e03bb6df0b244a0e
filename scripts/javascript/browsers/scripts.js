/** The features that scripts use. Types tell an array's `with` from anything else of that name. */

import ts from "typescript-api";
import { featuresOfDeclaration, featuresOfValue } from "./styles.js";
import { feature, lackedBy, partsOf } from "./support.js";

/** @typedef {import("./support.js").Use} Use */

const OPTIONS = { allowJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext, types: [] };
const HOMES = ["api", "javascript.builtins"];
const OWNERS = HOMES.flatMap((home) => partsOf(home).map((name) => `${home}.${name}`));
const MEMBERS = new Map();
for (const owner of OWNERS) {
  for (const name of partsOf(owner)) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${owner}.${name}`]);
}

const SYNTAX = {
  ClassStaticBlockDeclaration: "javascript.classes.static.initialization_blocks",
  ImportAttribute: "javascript.statements.import.import_attributes",
};
const PATTERNS = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
  "javascript.builtins.RegExp.unicodeSets": /\/[a-z]*v[a-z]*$/,
};

/** Of an object whose type is unknown, a name counts when it is new wherever it occurs. @param {string} name */
function newEverywhere(name) {
  const ids = MEMBERS.get(name) ?? [];
  return ids.every((id) => lackedBy(id).length) ? ids.slice(0, 1) : [];
}

/** @param {ts.Symbol | undefined} symbol */
const isOurs = (symbol) => symbol?.declarations?.some((it) => !it.getSourceFile().isDeclarationFile);

/** A type's name and those of its ancestors, nearest first. @param {ts.Type} type @returns {string[]} */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const name = type.symbol?.name.replace(/^Readonly|^\w+(?=Iterator$)/, "");
  return [name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];
}

/** @param {string} name */
const globalNamed = (name) => [...HOMES, "api.Window"].map((home) => `${home}.${name}`).filter(feature).slice(0, 1);

/** @param {ts.TypeChecker} checker @param {ts.Node} object @param {string} name @returns {string[]} */
function memberNamed(checker, object, name) {
  const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(object)));
  const member = type.getProperty(name);
  if (isOurs(member)) return [];
  const written = object.getText();
  if (["window", "globalThis", "self"].includes(written)) return globalNamed(name);
  const owners = lineage(type);
  if (owners.includes("CSSStyleDeclaration")) {
    return [...featuresOfDeclaration(name.replace(/[A-Z]/g, "-$&").toLowerCase(), "")];
  }
  const ids = HOMES.flatMap((home) => [
    `${home}.${written}.${name}_static`,
    ...[written, ...owners].map((owner) => `${home}.${owner}.${name}`),
  ]).filter(feature);
  if (ids.length) return ids.slice(0, 1);
  // An unknown name that is not called is far more often a field of our own data.
  const { parent } = object.parent;
  return member || (ts.isCallExpression(parent) && parent.expression === object.parent) ? newEverywhere(name) : [];
}

/** `navigator.wakeLock?.request()` does nothing where the feature is missing. @param {ts.Node} node */
const isOptional = (node) => node.parent.questionDotToken && node.parent.expression === node;

/** @param {ts.TypeChecker} checker @param {ts.Node} node @returns {Iterable<string>} */
function* featuresOfNode(checker, node) {
  const { parent } = node;
  yield SYNTAX[ts.SyntaxKind[node.kind]] ?? "";
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) yield "javascript.statements.using";
  if (ts.isRegularExpressionLiteral(node)) yield* Object.keys(PATTERNS).filter((id) => PATTERNS[id].test(node.text));
  if (ts.isStringLiteral(node) || ts.isTemplateLiteral(node)) yield* featuresOfValue(node.getText().replace(/\$\{.*?\}/g, "1"));
  if (ts.isStringLiteral(node) && ts.isCallExpression(parent) && parent.arguments[0] === node) {
    const called = parent.expression.getText();
    if (called.endsWith("addEventListener")) yield* newEverywhere(`${node.text}_event`);
    if (called.endsWith("setProperty")) yield* featuresOfDeclaration(node.text, "");
  }
  if (ts.isIdentifier(node) && parent.name !== node && parent.propertyName !== node) {
    if (!isOurs(checker.getSymbolAtLocation(node))) yield* globalNamed(node.text);
  }
  if (ts.isPropertyAccessExpression(node) && !isOptional(node)) {
    const ids = memberNamed(checker, node.expression, node.name.text);
    const options = (parent.expression === node && parent.arguments?.filter(ts.isObjectLiteralExpression)) || [];
    const keys = options.flatMap((it) => it.properties).map((it) => it.name?.getText());
    yield* ids.flatMap((id) => [id, ...keys.map((key) => `${id}.options_${key}_parameter`)]);
  }
}

/** @param {string[]} paths @returns {[string, Use[]][]} */
export function usesInScripts(paths) {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  return paths.map((path) => {
    const file = program.getSourceFile(path);
    const uses = [];
    const visit = (node) => {
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      for (const id of featuresOfNode(checker, node)) uses.push({ id, line });
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(file, visit);
    return [path, uses];
  });
}
