// Python's memory just after it started, kept in IndexedDB: restoring it is far quicker than starting again.
// It is only a shortcut, so a browser that refuses to store it costs time and nothing else.
import { storageKey } from "./site.js";

const STORE = "snapshot";
const KEY = "current";
const PATIENCE_MS = 1500;

function inStore(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(storageKey("runtime"), 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode);
        const request = act(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  }).catch(() => undefined);
}

/** `{version, memory}`, or nothing. */
export function readSnapshot() {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([inStore("readonly", (store) => store.get(KEY)), tooSlow]);
}

export function saveSnapshot(version, bytes) {
  return inStore("readwrite", (store) => store.put({ version, memory: new Blob([bytes]) }, KEY));
}

export function dropSnapshot() {
  return inStore("readwrite", (store) => store.delete(KEY));
}
