/** Go's runtime support, from the toolchain's wasm_exec.js. */
interface GoRuntime {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
}

declare var Go: new () => GoRuntime;

/** What Go calls: the exports of each file in glue/, by name. */
declare var clewGlue: Record<string, any>;

/** The loader's way to run one of the scripts that the page lists. */
declare var clewRunScript: (name: string) => Promise<void>;

/** The text of the style sheet, which a slide takes with it. */
declare var clewStyles: string;

/** The exports of each lazily loaded script, by name. */
declare var clewLazy: Record<string, any> | undefined;

/** In clew.html, the page before Clew changed it. */
declare var clewAsLoaded: Element | undefined;

/** Why this browser cannot run Clew, once check.js has shown that on the page. */
declare var clewCannotRun: string | undefined;

/** The packer's words for browsers.json. Only check.js has them. */
declare const OLDEST_BROWSERS: string;
