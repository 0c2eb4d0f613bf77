// In a frame, lets the embedding page, and no other window, use the page's API.
// docs/api.md describes the messages; embed.js is the other end.
import { press, shareClicker } from "./clicker.js";
import { clew, invoke } from "./glue/api.js";
import { reportHeight } from "./height.js";
import { messageVersion, methods, replyOrigin } from "./methods.js";
import { noteCall, prepareToRest, watchUse } from "./rest.js";

export function serveHost() {
  if (parent === window) return;
  let listening = false;

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || data?.clew !== messageVersion || typeof data.method !== "string") return;
    const send = (/** @type {object} */ message) => parent.postMessage({ clew: messageVersion, ...message }, replyOrigin(origin));

    const run = async () => {
      if (data.method === "ready") return clew.ready;
      if (data.method === "press") return clew.ready.then(() => press(String(data.args?.[0])));
      if (data.method === "rest") return prepareToRest();
      noteCall(data.method);
      if (methods.includes(data.method)) return invoke(data.method, Array.isArray(data.args) ? data.args : []);
      if (data.method !== "listen") throw new Error(`Clew has no method named ${data.method}.`);
      if (listening) return;
      listening = true;
      for (const event of ["step", "done"]) {
        clew.addEventListener(event, (e) => send({ event, state: /** @type {CustomEvent} */ (e).detail }));
      }
      clew.addEventListener("result", (e) => send({ event: "result", result: /** @type {CustomEvent} */ (e).detail }));
    };
    run().then(
      (result) => send({ id: data.id, result }),
      (error) => send({ id: data.id, error: error.message }),
    );
  });

  shareClicker();
  watchUse();
  clew.ready.then(reportHeight, () => {});
  parent.postMessage({ clew: messageVersion, event: "hello" }, "*");
}
