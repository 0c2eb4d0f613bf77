// An ESLint rule against CSS that the oldest browsers lack. Nesting is allowed, since the packer flattens it.
import { complaint, data } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Without these, a browser only loses some polish. */
const optional = new Set([
  "box-decoration-break", "content-visibility", "field-sizing", "forced-color-adjust", "scrollbar-width", "user-select",
]);

/**
 * Looks for a function among the types of value, where some are nested under others.
 * @param {string} name
 */
function functionNamed(name) {
  return [types, types.color, types.image, types.gradient, types["basic-shape"], types["easing-function"]].find((group) => group?.[name])?.[name];
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create({ sourceCode, report }) {
    const check = (node, name, feature) => {
      const message = complaint(name, feature);
      if (message) report({ message, loc: node.loc });
    };
    return {
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => check(node, `(${node.name})`, atRules.media[node.name]),
      "PseudoClassSelector, PseudoElementSelector": (node) => node.name.startsWith("-") || check(node, `:${node.name}`, selectors[node.name]),
      Declaration(node) {
        const { property } = node;
        if (optional.has(property)) return;
        check(node, property, properties[property]);
        // As text, because the parser leaves a custom property's value, and a var()'s fallback, unparsed.
        const value = sourceCode.getText(node.value).replace(/"[^"]*"|#\w+/g, "");
        for (const [, number, word, call] of value.matchAll(/([\d.]+)?([a-z-][\w-]*)(\()?/g)) {
          if (call) check(node, `${word}()`, functionNamed(word));
          else if (number) check(node, `The unit ${word}`, types.length[word]);
          else check(node, `${property}: ${word}`, properties[property]?.[word]);
        }
      },
    };
  },
};
