// The bar under the thumb: what just happened with Undo and Redo, or the next thing that a move needs.

import { button, h, mainButton } from "../widgets/dom.js";

/** How many of an event's last steps the bar has room for. */
export const STEPS_IN_BAR = 2;

const when = (possible, key) => ({ "aria-disabled": !possible && "true", "data-key": key });
const words = (unsaved, text) => h("p", { role: "status" }, unsaved && h("b", null, "Not saved. "), text);

export function historyBar({ count, events }, unsaved, step) {
  const last = events[count - 1];
  const outcome = last?.steps.slice(-STEPS_IN_BAR).map(({ text }) => text);
  return [
    words(unsaved, outcome?.join(" ") || last?.title),
    button("Undo", () => step(-1), when(count > 0, "undo")),
    button("Redo", () => step(1), when(count < events.length, "redo")),
  ];
}

export function moveBar({ flow }, unsaved, { cancel, apply }) {
  const waiting = !flow.error && flow.output.querySelector(".bb-ask--waiting");
  const roll = waiting && waiting.querySelector("[data-roll]");
  const ready = !flow.error && !flow.failure && flow.reply?.result.event;
  return [
    words(unsaved, flow.error?.message ?? (waiting && waiting.firstChild.textContent)),
    button("Cancel", cancel, when(true, "cancel")),
    roll
      ? mainButton("Roll", () => flow.busy || roll.click(), when(true, "next"))
      : mainButton("Apply", apply, when(ready, "next")),
  ];
}
