import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["test/**/*.js"], languageOptions: { globals: { clew: "readonly" } } },
  { files: ["src/worker/*.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
];
