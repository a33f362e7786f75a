// Lays the chosen cards on pages, at the places that printing/imposition.py worked out, and prints them.

import { h } from "../widgets/dom.js";

const MARKS = {
  cut: 'stroke="#000"',
  fold: 'stroke="#000" stroke-dasharray="0.5"',
  corner: 'stroke="#969696"',
};

export const isDuplex = (backs) => backs.endsWith("-edge");

export const pageCount = (faces, sheet, backs) => Math.ceil(faces / sheet.fronts.length) * (isDuplex(backs) ? 2 : 1);

/** Each page as SVG whose unit is the millimetre. A face is `{front, back, palette}`. */
export function pages(faces, { sheet, size, backs, offset, bleed }, drawings) {
  const [dx, dy] = isDuplex(backs) ? offset : [0, 0];
  const box = (more) =>
    `x="${-size.width / 2 - more}" y="${-size.height / 2 - more}" width="${size.width + 2 * more}" height="${size.height + 2 * more}"`;
  const card = (face, name) => drawings.side(face[name], face.palette, box(0));
  const surround = (face) => (bleed ? `<rect ${box(bleed)} fill="${face.palette.frame}"/>` : "");
  const marks = sheet.marks
    .map(({ x1, y1, x2, y2, role }) => `<path d="M${x1} ${y1}L${x2} ${y2}" stroke-width="0.1" ${MARKS[role]}/>`)
    .join("");

  const made = [];
  for (let start = 0; start < faces.length; start += sheet.fronts.length) {
    const batch = faces.slice(start, start + sheet.fronts.length);
    const side = (draw, name, spots, right, down) =>
      spots
        .slice(0, batch.length)
        .map(({ x, y, turn }, at) => `<g transform="translate(${x + right} ${y + down}) rotate(${turn})">${draw(batch[at], name)}</g>`)
        .join("");
    const before = (draw) => side(draw, "front", sheet.fronts, 0, 0);
    const behind = (draw) => side(draw, "back", sheet.backs, dx, dy);
    // All bleed goes under all cards, so that at a fold neither side is covered.
    const page = (...sides) => [surround, card].flatMap((draw) => sides.map((one) => one(draw))).join("");
    made.push(...(isDuplex(backs) ? [page(before) + marks, page(behind)] : [page(before, behind) + marks]));
  }
  const { width, height } = sheet;
  return made.map((inside) => `<svg width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">${inside}</svg>`);
}

/** Makes these pages the only thing that the browser prints. */
export function stage(drawn, { width, height }) {
  const printout = h("div", { class: "bb-deck-printout" });
  // A page box a little shorter than the paper cannot spill into a blank page by rounding.
  const pageBoxes = drawn.map((page) => `<div style="width:${width}mm;height:${height - 1}mm">${page}</div>`);
  printout.innerHTML = `<style>@page { size: ${width}mm ${height}mm; margin: 0 }</style>${pageBoxes.join("")}`;
  unstage();
  document.body.append(printout);
}

export function unstage() {
  document.querySelector(".bb-deck-printout")?.remove();
}
