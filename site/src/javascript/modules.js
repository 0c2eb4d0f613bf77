// Rewrites a file's imports and exports as calls of loader.js, so that all of a program's files can be one script.
/** @import { Edits } from "./edits.js" */
/** @import { Node } from "./syntax.js" */
import { LAYER } from "./edits.js";
import { descendants, namesDeclaredBy } from "./syntax.js";

const nameIn = (/** @type {Node} */ node) => node.name ?? node.value;

/**
 * Returns the names that a statement takes from another file, as pairs: the name there, and the name here. "*" is the whole file.
 * @param {Node} node
 * @returns {[string, string][]}
 */
function namesTaken(node) {
  if (node.type === "ExportAllDeclaration") return [["*", node.exported ? nameIn(node.exported) : "*"]];
  return node.specifiers.map((/** @type {Node} */ { type, imported, local, exported }) => {
    if (exported) return [nameIn(local), nameIn(exported)];
    if (imported) return [nameIn(imported), local.name];
    return [type === "ImportDefaultSpecifier" ? "default" : "*", local.name];
  });
}

/**
 * @param {Node} tree
 * @param {Edits} edits
 * @param {string} links The name of the file's object from loader.js.
 * @returns {{requests: string[], prelude: string, hasImports: boolean}} The paths that the file names, and what must run before it.
 */
export function linkModule(tree, edits, links) {
  /** @type {string[]} */
  const requests = [];
  let prelude = "", hasImports = false;
  const offer = (/** @type {string} */ name, ours = name) => (prelude += `${links}.export(${JSON.stringify(name)},()=>${ours});`);

  /** @param {Node} node */
  function rewriteExport(node) {
    const { declaration, specifiers } = node;
    const keywords = { start: node.start, end: declaration?.start ?? node.end };
    const isDefault = node.type === "ExportDefaultDeclaration";
    if (isDefault && !declaration.id) {
      offer("default", `${links}d`);
      edits.wrap(node, LAYER.keyword, "", ";");
      return edits.replace(keywords, `;const ${links}d=`);
    }
    if (isDefault) offer("default", declaration.id.name);
    else if (declaration) namesDeclaredBy(declaration).forEach((name) => offer(name));
    else for (const { exported, local } of specifiers) offer(nameIn(exported), local.name);
    edits.replace(keywords, ";");
  }

  for (const node of descendants(tree)) {
    const isImport = node.type === "ImportDeclaration", isExport = /^Export.*Declaration$/.test(node.type);
    const required = node.callee?.name === "require" && node.arguments[0]?.value;
    if (isImport || (isExport && node.source)) {
      hasImports ||= isImport;
      requests.push(node.source.value);
      edits.replace(node, `;${links}.${isImport ? "import" : "passOn"}(${JSON.stringify(node.source.value)},${JSON.stringify(namesTaken(node))});`);
    } else if (isExport) {
      rewriteExport(node);
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      edits.replace(node, ` ${links}.meta`);
    } else if (typeof required === "string") {
      requests.push(required);
    }
  }
  return { requests, prelude, hasImports };
}

/**
 * Returns the helper that a file means by a path, as Node finds it. Failing that, the file's name is enough:
 * Windows ignores capitals, and a course's site may have dropped the folders.
 * @param {string} request
 * @param {string} from
 * @param {string[]} helpers
 */
export function resolve(request, from, helpers) {
  const pathOf = (/** @type {string} */ path, base = "") => decodeURI(new URL(encodeURI(`./${path}`), `file:///1/2/3/${encodeURI(base)}`).pathname);
  const fileName = (/** @type {string} */ path) => path.split("/").at(-1)?.toLowerCase();
  const wanted = ["", ".js", ".mjs", ".cjs"].map((ending) => pathOf(request + ending, from));
  const exact = [...wanted, pathOf(`${request}/index.js`, from)];
  return helpers.find((name) => exact.includes(pathOf(name))) ?? helpers.find((name) => wanted.map(fileName).includes(fileName(name)));
}
