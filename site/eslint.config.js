import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import scripts from "./lint/scripts.js";
import styles from "./lint/styles.js";

export default [
  { plugins: { css, oldest: { rules: { scripts, styles } } } },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { ...js.configs.recommended.rules, eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["test/**/*.js"], languageOptions: { globals: { clew: "readonly" } } },
  { files: ["src/**/*.js"], rules: { "oldest/scripts": "error" } },
  { files: ["src/worker/*.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
  { files: ["src/check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  { files: ["css/*.css"], language: "css/css", rules: { "oldest/styles": "error" } },
];
