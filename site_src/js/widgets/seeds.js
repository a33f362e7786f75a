// Where chance comes from. The resolver rolls from the seed it is sent, so one seed replays a whole run of rolls.

import { h, uniqueId } from "./dom.js";

const freshSeed = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export class Seeds {
  #id = uniqueId();

  constructor() {
    this.restart("");
  }

  /** Starts the run of rolls that `seed` names, or a new one if it is empty. */
  restart(seed) {
    this.seed = seed.trim() || freshSeed();
    this.rolls = 0;
  }

  /** The seed of the next roll. The first is the seed as typed, so it rolls what the command line rolls with it. */
  next() {
    this.rolls += 1;
    if (this.rolls > 1) return `${this.seed}/${this.rolls}`;
    return /^\d{1,15}$/.test(this.seed) ? Number(this.seed) : this.seed;
  }

  /** A box that shows the seed and takes another. */
  field(onRestart) {
    const restart = ({ target }) => {
      this.restart(target.value);
      target.value = this.seed;
      onRestart();
    };
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 60 };
    return h(
      "div",
      { class: "bb-field bb-field--text" },
      h("label", { class: "bb-field__label", for: this.#id }, "Seed"),
      h("input", { type: "text", id: this.#id, value: this.seed, "data-seed": true, onchange: restart, ...plain }),
      h("p", { class: "bb-help" }, "Enter a seed to replay its rolls in order. Every visit starts with a new one."),
    );
  }
}
