// <boon-tracker system>: an encounter's board, the move being made, and its log.

import { warm } from "../runtime/index.js";
import { h, redraw } from "../widgets/dom.js";
import { BoonElement } from "../widgets/element.js";
import { drawn } from "../widgets/links.js";
import { thisTab } from "../widgets/memory.js";
import { printAlone } from "../widgets/print.js";
import { onRulings, storedRulings } from "../widgets/rulings.js";
import { Seeds } from "../widgets/seeds.js";
import { copy } from "../widgets/share.js";
import { ask, statusLine, watchRuntime } from "../widgets/status.js";
import { historyBar, moveBar } from "./bar.js";
import { drawBoard } from "./board.js";
import { Library } from "./library.js";
import { drawLog, markdownLog } from "./log.js";
import { changesOnly, inForce } from "./rulings.js";
import { drawNotices, drawShelf, freshEncounter } from "./shelf.js";
import { Turn } from "./turn.js";

const LOG_PAGE = 10;

const part = (name, attributes) => h("div", { class: `bb-tracker__${name}`, ...attributes });

export class Tracker extends BoonElement {
  seeds = new Seeds();
  file = null;
  board = null;
  message = null;
  #turn = new Turn(this);
  #failure = null;
  #asking = 0;
  #loading = true;
  #logLength = LOG_PAGE;
  #parts = {
    shelf: part("shelf"),
    notices: part("notices", { role: "alert" }),
    status: part("status"),
    move: this.#turn.element,
    board: part("board"),
    log: part("log"),
    bar: part("bar"),
  };

  start() {
    this.library = Library.of(this.system);
    this.replaceChildren(...Object.values(this.#parts));
    this.busy = true;
    warm(this.system);
    this.library.catchUp().then(() => this.open(thisTab.get(`encounter:${this.system}`)));
  }

  listen(signal) {
    const moved = (file) => file === this.file && this.open(file.id);
    this.library.listen(signal, () => this.#stored(), moved);
    watchRuntime(() => (this.#turn.move?.flow.drawStatus(), this.drawStatus()), signal);
    onRulings(this.system, () => this.refresh(), signal);
    this.addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  get rulings() {
    return inForce(this.data.settings, storedRulings(this.system));
  }

  ask(procedure, input, seed) {
    const rulings = changesOnly(this.data.settings, storedRulings(this.system));
    return ask({ system: this.system, procedure, input, seed, rulings });
  }

  /** Opens a stored encounter, or else the latest, or else a new one. */
  async open(id) {
    const { library } = this;
    const wanted = library.list.find((one) => one.id === id) ?? library.list[0];
    await this.show((wanted && (await library.open(wanted.id))) ?? freshEncounter(this));
  }

  async show(file) {
    if (file !== this.file) {
      Object.assign(this, { file, board: null, message: null });
      this.#turn.clear();
      this.#logLength = LOG_PAGE;
      this.#parts.board.replaceChildren();
      this.#stored();
    }
    await this.refresh();
  }

  /** Asks for the board as it now stands, and takes up the move that was being made. */
  async refresh() {
    const ticket = ++this.#asking;
    const { file } = this;
    if (!file) return;
    this.#loading = Boolean(file.encounter);
    if (!this.board) this.draw();
    this.drawStatus();
    if (!file.encounter) return;
    const reply = await this.ask("encounter", { state: file.encounter.state, forms: false });
    if (ticket !== this.#asking) return;
    this.#loading = false;
    this.#failure = reply.failure ?? reply.error?.message;
    this.#parts.board.inert = Boolean(this.#failure);
    if (!this.#failure) {
      const fresh = !this.board;
      this.board = reply.result;
      redraw(this.#parts.board, drawBoard(this.board, this.#actions, this.#parts.board));
      this.#turn.resume(fresh);
    }
    this.draw();
  }

  /** Adds a record to the encounter. It is saved while the board is redrawn. */
  record(record) {
    this.library.add(this.file, record);
    return this.refresh();
  }

  say(message) {
    this.message = message;
    this.draw();
    if (message) this.#parts.notices.scrollIntoView({ block: "nearest" });
  }

  #actions = {
    move: (id, piece) => this.#turn.begin(id, piece),
    hasStatBlock: (piece) => this.data.unit.length > 1 && this.data.unit.every((name) => name in piece.value),
    statBlock: async (piece) => {
      const unit = Object.fromEntries(this.data.unit.map((name) => [name, piece.value[name]]));
      const reply = await this.ask("stat-block", { unit });
      if (!reply.html) return this.say(() => reply.failure ?? reply.error.message);
      return printAlone(h("div", null, drawn(reply.html)).querySelector(".bb-stats"));
    },
  };

  #step(by) {
    const { count, events } = this.file.encounter;
    if (!this.#turn.move && count + by >= 0 && count + by <= events.length) this.record({ count: count + by });
  }

  #key(event) {
    if (event.key === "Escape" && this.#turn.move && !event.defaultPrevented) this.#turn.end();
    const command = (event.ctrlKey || event.metaKey) && !event.target.matches("input, textarea");
    if (command && event.key.toLowerCase() === "z" && this.file.encounter) this.#step(event.shiftKey ? 1 : -1);
    if (event.key === "Enter" && event.target.matches(".bb-move .bb-form input[type=text]")) this.#turn.apply();
  }

  /** Storage has news. */
  #stored() {
    if (!this.file) return;
    thisTab.set(`encounter:${this.system}`, this.file.id);
    redraw(this.#parts.shelf, drawShelf(this));
    redraw(this.#parts.notices, drawNotices(this));
    this.drawStatus();
  }

  draw() {
    const { encounter } = this.file;
    const { name, settings } = this.data;
    const place = this.#parts.log;
    const showMore = () => {
      this.#logLength *= 4;
      this.draw();
    };
    const copyLog = async () => {
      this.say(await copy(markdownLog(encounter, name, settings), "The log is copied as Markdown."));
    };
    redraw(this.#parts.notices, drawNotices(this));
    redraw(place, encounter && drawLog(encounter, settings, this.#logLength, { place, copyLog, showMore }));
    this.drawStatus();
  }

  drawStatus() {
    if (!this.file) return;
    this.busy = this.#loading || this.#turn.busy;
    this.toggleAttribute("saving", Boolean(this.file.writing));
    redraw(
      this.#parts.status,
      statusLine(this.#loading || (this.#turn.busy && !this.#turn.shown), this.#failure, () => this.refresh()),
    );
    redraw(this.#parts.bar, this.file.encounter && this.#bar());
  }

  #bar() {
    const { unsaved } = this.library;
    return this.#turn.shown
      ? moveBar(this.#turn.move, unsaved, { cancel: () => this.#turn.end(), apply: () => this.#turn.apply() })
      : historyBar(this.file.encounter, unsaved, (by) => this.#step(by));
  }
}
