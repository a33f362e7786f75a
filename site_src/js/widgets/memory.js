// Small values in the browser's storage, which may be full, denied or hold anything.

import { storageKey } from "../runtime/site.js";

function area(name) {
  return {
    /** The stored value, or null if there is none that can be read. */
    get(key) {
      try {
        return JSON.parse(window[name].getItem(storageKey(key)));
      } catch {
        return null;
      }
    },
    /** Stores a value, or removes it when null, and says whether that worked. */
    set(key, value) {
      try {
        if (value === null) window[name].removeItem(storageKey(key));
        else window[name].setItem(storageKey(key), JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const lasting = area("localStorage");
export const thisTab = area("sessionStorage");

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether two JSON values are equal, whatever the order of their keys. */
export function same(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}
