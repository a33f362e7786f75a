// The runtime's files, each loaded once and then held, so that a lost connection takes nothing away.
import { edition, load } from "./site.js";

const FOLDER = "assets/boonbook/runtime/";

const held = new Map();

/** Remember a result, but not a failure: the next caller tries again. */
function once(name, get) {
  if (!held.has(name)) {
    const result = get();
    held.set(name, result);
    result.catch(() => held.delete(name));
  }
  return held.get(name);
}

const fresh = (name, read) => once(name, async () => read(await load(FOLDER + name, { cache: "no-cache" })));

export const listing = () => fresh("runtime.json", (response) => response.json());

/** Asked for beside the listing, not after it, since everything else waits for the worker. */
export const workerSource = () => fresh("worker.mjs", (response) => response.text());

/** The bytes; or for the hosted wasm a module, compiled while it downloads. */
export function file(name) {
  return once(name, async () => {
    const response = await load(`${FOLDER}${encodeURIComponent(name)}?v=${(await listing()).hashes[name]}`);
    if (edition !== "hosted" || !name.endsWith(".wasm")) return response.arrayBuffer();
    const labelled = response.headers.get("Content-Type") === "application/wasm";
    return labelled ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  });
}

export async function files(names) {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await file(name)])));
}

/** Fetch ahead what a request may need. A failure is reported when the file really is needed. */
export async function fetchAhead(wanted = () => true) {
  try {
    await Promise.all(Object.keys((await listing()).hashes).filter(wanted).map(file));
  } catch {
    // See above.
  }
}
