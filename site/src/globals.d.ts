/** Go's runtime support, from the toolchain's wasm_exec.js. */
interface GoRuntime {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
}

declare var Go: new () => GoRuntime;

/** What Go calls: the exports of each file in glue/, by name. */
declare var clewGlue: Record<string, any>;

/** The loader's way to run one of the scripts that the page lists. */
declare var clewRunScript: (name: string) => Promise<void>;

/** The exports of each lazily loaded script, by name. */
declare var clewLazy: Record<string, any> | undefined;
