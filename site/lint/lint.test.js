// The rules must refuse what is too new, and only that.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

/**
 * @param {string} filePath
 * @param {[string, RegExp][]} cases each a source, and what is said about it
 */
async function expectMessages(filePath, cases) {
  const [{ messages }] = await eslint.lintText(cases.map(([source]) => source).join("\n"), { filePath });
  cases.forEach(([source, want], i) => {
    assert.match(messages.filter(({ line }) => line === i + 1).map(({ message }) => message).join(), want, source);
  });
}

test("scripts", () =>
  expectMessages("src/sample.js", [
    ["document.body.checkVisibility();", /Element.checkVisibility is not in safari/],
    ["document.querySelector('a').ariaLabel = 'a';", /Element.ariaLabel is not in firefox/],
    ["export const { ariaBusy } = document.body;", /Element.ariaBusy/],
    ["[1].toSorted();", /Array.toSorted is not in chrome/],
    ["new Uint8Array(1).toReversed();", /toReversed/],
    ["'a'.isWellFormed();", /String.isWellFormed/],
    ["new Set().union(new Set());", /Set.union/],
    ["Promise.withResolvers();", /Promise.withResolvers/],
    ["URL.canParse('a');", /URL.canParse/],
    ["requestIdleCallback(() => {});", /requestIdleCallback is not in safari/],
    ["new globalThis.Highlight();", /Highlight/],
    ["[1].at(-1); ({ toSorted() {} }).toSorted(); new DecompressionStream('gzip');", /^$/],
  ]));

test("syntax", () => expectMessages("src/sample.js", [["/[a--b]/v.test('');", /Parsing error/]]));

test("the check for an old browser is ES5", () => expectMessages("src/check.js", [["(() => {})();", /Parsing error/]]));

test("styles", () =>
  expectMessages("css/sample.css", [
    ["a { --ink: light-dark(#000, #fff); }", /light-dark\(\) is not in chrome 109, firefox 115, safari 16.4/],
    ["a { color: color-mix(in srgb, red, blue); }", /color-mix\(\) is not in chrome/],
    ["a:is(b, :has(i)) { top: 0; }", /:has is not in firefox/],
    ["a { top: 1lh; }", /lh is not in firefox/],
    ["a { text-wrap: balance; }", /text-wrap/],
    ["a { grid-template-rows: subgrid; }", /subgrid/],
    ["@starting-style { a { top: 0; } }", /@starting-style/],
    ["@media (scripting: none) { a { top: 0; } }", /scripting/],
    ["a { height: 1dvh; & b { width: calc(1cqw + 1px); } }", /^$/],
  ]));
