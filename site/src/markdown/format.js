// Formats a teacher's text. Raw HTML stays text, images are not fetched, and a link cannot run a script.
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ html: false }).disable("image");

/** @type {import("markdown-it").RendererRule} */
const openInNewTab = (tokens, at, options, _, renderer) => {
  tokens[at].attrSet("target", "_blank");
  tokens[at].attrSet("rel", "noopener noreferrer");
  return renderer.renderToken(tokens, at, options);
};
markdown.renderer.rules.link_open = openInNewTab;

/** @param {string} text */
export const toHTML = (text) => markdown.render(text);
