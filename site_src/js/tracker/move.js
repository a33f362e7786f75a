// A move being made: its form and prompts, and the event that it would add. Nothing changes until it is applied.

import { h } from "../widgets/dom.js";
import { Flow } from "../widgets/flow.js";
import { same } from "../widgets/memory.js";
import { applies, isDrawn, settle } from "../widgets/values.js";

/** The opening values with `piece` acting. If it was someone's target, it changes places with the usual actor. */
function actedBy(form, piece) {
  if (!form.piece || !piece) return form.initial;
  const usual = form.initial[form.piece];
  const swaps = form.inputs
    .filter((field) => field.type === "choice" && form.initial[field.name] === piece)
    .filter((field) => field.options.some((option) => option.value === usual))
    .map((field) => [field.name, usual]);
  return { ...form.initial, ...Object.fromEntries(swaps), [form.piece]: piece };
}

export class Move {
  #form;
  #before;
  #request;
  #opening;

  /**
   * `form` is the answer to `encounter-form`, and `piece` the `{id, name}` whose button was pressed, if any.
   * `request(input, seed)` asks the resolver for the move. `draft` is where the reader had got to.
   */
  constructor(form, piece, draft, { request, ...shared }) {
    const editing = form.id === "edit";
    const title = editing ? `Edit ${piece.name}` : form.title;
    const initial = editing ? form.initial : actedBy(form, piece?.id);
    const send = (input, seed) => (editing ? this.#override(input, seed) : this.#send(input, seed));
    Object.assign(this, { id: form.id, piece: piece?.id });
    // With no sample to start from, a new piece's fields are all that the form has to show.
    const unfolded = editing || (form.adds && !form.inputs.some((field) => field.presets?.length));
    this.flow = new Flow({ ...shared, inputs: form.inputs, initial, unfolded, send });
    this.#form = form;
    this.#before = this.flow.value;
    this.#request = request;
    this.#opening = !draft;
    if (draft) this.flow.setup = { ...draft, input: { ...initial, ...draft.input } };
    this.flow.drawForm();
    /** Whether there is nothing to fill in, so that the move may be applied without a second tap. */
    this.plain = form.inputs.every((field) => field.name === form.piece || !isDrawn(field, this.flow.value));
    this.heading = h("h2", { tabindex: -1 }, title);
    this.element = h(
      "section",
      { class: "bb-panel bb-move", "aria-label": title },
      this.heading,
      form.summary && h("p", { class: "bb-help" }, form.summary),
      this.flow.parts,
    );
  }

  /** A form does not open on a refusal, such as archers attacking in melee, if another option would do. */
  async #send(input, seed) {
    const opening = this.#opening;
    this.#opening = false;
    const reply = await this.#request(input, seed);
    const field = opening && this.#form.inputs.find(({ name }) => name === reply.error?.field);
    if (field?.type !== "choice" || field.name === this.#form.piece) return reply;
    for (const option of field.options.filter((one) => applies(one, input))) {
      const value = settle(this.#form.inputs, { ...input, [field.name]: option.value });
      const other = await this.#request(value, seed);
      if (this.flow.value !== this.#before) break;
      if (!other.result) continue;
      this.flow.value = value;
      this.flow.drawForm();
      return other;
    }
    return reply;
  }

  /** An override holds only what the reader changed, so it cannot undo what another tab has done meanwhile. */
  #changesIn(input) {
    return Object.fromEntries(Object.entries(input).filter(([name, value]) => !same(value, this.#before[name])));
  }

  async #override(input, seed) {
    const reply = await this.#request({ id: this.piece, values: this.#changesIn(input) }, seed);
    return reply.error ? { error: { ...reply.error, field: reply.error.field?.replace(/^values\./, "") } } : reply;
  }

  /** The event, once no prompt waits and nothing is refused. */
  get event() {
    const { busy, error, failure, reply } = this.flow;
    return busy || error || failure ? null : (reply?.result.event ?? null);
  }

  get draft() {
    const { input, ...rest } = this.flow.setup;
    const kept = this.id === "edit" ? this.#changesIn(input) : input;
    return { format: 1, move: this.id, piece: this.piece, input: kept, ...rest };
  }
}
