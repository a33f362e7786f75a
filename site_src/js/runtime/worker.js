// Runs the resolver in Pyodide. It never touches the network and imports no file of ours: the page hands it
// everything, which lets it start from file:// and start again after the connection has gone.

const FOLDER = "/boonbook/";
const INDEX_URL = "https://pyodide.invalid/";
const STDLIB = "python_stdlib.zip";
const TINY = 100;

let supply;
let loading;
let restoring;
let pyodide;
let answer;

async function importScript(bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Pyodide compiles a tiny module for each of some 260 functions that it links, and few of them differ. */
function reuseTinyModules() {
  const compiled = new Map();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (!(bytes.length < TINY)) return new Module(bytes);
      const key = bytes.join();
      if (!compiled.has(key)) compiled.set(key, new Module(bytes));
      return compiled.get(key);
    },
  });
}

/** Pyodide fetches its two binary files by address: answer with ours, once they come. Rejects if the wasm fails. */
function supplyBinaries(onAsked) {
  const binaries = new Promise((resolve) => (supply = resolve));
  self.fetch = async (url) => new Response(String(url).endsWith(STDLIB) ? (await binaries)[STDLIB] : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      onAsked();
      try {
        const wasm = (await binaries)["pyodide.asm.wasm"];
        const module = wasm instanceof ArrayBuffer ? await WebAssembly.compile(wasm) : wasm;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

function install(name, bytes) {
  pyodide.FS.writeFile(FOLDER + name, new Uint8Array(bytes));
}

function takeSnapshot() {
  try {
    return pyodide.makeMemorySnapshot();
  } catch {
    return null; // A private API of Pyodide's: without it every start is a plain one.
  }
}

/** Take Pyodide as far as it can go while its binaries, which are far larger than its scripts, are on their way. */
async function prepare({ files, listing, snapshot }) {
  const [loader, asm] = await Promise.all([importScript(files["pyodide.mjs"]), importScript(files["pyodide.asm.mjs"])]);
  restoring = Boolean(snapshot);
  reuseTinyModules();
  await new Promise((asked, failed) => {
    const failure = supplyBinaries(asked);
    const loaded = loader.loadPyodide({
      indexURL: INDEX_URL,
      packageBaseUrl: INDEX_URL,
      lockFileContents: { info: listing.info, packages: {} },
      createPyodideModule: asm.default,
      ...(restoring ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    });
    loading = Promise.race([loaded, failure]);
    loading.catch(failed);
  });
}

async function start({ files, listing, expected }) {
  supply(files);
  pyodide = await loading;
  pyodide.FS.mkdirTree(FOLDER);
  install("resolver.zip", files["resolver.zip"]);

  let taken = null;
  if (!restoring) {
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
  install: ({ name, bytes }) => install(name, bytes),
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
