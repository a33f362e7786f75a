// Building elements, and redrawing them in place so that focus, carets, scrolling and open folds survive.

const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onsubmit"];

/** An element. Strings become text, never markup; null and false attributes and children are left out. */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(present));
  return element;
}

const present = (value) => value !== null && value !== undefined && value !== false;

export const button = (label, onclick, attributes) =>
  h("button", { type: "button", class: "bb-button", onclick, ...attributes }, label);

export const quietButton = (label, onclick, attributes) =>
  button(label, onclick, { class: "bb-button bb-button--quiet", ...attributes });

export const mainButton = (label, onclick, attributes) =>
  button(label, onclick, { class: "bb-button bb-button--main", ...attributes });

/** A fold. The reader's own opening and closing stands; `open` only ever opens it. */
export const fold = (key, summary, body, open = false) =>
  h("details", { class: "bb-fold", "data-key": key, open }, h("summary", null, summary), body);

/** Makes `target` hold `children`, keeping every node that is already right. `data-key` tells siblings apart. */
export function redraw(target, ...children) {
  const focused = document.activeElement;
  matchChildren(target, children.flat(Infinity).filter(present).map(asNode));
  if (focused?.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
}

/**
 * What `draw` gives, or a stand-in that leaves `shown` alone if that was drawn from the same `source`.
 * `shown` must be the element that the next redraw will pair it with.
 */
export function unlessSame(shown, source, draw) {
  if (!shown || shown.source !== source) return Object.assign(draw(), { source });
  return Object.assign(h(shown.localName, { "data-key": shown.dataset.key }), { standsIn: true });
}

const CONTROLS = "button, input, select, textarea, form";
const isLive = (element) => element.matches(CONTROLS) || element.querySelector(CONTROLS) !== null;
const asNode = (child) => (child instanceof Node ? child : document.createTextNode(child));
const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function matchChildren(target, wanted) {
  const spare = new Map();
  for (const node of target.childNodes) {
    const id = identity(node);
    if (spare.has(id)) spare.get(id).push(node);
    else spare.set(id, [node]);
  }
  const nodes = wanted.map((node) => {
    const old = spare.get(identity(node))?.shift();
    if (old && old !== node) match(old, node);
    return old ?? node;
  });
  for (const left of spare.values()) left.forEach((node) => node.remove());
  let place = target.firstChild;
  for (const node of nodes) {
    if (node === place) place = place.nextSibling;
    else target.insertBefore(node, place);
  }
}

function match(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (fresh.standsIn) return;
  // Most of an answer, such as its chart, comes back as it was. Only controls hold more than their markup shows.
  if (old.source === fresh.source && old.isEqualNode(fresh) && !isLive(old)) return;
  old.source = fresh.source;
  const valueChanged = old.getAttribute("value") !== fresh.getAttribute("value");
  const { value, checked } = fresh;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  for (const name of HANDLERS) if (old[name] !== fresh[name]) old[name] = fresh[name];
  matchChildren(old, [...fresh.childNodes]);
  if (old.nodeName === "INPUT" || old.nodeName === "SELECT") {
    // Half-typed text, such as a lone minus sign, is left alone unless the value itself has moved on.
    const typing = old.nodeName === "INPUT" && old === document.activeElement && !valueChanged;
    if (old.value !== value && !typing) old.value = value;
    if (old.checked !== checked) old.checked = checked;
  }
}

/** Moves focus, and the view if need be, to an element. */
export function reveal(element, block = "nearest") {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}

let lastId = 0;

export const uniqueId = () => `bb${++lastId}`;
