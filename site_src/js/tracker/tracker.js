// <boon-tracker system>: an encounter's board, the move being made, and its log.

import { warm } from "../runtime/index.js";
import { button, h, mainButton, redraw, reveal } from "../widgets/dom.js";
import { BoonElement } from "../widgets/element.js";
import { drawn } from "../widgets/links.js";
import { isObject, lasting, thisTab } from "../widgets/memory.js";
import { printAlone } from "../widgets/print.js";
import { onRulings, storedRulings } from "../widgets/rulings.js";
import { Seeds } from "../widgets/seeds.js";
import { copy } from "../widgets/share.js";
import { ask, statusLine, watchRuntime } from "../widgets/status.js";
import { drawBoard } from "./board.js";
import { Library } from "./library.js";
import { drawLog, markdownLog } from "./log.js";
import { Move } from "./move.js";
import { changesOnly, inForce } from "./rulings.js";
import { drawNotices, drawShelf, freshEncounter } from "./shelf.js";

const LOG_PAGE = 10;
/** A move with nothing to fill in is applied at once if its outcome fits the bar. */
const MOST_UNSEEN_STEPS = 2;

const part = (name, attributes) => h("div", { class: `bb-tracker__${name}`, ...attributes });

export class Tracker extends BoonElement {
  seeds = new Seeds();
  file = null;
  board = null;
  message = null;
  #move = null;
  #failure = null;
  #asking = 0;
  #loading = true;
  #logLength = LOG_PAGE;
  #parts = {
    shelf: part("shelf"),
    notices: part("notices", { role: "alert" }),
    status: part("status"),
    move: part("move"),
    board: part("board"),
    log: part("log"),
    bar: part("bar"),
  };

  start() {
    const moved = (file) => file === this.file && this.open(file.id);
    this.library = new Library(this.system, () => this.#stored(), moved);
    this.replaceChildren(...Object.values(this.#parts));
    this.busy = true;
    warm(this.system);
    this.library.load().then(() => this.open(thisTab.get(`encounter:${this.system}`)));
  }

  listen(signal) {
    this.library.listen(signal);
    watchRuntime(() => (this.#move?.flow.drawStatus(), this.#drawStatus()), signal);
    onRulings(this.system, () => this.refresh(), signal);
    this.addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  get rulings() {
    return inForce(this.data.settings, storedRulings(this.system));
  }

  #ask(procedure, input, seed) {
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
      this.#setMove(null);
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
    this.#drawStatus();
    if (!file.encounter) return;
    const reply = await this.#ask("encounter", { state: file.encounter.state });
    if (ticket !== this.#asking) return;
    this.#loading = false;
    this.#failure = reply.failure ?? reply.error?.message;
    this.#parts.board.inert = Boolean(this.#failure);
    if (!this.#failure) {
      const fresh = !this.board;
      this.board = reply.result;
      redraw(this.#parts.board, drawBoard(this.board, this.#actions));
      const draft = fresh ? lasting.get(`draft:${file.id}`) : this.#move?.draft;
      if (draft?.format === 1 && isObject(draft.input)) this.#begin(draft.move, draft.piece, draft);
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
    move: (id, piece) => this.#begin(id, piece),
    hasStatBlock: (piece) => this.data.unit.length > 1 && this.data.unit.every((name) => name in piece.value),
    statBlock: async (piece) => {
      const unit = Object.fromEntries(this.data.unit.map((name) => [name, piece.value[name]]));
      const reply = await this.#ask("stat-block", { unit });
      if (!reply.html) return this.say(() => reply.failure ?? reply.error.message);
      return printAlone(h("div", null, drawn(reply.html)).querySelector(".bb-stats"));
    },
  };

  #begin(id, piece, draft = null) {
    const request = (move, input, seed) => {
      made.basis = this.file.encounter.state;
      return this.#ask("encounter-move", { state: made.basis, move, input }, seed);
    };
    const changed = () => made === this.#move && this.#moveChanged(made);
    const made = Move.offered(this.board, id, piece, { system: this.system, seeds: this.seeds, request, changed });
    if (!draft) this.opener = document.activeElement;
    this.#setMove(made);
    if (!made) return this.#end();
    if (draft) made.flow.setup = draft;
    made.hasty = made.plain && !draft;
    made.flow.drawForm();
    if (!made.hasty) this.#present(made, !draft);
    return made.flow.run();
  }

  #setMove(move) {
    this.#move = move;
    this.#parts.move.replaceChildren();
    this.removeAttribute("moving");
  }

  #present(move, focus) {
    move.hasty = false;
    this.#parts.move.replaceChildren(move.element);
    this.setAttribute("moving", "");
    if (focus) reveal(move.heading, "start");
  }

  #moveChanged(move) {
    if (!move.flow.busy && move.hasty) {
      if (move.event?.steps.length <= MOST_UNSEEN_STEPS) return this.#apply();
      this.#present(move, true);
    }
    if (!move.flow.busy && move.wanted) return this.#apply();
    if (!move.hasty) lasting.set(`draft:${this.file.id}`, move.draft);
    return this.#drawStatus();
  }

  /** Adds the move's event. A tap that comes while the resolver is still answering takes effect when it has. */
  #apply() {
    const move = this.#move;
    const { encounter } = this.file;
    if (move.basis !== encounter.state) return move.flow.run();
    move.wanted = move.flow.busy;
    if (move.wanted) return undefined;
    if (!move.event) {
      this.#drawStatus();
      return move.element.querySelector(".bb-error, .bb-ask--waiting")?.scrollIntoView({ block: "center" });
    }
    const idle = move.id === "edit" && !move.event.changes.length;
    const recorded = idle ? null : this.record(encounter.recordOf(move.event, this.rulings));
    return this.#end(recorded);
  }

  async #end(redrawn) {
    const wasShown = this.hasAttribute("moving");
    lasting.set(`draft:${this.file.id}`, null);
    this.#setMove(null);
    this.#drawStatus();
    await redrawn;
    if (this.#move || (!wasShown && this.opener?.isConnected)) return;
    if (this.contains(this.opener)) reveal(this.opener, "center");
    else this.#parts.bar.querySelector("button")?.focus({ preventScroll: true });
  }

  #step(by) {
    const { count, events } = this.file.encounter;
    if (!this.#move && count + by >= 0 && count + by <= events.length) this.record({ count: count + by });
  }

  #key(event) {
    if (event.key === "Escape" && this.#move && !event.target.matches("[data-rule]")) this.#end();
    const command = (event.ctrlKey || event.metaKey) && !event.target.matches("input, textarea");
    if (command && event.key.toLowerCase() === "z" && this.file.encounter) this.#step(event.shiftKey ? 1 : -1);
    if (event.key === "Enter" && event.target.matches(".bb-move .bb-form input[type=text]")) this.#apply();
  }

  /** Storage has news. */
  #stored() {
    if (!this.file) return;
    thisTab.set(`encounter:${this.system}`, this.file.id);
    redraw(this.#parts.shelf, drawShelf(this));
    redraw(this.#parts.notices, drawNotices(this));
    this.#drawStatus();
  }

  draw() {
    const { encounter } = this.file;
    const showMore = () => {
      this.#logLength *= 4;
      this.draw();
    };
    const copyLog = async () => {
      this.say(
        await copy(markdownLog(encounter, this.data.name, this.data.settings), "The log is copied as Markdown."),
      );
    };
    redraw(this.#parts.notices, drawNotices(this));
    redraw(
      this.#parts.log,
      encounter && drawLog(encounter, this.data.settings, this.#logLength, { copyLog, showMore }),
    );
    this.#drawStatus();
  }

  #drawStatus() {
    if (!this.file) return;
    this.busy = this.#loading || Boolean(this.#move?.flow.busy);
    this.toggleAttribute("saving", Boolean(this.file.writing));
    redraw(
      this.#parts.status,
      statusLine(this.#loading, this.#failure, () => this.refresh()),
    );
    redraw(this.#parts.bar, this.file.encounter && this.#bar());
  }

  #bar() {
    const { count, events } = this.file.encounter;
    const unless = (possible, key) => ({ "aria-disabled": !possible && "true", "data-key": key });
    const move = this.hasAttribute("moving") && this.#move;
    const last = events[count - 1];
    const outcome = last
      ? last.steps
          .slice(-MOST_UNSEEN_STEPS)
          .map(({ text }) => text)
          .join(" ") || last.title
      : "";
    const ready = move && (move.flow.busy ? move.flow.reply?.result.event : move.event);
    const waiting = move && !ready && (move.flow.error?.message ?? (move.flow.reply ? "Roll or choose to go on." : ""));
    const words = h(
      "p",
      { role: "status" },
      this.library.unsaved && h("b", null, "Not saved. "),
      move ? waiting : outcome,
    );
    return move
      ? [
          words,
          button("Cancel", () => this.#end(), unless(true, "cancel")),
          mainButton("Apply", () => this.#apply(), unless(ready, "apply")),
        ]
      : [
          words,
          button("Undo", () => this.#step(-1), unless(count > 0, "undo")),
          button("Redo", () => this.#step(1), unless(count < events.length, "redo")),
        ];
  }
}
