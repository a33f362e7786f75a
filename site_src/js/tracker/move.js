// A move being made: its form and prompts, and the event that it would add. Nothing changes until it is applied.

import { h } from "../widgets/dom.js";
import { Flow } from "../widgets/flow.js";
import { same } from "../widgets/memory.js";
import { isDrawn, settle } from "../widgets/values.js";

/** The opening values with `piece` acting. If it was someone's target, it changes places with the usual actor. */
function actedBy(offer, piece) {
  if (!offer.piece || !piece) return offer.initial;
  const usual = offer.initial[offer.piece];
  const swaps = offer.inputs
    .filter((field) => field.type === "choice" && offer.initial[field.name] === piece)
    .filter((field) => field.options.some((option) => option.value === usual))
    .map((field) => [field.name, usual]);
  return { ...offer.initial, ...Object.fromEntries(swaps), [offer.piece]: piece };
}

/** An override sends only what the reader changed, and its errors point into `values`. */
function editing(board, piece, send) {
  const target =
    piece === "scene" ? { ...board.scene, name: "the scene" } : board.pieces.find(({ id }) => id === piece);
  if (!target) return null;
  const before = settle(target.inputs, target.value);
  return {
    title: `Edit ${target.name}`,
    summary: "Set any value by hand.",
    inputs: target.inputs,
    initial: before,
    unfolded: true,
    async send(input, seed) {
      const values = Object.fromEntries(Object.entries(input).filter(([name, one]) => !same(one, before[name])));
      const reply = await send({ id: piece, values }, seed);
      return reply.error ? { error: { ...reply.error, field: reply.error.field?.replace(/^values\./, "") } } : reply;
    },
  };
}

export class Move {
  /** The move `id` as the board offers it, or null if it does not. `request(id, input, seed)` asks the resolver. */
  static offered(board, id, piece, { request, ...shared }) {
    const offer = board.moves.find((move) => move.id === id && !move.refused);
    const send = (input, seed) => request(id, input, seed);
    const form =
      offer && (id === "edit" ? editing(board, piece, send) : { ...offer, initial: actedBy(offer, piece), send });
    return form ? new Move(id, piece, { ...form, ...shared }) : null;
  }

  constructor(id, piece, form) {
    Object.assign(this, { id, piece, title: form.title });
    this.flow = new Flow(form);
    /** Whether there is nothing to fill in, so that the move may be applied without a second tap. */
    this.plain = form.inputs.every((field) => field.name === form.piece || !isDrawn(field, this.flow.value));
    this.heading = h("h2", { tabindex: -1 }, form.title);
    this.element = h(
      "section",
      { class: "bb-panel bb-move", "aria-label": form.title },
      this.heading,
      form.summary && h("p", { class: "bb-help" }, form.summary),
      this.flow.parts,
    );
  }

  /** The event, once no prompt waits and nothing is refused. */
  get event() {
    const { busy, error, failure, reply } = this.flow;
    return busy || error || failure ? null : (reply?.result.event ?? null);
  }

  get draft() {
    return { format: 1, move: this.id, piece: this.piece, ...this.flow.setup };
  }
}
