// Python's memory just after it started, kept in IndexedDB: restoring it is far quicker than starting again.
// It is only a shortcut, so a browser that refuses to store it costs time and nothing else.
import { storageKey } from "./site.js";

const STORE = "snapshot";
const KEY = "current";
// For a database that never opens. A slow phone may spend seconds on drawing the page meanwhile.
const PATIENCE_MS = 5000;
const BLOCK = 2 ** 16;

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

/** `{version, memory, places}`, or nothing. `memoryOf` gives its bytes. */
export function readSnapshot() {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([inStore("readonly", (store) => store.get(KEY)), tooSlow]);
}

/** Two thirds of the memory is zeros, so only the other blocks are kept, with the place of each. */
export function saveSnapshot(version, bytes) {
  const block = (place) => new Int32Array(bytes.buffer, place, Math.min(BLOCK, bytes.length - place) / 4);
  const every = Array.from({ length: Math.ceil(bytes.length / BLOCK) }, (_, at) => at * BLOCK);
  const places = every.filter((place) => block(place).some((word) => word !== 0));
  return inStore("readwrite", (store) => store.put({ version, memory: new Blob(places.map(block)), places }, KEY));
}

/** The saved bytes, less their last zeros: a new Python's memory has those already. */
export async function memoryOf({ memory, places }) {
  const blocks = new Uint8Array(await memory.arrayBuffer());
  const bytes = new Uint8Array(places.at(-1) + blocks.length - (places.length - 1) * BLOCK);
  places.forEach((place, at) => bytes.set(blocks.subarray(at * BLOCK, (at + 1) * BLOCK), place));
  return bytes.buffer;
}

export function dropSnapshot() {
  return inStore("readwrite", (store) => store.delete(KEY));
}
