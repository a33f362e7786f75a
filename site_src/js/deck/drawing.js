// Unpacks the cards that Typst drew (see printing/previews.py) into SVG. All text in them is already outlines.

const POINTS_PER_MM = 72 / 25.4;

export class Drawings {
  #data;
  #prefix;

  /** `prefix` keeps this deck's glyph ids apart from the page's other ids. */
  constructor(data, prefix) {
    this.#data = data;
    this.#prefix = prefix;
  }

  /** The glyphs that every card refers to. They must be in the document once. */
  definitions() {
    const { outlines, glyphs } = this.#data;
    const shapes = glyphs.map(
      ([outline, scale], index) => `<g id="${this.#prefix}${index}" transform="scale(${scale})">${outlines[outline]}</g>`,
    );
    return `<svg class="bb-deck-glyphs" aria-hidden="true"><defs>${shapes.join("")}</defs></svg>`;
  }

  /** One side of a card as an `<svg>`, in a palette's colours. */
  side(packed, palette, attributes = "") {
    const { size, shapes, standIns } = this.#data;
    const colours = new Map(Object.entries(standIns).map(([role, standIn]) => [standIn, palette[role]]));
    const inside = packed
      .replace(/\{(\d+)\}/g, (_, shape) => shapes[shape])
      .replace(/\{(#\w+)\|([^}]*)\}/g, (_, fill, steps) => `<g fill="${fill}">${this.#run(steps)}</g>`)
      .replace(/"(#[0-9a-f]{6})"/g, (_, colour) => `"${colours.get(colour) ?? colour}"`);
    const box = `0 0 ${size.width * POINTS_PER_MM} ${size.height * POINTS_PER_MM}`;
    return `<svg viewBox="${box}" aria-hidden="true" ${attributes}>${inside}</svg>`;
  }

  #run(steps) {
    let x = 0;
    const uses = steps.split(" ").map((step) => {
      const [glyph, advance] = step.split(",");
      x += Number(advance);
      return `<use href="#${this.#prefix}${glyph}" x="${x / 20}"/>`;
    });
    return uses.join("");
  }
}
