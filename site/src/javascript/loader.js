/**
 * @typedef {object} File One of a program's files, as worker.js writes it.
 * @property {string} name Empty for the program's own source.
 * @property {Record<string, string>} found The helper that each path in it means.
 * @property {string} [fault] Why it does not parse.
 * @property {number} [line] Where.
 * @property {(links: unknown, module: unknown, exports: unknown, require: unknown) => Function} open Returns its body.
 */

/**
 * Runs a program's source, and each helper when it is first imported or required. Either way works for either kind of file.
 * It is copied into the worker as text, so it may use nothing outside itself.
 * @param {File[]} files The source is the last.
 * @param {unknown[]} tools What every body is called with.
 * @param {string} entry The name of a function, which the source may declare, import or export.
 * @returns {unknown} That function, if there is one.
 */
export function load(files, tools, entry) {
  /** @typedef {{exports: any, usesExport: boolean}} Module */
  /** @type {Map<File, Module>} */
  const modules = new Map();

  /** @type {(object: object, name: string, get: () => unknown) => void} */
  const bind = (object, name, get) => void Object.defineProperty(object, name, { get, enumerable: true, configurable: true });

  /**
   * @param {File} from
   * @param {string} request
   */
  function find(from, request) {
    const file = files.find(({ name }) => name === from.found[request]);
    if (!file) throw new Error(`There is no file "${request}" with this code. Your code can import only its own helper files, and no packages.`);
    if (file.fault) throw new SyntaxError(`${file.fault} (in ${file.name}, line ${file.line})`);
    return modules.get(file) ?? run(file);
  }

  /**
   * @param {Module} module
   * @param {string} name
   * @param {string} request
   */
  function take({ exports, usesExport }, name, request) {
    if (name === "*" || (name === "default" && !usesExport)) return exports;
    if (name in Object(exports)) return exports[name];
    throw new SyntaxError(`"${request}" has no ${name === "default" ? "default export" : `export called ${name}`}.`);
  }

  /** @param {File} file */
  function run(file) {
    /** @type {Module} */
    const module = { exports: {}, usesExport: false };
    modules.set(file, module);
    const links = {
      meta: {},
      /** The file's imports. Each is read when it is used, so two files may import each other. */
      imported: Object.create(null),
      /** @type {(request: string, names: [string, string][]) => void} */
      import(request, names) {
        const other = find(file, request);
        for (const [theirs, ours] of names) bind(links.imported, ours, () => take(other, theirs, request));
      },
      /** @type {(name: string, get: () => unknown) => void} */
      export(name, get) {
        module.usesExport = true;
        bind(module.exports, name, get);
      },
      /** @type {(request: string, names: [string, string][]) => void} */
      passOn(request, names) {
        const other = find(file, request);
        const all = Object.keys(other.exports).filter((name) => name !== "default" && !(name in module.exports)).map((name) => [name, name]);
        for (const [theirs, ours] of names[0]?.[1] === "*" ? all : names) links.export(ours, () => take(other, theirs, request));
      },
      /** @type {(get: () => unknown) => void} */
      entry(get) {
        findEntry = get;
      },
    };
    file.open(links, module, module.exports, (/** @type {string} */ request) => find(file, request).exports).apply(globalThis, tools);
    return module;
  }

  /** @type {() => unknown} */
  let findEntry = () => undefined;
  const { exports } = run(files[files.length - 1]);
  return findEntry() || exports?.[entry];
}
