// <boon-deck>: tick cards and copies, see them as they will print, and print them at true size.

import { haystack, holdsAll, words } from "../reading/matching.js";
import { href, loadJson } from "../runtime/site.js";
import { button, h, mainButton, quietButton, uniqueId } from "../widgets/dom.js";
import { MOST_COPIES, clamp, linkedCopies, loadCopies, loadSettings, saveCopies, saveSettings } from "./choices.js";
import { Drawings } from "./drawing.js";
import { isDuplex, pageCount, pages, stage, unstage } from "./sheets.js";

const MOST_CARDS = 500;
const BACKS = {
  none: "No backs",
  "long-edge": "Two-sided, long edge",
  "short-edge": "Two-sided, short edge",
  fold: "Fold-over",
};

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const field = (label, control) =>
  h("label", { class: "bb-field bb-field--choice" }, h("span", { class: "bb-field__label" }, label), control);
const row = (...fields) => h("div", { class: "bb-fields" }, fields);
const select = (options, value, onchange) =>
  h("select", { onchange }, options.map(([id, label]) => h("option", { value: id, selected: id === value }, label)));

class DeckBuilder extends HTMLElement {
  #data;
  #drawings;
  #copies;
  #settings;
  #tiles;
  #parts = {};
  #watcher;
  #listening;

  async connectedCallback() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.replaceChildren(h("p", { role: "status" }, "Loading the cards…"));
    try {
      this.#data = await loadJson(this.dataset.source);
    } catch {
      this.replaceChildren(h("p", { role: "alert" }, "The cards could not be loaded. Check your connection and reload."));
      return;
    }
    if (signal.aborted) return;
    this.#drawings = new Drawings(this.#data, `${uniqueId()}g`);
    this.#settings = loadSettings(this.#data);
    this.#copies = loadCopies(this.dataset.system, this.#data.cards);
    this.#build();
    this.#follow();
    window.addEventListener("hashchange", () => this.#follow(), { signal });
    window.addEventListener("beforeprint", () => this.#stage(), { signal });
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#watcher?.disconnect();
    unstage();
  }

  #build() {
    const { cards, kinds, size } = this.#data;
    const filter = () => this.#filter();
    const print = () => {
      this.#stage();
      window.print();
    };
    this.#tiles = cards.map((card) => this.#tile(card));
    const parts = Object.assign(this.#parts, {
      search: h("input", { type: "search", oninput: filter, placeholder: "Name or group" }),
      kind: select([["", "All cards"], ["ticked!", "Ticked cards"], ...kinds.map(({ id, plural }) => [id, plural])], "", filter),
      nothing: h("p", { hidden: true }, "No card matches."),
      status: h("p", { role: "status" }),
      print: mainButton("Print", print),
    });
    this.innerHTML = this.#drawings.definitions();
    this.append(
      this.#printerSettings(),
      row(
        field("Find", parts.search),
        field("Show", parts.kind),
        button("Tick all shown", () => this.#setAll(this.#tiles.filter(({ item }) => !item.hidden), true)),
        button("Untick all", () => this.#setAll(this.#tiles, false)),
      ),
      h("ul", { class: "bb-deck-cards", style: `--bb-card-shape: ${size.width} / ${size.height}` }, this.#tiles.map(({ item }) => item)),
      parts.nothing,
      h("div", { class: "bb-deck-bar" }, parts.status, parts.print),
    );
    const byPicture = new Map(this.#tiles.map((tile) => [tile.picture, tile]));
    this.#watcher = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes) {
          if (isIntersecting) this.#draw(byPicture.get(target));
          else target.replaceChildren();
        }
      },
      { rootMargin: "600px" },
    );
    for (const picture of byPicture.keys()) this.#watcher.observe(picture);
  }

  #printerSettings() {
    const { papers, size, mostOffset } = this.#data;
    const settings = this.#settings;
    const change = (apply) => (event) => {
      apply(event.target);
      saveSettings(settings);
      for (const tile of this.#tiles) if (tile.picture.firstChild) this.#draw(tile);
      this.#update();
    };
    const offset = (axis) =>
      h("input", {
        type: "number",
        step: 0.1,
        min: -mostOffset,
        max: mostOffset,
        value: settings.offset[axis],
        onchange: change((input) => (input.value = settings.offset[axis] = clamp(input.value, -mostOffset, mostOffset))),
      });
    const inks = [["colour", "Full colour"], ["low", "Low ink"]];
    const bleeds = [["", "None"], ["bled", `${this.#data.bleed} mm`]];
    this.#parts.bleed = field("Bleed", select(bleeds, settings.bled ? "bled" : "", change(({ value }) => (settings.bled = Boolean(value)))));
    this.#parts.calibration = h("a", { download: "" }, "Calibration sheet (PDF)");
    this.#parts.duplex = row(field("Backs right, X mm", offset(0)), field("Backs down, Y mm", offset(1)), this.#parts.calibration);
    return h(
      "div",
      { class: "bb-deck-settings" },
      row(
        field("Paper", select(papers.map(({ id, name }) => [id, name]), settings.paper, change(({ value }) => (settings.paper = value)))),
        field("Ink", select(inks, settings.lowInk ? "low" : "colour", change(({ value }) => (settings.lowInk = value === "low")))),
        field("Backs", select(Object.entries(BACKS), settings.backs, change(({ value }) => (settings.backs = value)))),
        this.#parts.bleed,
      ),
      this.#parts.duplex,
      h("p", { class: "bb-help" }, `Cards are ${size.width} × ${size.height} mm. In the print dialog, keep the scale at 100% and choose the same paper.`),
    );
  }

