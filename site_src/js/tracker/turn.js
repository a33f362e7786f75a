// The life of the move in hand: begun from a button or a stored draft, then applied or cancelled.
// `tracker` is the <boon-tracker>.

import { h, reveal } from "../widgets/dom.js";
import { isObject, lasting } from "../widgets/memory.js";
import { STEPS_IN_BAR } from "./bar.js";
import { Move } from "./move.js";

export class Turn {
  element = h("div", { class: "bb-tracker__move" });
  move = null;
  #ticket = 0;
  #fetching = false;
  /** The state that the move's latest answer was worked out from. */
  #basis = null;
  /** Whether Apply was pressed while the resolver was still answering. */
  #wanted = false;
  #opener = null;

  constructor(tracker) {
    this.tracker = tracker;
  }

  get busy() {
    return this.#fetching || Boolean(this.move?.flow.busy);
  }

  get shown() {
    return this.element.hasChildNodes();
  }

  get #draftKey() {
    return `draft:${this.tracker.file.id}`;
  }

  /** Takes the move up again on a board that has changed, or from storage on one that has just been opened. */
  resume(stored) {
    const draft = stored ? lasting.get(this.#draftKey) : this.shown && this.move.draft;
    if (draft?.format === 1 && isObject(draft.input)) this.begin(draft.move, draft.piece, draft);
  }

  async begin(id, pieceId, draft = null) {
    const { tracker } = this;
    const ticket = ++this.#ticket;
    if (!draft) this.#opener = document.activeElement;
    this.#fetching = true;
    tracker.drawStatus();
    const form = await tracker.ask("encounter-form", { state: tracker.file.encounter.state, move: id, piece: pieceId });
    if (ticket !== this.#ticket) return;
    this.clear();
    const piece = [{ id: "scene", name: "the scene" }, ...tracker.board.pieces].find((one) => one.id === pieceId);
    if (!form.result || (pieceId && !piece)) {
      if (!form.failure) lasting.set(this.#draftKey, null);
      tracker.say(() => form.failure ?? form.error?.message ?? "That piece has left the encounter.");
      return;
    }
    const request = (input, seed) => {
      this.#basis = tracker.file.encounter.state;
      return tracker.ask("encounter-move", { state: this.#basis, move: id, input }, seed);
    };
    const changed = () => move === this.move && this.#changed();
    const move = new Move(form.result, piece, draft, {
      system: tracker.system,
      seeds: tracker.seeds,
      request,
      changed,
    });
    this.move = move;
    if (draft || !move.plain) this.#show(!draft);
    move.flow.run();
  }

  /** Puts the move down without touching its draft. */
  clear() {
    this.#ticket += 1;
    this.move = null;
    this.#fetching = this.#wanted = false;
    this.element.replaceChildren();
    this.tracker.removeAttribute("moving");
  }

  #show(focus) {
    this.element.replaceChildren(this.move.element);
    this.tracker.setAttribute("moving", "");
    if (focus) reveal(this.move.heading, "start");
  }

  #changed() {
    const { flow, event, draft } = this.move;
    if (!flow.busy && !this.shown) {
      // With nothing to fill in, and an outcome that fits the bar, one tap is enough.
      this.#wanted = event?.changes.length > 0 && event.steps.length <= STEPS_IN_BAR;
      if (!this.#wanted) this.#show(true);
    }
    if (this.shown) lasting.set(this.#draftKey, draft);
    if (!flow.busy && this.#wanted) this.apply();
    else this.tracker.drawStatus();
  }

  apply() {
    const { move, tracker } = this;
    const { encounter } = tracker.file;
    this.#wanted = move.flow.busy;
    if (this.#wanted) return;
    if (this.#basis !== encounter.state) move.flow.run();
    else if (!move.event) {
      tracker.drawStatus();
      move.element.querySelector(".bb-error, .bb-ask--waiting")?.scrollIntoView({ block: "center" });
    } else if (move.id === "edit" && !move.event.changes.length) this.end();
    else this.end(tracker.record(encounter.recordOf(move.event, tracker.rulings)));
  }

  /** Ends the move and, once the board is `redrawn`, gives focus back to where it began. */
  async end(redrawn) {
    const { shown, tracker } = this;
    lasting.set(this.#draftKey, null);
    this.clear();
    tracker.drawStatus();
    await redrawn;
    if (this.move || (!shown && this.#opener?.isConnected)) return;
    if (tracker.contains(this.#opener)) reveal(this.#opener, "center");
    else tracker.querySelector(".bb-tracker__bar button")?.focus({ preventScroll: true });
  }
}
