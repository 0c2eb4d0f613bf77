// Parses a student's JavaScript, and answers questions about its tree.
import { parse } from "acorn";

/** @typedef {any} Node One of acorn's, whose fields depend on its type. */

/**
 * Takes a script or a module. Its faults have the same words in every browser.
 * @param {string} source
 * @returns {{tree?: Node, fault?: string, line?: number}}
 */
export function parseFile(source) {
  try {
    const lenient = { allowReturnOutsideFunction: true, allowImportExportEverywhere: true };
    return { tree: parse(source, { ecmaVersion: "latest", locations: true, preserveParens: true, ...lenient }) };
  } catch (error) {
    const { message, pos, loc } = /** @type {any} */ (error);
    const [token] = source.slice(pos).match(/^([\w$]+|\S)/u) ?? [];
    const unexpected = token ? `Unexpected token '${token}'` : "Unexpected end of input";
    const fault = message.replace(/ \(\d+:\d+\)$/, "").replace(/^Unexpected token$/, () => unexpected);
    return { fault, line: loc?.line ?? 0 };
  }
}

export const isFunction = (/** @type {Node} */ node) => /Function/.test(node?.type);
export const isCode = (/** @type {Node} */ node) => isFunction(node) || /^Class/.test(node?.type);
export const isLoop = (/** @type {Node} */ node) => /^(For|While|DoWhile)/.test(node.type);

/** @type {(node: Node) => Node[]} */
export const children = (node) => Object.values(node).flat().filter((child) => child?.type);

/** @type {(node: Node) => Node[]} */
export const descendants = (node) => children(node).flatMap((child) => [child, ...descendants(child)]);

/** @type {(pattern: Node) => string[]} */
export function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  return (pattern.elements ?? pattern.properties ?? [pattern.left ?? pattern.argument ?? pattern.value]).flatMap(namesIn);
}

/** @type {(declaration: Node) => string[]} */
export const namesDeclaredBy = (declaration) => (declaration.declarations ?? [declaration]).flatMap((/** @type {Node} */ { id }) => namesIn(id));

/**
 * Returns the `var` declarations that belong to a function's body or a file.
 * @type {(node: Node) => Node[]}
 */
export function hoisted(node) {
  return children(node).flatMap((child) => (isCode(child) ? [] : child.kind === "var" ? [child] : hoisted(child)));
}

/**
 * @param {Node} node A function.
 * @param {Node} parent
 * @returns {string}
 */
export function nameOf(node, parent) {
  const named = node.id ?? parent.key ?? parent.id ?? parent.left?.property ?? parent.left;
  return named?.name ?? "anonymous";
}

/**
 * Returns where the statements of a function or file lie. It leaves out "use strict", which counts only at the very beginning.
 * @param {Node} node
 * @returns {{start: number, end: number}}
 */
export function insideOf(node) {
  if (node.expression) return node.body;
  const isFile = node.type === "Program";
  const statements = isFile ? node.body : node.body.body;
  const lastDirective = statements.findLast((/** @type {Node} */ statement) => statement.directive);
  if (isFile) return { start: lastDirective?.end ?? 0, end: statements.at(-1)?.end ?? 0 };
  return { start: lastDirective?.end ?? node.body.start + 1, end: node.body.end - 1 };
}

/**
 * A function's body may declare a name twice, with `function` or `var`, but a `try` block may not.
 * @param {Node} node
 */
export function fitsInTry(node) {
  if (node.expression) return true;
  const functions = node.body.body.filter(isFunction).flatMap(namesDeclaredBy);
  const variables = hoisted(node.body).flatMap(namesDeclaredBy);
  return new Set(functions).size === functions.length && !variables.some((name) => functions.includes(name));
}
