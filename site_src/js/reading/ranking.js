// Finds and orders search results.
import { haystack, holds, holdsAll, slips, words } from "./matching.js";

const MOST_NEAR = 8;

const squashed = (text) => words(text).join("");

/** Prepare the records of search.json. */
export function prepare(records) {
  return records.map(([name, path, system, what, aliases, text, isEntry]) => ({
    name,
    path,
    system,
    what,
    aliases,
    text,
    isEntry,
    key: squashed(name),
    aliasKeys: aliases.map(squashed),
    names: haystack([name, ...aliases].join(" ")),
    all: haystack([name, ...aliases, what, text].join(" ")),
  }));
}

/** How well a record answers, in tiers 100 apart: an exact name, an exact alias, part of a name, the text. */
function tier(record, terms, key) {
  if (record.key === key) return 700;
  if (record.aliasKeys.includes(key)) return 600;
  if (holdsAll(record.names, terms) || [record.key, ...record.aliasKeys].some((name) => name.startsWith(key))) {
    return record.isEntry ? 400 : 200;
  }
  if (!holdsAll(record.all, terms)) return 0;
  const phrase = record.all.includes(` ${terms.join(" ")}`);
  return (phrase && terms.length > 1 ? 200 : 100) + (terms.some((term) => holds(record.names, term)) ? 20 : 0);
}

/** The slips between the terms and a name, taken as one word or word by word. Whole names come before parts of one. */
function distance(name, terms) {
  const own = words(name);
  const apart = terms.reduce((sum, term) => sum + Math.min(...own.map((word) => slips(term, word))), 0);
  return Math.min(slips(terms.join(""), own.join("")), apart + 0.5);
}

/** In steps of 100 like `tier`, and 0 if no name of the record is near. */
function nearness(record, terms) {
  return Math.max(0, 1000 - 200 * Math.min(...[record.name, ...record.aliases].map((name) => distance(name, terms))));
}

/**
 * The records that match, best first; if none does, those whose names are spelt nearly so.
 * Among equals, an entry beats a page and the reader's own system the others.
 */
export function find(records, query, system) {
  const terms = words(query);
  if (!terms.length) return [];
  const key = terms.join("");
  const bonus = (record) =>
    (record.isEntry ? 40 : 0) + (record.system === system ? 25 : 0) + (record.key.startsWith(key) ? 10 : 0);
  const ranked = (rate) =>
    records
      .map((record) => ({ record, score: rate(record, terms, key) }))
      .filter(({ score }) => score)
      .map(({ record, score }) => ({ record, score: score + bonus(record) }))
      .sort((one, other) => other.score - one.score || one.record.name.length - other.record.name.length)
      .map(({ record }) => record);
  const found = ranked(tier);
  return found.length ? found : ranked(nearness).slice(0, MOST_NEAR);
}

/** Whether a record that `find` gave is only spelt like the query. */
export function isNear(record, query) {
  const terms = words(query);
  return !tier(record, terms, terms.join(""));
}

/** About a line of a record's text around the first match, as [piece, whether it matches] pairs. */
export function excerpt(record, query, length = 22) {
  const terms = words(query);
  const near = isNear(record, query);
  const fits = (name) => (near ? distance(name, terms) < Infinity : holdsAll(haystack(name), terms));
  const alias = !fits(record.name) && record.aliases.find(fits);
  const text = alias ? `Also called ${alias}. ${record.text}` : record.text;
  const pieces = text.split(" ").map((piece) => {
    const hay = haystack(piece);
    return [piece, terms.some((term) => holds(hay, term))];
  });
  const first = holdsAll(record.names, terms) ? 0 : pieces.findIndex(([, matches]) => matches);
  const start = first < length / 2 ? 0 : first - 5;
  const shown = pieces.slice(start, start + length);
  if (start) shown.unshift(["…", false]);
  if (start + length < pieces.length) shown.at(-1)[0] += "\u00a0…";
  return near ? [["Did you mean this?", true], ...shown] : shown;
}
