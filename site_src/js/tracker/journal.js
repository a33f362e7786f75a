// Encounters in IndexedDB. Each is a journal: record 0 is a whole save, and every action adds one small record.
// Nothing is ever rewritten, so a failed write cannot harm what is there, and a long log costs no more to add to.

import { storageKey } from "../runtime/site.js";

const VERSION = 1;
const STORES = ["encounters", "journal"];
let connection = null;

function database() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(storageKey("encounters"), VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("encounters", { keyPath: "id" });
      request.result.createObjectStore("journal");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = () => {
        request.result.close();
        connection = null;
      };
      resolve(request.result);
    };
  });
  return connection;
}

/** Runs `work` on both stores in one transaction, and gives the results of the requests that it returns. */
async function transact(mode, work) {
  try {
    const transaction = (await database()).transaction(STORES, mode);
    const requests = work(...STORES.map((name) => transaction.objectStore(name)));
    // Committing now lets the write finish even if the page closes straight after.
    transaction.commit?.();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("Aborted", "AbortError"));
    });
    return requests.map((request) => request.result);
  } catch (error) {
    // Phones drop the connection of a page in the background. The next attempt opens another.
    if (!["ConstraintError", "QuotaExceededError"].includes(error.name)) connection = null;
    throw error;
  }
}

const from = (id, first) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** The headings `{id, system, name, updated}` of a system's encounters. */
export async function headings(system) {
  const [all] = await transact("readonly", (encounters) => [encounters.getAll()]);
  return all.filter((heading) => heading.system === system);
}

/** An encounter's records from number `first` on, or null if it has been deleted. */
export async function read(id, first = 0) {
  const [found, records] = await transact("readonly", (encounters, journal) => [
    encounters.count(id),
    journal.getAll(from(id, first)),
  ]);
  return found ? records : null;
}

/** Adds records from number `first` on, all or none. False if another tab has added to the journal or deleted it. */
export async function append(heading, first, records) {
  try {
    const [whole] = await transact("readwrite", (encounters, journal) => {
      records.forEach((record, index) => journal.add(record, [heading.id, first + index]));
      encounters.put(heading);
      return [journal.count([heading.id, 0])];
    });
    if (!whole) await erase(heading.id);
    return whole > 0;
  } catch (error) {
    if (error.name === "ConstraintError") return false;
    throw error;
  }
}

export const erase = (id) =>
  transact("readwrite", (encounters, journal) => [encounters.delete(id), journal.delete(from(id, 0))]);
