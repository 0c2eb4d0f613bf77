// An ESLint rule against globals, methods and properties that the oldest browsers lack.
// It goes by TypeScript's types, since a name alone does not say whose `checkVisibility` or `union` is meant.
import { join } from "node:path";
import ts from "typescript";
import { complaint, data } from "./support.js";

/** @type {ts.Program | undefined} */
let program;

/**
 * Returns a program that holds the text being linted, which an editor may not have saved.
 * @param {string} file
 * @param {string} text
 */
function programWith(file, text) {
  if (program?.getSourceFile(file)?.text === text) return program;
  const site = join(import.meta.dirname, "..");
  const options = { allowJs: true, target: ts.ScriptTarget.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? text : ts.sys.readFile(name));
  const files = ts.sys.readDirectory(join(site, "src"), [".js", ".ts"]);
  return (program = ts.createProgram([file, ...files], options, host));
}

/**
 * Returns the names of a type and of all that it extends.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineage(type) {
  const parts = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.symbol?.name.replace(/^Readonly|Constructor$/, "") ?? "", ...parts.flatMap(lineage)];
}

/**
 * @param {string} owner
 * @param {string} member
 */
function memberComplaint(owner, member) {
  const members = data.api[owner] ?? data.javascript.builtins[/Array$/.test(owner) && owner !== "Array" ? "TypedArray" : owner];
  return complaint(`${owner}.${member}`, members?.[member] ?? members?.[`${member}_static`]);
}

/** @param {string} name */
function globalComplaint(name) {
  return complaint(name, data.api[name] ?? data.javascript.builtins[name] ?? data.api.Window[name]);
}

/**
 * @param {ts.Identifier} node
 * @param {ts.Program} program
 */
function complaintAbout(node, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = node;
  const holder = ts.isPropertyAccessExpression(parent) && parent.name === node ? parent.expression
    : ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node ? parent.parent : undefined;
  const type = holder && checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
  const declaration = (type ? type.getProperty(text) : checker.getSymbolAtLocation(node))?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return "";
  if (!type || type.symbol?.name === "globalThis") return globalComplaint(text);
  // The type of a class such as URL has no name, so its static members go by how it is written.
  const owners = [...lineage(type), holder.getText()];
  return owners.map((owner) => memberComplaint(owner, text)).find(Boolean) ?? "";
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const program = programWith(filename, sourceCode.text);
      const visit = (/** @type {ts.Node} */ node) => {
        const message = ts.isIdentifier(node) && complaintAbout(node, program);
        if (message) report({ message, loc: sourceCode.getLocFromIndex(node.getStart()) });
        node.forEachChild(visit);
      };
      visit(program.getSourceFile(filename));
    },
  }),
};
