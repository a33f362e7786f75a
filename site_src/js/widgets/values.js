// The value behind a form: what it starts as, which parts apply, and how to say it in a line.

import { isObject } from "./memory.js";

const LONGEST_MENTION = 24;

/** A chosen option is its value, or `{id, ...}` when it has fields of its own. */
export const idOf = (item) => (isObject(item) ? item.id : item);

export const optionFor = (field, item) => field.options.find((option) => option.value === idOf(item));

export const mayBeEmpty = (field) => !field.required && (field.default ?? null) === null;

/** Whether a field or option applies, given the values beside it. */
export const applies = ({ only }, siblings) =>
  Object.entries(only ?? {}).every(([name, values]) => values.includes(siblings[name]));

export const isDrawn = (field, siblings) => !field.hidden && field.type !== "data" && applies(field, siblings);

/** A new group, or a new item of a list: a preset if there is one. */
export const newItem = (field, index = 0) =>
  structuredClone(field.presets?.length ? field.presets[index % field.presets.length].value : {});

/** `value` as the resolver takes it: every field filled in, and no option that has ceased to apply. */
export function settle(fields, value) {
  const settled = {};
  for (const field of fields) {
    const given = isObject(value) && Object.hasOwn(value, field.name);
    settled[field.name] = settleOne(
      field,
      given ? value[field.name] : (field.initial ?? field.default ?? null),
      settled,
    );
  }
  return settled;
}

function settleOne(field, value, siblings) {
  const list = Array.isArray(value) ? value : [];
  if (field.type === "group") return value === null && mayBeEmpty(field) ? null : settle(field.fields, value);
  if (field.type === "list") return list.map((item) => settle(field.fields, item));
  if (!field.options) return value;
  // An option that the pack does not know stays, so that the resolver can name it.
  const allowed = (item) => applies(optionFor(field, item) ?? {}, siblings);
  const filled = (item) => {
    const fields = optionFor(field, item)?.fields;
    return fields?.length ? { id: idOf(item), ...settle(fields, item) } : idOf(item);
  };
  if (field.type === "multi") return list.filter(allowed).map(filled);
  if (value !== null && allowed(value)) return value;
  if (mayBeEmpty(field)) return null;
  const options = field.options.filter((option) => applies(option, siblings));
  return (options.find((option) => option.value === field.default) ?? options[0])?.value ?? null;
}

/** The parts of a value that are worth a mention on a closed fold. */
export function describe(fields, value) {
  return fields
    .filter((field) => isDrawn(field, value))
    .flatMap((field) => {
      const part = value[field.name];
      const label = (item) => optionFor(field, item)?.label ?? String(idOf(item));
      if (part === null || part === "" || part === false || field.name === "name") return [];
      if (field.type === "multi") return part.map(label);
      if (field.type === "list") return part.length ? [`${field.label}: ${part.length}`] : [];
      if (field.type === "group" || part === true) return [field.label];
      if (field.type === "integer") return part === 0 && !field.required ? [] : [`${field.label} ${part}`];
      if (part === field.default) return [];
      if (field.type === "choice") return [label(part)];
      return part.length > LONGEST_MENTION ? [] : [part];
    });
}

/** The path of the innermost drawn field that a dotted path leads through, or null. */
export function drawnPath(fields, value, path) {
  const [name, ...rest] = String(path ?? "").split(".");
  const field = fields.find((one) => one.name === name);
  if (!field || !isDrawn(field, value)) return null;
  const index = field.type === "list" ? rest.shift() : undefined;
  const inner = index === undefined ? value[name] : value[name][index];
  if (!field.fields || !isObject(inner)) return name;
  return [name, index, drawnPath(field.fields, inner, rest.join("."))].filter(Boolean).join(".");
}
