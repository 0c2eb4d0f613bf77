/**
 * Makes what finds a student's lines in the browser's stack traces. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {{name: string, offset: number}[]} files Each with the lines of script before its first. The program's own source is the last.
 */
export function tracer(files) {
  const { offset } = files[files.length - 1];
  const v8Error = /** @type {{stackTraceLimit?: number, prepareStackTrace?: unknown}} */ (Error);
  // Without helpers, the frames that matter are up to five of the sandbox's, forEach and the caller.
  const longTrace = 64, shortTrace = files.length > 1 ? longTrace : 8;
  v8Error.stackTraceLimit = longTrace;

  const scriptLines = (/** @type {unknown} */ stack) => Array.from(String(stack).matchAll(/blob:\S*:(\d+):\d+/g), ([, line]) => Number(line));

  /**
   * The innermost line of the source in a stack trace, or 0.
   * @param {unknown} stack
   */
  function lineIn(stack) {
    return (scriptLines(stack).find((line) => line > offset) ?? offset) - offset;
  }

  /**
   * The innermost place of a stack trace in any of the files.
   * @param {unknown} stack
   */
  function placeIn(stack) {
    const line = scriptLines(stack).find((line) => line > files[0].offset) ?? 0;
    const file = files.findLast((file) => line > file.offset);
    return file && { file: file.name, line: line - file.offset };
  }

  /**
   * @param {Error} _
   * @param {{getLineNumber(): number}[]} frames
   */
  function firstLine(_, frames) {
    for (const frame of frames) {
      const line = frame.getLineNumber() - offset;
      if (line > 0) return line;
    }
    return 0;
  }

  // Tracing is most of the cost of a step. V8 can skip writing the trace out.
  function callingLine() {
    v8Error.stackTraceLimit = shortTrace;
    v8Error.prepareStackTrace = firstLine;
    try {
      const { stack } = new Error();
      return typeof stack === "number" ? stack : lineIn(stack);
    } finally {
      v8Error.stackTraceLimit = longTrace;
      v8Error.prepareStackTrace = undefined;
    }
  }

  /** The line that called the function that is running. */
  function callerLine() {
    const [, ...callers] = scriptLines(new Error().stack).filter((line) => line > files[0].offset);
    return (callers.find((line) => line > offset) ?? offset) - offset;
  }

  return { callerLine, lineIn, placeIn, callingLine, offset };
}
