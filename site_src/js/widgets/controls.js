// The controls for single values. Each takes a `slot`: {field, value, set, siblings, path, id, system, described}.

import { button, h } from "./dom.js";
import { ruleLink } from "./links.js";
import { applies, idOf, mayBeEmpty, optionFor } from "./values.js";

// Options are laid out for one tap while they fit a phone; past that, the phone's own picker does better.
const SEGMENT_LETTERS = 26;
const CHIP_LETTERS = 56;
const FEW = 4;

const label = ({ field, id }) => h("label", { class: "bb-field__label", for: id }, field.label);
const groupLabel = ({ field, id }) => h("span", { class: "bb-field__label", id: `${id}-label` }, field.label);
const letters = (options) => options.reduce((sum, option) => sum + option.label.length, 0);
const offered = ({ field, siblings }) => field.options.filter((option) => applies(option, siblings));

export function integer(slot) {
  const { field, value, set, id } = slot;
  const [min, max] = [field.min ?? -Infinity, field.max ?? Infinity];
  const step = (by, sign, word) =>
    button(sign, () => set(Math.min(Math.max((value ?? field.default ?? 0) + by, min), max)), {
      "aria-label": `${word} ${field.label}`,
      "aria-disabled": value !== null && (by < 0 ? value <= min : value >= max) && "true",
      tabindex: -1,
    });
  const box = h("input", {
    type: "number",
    inputmode: min >= 0 && "numeric",
    id,
    min: field.min,
    max: field.max,
    value: value ?? "",
    placeholder: field.default ?? "–",
    oninput: ({ target }) => set(target.value === "" ? null : Number(target.value)),
    ...slot.described,
  });
  return [label(slot), h("div", { class: "bb-stepper" }, step(-1, "−", "Lower"), box, step(1, "+", "Raise"))];
}

export function text(slot) {
  const { field, value, set, id } = slot;
  const oninput = ({ target }) => set(target.value);
  const plain = { autocomplete: "off", spellcheck: "false", maxlength: field.max };
  return [label(slot), h("input", { type: "text", id, value: value ?? "", oninput, ...plain, ...slot.described })];
}

const chip = (words, attributes) =>
  h("label", { class: "bb-chip", "data-key": attributes.value }, h("input", attributes), h("span", null, words));

export const boolean = ({ field, value, set, id, described }) =>
  chip(field.label, {
    type: "checkbox",
    id,
    checked: Boolean(value),
    onchange: ({ target }) => set(target.checked),
    ...described,
  });

/** A drop-down list of `options`, under their groups. `blank` is the text of a first option that chooses nothing. */
export function select(options, selected, choose, blank, attributes) {
  const groups = new Map();
  for (const option of options) {
    const element = h("option", { value: option.value, selected: option.value === selected }, option.label);
    groups.set(option.group ?? "", [...(groups.get(option.group ?? "") ?? []), element]);
  }
  const onchange = ({ target }) => choose(options.find((one) => String(one.value) === target.value)?.value ?? null);
  return h(
    "select",
    { onchange, ...attributes },
    blank && h("option", { value: "" }, blank),
    [...groups].map(([name, items]) => (name && groups.size > 1 ? h("optgroup", { label: name }, items) : items)),
  );
}

function isSegmented(slot) {
  const options = offered(slot);
  const known = options.some((option) => option.value === slot.value);
  return (
    known &&
    !mayBeEmpty(slot.field) &&
    options.length > 1 &&
    options.length <= FEW &&
    letters(options) <= SEGMENT_LETTERS
  );
}

export function choice(slot) {
  if (isSegmented(slot)) return radios(slot, "bb-segments");
  const { field, value, set, id } = slot;
  const unknown = value !== null && !optionFor(field, value) ? [{ value, label: `${value} (unknown)` }] : [];
  const blank = (mayBeEmpty(field) || value === null) && "Not set";
  return [label(slot), select([...offered(slot), ...unknown], value, set, blank, { id, ...slot.described })];
}

/** A choice that shares a line with the option it belongs to. Bare numbers take the field's name. */
export function inlineChoice({ field, value, set, id }) {
  const named = (option) => (typeof option.value === "number" ? `${field.label} ${option.label}` : option.label);
  const options = field.options.map((option) => ({ ...option, label: named(option) }));
  return select(options, value, set, false, { id, "aria-label": field.label });
}

export function radios(slot, layout = "bb-radios") {
  const { value, set, id } = slot;
  const buttons = offered(slot).map((option) =>
    chip(option.label, {
      type: "radio",
      name: id,
      value: option.value,
      checked: option.value === value,
      onchange: () => set(option.value),
    }),
  );
  const group = { class: layout, role: "radiogroup", "aria-labelledby": `${id}-label`, ...slot.described };
  return [groupLabel(slot), h("div", group, buttons)];
}

export function multi(slot, drawFields) {
  const { field, value, set, id } = slot;
  const options = offered(slot);
  if (!options.length && !value.length) return null;
  const has = (option) => value.some((item) => idOf(item) === option.value);
  const simple = options.every((option) => !option.fields?.length) && value.every((item) => optionFor(field, item));
  const toggles = (option) =>
    chip(option.label, {
      type: "checkbox",
      value: option.value,
      checked: has(option),
      onchange: () => set(has(option) ? value.filter((item) => item !== option.value) : [...value, option.value]),
    });
  const adder = () =>
    select(
      options.filter((option) => !has(option)),
      null,
      (added) => added !== null && set([...value, added]),
      "Add…",
      { id, class: "bb-adder", "data-key": "add", "aria-label": `Add to ${field.label}` },
    );
  const body =
    simple && (options.length <= FEW || letters(options) <= CHIP_LETTERS)
      ? options.map(toggles)
      : [value.map((_, index) => picked(slot, index, drawFields)), adder()];
  const group = { class: "bb-chips", role: "group", "aria-labelledby": `${id}-label` };
  return [groupLabel(slot), h("div", { ...group, "aria-describedby": slot.described["aria-describedby"] }, body)];
}

/** One chosen option of a long list: its name, a way to remove it, and its own fields. */
function picked({ field, value, set, id, path, system }, index, drawFields) {
  const item = value[index];
  const option = optionFor(field, item) ?? { label: `${idOf(item)} (unknown)` };
  const remove = () => {
    document.getElementById(id)?.focus({ preventScroll: true });
    set(value.filter((other) => other !== item));
  };
  const replace = (changed) => set(value.map((other) => (other === item ? changed : other)));
  const own = option.fields?.length > 0 && drawFields(option.fields, item, replace, `${path}.${idOf(item)}`);
  return h(
    "div",
    { class: own ? "bb-picked bb-picked--wide" : "bb-picked", "data-key": idOf(item), "data-item": idOf(item) },
    h("span", null, ruleLink(system, option.rule, option.label)),
    own,
    button("×", remove, { class: "bb-remove", "aria-label": `Remove ${option.label}` }),
  );
}
