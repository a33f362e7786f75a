// The tray that shows a roll of dice written in the text.

import { button, h, redraw } from "./dom.js";
import { drawn } from "./links.js";
import { Seeds } from "./seeds.js";
import { ask, loadingLine, watchRuntime } from "./status.js";

const seeds = new Seeds();
const result = h("div", { class: "bb-answer", role: "status" });
const controls = h("div", { class: "bb-tray__head" });
const tray = h("section", { class: "bb-tray", "aria-label": "Dice roll" }, controls, result);
let latest = 0;

function close(opener) {
  tray.remove();
  opener.focus({ preventScroll: true });
}

export async function roll(opener) {
  const ticket = ++latest;
  const notation = opener.dataset.dice;
  tray.onkeydown = opener.onkeyup = ({ key }) => key === "Escape" && close(opener);
  redraw(
    controls,
    h("b", null, notation),
    button("Roll again", () => roll(opener)),
    button("×", () => close(opener), { class: "bb-remove", "aria-label": "Close" }),
  );
  if (!tray.isConnected) document.body.append(tray);

  const waiting = new AbortController();
  const sayLoading = () => loadingLine() && redraw(result, loadingLine());
  watchRuntime(sayLoading, waiting.signal);
  sayLoading();
  const answer = await ask({ procedure: "dice", input: { notation }, seed: seeds.next() });
  waiting.abort();
  if (ticket !== latest) return;
  const problem = answer.failure ?? answer.error?.message;
  redraw(result, problem ? h("p", { class: "bb-error" }, problem) : drawn(answer.html));
}
