// Filtering and sorting for lists of entries. Without this script they are plain, complete lists.
import { haystack, holdsAll, words } from "./matching.js";

const BASES = { source: "Stated by the game", inferred: "Inferred", house: "House rules" };
const FACETS = [
  { key: "group", label: "Group", any: "Every group" },
  { key: "tags", label: "Tag", any: "Any tag" },
  { key: "basis", label: "Basis", any: "Any basis", names: BASES },
];
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

function valuesOf(item, key) {
  const value = item.dataset[key] ?? "";
  return (key === "tags" ? value.split("|") : [value]).filter(Boolean);
}

/** A drop-down for a facet, unless every choice would show the same items. */
function picker({ key, label, any, names }, items) {
  const values = [...new Set(items.flatMap((item) => valuesOf(item, key)))];
  if (values.every((value) => items.every((item) => valuesOf(item, key).includes(value)))) return [];
  const select = Object.assign(document.createElement("select"), { name: key, ariaLabel: label });
  select.append(new Option(any, ""), ...values.map((value) => new Option(names?.[value] ?? value, value)));
  return [select];
}

function textOf(item) {
  const parts = item.cells ? [...item.cells].map((cell) => cell.textContent) : [item.textContent];
  return [...parts, item.dataset.aliases, item.dataset.tags, item.dataset.group].join(" ");
}

function addFilter(bar) {
  const lists = [...bar.parentElement.querySelectorAll("[data-items]")];
  const items = lists.flatMap((list) => [...list.querySelectorAll("[data-item]")]);
  const hay = new Map(items.map((item) => [item, haystack(textOf(item))]));
  const input = Object.assign(document.createElement("input"), { type: "search", ariaLabel: "Filter this list" });
  input.placeholder = input.ariaLabel;
  const pickers = FACETS.flatMap((facet) => picker(facet, items));
  const count = document.createElement("output");

  function update() {
    const terms = words(input.value);
    for (const item of items) {
      const picked = pickers.every(({ name, value }) => !value || valuesOf(item, name).includes(value));
      item.hidden = !(picked && holdsAll(hay.get(item), terms));
    }
    for (const list of lists) {
      list.hidden = !list.querySelector("[data-item]:not([hidden])");
      if (list.previousElementSibling?.matches("h2, h3")) list.previousElementSibling.hidden = list.hidden;
    }
    const shown = items.filter((item) => !item.hidden).length;
    count.value = shown === items.length ? `All ${shown}` : `${shown || "None"} of ${items.length}`;
  }

  bar.append(input, count, ...pickers);
  bar.addEventListener("input", update);
  bar.hidden = false;
  update();
}

/** Numbers, signed ones too, come first and in order of size. */
function compare(one, other) {
  const [a, b] = [one, other].map((text) => Number.parseFloat(text.replace("−", "-")));
  return Number.isNaN(a) - Number.isNaN(b) || a - b || collator.compare(one, other);
}

/** A heading sorts its table up, then down, then back to the book's own order. Empty cells stay last. */
function addSorting(table) {
  const rows = [...table.tBodies[0].rows];
  const headings = [...table.querySelectorAll("[data-sort]")];
  for (const heading of headings) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "bb-sort" });
    button.append(...heading.childNodes);
    heading.append(button);
    const key = ({ cells: { [heading.cellIndex]: cell } }) => (cell.dataset.key ?? cell.textContent).trim();
    button.addEventListener("click", () => {
      const next = { null: "ascending", ascending: "descending" }[heading.getAttribute("aria-sort")];
      for (const other of headings) other.removeAttribute("aria-sort");
      if (next) heading.setAttribute("aria-sort", next);
      const sign = next === "descending" ? -1 : 1;
      const order = (a, b) => !key(a) - !key(b) || sign * compare(key(a), key(b));
      table.tBodies[0].append(...(next ? [...rows].sort(order) : rows));
    });
  }
}

export function enhanceLists() {
  for (const bar of document.querySelectorAll("[data-filter]:empty")) {
    addFilter(bar);
    bar.parentElement.querySelectorAll("table.bb-list").forEach(addSorting);
  }
}
