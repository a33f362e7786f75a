// What the reader has ticked and how they print, kept between visits where the browser allows it.

import { lasting } from "../widgets/memory.js";

export const MOST_COPIES = 99;

const VERSION = 1;
const LETTER_LOCALES = /-(US|CA|MX|PH|CL|CO|VE)$/i;

export const clamp = (value, least, most) => Math.min(most, Math.max(least, Number(value) || 0));

function read(name) {
  const kept = lasting.get(name);
  return kept?.version === VERSION ? kept : {};
}

const write = (name, value) => lasting.set(name, { version: VERSION, ...value });

/** The `[id, copies]` pairs that name a card of this deck. A count that is not given stays undefined. */
function valid(pairs, cards) {
  const ids = new Set(cards.map(({ id }) => id));
  return pairs.filter(([id]) => ids.has(id)).map(([id, count]) => [id, count && Math.round(clamp(count, 1, MOST_COPIES))]);
}

export function loadCopies(system, cards) {
  return new Map(valid(Object.entries(read(`deck:${system}`).copies ?? {}), cards).filter(([, count]) => count));
}

/** The cards that the address names, as in `#cards=stalled,phalanx:3`. */
export function linkedCopies(cards) {
  const named = new URLSearchParams(location.hash.slice(1)).get("cards")?.split(",") ?? [];
  return valid(named.map((item) => item.split(":").filter(Boolean)), cards);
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
    bled: kept.bled === true,
    lowInk: kept.lowInk === true,
    offset: [0, 1].map((axis) => clamp(kept.offset?.[axis], -mostOffset, mostOffset)),
  };
}

export const saveSettings = (settings) => write("deck-settings", settings);
