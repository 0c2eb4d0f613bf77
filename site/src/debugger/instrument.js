// Rewrites JavaScript so that it keeps a call stack of its own, for calls.js to read.
// Text is only added, and never a line break, so every line keeps its number.
import { parse } from "acorn";
import { KIND } from "./kinds.js";

/** @typedef {any} Node One of acorn's, whose fields depend on its type. */

/**
 * @typedef {object} Scope
 * @property {Map<string, number | null>} names The kind of each, or null for a function or class, which only hides an outer name.
 * @property {Node} owner The function or program that it is part of.
 * @property {Scope} [outer]
 */

/** @typedef {{line: number, variables: [name: string, kind: number][]}} Site A place where a program notes that it is. */

const isFunction = (/** @type {Node} */ node) => /Function/.test(node?.type);
const isCode = (/** @type {Node} */ node) => isFunction(node) || /^Class/.test(node?.type);

/** @type {(node: Node) => Node[]} */
const children = (node) => Object.values(node).flat().filter((child) => child?.type);

/** @type {(pattern: Node) => string[]} */
function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  return (pattern.elements ?? pattern.properties ?? [pattern.left ?? pattern.argument ?? pattern.value]).flatMap(namesIn);
}

/** @type {(node: Node) => Node[]} */
function hoisted(node) {
  return children(node).flatMap((child) => (isCode(child) ? [] : child.kind === "var" ? [child] : hoisted(child)));
}

/**
 * @param {Scope} scope
 * @param {Node[]} statements
 */
function declare(scope, statements) {
  for (const statement of statements) {
    if (isCode(statement) && statement.id) scope.names.set(statement.id.name, null);
    for (const { id, init } of statement?.declarations ?? []) {
      for (const name of namesIn(id)) if (!scope.names.has(name)) scope.names.set(name, isCode(init) ? null : KIND.local);
    }
  }
  return scope;
}

/**
 * @param {Scope} outer
 * @param {Node[]} statements
 */
function blockScope(outer, statements) {
  return declare({ names: new Map(), owner: outer.owner, outer }, statements.filter((statement) => statement?.kind !== "var"));
}

/** @param {Scope} innermost */
function visibleFrom(innermost) {
  const seen = new Set();
  /** @type {Site["variables"]} */
  const own = [], outer = [...own];
  for (let /** @type {Scope | undefined} */ scope = innermost; scope; scope = scope.outer) {
    const fresh = [...scope.names].filter(([name]) => !seen.has(name) && seen.add(name)).filter(([, kind]) => kind !== null);
    if (scope.owner === innermost.owner) own.unshift(.../** @type {Site["variables"]} */ (fresh));
    else for (const [name] of fresh) outer.push([name, KIND.outer]);
  }
  return [...own, ...outer];
}

/**
 * @param {Node} node
 * @param {Node} parent
 */
function nameOf(node, parent) {
  const named = node.id ?? parent.key ?? parent.id ?? parent.left?.property ?? parent.left;
  return named?.name ?? "anonymous";
}

/**
 * The result is the body of a function whose second argument is made by calls.js. It throws if the source does not parse.
 * @param {string} source
 */
