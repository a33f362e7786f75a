// What the reader has ticked and how they print, kept between visits where the browser allows it.

import { storageKey } from "../runtime/site.js";

export const MOST_COPIES = 99;

const VERSION = 1;
const LETTER_LOCALES = /-(US|CA|MX|PH|CL|CO|VE)$/i;

export const clamp = (value, least, most) => Math.min(most, Math.max(least, Number(value) || 0));

function read(name) {
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey(name)));
    return kept?.version === VERSION ? kept : {};
  } catch {
    return {};
  }
}

function write(name, value) {
  try {
    localStorage.setItem(storageKey(name), JSON.stringify({ version: VERSION, ...value }));
  } catch {
    // The deck still prints; it only starts empty next time.
  }
}

/** Copies by card id: those named in the address as `#cards=stalled,phalanx:3`, added to those kept. */
export function loadCopies(system, ids) {
  const copies = new Map();
  const linked = new URLSearchParams(location.hash.slice(1)).get("cards")?.split(",") ?? [];
  const keep = (id, count) => {
    const whole = Math.round(clamp(count, 0, MOST_COPIES));
    if (ids.has(id) && whole) copies.set(id, whole);
  };
  for (const [id, count] of Object.entries(read(`deck:${system}`).copies ?? {})) keep(id, count);
  for (const [id, count] of linked.map((item) => item.split(":"))) keep(id, count ?? copies.get(id) ?? 1);
  return { copies, linked: linked.map((item) => item.split(":")[0]).filter((id) => ids.has(id)) };
}

export const saveCopies = (system, copies) => write(`deck:${system}`, { copies: Object.fromEntries(copies) });

/** The printer's settings, which every system shares. */
export function loadSettings({ papers, mostOffset }) {
  const kept = read("deck-settings");
  const usual = LETTER_LOCALES.test(navigator.language) ? "letter" : "a4";
  const paper = papers.find(({ id }) => id === kept.paper) ?? papers.find(({ id }) => id === usual);
  return {
    paper: paper.id,
    backs: Object.hasOwn(paper.sheets, kept.backs) ? kept.backs : "none",
    lowInk: kept.lowInk === true,
    offset: [0, 1].map((axis) => clamp(kept.offset?.[axis], -mostOffset, mostOffset)),
  };
}

export const saveSettings = (settings) => write("deck-settings", settings);
