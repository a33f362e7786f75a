// One system's encounters: opening them, saving each action, and keeping in step with other tabs.
// A "file" is `{id, encounter, written, pending}`, or `{id, name, refusal, records}` for one that cannot be opened.

import { storageKey } from "../runtime/site.js";
import { Encounter, SaveError } from "./encounter.js";
import * as journal from "./journal.js";

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

function replay(id, records) {
  const encounter = new Encounter(records[0]?.save);
  records.slice(1).forEach((record) => encounter.apply(record));
  return { id, encounter, written: records.length, pending: [] };
}

export class Library {
  /** Why storage last failed: "full", "newer" or "denied". Null while it works. */
  trouble = null;
  #headings = [];
  #files = new Map();
  #channel;

  static #bySystem = new Map();

  /** A library outlives its tracker, so what could not be stored survives a change of page in the one-file edition. */
  static of(system) {
    if (!Library.#bySystem.has(system)) Library.#bySystem.set(system, new Library(system));
    return Library.#bySystem.get(system);
  }

  constructor(system) {
    this.system = system;
    this.#channel = new BroadcastChannel(storageKey(`encounters:${system}`));
    window.addEventListener("beforeunload", (event) => this.unsaved && event.preventDefault());
  }

  /** `changed()` hears of news from storage; `moved(file)` of an encounter that another tab has changed. */
  listen(signal, changed, moved) {
    Object.assign(this, { changed, moved });
    this.#channel.addEventListener("message", () => this.catchUp(), { signal });
    // A tab that was asleep has missed the messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.catchUp(), { signal });
  }

  /** Every encounter as `{id, name}`, the latest played first. */
  get list() {
    const stored = this.#headings.toSorted((a, b) => b.updated - a.updated);
    const ids = new Set([...this.#files.keys()].filter((id) => !stored.some((heading) => heading.id === id)));
    return [...[...ids].map((id) => ({ id })), ...stored].map(({ id, name }) => ({
      id,
      name: String(this.#files.get(id)?.encounter?.name ?? name),
    }));
  }

  get unsaved() {
    return [...this.#files.values()].some((file) => file.failed);
  }

  async #try(work) {
    try {
      return await work();
    } catch (error) {
      this.trouble = { QuotaExceededError: "full", VersionError: "newer" }[error.name] ?? "denied";
      return undefined;
    }
  }

  async #load() {
    this.#headings = (await this.#try(() => journal.headings(this.system))) ?? this.#headings;
  }

  async open(id) {
    if (!this.#files.has(id)) {
      const records = await this.#try(() => journal.read(id));
      if (!records) return null;
      this.#files.set(id, this.#opened(id, records));
    }
    return this.#files.get(id);
  }

  #opened(id, records) {
    try {
      return replay(id, records);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      const name = String(this.#headings.find((heading) => heading.id === id)?.name);
      return { id, name, refusal: error.message, records };
    }
  }

  /** A new file for an encounter. It is stored by `save`, or with its first action. */
  create(encounter) {
    const file = { id: newId(), encounter };
    this.#restart(file);
    this.#files.set(file.id, file);
    return file;
  }

  #restart(file) {
    Object.assign(file, { written: 0, pending: [{ save: file.encounter.toSave() }] });
  }

  add(file, record) {
    file.encounter.apply(record);
    file.pending.push(record);
    this.save(file);
  }

  /** Writes what is pending, one transaction at a time so that the journal never has a gap. */
  async save(file) {
    if (file.writing) return;
    file.writing = true;
    while (file.pending.length) {
      const records = [...file.pending];
      const heading = { id: file.id, system: this.system, name: file.encounter.name, updated: Date.now() };
      const added = await this.#try(() => journal.append(heading, file.written, records));
      file.failed = added === undefined;
      if (file.failed) break;
      if (added) this.#wrote(file, heading, records.length);
      else await this.#branch(file);
    }
    file.writing = false;
    this.changed();
  }

  #wrote(file, heading, count) {
    file.written += count;
    file.pending.splice(0, count);
    this.#headings = [heading, ...this.#headings.filter(({ id }) => id !== file.id)];
    if (!this.unsaved) this.trouble = null;
    this.#channel.postMessage(file.id);
    this.persisted ??= navigator.storage?.persist?.().catch(() => false);
  }

  /** Two tabs acted on the same moment of one encounter. Neither is thrown away: this tab's goes on as a copy. */
  async #branch(file) {
    this.#files.delete(file.id);
    file.id = newId();
    file.encounter.name += " (copy)";
    file.notice = "Another tab changed this encounter at the same moment. Both versions are kept: this is now a copy.";
    this.#restart(file);
    this.#files.set(file.id, file);
    await this.#load();
  }

  async saveAll() {
    this.trouble = null;
    await Promise.all([...this.#files.values()].filter((file) => file.failed).map((file) => this.save(file)));
    await this.catchUp();
  }

  async catchUp() {
    await this.#load();
    for (const file of [...this.#files.values()].filter((one) => one.written)) {
      const { written } = file;
      const records = await this.#try(() => journal.read(file.id, written));
      if (records === undefined || file.pending.length || file.written !== written) continue;
      if (records === null) {
        file.notice = "This encounter was deleted in another tab. Your next action here saves it again.";
        this.#restart(file);
      } else if (records.length) this.#follow(file, records);
    }
    this.changed();
  }

  #follow(file, records) {
    try {
      for (const record of records) file.encounter.apply(record);
      file.written += records.length;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.#files.delete(file.id);
    }
    this.moved(file);
  }

  async remove(file) {
    if (file.written !== 0 && !(await this.#try(() => journal.erase(file.id)))) return;
    this.#files.delete(file.id);
    this.#channel.postMessage(file.id);
    await this.#load();
  }
}
