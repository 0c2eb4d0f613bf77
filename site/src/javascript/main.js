// The page's side of JavaScript: it makes a program into a worker's script. It is a script of its own, loaded by the first run.
/** @import { Program } from "../sandbox/protocol.js" */
/** @import { Place } from "./counting.js" */
import { calls } from "../debugger/calls.js";
import { inspector } from "../debugger/inspector.js";
import { instrument } from "../debugger/instrument.js";
import { values } from "../debugger/values.js";
import { countWork } from "./counting.js";
import { Edits } from "./edits.js";
import { linkModule, resolve } from "./modules.js";
import { scriptsNeeded } from "./scripts.js";
import { parseFile } from "./syntax.js";
import { workerScript } from "./worker.js";

/**
 * @typedef {object} Rewritten A file, ready to be the body of a function.
 * @property {string} name Empty for the program's own source.
 * @property {string} text
 * @property {string} prelude What runs before it.
 * @property {boolean} [hasImports]
 * @property {Record<string, string>} found
 * @property {string} [fault] Why it does not parse.
 * @property {number} [line] Where.
 */

/**
 * Returns the script, or why the source does not parse. A helper that does not parse fails when it is imported.
 * @param {Program} program
 * @param {string} entry
 * @param {boolean} watched Whether this is for the debugger's second run.
 * @returns {{script: string, offset: number} | {fault: string, line: number}}
 */
function write({ source, helpers }, entry, watched) {
  let prefix = "$clew";
  while ([source, ...Object.values(helpers)].some((text) => text.includes(prefix))) prefix += "$";
  /** @type {Place[]} */
  const places = [];
  /** @type {Map<string, Rewritten>} */
  const files = new Map();
  let inspect = "undefined";

  /**
   * @param {string} name
   * @param {string} written
   */
  function rewrite(name, written) {
    const edits = new Edits(written.replace(/^(\ufeff?)#!/, "$1//"));
    const { tree, fault, line } = parseFile(edits.source);
    if (!tree) return void files.set(name, { name, text: "", prelude: "", found: {}, fault, line });
    const { requests, prelude, hasImports } = linkModule(tree, edits, `${prefix}l`);
    countWork(tree, edits, { prefix, file: name, places });
    if (watched && !name) {
      const sites = JSON.stringify(instrument(tree, edits, `${prefix}s`));
      const language = `(onLine) => (${calls})(${sites}, rules.entry, (${values})(task), onLine)`;
      inspect = `(log, rules, task, uncounted) => (${inspector})(log, rules, ${language}, uncounted)`;
    }
    const isStrict = tree.body.some((/** @type {{directive?: string}} */ { directive }) => directive === "use strict");
    /** @type {Rewritten} */
    const file = { name, text: edits.apply(), prelude: (isStrict ? '"use strict";' : "") + prelude, hasImports, found: {} };
    files.set(name, file);
    for (const request of requests) {
      const helper = resolve(request, name, Object.keys(helpers).sort());
      if (helper === undefined) continue;
      file.found[request] = helper;
      if (!files.has(helper)) rewrite(helper, helpers[helper]);
    }
  }

  rewrite("", source);
  const main = /** @type {Rewritten} */ (files.get(""));
  if (main.fault) return { fault: `SyntaxError: ${main.fault}`, line: main.line ?? 0 };
  for (const { helper, names } of scriptsNeeded(source, helpers)) {
    rewrite(helper, `${helpers[helper]}\n;module.exports={${names}}`);
    main.found[helper] = helper;
    main.prelude += `const {${names}}=require(${JSON.stringify(helper)});`;
  }
  main.prelude += `${prefix}l.entry(()=>typeof ${entry}=="function"&&${entry});`;
  files.delete("");
  return workerScript([...files.values(), main], prefix, places, inspect);
}

/** A check runs one program on many mazes. @type {{asked: string, written: ReturnType<typeof write>} | undefined} */
let latest;

/** @type {typeof write} */
export function prepare(...given) {
  const asked = JSON.stringify(given);
  if (latest?.asked !== asked) latest = { asked, written: write(...given) };
  return latest.written;
}
