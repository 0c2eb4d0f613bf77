// Makes "Download this page" save a lesson that still finds Clew from wherever it is opened.

/** @param {HTMLAnchorElement} link */
async function download(link) {
  const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
  for (const ours of page.querySelectorAll("[data-not-saved]")) ours.remove();
  for (const name of ["src", "href"]) {
    for (const element of page.querySelectorAll(`[${name}]:not([${name}^="#"])`)) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", link.href).href);
    }
  }
  const comments = [...page.childNodes].filter((node) => node instanceof Comment).map((node) => `<!--${node.data}-->\n`);
  const href = URL.createObjectURL(new Blob(["<!doctype html>\n", ...comments, page.documentElement.outerHTML], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: link.download }).click();
}

const link = document.getElementById("this-page");
if (link instanceof HTMLAnchorElement) {
  // From a disk the page cannot read itself, and no other computer could find Clew there.
  if (location.protocol === "file:") link.parentElement?.remove();
  link.addEventListener("click", (event) => {
    event.preventDefault();
    download(link).catch(() => link.replaceWith("The page could not be downloaded. Check your connection, then reload."));
  });
}