export function instrument(source) {
  /** @type {Node} */
  const program = parse(source, { ecmaVersion: "latest", locations: true, preserveParens: true, allowReturnOutsideFunction: true });
  let calls = "$clew";
  while (source.includes(calls)) calls += "$";
  const [frame, index, error] = ["f", "i", "e"].map((letter) => calls + letter);
  /** @type {[at: number, text: string][]} */
  const additions = [];
  /** @type {Site[]} */
  const sites = [];
  const add = (/** @type {number} */ at, /** @type {string} */ text) => additions.push([at, text]);

  /**
   * A closure made on the spot sees just the variables that the statement sees, even a loop's own copy.
   * @param {Node} node
   * @param {Scope} scope
   */
  function mark(node, scope) {
    const variables = visibleFrom(scope);
    const cases = variables.map(([name], i) => `case ${i}:return ${name};`).join("");
    return `${frame}.at(${sites.push({ line: node.loc.start.line, variables }) - 1},${index}=>{switch(${index}){${cases}}})`;
  }

  /**
   * @param {Node} node
   * @param {Scope} scope
   * @param {Node} parent
   * @param {string} before
   * @param {string} after
   */
  function wrap(node, scope, parent, before, after) {
    add(node.start, before);
    visit(node, scope, parent);
    add(node.end, after);
  }

  /**
   * @param {Node[]} statements
   * @param {Scope} scope
   */
  function visitAll(statements, scope) {
    for (const statement of statements) {
      if (!statement.directive) wrap(statement, scope, statement, isFunction(statement) ? "" : `${mark(statement, scope)};`, "");
    }
  }

  // "use strict" counts only at the very beginning.
  const afterDirectives = (/** @type {Node[]} */ statements) => statements.filter((statement) => statement.directive).at(-1)?.end;

  /**
   * @param {Node} node
   * @param {Scope} outer
   * @param {Node} parent
   */
  function visitFunction(node, outer, parent) {
    const { params, body } = node;
    /** @type {Scope} */
    const scope = { names: new Map(), owner: node, outer };
    if (node.type !== "ArrowFunctionExpression") scope.names.set("this", KIND.local);
    for (const name of params.flatMap(namesIn)) scope.names.set(name, KIND.parameter);
    for (const param of params) visit(param, scope, node);
    if (!node.expression) declare(scope, [...body.body, ...hoisted(body)]);
    const open = `const ${frame}=${calls}.enter(${JSON.stringify(nameOf(node, parent))},${node.generator});try{${mark(node, scope)};`;
    // These make no call, since the stack may be full.
    const close = `}catch(${error}){if(${calls}.error!==${error}){${calls}.error=${error};${calls}.thrower=${frame}}throw ${error}}` +
      `finally{${frame}.done=true;${calls}.top=${frame}.under}`;
    if (node.expression) {
      wrap(body, scope, node, `{${open}return `, `${close}}`);
    } else {
      add(afterDirectives(body.body) ?? body.start + 1, `;${open}`);
      visitAll(body.body, scope);
      add(body.end - 1, close);
    }
  }

  /**
   * Visits a statement that holds others without a block of its own.
   * @param {Node} node
   * @param {Scope} scope
   */
  function visitControl(node, scope) {
    for (const child of children(node)) {
      if ([node.body, node.consequent, node.alternate].includes(child)) wrap(child, scope, node, `{${mark(child, scope)};`, "}");
      else if ([node.test, node.update].includes(child)) wrap(child, scope, node, `(${mark(child, scope)},`, ")");
      else visit(child, scope, node);
    }
  }

  /**
   * @param {Node} node
   * @param {Scope} scope
   * @param {Node} parent
   * @returns {unknown}
   */
  function visit(node, scope, parent) {
    if (isFunction(node)) return visitFunction(node, scope, parent);
    switch (node.type) {
      case "BlockStatement":
      case "StaticBlock":
        return visitAll(node.body, blockScope(scope, node.body));
      case "SwitchStatement": {
        const inner = blockScope(scope, node.cases.flatMap((/** @type {Node} */ c) => c.consequent));
        visit(node.discriminant, scope, node);
        for (const { test, consequent } of node.cases) {
          if (test) visit(test, inner, node);
          visitAll(consequent, inner);
        }
        return;
      }
      case "CatchClause":
        return visit(node.body, blockScope(scope, [{ declarations: [{ id: node.param }] }]), node);
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        return visitControl(node, blockScope(scope, [node.init ?? node.left]));
      case "IfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return visitControl(node, scope);
      case "AwaitExpression":
      case "YieldExpression":
        add(node.start, ` ${frame}.resume(`);
        if (node.argument) wrap(node.argument, scope, node, ` ${frame}.${node.delegate ? "delegate" : "suspend"}(`, ")");
        else add(node.end, ` ${frame}.suspend()`);
        // A bare yield ends its statement at a line break, and a call would not.
        return add(node.end, !node.argument && parent.type === "ExpressionStatement" && parent.end === node.end ? ");" : ")");
    }
    for (const child of children(node)) visit(child, scope, node);
  }

  add(afterDirectives(program.body) ?? 0, `;const ${calls}=arguments[1],${frame}=${calls}.enter("top level");`);
  visitAll(program.body, declare({ names: new Map(), owner: program }, [...program.body, ...hoisted(program)]));
  add(program.body.at(-1)?.end ?? 0, `;${frame}.done=true;`);

  let text = "", copied = 0;
  for (const [at, addition] of additions.sort(([a], [b]) => a - b)) {
    text += source.slice(copied, at) + addition;
    copied = at;
  }
  return { text: text + source.slice(copied), sites };
}
