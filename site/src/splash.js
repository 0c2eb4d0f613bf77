// The loading indicator, and the notice that takes its place when Clew cannot go on.
import { button, element } from "./element.js";

/** @param {number} share of the download */
export function showProgress(share) {
  const bar = document.querySelector("#loading progress");
  // In tenths, because each move costs a frame on the thread that is unpacking.
  const value = share.toFixed(1);
  if (bar?.getAttribute("value") !== value) bar?.setAttribute("value", value);
}

export function hideLoading() {
  document.getElementById("loading")?.remove();
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} detail
 */
export function showFailure(title, advice, detail) {
  hideLoading();
  // The dead controls must not be reachable, nor a dialog stay on top.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const child of document.querySelectorAll("body > :not(#update)")) child.setAttribute("inert", "");

  const notice = element("div");
  notice.id = "failure";
  notice.className = "splash";
  notice.setAttribute("role", "alert");
  const reload = button("Reload", () => location.reload());
  notice.append(element("h1", title), element("p", advice), element("small", detail), reload);
  document.body.append(notice);
}
