// The part of Pyodide that is JavaScript. The packer makes it a classic script for worker.js.
export { loadPyodide } from "pyodide";
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
export { info } from "pyodide/pyodide-lock.json";
