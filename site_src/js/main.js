// The one script of every page. Anything that only some pages need is fetched when such a page shows.
import "./offline/updates.js";
import "./reading/index.js";

const PARTS = [
  ["boon-widget, [data-dice]", () => import("./widgets/index.js")],
  ["boon-tracker, boon-settings", () => import("./tracker/index.js")],
  ["boon-deck", () => import("./deck/index.js")],
  ["boon-offline", () => import("./offline/index.js")],
  ["[data-filter]", async () => (await import("./reading/lists.js")).enhanceLists()],
];

function loadParts() {
  for (const [selector, load] of PARTS) {
    if (document.querySelector(selector)) load();
  }
}

window.boonbook = {
  async resolve(request) {
    return (await import("./runtime/index.js")).resolve(request);
  },
};

document.addEventListener("boonbook:page", loadParts);
loadParts();
