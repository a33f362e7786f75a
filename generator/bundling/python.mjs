// Pyodide for the browser, with its standard library trimmed and our own code precompiled.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { loadPyodide } from "pyodide";
import { copy, fromPackage, here, readJson, readText, write } from "./files.mjs";

/** `sources` maps names in the browser's zips, such as "icepool/math.py", to files. */
export async function python(out, sources) {
  for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
    copy(fromPackage(`pyodide/${name}`), `${out}/pyodide/${name}`);
  }
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const atStart = pyodide.runPython("import sys; ' '.join(sys.modules)").split(" ");
  pyodide.runPython(readText(here("precompile.py")));
  const call = (name, ...args) => pyodide.globals.get(name)(...args).toJs();

  const kept = new Set();
  for (const [name, file] of Object.entries(sources)) {
    const source = fs.readFileSync(file);
    const target = `${createHash("sha256").update(`${name}\0`).update(source).digest("hex")}.pyc`;
    write(`${out}/bytecode/${target}`, call("bytecode", name, pyodide.toPy(new Uint8Array(source))));
    kept.add(target);
  }
  for (const name of fs.readdirSync(`${out}/bytecode`)) {
    if (!kept.has(name)) fs.rmSync(path.join(out, "bytecode", name));
  }

  const wanted = readText(here("stdlib.txt")).split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
  write(`${out}/pyodide/python_stdlib.zip`, call("trimmed_stdlib", JSON.stringify(wanted), JSON.stringify(atStart)));
  const modules = pyodide.runPython("' '.join(sorted({*sys.modules, *sys.builtin_module_names}))").split(" ");
  const { info } = readJson(fromPackage("pyodide/pyodide-lock.json"));
  write(`${out}/pyodide/about.json`, JSON.stringify({ version: pyodide.version, info, modules }));
}
