// <boon-widget system procedure>: a form and its answer. The page holds the opening answer, so the runtime is not
// fetched until the reader touches a control.

import { warm } from "../runtime/index.js";
import { fold, h, mainButton, quietButton, redraw } from "./dom.js";
import { BoonElement } from "./element.js";
import { Flow } from "./flow.js";
import { pageLink } from "./links.js";
import { isObject, same, thisTab } from "./memory.js";
import { printAlone } from "./print.js";
import { onRulings, storedRulings } from "./rulings.js";
import { Seeds } from "./seeds.js";
import { copy, linkTo, takeShared } from "./share.js";
import { ask, watchRuntime } from "./status.js";

export class Widget extends BoonElement {
  #seeds = new Seeds();
  #footer = h("div", { class: "bb-widget__foot" });
  #notice = null;
  #sharedRulings = null;
  #touched = false;

  start() {
    const { inputs, initial, rolls } = this.data;
    const { system } = this;
    const procedure = this.getAttribute("procedure");
    this.name = `${system ?? ""}/${procedure}`;
    this.flow = new Flow({
      system,
      inputs,
      initial,
      seeds: this.#seeds,
      manual: rolls,
      send: (input, seed) => ask({ system, procedure, input, seed, rulings: this.#rulings }),
      changed: () => this.#changed(),
    });
    this.opening = this.flow.setup;
    this.flow.output.append(...this.querySelector(".bb-answer").childNodes);
    const [form, ...rest] = this.flow.parts;
    this.replaceChildren(form, ...(rolls ? [this.#rollButton()] : []), ...rest, this.#footer);
    this.#resume();
    this.flow.drawForm();
    this.flow.drawStatus();
    this.#drawFooter();
    this.addEventListener("focusin", ({ target }) => target.matches("input, select") && warm(system));
    // Whoever opens a widget's own page has come to roll.
    if (this.#page.endsWith(`/resolve/${procedure}/`)) warm(system);
  }

  listen(signal) {
    watchRuntime(() => this.flow.busy && this.flow.drawStatus(), signal);
    onRulings(this.system, () => !same(this.#rulings, this.drawnUnder ?? {}) && this.#refresh(), signal);
  }

  get #rulings() {
    return this.#sharedRulings ?? storedRulings(this.system);
  }

  get #page() {
    return location.pathname + (new URLSearchParams(location.search).get("page") ?? "");
  }

  /** Where this tab remembers the widget. One page may hold the same procedure twice. */
  get #place() {
    const selector = `boon-widget[procedure="${CSS.escape(this.getAttribute("procedure"))}"]`;
    this.place ??= `widget:${this.#page}:${this.name}:${[...document.querySelectorAll(selector)].indexOf(this)}`;
    return this.place;
  }

  /** Takes up a shared link, or what the reader left here. Otherwise only changed rulings date the opening answer. */
  #resume() {
    const shared = takeShared(this.name);
    const setup = shared && !shared.broken ? shared : thisTab.get(this.#place);
    if (isObject(setup)) {
      this.flow.setup = setup;
      const own = storedRulings(this.system);
      this.#sharedRulings = isObject(setup.rulings) && !same(setup.rulings, own) ? setup.rulings : null;
    }
    if (shared) requestAnimationFrame(() => this.scrollIntoView());
    if (isObject(setup) || Object.keys(this.#rulings).length) this.#refresh();
    if (shared?.broken) this.#notice = () => "The set-up in this link is incomplete, so it was not used.";
  }

  #refresh() {
    if (!this.data.rolls || this.flow.seed !== undefined) this.flow.run();
  }

  #changed() {
    this.busy = this.flow.busy;
    this.drawnUnder = this.#rulings;
    this.#touched = !same(this.flow.setup, this.opening) || this.#sharedRulings !== null;
    thisTab.set(this.#place, this.#touched ? { ...this.flow.setup, rulings: this.#sharedRulings } : null);
    if (this.flow.busy) this.#notice = null;
    else this.#drawFooter();
  }

  #rollButton() {
    const roll = () => {
      this.flow.seed = this.#seeds.next();
      this.flow.run();
    };
    this.flow.form.addEventListener(
      "keydown",
      ({ key, target }) => key === "Enter" && target.matches("input") && roll(),
    );
    return mainButton("Roll", roll, { "data-roll": true });
  }

  #reset(setup) {
    this.#sharedRulings = null;
    this.flow.setup = setup;
    this.flow.drawForm();
    if (!this.data.rolls) return this.flow.run();
    this.flow.show("");
    return this.#changed();
  }

  async #share() {
    const link = linkTo(this.name, { ...this.flow.setup, rulings: this.#rulings });
    this.#notice = await copy(link, "Link copied. It opens this page with your set-up and dice.");
    this.#drawFooter();
  }

  #rulingsLine() {
    if (this.#sharedRulings) {
      return [
        "Under the house rulings of a shared link. ",
        quietButton("Use mine", () => this.#reset(this.flow.setup)),
      ];
    }
    return (
      Object.keys(this.#rulings).length > 0 && ["Under ", pageLink(`${this.system}/settings/`, "your rulings"), "."]
    );
  }

  #drawFooter() {
    const statBlock = this.flow.output.querySelector(".bb-stats");
    const hasDice = this.data.rolls || this.flow.output.querySelector("[data-roll]");
    const forgetDice = () => this.#reset({ input: this.flow.value });
    const rulings = this.#rulingsLine();
    redraw(
      this.#footer,
      h(
        "div",
        { class: "bb-buttons" },
        statBlock && quietButton("Print", () => printAlone(statBlock), { "data-key": "print" }),
        quietButton("Copy link", () => this.#share(), { "data-key": "share" }),
        quietButton("Reset", () => this.#touched && this.#reset(this.opening), {
          "data-key": "reset",
          "aria-disabled": !this.#touched && "true",
        }),
        hasDice && fold("seed", "Seed", this.#seeds.field(forgetDice)),
      ),
      h("div", { class: "bb-help", role: "status", "data-key": "notice" }, this.#notice?.()),
      rulings && h("p", { class: "bb-help" }, rulings),
    );
  }
}
