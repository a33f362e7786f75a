// The resolver in the page. Nothing is downloaded until `warm` or `resolve` is first called.
import { Channel, WorkerLost } from "./channel.js";
import { fetchAhead, file, listing, startFiles } from "./files.js";
import { edition } from "./site.js";
import { dropSnapshot, readSnapshot, saveSnapshot } from "./snapshot.js";

const START_LIMIT_MS = 120_000;
const RESTORE_LIMIT_MS = 30_000;
const ANSWER_LIMIT_MS = 60_000;
const SETTLE_MS = 400;

const listeners = new Set();
let status = { state: "idle", message: "" };
let running = null;
let queue = Promise.resolve();

/** Call back now and at each change with `{state, message}`. Returns a function that stops it. */
export function onStatus(callback) {
  listeners.add(callback);
  callback(status);
  return () => listeners.delete(callback);
}

/** Start loading, for an answer that will be wanted soon. Never rejects: a failure shows in the status. */
export async function warm(system) {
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
  const [files, list, saved] = await Promise.all([startFiles(), listing(), readSnapshot()]);
  const source = await files["worker.mjs"].text();
  const version = `${edition}:${list.version}`;

  async function launch(snapshot, limitMs) {
    const started = new Channel(source);
    try {
      const memory = await started.call({ job: "start", files, listing: list, snapshot }, limitMs);
      // Once the first answer is on its way: prepare for the next visit, and for losing the connection.
      setTimeout(() => {
        if (memory) saveSnapshot(version, memory);
        fetchAhead();
      }, SETTLE_MS);
      return started;
    } catch (error) {
      started.close();
      throw error;
    }
  }

  if (saved?.version === version) {
    try {
      return await launch(saved.memory, RESTORE_LIMIT_MS);
    } catch {
      await dropSnapshot();
    }
  }
  return launch(null, START_LIMIT_MS);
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
    const blob = await file(name).catch((error) => {
      throw new Error(`The dice roller could not answer: ${reason(error)}`);
    });
    await call({ job: "install", name, blob });
  }
}
