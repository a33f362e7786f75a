// Runs the resolver in Pyodide. It never touches the network and imports no file of ours: the page hands it
// everything, which lets it start from file:// and start again after the connection has gone.

const FOLDER = "/boonbook/";
const INDEX_URL = "https://pyodide.invalid/";

let loader;
let asm;
let pyodide;
let answer;

async function importBlob(blob) {
  const url = URL.createObjectURL(new Blob([blob], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Pyodide fetches its two binary files by address: answer with ours. The promise rejects if the wasm fails. */
function supplyBinaries(stdlib, wasm) {
  self.fetch = async (url) => new Response(String(url).endsWith("python_stdlib.zip") ? stdlib : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      try {
        const module = wasm instanceof Blob ? await WebAssembly.compile(await wasm.arrayBuffer()) : wasm;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function install(name, blob) {
  pyodide.FS.writeFile(FOLDER + name, new Uint8Array(await blob.arrayBuffer()));
}

function takeSnapshot() {
  try {
    return pyodide.makeMemorySnapshot();
  } catch {
    return null; // A private API of Pyodide's: without it every start is a plain one.
  }
}

/** Read Pyodide's scripts while its far larger binaries are still on their way. */
async function prepare({ files }) {
  [loader, asm] = await Promise.all([importBlob(files["pyodide.mjs"]), importBlob(files["pyodide.asm.mjs"])]);
}

async function start({ files, listing, snapshot, expected }) {
  const failure = supplyBinaries(files["python_stdlib.zip"], files["pyodide.asm.wasm"]);
  const loading = loader.loadPyodide({
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    lockFileContents: { info: listing.info, packages: {} },
    createPyodideModule: asm.default,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  pyodide = await Promise.race([loading, failure]);
  pyodide.FS.mkdirTree(FOLDER);
  await install("resolver.zip", files["resolver.zip"]);

  let taken = null;
  if (!snapshot) {
    // Starting makes no garbage worth the collector's time.
    pyodide.runPython(`import gc, sys; gc.disable(); sys.path.insert(0, "${FOLDER}resolver.zip"); import bridge`);
    const system = listing.systems.find(({ id }) => id === expected);
    if (system) pyodide.pyimport("bridge").preload(system.engine);
    pyodide.runPython("gc.freeze(); gc.enable()");
    taken = takeSnapshot();
  }
  answer = pyodide.pyimport("bridge").Session(JSON.stringify(listing.systems.map(({ id }) => id))).answer;
  return taken;
}

const handlers = {
  prepare,
  start,
  install: ({ name, blob }) => install(name, blob),
  answer: ({ request }) => answer(request),
};

self.onmessage = async ({ data }) => {
  self.postMessage({ received: true });
  try {
    const value = await handlers[data.job](data);
    self.postMessage({ value }, value?.buffer ? [value.buffer] : []);
  } catch (error) {
    self.postMessage({ failure: String(error?.message ?? error) });
  }
};
