// The resolver in the page. Nothing is downloaded until `warm` or `resolve` is first called.
import { Channel, WorkerError, WorkerLost } from "./channel.js";
import { fetchAhead, file, files, listing, workerSource } from "./files.js";
import { edition } from "./site.js";
import { dropSnapshot, memoryOf, readSnapshot, saveSnapshot } from "./snapshot.js";

const SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"];
const BINARIES = ["pyodide.asm.wasm", "python_stdlib.zip", "resolver.zip"];
const START_LIMIT_MS = 120_000;
const RESTORE_LIMIT_MS = 30_000;
const ANSWER_LIMIT_MS = 60_000;
const SETTLE_MS = 400;

const listeners = new Set();
let status = { state: "idle", message: "" };
let running = null;
let expected = null;
let queue = Promise.resolve();

/** Call back now and at each change with `{state, message}`. Returns a function that stops it. */
export function onStatus(callback) {
  listeners.add(callback);
  callback(status);
  return () => listeners.delete(callback);
}

/** Start loading, for an answer that will be wanted soon. Never rejects: a failure shows in the status. */
export async function warm(system) {
  expected = system ?? expected;
  if (system) fetchAhead((name) => name === `pack-${system}.json`);
  await channel().catch(() => {});
}

/** The answer that `boonbook resolve` gives. Rejects, with a sentence for the reader, only if the runtime fails. */
export async function resolve(request) {
  const text = JSON.stringify(request) ?? "null";
  warm(typeof request?.system === "string" ? request.system : null);
  const answer = queue.then(() => askTwice(text));
  queue = answer.catch(() => {});
  return JSON.parse(await answer);
}

function report(state, message) {
  status = { state, message };
  for (const listener of listeners) {
    try {
      listener(status);
    } catch (error) {
      reportError(error);
    }
  }
}

function channel() {
  if (!running) {
    running = start().then(
      (started) => {
        report("ready", "");
        return started;
      },
      (error) => {
        running = null;
        report("failed", `The dice roller could not start: ${reason(error)}`);
        throw new Error(status.message, { cause: error });
      },
    );
    report("loading", "Loading the dice roller…");
  }
  return running;
}

function reason(error) {
  const line = String(error.message).trim().split("\n").at(-1);
  return line.endsWith(".") ? line : `${line}.`;
}

async function start() {
  if (typeof WebAssembly === "undefined" || typeof Worker === "undefined") {
    throw new Error("this browser has WebAssembly or workers turned off.");
  }
  fetchAhead((name) => [...BINARIES, ...SCRIPTS].includes(name));
  const snapshot = savedMemory();
  try {
    return await launch(snapshot);
  } catch (error) {
    if (!(error instanceof WorkerError && (await snapshot))) throw error;
    await dropSnapshot();
    return launch(null);
  }
}

const versionOf = (list) => `${edition}:${list.version}`;

/** The snapshot's bytes, if one was saved from this very runtime. */
async function savedMemory() {
  try {
    const [list, saved] = await Promise.all([listing(), readSnapshot()]);
    return saved?.version === versionOf(list) ? await memoryOf(saved) : null;
  } catch {
    return null;
  }
}

async function launch(saved) {
  const worker = new Channel(await workerSource());
  try {
    const [scripts, list, snapshot] = await Promise.all([files(SCRIPTS), listing(), saved]);
    const limit = snapshot ? RESTORE_LIMIT_MS : START_LIMIT_MS;
    await worker.call({ job: "prepare", files: scripts, listing: list, snapshot }, limit, snapshot ? [snapshot] : []);
    const memory = await worker.call({ job: "start", files: await files(BINARIES), listing: list, expected }, limit);
    // Once the first answer is on its way: prepare for the next visit, and for losing the connection.
    setTimeout(() => {
      if (memory) saveSnapshot(versionOf(list), memory);
      fetchAhead();
    }, SETTLE_MS);
    return worker;
  } catch (error) {
    worker.close();
    throw error;
  }
}

/** Requests change nothing, so one that a dying worker took with it can be put to a new one. */
async function askTwice(text) {
  try {
    return await ask(text);
  } catch (error) {
    if (!(error.cause instanceof WorkerLost)) throw error;
    await dropSnapshot();
    return ask(text);
  }
}

async function ask(text) {
  const worker = await channel();
  async function call(message) {
    try {
      return await worker.call(message, ANSWER_LIMIT_MS);
    } catch (error) {
      worker.close();
      running = null;
      report("idle", "");
      throw new Error(`The dice roller could not answer: ${reason(error)}`, { cause: error });
    }
  }

  for (;;) {
    const reply = await call({ job: "answer", request: text });
    if (!reply.startsWith("?")) return reply;
    const name = reply.slice(1);
    const bytes = await file(name).catch((error) => {
      throw new Error(`The dice roller could not answer: ${reason(error)}`);
    });
    await call({ job: "install", name, bytes });
  }
}
