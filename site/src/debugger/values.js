/** @typedef {{how: string, cells: number[]}} Reading One way to find cells in a value. An empty `how` is the plain one. */

/**
 * Makes what puts values in words and finds the cells in them, without running any of the
 * student's code. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {Int32Array} task As written by student.EncodeTask.
 */
export function values(task) {
  const maxText = 120, maxItems = 20, maxFields = 12;
  const [SIDES, LINKS] = [5, 6];
  const ids = task[0];

  // Looking at a proxy would run its traps, and only its maker can tell that it is one.
  const proxies = new WeakSet();
  globalThis.Proxy = new Proxy(Proxy, {
    construct(Real, [target, handler]) {
      const made = new Real(target, handler);
      proxies.add(made);
      return made;
    },
  });
  const GETTER = Symbol("getter");
  const isObject = (/** @type {any} */ value) => typeof value === "object" && value !== null && !proxies.has(value);

  /**
   * @param {object} object
   * @param {string} key
   */
  function field(object, key) {
    const found = Object.getOwnPropertyDescriptor(object, key);
    return found?.get ? GETTER : found?.value;
  }

  /** @type {(value: any) => any[] | undefined} */
  function itemsOf(value) {
    if (!isObject(value)) return undefined;
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))) return /** @type {any[]} */ (value);
    if (value instanceof Set) return [...Set.prototype.values.call(value)];
    return value instanceof Map ? [...Map.prototype.keys.call(value)] : undefined;
  }

  /**
   * @param {any} value
   * @param {number} depth
   * @returns {string}
   */
  function write(value, depth) {
    if (value === GETTER) return "(getter)";
    if (proxies.has(value)) return "Proxy";
    if (typeof value === "string") return JSON.stringify(value.slice(0, maxText));
    if (typeof value === "function") return `function ${write(field(value, "name"), depth).replaceAll('"', "")}`.trim();
    if (!isObject(value)) return String(value) + (typeof value === "bigint" ? "n" : "");
    if (depth > 2) return "…";
    const items = itemsOf(value), keys = items ?? Object.keys(value);
    const maker = field(Object.getPrototypeOf(value) ?? {}, "constructor"), type = maker ? String(field(maker, "name")) : "Object";
    if (value instanceof Error) return `${type}: ${write(field(value, "message"), depth)}`;
    let inside = "", shown = 0;
    for (; shown < Math.min(keys.length, maxItems) && inside.length < maxText; shown++) {
      const key = keys[shown];
      inside += shown ? ", " : "";
      if (!items) inside += `${key}: ${write(field(value, key), depth + 1)}`;
      else inside += write(key, depth + 1) + (value instanceof Map ? ` → ${write(Map.prototype.get.call(value, key), depth + 1)}` : "");
    }
    if (shown < keys.length) inside += ", …";
    const size = depth === 0 && keys.length > (items ? 3 : maxFields) ? `(${keys.length})` : "";
    const head = (type === "Array" || type === "Object" ? "" : type) + size;
    return (head && `${head} `) + (items === value ? `[${inside}]` : `{${inside}}`);
  }

  const isCell = (/** @type {any} */ c) => Number.isInteger(c) && c >= 0 && c < ids && task[2 + c] > 0;

  /** @type {(a: number, b: number) => boolean} */
  function adjacent(a, b) {
    const at = task[2 + a];
    return task.subarray(at + LINKS, at + LINKS + task[at + SIDES]).some((link) => link >> 1 === b);
  }

  /**
   * Reads a list of pairs or records by its columns, the likeliest first.
   * @param {any[]} rows
   * @returns {Reading[]}
   */
  function columns(rows) {
    if (!rows.every(isObject)) return [];
    const listed = Array.isArray(rows[0]);
    if (listed && rows.every((row) => Array.isArray(row) && row.length === 2 && row.every(isCell) && adjacent(row[0], row[1]))) {
      return [{ how: "both of each pair", cells: rows.flat() }, { how: "item 1 of each", cells: rows.map((row) => row[1]) }];
    }
    const found = Object.keys(rows[0]).slice(0, maxFields).map((key) => {
      const cells = rows.map((row) => field(row, key));
      // Priorities repeat more than cells do, and come first in a heap's entries.
      const likelihood = /^(cell|node|id|pos|at|to)/i.test(key) ? Infinity : new Set(cells).size;
      return { how: listed ? `item ${key} of each` : `the ${key} of each`, cells, likelihood };
    });
    return found.filter(({ cells }) => cells.every(isCell)).reverse().sort((a, b) => b.likelihood - a.likelihood || 0);
  }

  /** @type {(value: any, depth?: number) => Reading[]} */
  function readings(value, depth = 0) {
    if (isCell(value)) return [{ how: "", cells: [value] }];
    if (!isObject(value)) return [];
    const items = itemsOf(value);
    if (!items) {
      const keys = Object.keys(value);
      if (keys.length && keys.every((key) => /^\d+$/.test(key) && isCell(Number(key)))) return [{ how: "", cells: keys.map(Number) }];
      if (depth > 1) return [];
      return keys.slice(0, maxFields)
        .flatMap((key) => readings(field(value, key), depth + 1).slice(0, 2).map(({ how, cells }) => ({ how: how ? `${key}, ${how}` : `its ${key}`, cells })))
        .sort((a, b) => b.cells.length - a.cells.length);
    }
    const all = Array.from(items);
    // An array with a place for each cell says which have been seen.
    const isFlag = (/** @type {unknown} */ item) => typeof item === "boolean" || item === undefined || (all.length === ids && ids > 2 && (item === 0 || item === 1));
    if (items === value && all.length && all.length <= ids && all.every(isFlag)) {
      return [{ how: "the places that are set", cells: all.flatMap((item, c) => (item && isCell(c) ? [c] : [])) }];
    }
    const present = all.filter((item) => item != null);
    if (present.every(isCell)) return [{ how: "", cells: present }];
    return columns(present);
  }

  /**
   * Returns nothing for the maze itself, which is on screen.
   * @param {unknown} value
   */
  function describe(value) {
    try {
      if (isObject(value) && field(/** @type {object} */ (value), "neighbors") && field(/** @type {object} */ (value), "isGoal")) return undefined;
      return { text: write(value, 0), readings: readings(value) };
    } catch {
      return { text: "(cannot be shown)", readings: [] };
    }
  }

  return { describe, readings };
}
