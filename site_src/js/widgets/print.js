// Printing one element alone, such as a stat block.

import { h } from "./dom.js";

export function printAlone(element) {
  document.querySelector(".bb-printout")?.remove();
  const sheet = h("div", { class: "bb-printout" }, element.cloneNode(true));
  document.body.append(sheet);
  // A phone returns from print() at once and draws its preview later, so the sheet stays until the reader is back.
  const listening = new AbortController();
  const finish = () => {
    sheet.remove();
    listening.abort();
  };
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, finish, { signal: listening.signal });
  window.print();
}
