// In a frame, tells the embedding page how tall Clew would like to be.

const root = document.documentElement;
/** Views with lists or an editor scroll within this, however long those are. */
const tallestSideBySide = 760;
const roomToPlay = 460;
/** A panel beside the maze scrolls, so it can do with this. */
const roomForPanel = 560;
const stackedUpTo = 820;

export function reportHeight() {
  let height = 0;
  let layout = "";
  let timer = 0;

  const report = () => {
    timer = 0;
    if (innerWidth === 0 || !document.querySelector("main")) return;
    // The settings change a frame before the elements do, so both say which layout this is.
    const parts = [...document.querySelectorAll(".top, .view, .side, .transport, .stage, .notice:not(.task)")].map((e) => e.className + e.getAttribute("style"));
    const now = [innerWidth, root.dataset.ui, root.dataset.view, parts].join();
    // Within one layout the frame only grows, so that the page below does not jump as sentences come and go.
    const wanted = Math.max(measure(), now === layout ? height : 0);
    layout = now;
    if (wanted === height) return;
    height = wanted;
    const isPanelBeside = (document.querySelector(".side")?.getBoundingClientRect().left ?? 0) > innerWidth / 3;
    // This is the message that Canvas LMS understands. `least` is for embed.js.
    parent.postMessage({ subject: "lti.frameResize", height, least: isPanelBeside ? Math.min(height, roomForPanel) : height }, "*");
  };
  // A timer, since a frame that is off screen gets no animation frames.
  const soon = () => (timer ||= setTimeout(report, 200));

  new MutationObserver(soon).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "style", "open"] });
  addEventListener("resize", soon);
  report();
}

function measure() {
  // Laying the page out at full length would forget how far its parts were scrolled.
  const scrolled = [...document.querySelectorAll("html, .view *")].filter((e) => e.scrollTop > 0).map((e) => ({ e, top: e.scrollTop }));
  root.toggleAttribute("data-measuring", true);
  const natural = Math.ceil(document.body.getBoundingClientRect().height);
  root.toggleAttribute("data-measuring", false);
  for (const { e, top } of scrolled) e.scrollTop = top;
  // A view with no stage, such as the dungeon, fills whatever room it gets.
  const least = document.querySelector(".stage") ? 0 : Math.max(roomToPlay, Math.round(0.6 * innerWidth));
  return Math.min(Math.max(natural, least), innerWidth > stackedUpTo ? tallestSideBySide : Infinity);
}
