// Rewrites JavaScript so that it tells meter.js of every turn of a loop, every call and everything that it makes.
/** @import { Edits } from "./edits.js" */
/** @import { Node } from "./syntax.js" */
import { LAYER } from "./edits.js";
import { children, fitsInTry, insideOf, isFunction, isLoop, nameOf } from "./syntax.js";

/** @typedef {{file: string, line: number}} Place Where a loop or function begins. The file is empty unless it is a helper. */

/**
 * What a piece of syntax costs each time that it may run. Any other costs 1, about a nanosecond's work.
 * Whatever can take memory costs more, so that a program meets its limit before the memory is full.
 * @type {Record<string, number>}
 */
const COSTS = {
  CallExpression: 20, ArrayExpression: 60, ObjectExpression: 60, TemplateLiteral: 100, AwaitExpression: 200, NewExpression: 200,
  ArrowFunctionExpression: 60, FunctionExpression: 60, FunctionDeclaration: 60,
};
const STORE_COST = 20, CATCH_COST = 5000, LEAST_COST = 5;

/** @param {Node} node */
function costOf({ type, operator, left, right }) {
  const joinsText = /^\+=?$/.test(operator) && [left, right].some((side) => typeof side?.value === "string");
  if (joinsText) return COSTS.TemplateLiteral;
  const mayGrow = type === "AssignmentExpression" && (left.computed || operator === "+=");
  return mayGrow ? STORE_COST : COSTS[type] ?? 1;
}

/**
 * Leaves out the loops and functions within, which pay for themselves.
 * @type {(node: Node) => number}
 */
function costWithin(node) {
  let cost = 0;
  for (const child of children(node)) {
    cost += costOf(child);
    if (!isLoop(child) && !isFunction(child)) cost += costWithin(child);
  }
  return cost;
}

/**
 * Tells an object when a yield or await leaves its function, and when it comes back.
 * @param {Node} node
 * @param {Node} parent
 * @param {Edits} edits
 * @param {string} call The object's name.
 */
export function wrapPause(node, parent, edits, call) {
  if (node.argument) {
    edits.wrap(node, LAYER.expression, ` ${call}.resume(`, ")");
    edits.wrap(node.argument, LAYER.answer, ` ${call}.${node.delegate ? "delegate" : "suspend"}(`, ")");
    return;
  }
  edits.wrap(node, LAYER.expression, ` ${call}.resume((${call}.suspend(),`, "))");
  // A bare yield ends its statement at a line break, and a call would not.
  if (parent.type === "ExpressionStatement" && parent.end === node.end) edits.wrap(parent, LAYER.keyword, "", ";");
}

/**
 * @param {Node} tree
 * @param {Edits} edits
 * @param {{prefix: string, file: string, places: Place[]}} context `prefix` is the meter's name, and begins any other that is added.
 */
export function countWork(tree, edits, { prefix: meter, file, places }) {
  const generator = `${meter}g`;
  const placeAndCost = (/** @type {Node} */ node) => [places.push({ file, line: node.loc.start.line }) - 1, LEAST_COST + costWithin(node)];

  /** @param {Node} node */
  function countCall(node) {
    const [place, cost] = placeAndCost(node);
    const around = (/** @type {string} */ before, after = "") => edits.wrap(insideOf(node), LAYER.statements, before, after);
    if (node.expression) {
      edits.wrap(node.body, LAYER.braces, "{", "}");
      edits.wrap(node.body, LAYER.keyword, "return ", ";");
    }
    if (!fitsInTry(node)) around(`;${meter}.spend(${cost});`);
    else if (node.generator) around(`;const ${generator}=${meter}.begin(${place},${cost});try{`, `}finally{${generator}.suspend()}`);
    else around(`;${meter}.enter(${place},${cost});try{`, `}finally{${meter}.leave(${place})}`);
  }

  /**
   * @param {Node} node
   * @param {Node} parent
   * @param {{isCounted?: boolean, isSolver?: boolean}} owner The function that the node is in.
   */
  function visit(node, parent, owner) {
    const isMaking = node.type === "NewExpression" || (node.type === "CallExpression" && node.callee.name === "Array");
    if (isFunction(node)) {
      countCall(node);
      owner = { isCounted: fitsInTry(node), isSolver: !file && nameOf(node, parent) === "solve" };
    } else if (isLoop(node)) {
      edits.wrap(node.body, LAYER.statements, `{${meter}.turn(${placeAndCost(node)});`, "}");
    } else if (node.type === "CatchClause") {
      edits.wrap(node.body, LAYER.statements, `{${meter}.spend(${CATCH_COST});`, "}");
    } else if (node.type === "YieldExpression" && owner.isCounted) {
      // A generator that has yielded is not on the stack: a search may keep many of them, and not be recursive.
      wrapPause(node, parent, edits, generator);
    } else if (node.type === "ReturnStatement" && node.argument && owner.isSolver) {
      edits.wrap(node.argument, LAYER.expression, ` ${meter}.returns(${node.loc.start.line},(`, "))");
    } else if (node.type === "SpreadElement" && parent.type === "ObjectExpression") {
      edits.wrap(node.argument, LAYER.expression, `${meter}.copied(`, ")");
    } else if (node.type === "SpreadElement") {
      edits.wrap(node.argument, LAYER.expression, `${meter}.spread(`, `,${JSON.stringify(node.argument.name ?? "What follows ...")})`);
    } else if (isMaking && !/\bnew\s*$/.test(edits.source.slice(Math.max(node.start - 20, 0), node.start))) {
      edits.wrap(node, LAYER.expression, ` ${meter}.made(`, ")");
    }
    for (const child of children(node)) visit(child, node, owner);
  }

  visit(tree, tree, {});
}
