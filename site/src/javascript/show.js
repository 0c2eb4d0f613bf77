/**
 * Puts a value in words, as a console would. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {unknown} whole
 */
export function show(whole) {
  /** @type {(value: unknown, depth: number) => string} */
  function describe(value, depth) {
    if (typeof value === "string") return depth ? JSON.stringify(value) : value;
    if (typeof value === "function") return `function ${value.name}`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth > 2) return "…";
    const listed = Symbol.iterator in value;
    const parts = [];
    for (const item of listed ? /** @type {Iterable<any>} */ (value) : Object.entries(value)) {
      if (parts.length === 40) {
        parts.push("…");
        break;
      }
      parts.push(listed && !(value instanceof Map) ? describe(item, depth + 1) : `${describe(item[0], 0)}: ${describe(item[1], depth + 1)}`);
    }
    if (value instanceof Set || value instanceof Map) return `${value.constructor.name} {${parts.join(", ")}}`;
    return listed ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
  }
  return describe(whole, 0);
}
