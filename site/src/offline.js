// Installs the service worker and offers each new release. The offer is made
// here and not in Go, so that a release that cannot start can still be left.
import { button, element } from "./element.js";
import { isSingleFile } from "./files.js";

const hour = 3600_000;

export async function keepOffline() {
  const running = document.querySelector('meta[name="clew-release"]')?.getAttribute("content");
  if (isSingleFile() || running === "dev") return;
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    registration.active?.postMessage({ running });
    // An embed gets the new release once every page that uses the old one is closed.
    if (parent === window) watchForUpdates(workers, registration);
  } catch {
    // There are no service workers on plain http, in a sandbox or with storage blocked. The rest works.
  }
}

/**
 * @param {ServiceWorkerContainer} workers
 * @param {ServiceWorkerRegistration} registration
 */
function watchForUpdates(workers, registration) {
  let accepted = false;
  const offer = () =>
    showOffer(() => {
      accepted = true;
      if (registration.waiting) registration.waiting.postMessage("take over");
      else location.reload();
    });
  const check = () => {
    if (registration.waiting && registration.active) offer();
    registration.installing?.addEventListener("statechange", check, { once: true });
  };
  registration.addEventListener("updatefound", check);
  check();

  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // Another tab took the update. This one keeps its work until asked.
    else if (controller?.scriptURL === workers.controller?.scriptURL) offer();
    controller = workers.controller;
  });

  // The browser looks only when a page opens, and an installed app stays open for weeks.
  setInterval(() => registration.update().catch(() => {}), hour);
}

/** @param {() => void} accept */
function showOffer(accept) {
  if (document.getElementById("update")) return;
  const offer = element("aside");
  offer.id = "update";
  offer.setAttribute("aria-label", "Update");
  const news = element("p", "A new version of Clew is ready.");
  news.setAttribute("role", "alert");
  offer.append(news, button("Update and reload", accept), button("Later", () => offer.remove()));
  document.body.append(offer);
}
