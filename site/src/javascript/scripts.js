// Helper files that export nothing, as when a page loads each with a script tag of its own.
import { descendants, parseFile } from "./syntax.js";

/** @param {string} text */
function functionsAndClassesOf(text) {
  const statements = parseFile(text).tree?.body ?? [];
  return statements.filter((/** @type {any} */ { type }) => /^(Function|Class)Declaration$/.test(type)).map((/** @type {any} */ { id }) => id.name);
}

/**
 * Returns the names that a source calls or constructs, and never declares.
 * @param {string} source
 * @returns {Set<string>}
 */
function namesCalledButLacking(source) {
  const { tree } = parseFile(source);
  const nodes = tree ? [...descendants(tree)] : [];
  const called = nodes.flatMap(({ callee, superClass }) => (callee ?? superClass)?.name ?? []);
  const callees = new Set(nodes.flatMap(({ callee, superClass }) => callee ?? superClass ?? []));
  // Any other mention of a name may be its declaration, an import or a parameter.
  const properties = new Set(nodes.flatMap((node) => (node.type === "MemberExpression" && !node.computed ? node.property : [])));
  const mentioned = nodes.filter((node) => node.type === "Identifier" && !callees.has(node) && !properties.has(node)).map(({ name }) => name);
  return new Set(called.filter((name) => !mentioned.includes(name)));
}

/**
 * Finds the helpers that a source relies on without importing them.
 * @param {string} source
 * @param {Record<string, string>} helpers
 * @returns {{helper: string, names: string[]}[]}
 */
export function scriptsNeeded(source, helpers) {
  const scripts = Object.keys(helpers).sort().filter((helper) => !/\bexports?\b/.test(helpers[helper]));
  const lacking = scripts.length > 0 ? namesCalledButLacking(source) : new Set();
  return scripts.flatMap((helper) => {
    const names = functionsAndClassesOf(helpers[helper]).filter((/** @type {string} */ name) => lacking.delete(name));
    return names.length > 0 ? [{ helper, names }] : [];
  });
}
