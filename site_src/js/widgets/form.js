// A form drawn from a procedure's declared inputs. `form` is {id, system, error: {path, message} | null}.

import * as controls from "./controls.js";
import { button, fold, h, quietButton } from "./dom.js";
import { same } from "./memory.js";
import { describe, isDrawn, mayBeEmpty, newItem, settle } from "./values.js";

const MOST_UNFOLDED_IN_GROUP = 4;
const MOST_UNFOLDED = 7;

/** The whole form. A long one folds away its last optional fields. */
export function drawForm(form, fields, value, set) {
  const shown = fields.filter((field) => isDrawn(field, value));
  const rare = shown.slice(MOST_UNFOLDED - 1).filter((field) => !field.required && !field.fields);
  if (form.unfolded || rare.length < 2) return drawFields(form, shown, value, set);
  const common = shown.filter((field) => !rare.includes(field));
  const summary = ["More", h("small", null, describe(rare, value).join(" · "))];
  const open = rare.some((field) => holdsError(form, field.name));
  return [drawFields(form, common, value, set), fold("more", summary, drawFields(form, rare, value, set), open)];
}

const holdsError = ({ error }, path) => Boolean(error) && `${error.path}.`.startsWith(`${path}.`);

function drawFields(form, fields, value, set, parent = "") {
  const slots = fields
    .filter((field) => isDrawn(field, value))
    .map((field) => ({
      field,
      siblings: value,
      path: parent ? `${parent}.${field.name}` : field.name,
      value: value[field.name],
      set: (part) => set({ ...value, [field.name]: part }),
    }));
  return h(
    "div",
    { class: "bb-fields" },
    slots.map((slot) => drawField(form, slot)),
  );
}

function drawField(form, place) {
  const { field, path } = place;
  const id = `${form.id}-${path}`;
  const problem = form.error?.path === path && form.error.message;
  const notes = [problem && `${id}-error`, field.help && `${id}-help`].filter(Boolean).join(" ");
  const described = { "aria-invalid": problem && "true", "aria-describedby": notes || null };
  const slot = { ...place, id, system: form.system, described };
  const nested = (fields, value, set, parent) => drawFields({ ...form, inline: true }, fields, value, set, parent);
  const control = form.inline && field.type === "choice" ? controls.inlineChoice : controls[field.type];
  const body = field.fields ? (field.type === "list" ? list : group)(form, slot) : control(slot, nested);
  if (!body) return null;
  return h(
    "div",
    { class: `bb-field bb-field--${field.type}`, "data-key": field.name, "data-field": path },
    body,
    problem && h("p", { class: "bb-error", id: `${id}-error`, role: "alert", "data-key": "error" }, problem),
    field.help && h("p", { class: "bb-help", id: `${id}-help` }, field.help),
  );
}

function presetPicker({ field, value, set, id }, title) {
  const options = field.presets.map((preset, index) => ({ value: index, label: preset.label }));
  const current = field.presets.findIndex((one) => same(settle(field.fields, one.value), value));
  const choose = (index) => index !== null && set(structuredClone(field.presets[index].value));
  const own = current < 0 && (value.name ? `${value.name} (your own)` : "Your own");
  const attributes = { id, class: "bb-preset", "data-preset": true, "aria-label": `${title}: start from` };
  return controls.select(options, current, choose, own, attributes);
}

/** A group of fields: its presets first, and the details folded behind a line that sums them up. */
function group(form, slot, title = slot.field.label, remove = mayBeEmpty(slot.field) && (() => slot.set(null))) {
  const { field, value, set, path } = slot;
  if (value === null) return button(`+ ${title}`, () => set(newItem(field)), { "data-add": true });
  const presets = field.presets?.length > 0;
  const inner = drawFields(form, field.fields, value, set, path);
  const folded = !form.unfolded && (presets || inner.childElementCount > MOST_UNFOLDED_IN_GROUP);
  const summary = () => ["Edit", h("small", null, describe(field.fields, value).join(" · "))];
  return h(
    "div",
    { class: "bb-group", role: "group", "aria-label": title },
    h(
      "div",
      { class: "bb-group__head" },
      h("span", { class: "bb-caption" }, title),
      remove && quietButton("Remove", remove, { "data-remove": true, "aria-label": `Remove ${title}` }),
    ),
    presets && presetPicker(slot, title),
    folded ? fold("details", summary(), inner, holdsError(form, path)) : inner,
  );
}

function list(form, { field, value, set, path, id }) {
  const items = value.map((item, index) => {
    const replace = (changed) => set(value.map((other, at) => (at === index ? changed : other)));
    const remove = () => {
      set(value.filter((_, at) => at !== index));
      document.getElementById(id)?.focus({ preventScroll: true });
    };
    const slot = { field, value: item, set: replace, path: `${path}.${index}`, id: `${id}.${index}` };
    return h(
      "div",
      { class: "bb-field bb-field--group", "data-field": slot.path },
      group(form, slot, `${field.label}: ${index + 1} of ${value.length}`, value.length > (field.min ?? 0) && remove),
      form.error?.path === slot.path && h("p", { class: "bb-error", role: "alert" }, form.error.message),
    );
  });
  const add = button(`Add to ${field.label}`, () => set([...value, newItem(field, value.length)]), {
    id,
    "data-add": true,
    disabled: value.length >= (field.max ?? Infinity),
  });
  return [h("div", { class: "bb-fields" }, items), add];
}
