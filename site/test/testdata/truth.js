// The monkey's check of truth. It knows only what a user or a page's script could: labels,
// the address, the API and the storage.

/** What the user last made, which outlasts a reload. */
const made = (key, value) => (value === undefined ? sessionStorage.getItem(key) : sessionStorage.setItem(key, value));
const kindsOfWork = ["maze", "code", "game", "words"];
const forgetWork = () => kindsOfWork.forEach((kind) => made(kind, ""));
const visible = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());

// Every change passes through the address bar, so that is when work is noted.
for (const name of ["pushState", "replaceState"]) {
  const change = history[name].bind(history);
  history[name] = (...args) => {
    change(...args);
    if (window === top) queueMicrotask(() => clew.state().then(noteMaze));
  };
}

/** The ready-made scenes, by their values in the list of generators. They are nobody's work. */
const scenes = () => JSON.parse(localStorage.getItem("monkey.scenes") ?? "{}");

globalThis.learnScenes = async () => {
  const known = {};
  for (const option of document.querySelectorAll("optgroup[label=Scenes] option")) {
    option.selected = true;
    option.closest("select").dispatchEvent(new Event("change", { bubbles: true }));
    await clew.seek(0);
    known[option.value] = new URLSearchParams((await clew.state()).link).get("maze");
  }
  localStorage.setItem("monkey.scenes", JSON.stringify(known));
};

function noteMaze({ link }) {
  const settings = new URLSearchParams(link);
  if (!settings.has("maze") || settings.get("maze") === made("maze")) return;
  // Without the header, a maze that the page's script opens is not the user's work, and cannot be told from one that they drag.
  const isUsers = (settings.get("ui") ?? "full") === "full" || settings.get("view") === "edit";
  made("maze", isUsers ? settings.get("maze") : "");
}

addEventListener("DOMContentLoaded", () => {
  globalThis.clew?.addEventListener("step", async ({ detail: { game } }) => {
    if (!game || window !== top) return;
    const saves = Object.entries(await globalThis.stored()).filter(([key]) => key.startsWith("play.game."));
    const walk = saves.map(([, text]) => text.split(" ")[1]).find((moves) => moves.length === game.moves);
    made("game", game.won ? "" : (walk ?? ""));
  });
});

// What the user deletes is not lost.
addEventListener("click", ({ target }) => target.closest?.("[aria-label^=Delete]") && forgetWork(), true);

// A caption, a brief and a comment are work too. The monkey numbers its words, so that each can be looked for.
addEventListener("input", ({ target }) => target.matches("textarea") && made("words", target.value.match(/word\d+/)?.[0] ?? ""), true);

const controls = {
  Shape: ["shape", "square"], Generator: ["gen", "backtracker"], "Maze made by": ["gen", "backtracker"], Seed: ["seed", ""],
  "Loops %": ["loops", "0"], "Mud %": ["mud", "0"], Floors: ["floors", "1"], Ends: ["ends", "corners"],
  Speed: ["speed", "auto"], "Colour cells": ["colour", "algorithm"], Title: ["heading", ""], Paper: ["paper", "a4"],
  Solver: ["solve"], Start: ["start"], Goal: ["goal"], "How many mazes": ["count"],
};

function settingOf(label, settings) {
  const [width, height = width] = settings.get("size")?.split("x") ?? [];
  if (label === "Width" || label === "Height") return label === "Width" ? width : height;
  const [key, fallback] = controls[label] ?? [];
  if (settings.has("maze") && ["start", "goal", "count"].includes(key)) return undefined; // they show the maze's own
  return settings.get(key)?.replace(/^(\d+,\d+),(\d)$/, (_, place, floor) => `${place} on floor ${+floor + 1}`) ?? fallback;
}

function* untrueControls(settings) {
  for (const control of visible("main select, main input[type=text]")) {
    const label = control.getAttribute("aria-label") ?? control.labels[0]?.querySelector("span")?.textContent;
    const beingTyped = (control.closest(".shape-row") ?? control).matches(":focus-within");
    const refusal = document.getElementById(control.getAttribute("aria-describedby"));
    const scene = [...control.querySelectorAll("optgroup[label=Scenes] option")].find(({ value }) => scenes()[value] === settings.get("maze"));
    const want = scene?.value ?? settingOf(label, settings);
    if (want !== undefined && control.value !== want && !beingTyped && !refusal?.checkVisibility()) {
      yield `control: ${label} shows "${control.value}", but its setting is "${want}" and it has no message`;
    }
  }
}

function* untrueAddress(settings, { playing, game, pages }) {
  const address = new URLSearchParams(location.hash.slice(1));
  const warned = visible(".notice").some((notice) => notice.textContent.includes("too long to keep in a link"));
  const packed = ["maze", "mask", "code"];
  const waits = visible(".stage-cover, .listing").length > 0;
  const moment = playing || game || pages !== undefined || waits ? ["step", "phase"] : [];
  for (const key of new Set([...settings.keys(), ...address.keys()])) {
    const excused = moment.includes(key) || key === "omitted" || (packed.includes(key) && !address.has(key) && (warned || address.has("omitted")));
    if (!excused && settings.get(key) !== address.get(key)) yield `address: ${key} is ${address.get(key)?.slice(0, 40)}, but the screen has ${settings.get(key)?.slice(0, 40)}`;
  }
  if (warned && packed.every((key) => !settings.has(key) || address.has(key))) yield "address: a notice says that it leaves something out, but it does not";
}

function* lostWork(link, stored) {
  // The page has said that the latest work lasts only until it closes.
  if (visible(".notice.unsaved").length > 0) forgetWork();
  const undo = visible(".notice button").some((button) => button.textContent === "Undo");
  const reachable = [link, ...Object.values(stored), ...Object.values(scenes()), ...navigation.entries().map((entry) => entry.url), ...visible(".cm-content").map((e) => e.textContent)].join("\n");
  for (const kind of kindsOfWork) {
    const work = made(kind);
    if (work && !undo && !reachable.includes(kind === "game" ? ` ${work}` : work)) yield `work: the last ${kind} (${work.slice(0, 40)}) is not on screen, stored or in the history`;
  }
}

globalThis.noteWork = made;

/** Waits until the page has settled, then returns what is untrue of it. A fault must last to count. */
globalThis.untruths = async () => {
  let faults = [];
  for (let tries = 0; tries < 20; tries++) {
    await globalThis.settled();
    const state = await clew.state();
    const settings = new URLSearchParams(state.link);
    faults = [...untrueControls(settings), ...untrueAddress(settings, state), ...lostWork(state.link, await globalThis.stored())];
    if (faults.length === 0) break;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return faults;
};
