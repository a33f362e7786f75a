// The house rulings that this reader has changed, by system. Only differences from the pack are stored.

import { storageKey } from "../runtime/site.js";
import { isObject, lasting } from "./memory.js";

const FORMAT = 1;
const CHANGED = "boonbook-rulings";
const key = (system) => `rulings:${system}`;

export function storedRulings(system) {
  const stored = system && lasting.get(key(system));
  return stored?.format === FORMAT && isObject(stored.values) ? stored.values : {};
}

/** Stores the changed rulings, and says whether that worked. */
export function storeRulings(system, values) {
  const stored = lasting.set(key(system), Object.keys(values).length ? { format: FORMAT, values } : null);
  if (stored) window.dispatchEvent(new Event(CHANGED));
  return stored;
}

/** Calls back when the rulings may have changed: on this page, in another tab, or while the page was away. */
export function onRulings(system, callback, signal) {
  window.addEventListener(CHANGED, callback, { signal });
  window.addEventListener("pageshow", (event) => event.persisted && callback(), { signal });
  window.addEventListener("storage", (event) => event.key === storageKey(key(system)) && callback(), { signal });
}