  #tile(card) {
    const id = uniqueId();
    const tile = { card, part: 0, hay: haystack([card.name, ...card.labels].join(" ")) };
    const set = (copies) => {
      if (copies) this.#copies.set(card.id, copies);
      else this.#copies.delete(card.id);
      this.#update();
    };
    const next = () => `Part ${tile.part + 1} of ${card.faces.length}: show the next`;
    const turn = (event) => {
      tile.part = (tile.part + 1) % card.faces.length;
      event.target.textContent = next();
      this.#draw(tile);
    };
    tile.picture = h("label", { class: "bb-deck-picture", for: id });
    tile.box = h("input", { type: "checkbox", id, "aria-label": card.name, onchange: () => set(Number(tile.box.checked)) });
    tile.count = h("input", {
      type: "number",
      min: 0,
      max: MOST_COPIES,
      inputmode: "numeric",
      "aria-label": `Copies of ${card.name}`,
      oninput: () => set(Math.round(clamp(tile.count.value, 0, MOST_COPIES))),
      onchange: () => (tile.count.value = this.#copies.get(card.id) ?? 0),
    });
    tile.item = h(
      "li",
      { "data-card": card.id },
      tile.picture,
      h("div", null, tile.box, h("span", { "aria-hidden": "true", onclick: () => tile.box.click() }, card.name), tile.count),
      card.faces.length > 1 && quietButton(next(), turn),
    );
    return tile;
  }

  #kind(card) {
    const kind = this.#data.kinds.find(({ id }) => id === card.kind);
    return { back: kind.back, palette: this.#settings.lowInk ? this.#data.lowInk : kind.palette };
  }

  #draw({ card, part, picture }) {
    picture.innerHTML = this.#drawings.side(card.faces[part], this.#kind(card).palette);
  }

  /** Ticks the cards that the address names, and brings the first into view. */
  #follow() {
    const linked = linkedCopies(this.#data.cards);
    for (const [id, count] of linked) this.#copies.set(id, count ?? this.#copies.get(id) ?? 1);
    this.#update();
    if (!linked.length) return;
    // A reload must not tick again a card that has since been unticked.
    history.replaceState(history.state, "", location.href.split("#")[0]);
    this.#tiles.find(({ card }) => card.id === linked[0][0]).item.scrollIntoView({ block: "center" });
  }

  #setAll(tiles, ticked) {
    for (const { card } of tiles) {
      if (ticked) this.#copies.set(card.id, this.#copies.get(card.id) ?? 1);
      else this.#copies.delete(card.id);
    }
    this.#update();
  }

  #filter() {
    const { search, kind, nothing } = this.#parts;
    const terms = words(search.value);
    for (const tile of this.#tiles) {
      const shown = kind.value === "ticked!" ? this.#copies.has(tile.card.id) : ["", tile.card.kind].includes(kind.value);
      tile.item.hidden = !shown || !holdsAll(tile.hay, terms);
    }
    nothing.hidden = this.#tiles.some(({ item }) => !item.hidden);
  }

  #layout() {
    const { paper, backs, bled } = this.#settings;
    const sheets = this.#data.papers.find(({ id }) => id === paper);
    const mayBleed = backs in sheets.bled;
    return { mayBleed, ...(bled && mayBleed ? { sheet: sheets.bled[backs], bleed: this.#data.bleed } : { sheet: sheets.sheets[backs] }) };
  }

  #faces() {
    return this.#data.cards.flatMap((card) => {
      const faces = this.#copies.has(card.id) ? card.faces.map((front) => ({ front, ...this.#kind(card) })) : [];
      return Array(this.#copies.get(card.id) ?? 0).fill(faces).flat();
    });
  }

  #update() {
    const { status, print, duplex, bleed, calibration } = this.#parts;
    const { paper, backs } = this.#settings;
    const { sheet, mayBleed } = this.#layout();
    for (const { card, item, box, count } of this.#tiles) {
      const copies = this.#copies.get(card.id) ?? 0;
      box.checked = item.toggleAttribute("data-ticked", copies > 0);
      if (count !== document.activeElement) count.value = copies;
    }
    saveCopies(this.dataset.system, this.#copies);
    unstage();
    bleed.hidden = !mayBleed;
    duplex.hidden = !isDuplex(backs);
    calibration.href = href(`downloads/calibration-${paper}.pdf`);

    const total = this.#faces().length;
    print.disabled = total === 0 || total > MOST_CARDS;
    if (total === 0) status.textContent = "Tick the cards to print.";
    else if (total > MOST_CARDS) status.textContent = `${total} cards: print at most ${MOST_CARDS} at a time.`;
    else status.textContent = `${counted(total, "card")} on ${counted(pageCount(total, sheet, backs), "page")}`;
  }

  /** The pages stay until the deck changes, since a phone draws its preview some time after print() returns. */
  #stage() {
    if (this.#parts.print.disabled || document.querySelector(".bb-deck-printout")) return;
    const { sheet, bleed } = this.#layout();
    const drawn = pages(this.#faces(), { ...this.#settings, sheet, bleed, size: this.#data.size }, this.#drawings);
    stage(drawn, sheet);
  }
}

if (!customElements.get("boon-deck")) customElements.define("boon-deck", DeckBuilder);
