// What window.clew and <clew-maze> have in common.

export const methods = ["load", "set", "play", "pause", "step", "seek", "next", "previous", "state", "catalog", "save", "open", "code", "check", "explain"];

/**
 * Brings a call's arguments to the few types that Go reads and that survive postMessage.
 * @param {string} method
 * @param {unknown[]} args
 */
export function plainArguments(method, args) {
  if (method === "load" || method === "set") return [settingsText(args[0])];
  return args.map((value) => {
    if (value instanceof ArrayBuffer) return new Uint8Array(value);
    if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    // Go's syscall/js panics on a value of this type.
    return typeof value === "bigint" ? Number(value) : value;
  });
}

/**
 * An empty value means "absent".
 * @param {unknown} settings
 */
function settingsText(settings) {
  if (settings == null) return "";
  if (typeof settings === "string" || settings instanceof URLSearchParams) return String(settings);
  if (typeof settings !== "object" || Array.isArray(settings)) {
    throw new Error('Settings must be text such as "gen=prim&size=20x10", or an object.');
  }
  const pairs = Object.entries(settings).map(([key, value]) => [key, String(value ?? "")]);
  return String(new URLSearchParams(pairs));
}

/** Marks each message between a frame and its host, and gives the version of their format. */
export const messageVersion = 1;

/**
 * A sandbox or a file has no origin by which to address it.
 * @param {string} origin
 */
export function replyOrigin(origin) {
  return origin.startsWith("http") ? origin : "*";
}
