// Rewrites JavaScript so that it keeps a call stack of its own, for calls.js to read.
/** @import { Edits } from "../javascript/edits.js" */
/** @import { Node } from "../javascript/syntax.js" */
import { wrapPause } from "../javascript/counting.js";
import { LAYER } from "../javascript/edits.js";
import { children, fitsInTry, hoisted, insideOf, isCode, isFunction, nameOf, namesIn } from "../javascript/syntax.js";
import { KIND } from "./kinds.js";

/**
 * @typedef {object} Scope
 * @property {Map<string, number | null>} names The kind of each, or null for a function or class, which only hides an outer name.
 * @property {Node} owner The function or program that it is part of.
 * @property {Scope} [outer]
 */

/** @typedef {{line: number, variables: [name: string, kind: number][]}} Site A place where a program notes that it is. */

/**
 * @param {Scope} scope
 * @param {Node[]} statements
 */
function declare(scope, statements) {
  for (const statement of statements.map((written) => written?.declaration ?? written)) {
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
 * It follows counting.js, which has given a block to each arrow function that lacked one.
 * @param {Node} program
 * @param {Edits} edits
 * @param {string} calls The name of the object that calls.js makes.
 */
export function instrument(program, edits, calls) {
  const [frame, index, error] = ["f", "i", "e"].map((letter) => calls + letter);
  /** @type {Site[]} */
  const sites = [];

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
   * @param {Node[]} statements
   * @param {Scope} scope
   */
  function visitAll(statements, scope) {
    for (const statement of statements.filter(({ directive }) => !directive)) {
      if (!isCode(statement.declaration ?? statement)) edits.wrap(statement, LAYER.statements, `;${mark(statement, scope)};`, "");
      visit(statement, scope, statement);
    }
  }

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
    if (!fitsInTry(node)) return;
    if (!node.expression) declare(scope, [...body.body, ...hoisted(body)]);
    const open = `;const ${frame}=${calls}.enter(${JSON.stringify(nameOf(node, parent))},${node.generator});try{${mark(node, scope)};`;
    // These make no call, since the stack may be full.
    const close = `}catch(${error}){if(${calls}.error!==${error}){${calls}.error=${error};${calls}.thrower=${frame}}throw ${error}}` +
      `finally{${frame}.done=true;${calls}.top=${frame}.under}`;
    edits.wrap(insideOf(node), LAYER.statements, open, `;${frame}.returns(undefined,${node.loc.end.line})${close}`);
    if (!node.expression) return visitAll(body.body, scope);
    edits.wrap(body, LAYER.answer, `${frame}.returns(`, ")");
    visit(body, scope, node);
  }

  /**
   * Visits a statement that holds others without a block of its own.
   * @param {Node} node
   * @param {Scope} scope
   */
  function visitControl(node, scope) {
    for (const child of children(node)) {
      if ([node.body, node.consequent, node.alternate].includes(child)) edits.wrap(child, LAYER.statements, `{${mark(child, scope)};`, "}");
      else if ([node.test, node.update].includes(child)) edits.wrap(child, LAYER.answer, `(${mark(child, scope)},`, ")");
      visit(child, scope, node);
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
      case "ReturnStatement":
        if (node.argument) edits.wrap(node.argument, LAYER.answer, ` ${frame}.returns((`, "))");
        else edits.wrap(node, LAYER.keyword, `${frame}.returns();`, "");
        break;
      case "AwaitExpression":
      case "YieldExpression":
        wrapPause(node, parent, edits, frame);
    }
    for (const child of children(node)) visit(child, scope, node);
  }

  edits.wrap(insideOf(program), LAYER.braces, `;const ${frame}=${calls}.enter("top level");`, `;${frame}.done=true;`);
  visitAll(program.body, declare({ names: new Map(), owner: program }, [...program.body, ...hoisted(program)]));
  return sites;
}
