// Finds and orders search results.
import { haystack, holds, holdsAll, words } from "./matching.js";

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

/** The records that match, best first. Among equals, an entry beats a page and the reader's own system the others. */
export function find(records, query, system) {
  const terms = words(query);
  if (!terms.length) return [];
  const key = terms.join("");
  return records
    .map((record) => ({ record, score: tier(record, terms, key) }))
    .filter((hit) => hit.score)
    .map(({ record, score }) => ({
      record,
      score:
        score + (record.isEntry ? 40 : 0) + (record.system === system ? 25 : 0) + (record.key.startsWith(key) ? 10 : 0),
    }))
    .sort((one, other) => other.score - one.score || one.record.name.length - other.record.name.length)
    .map((hit) => hit.record);
}

/** About a line of a record's text around the first match, as [piece, whether it matches] pairs. */
export function excerpt(record, query, length = 22) {
  const terms = words(query);
  const alias = record.aliases.find((name) => holdsAll(haystack(name), terms));
  const text = alias && !holdsAll(haystack(record.name), terms) ? `Also called ${alias}. ${record.text}` : record.text;
  const pieces = text.split(" ").map((piece) => {
    const hay = haystack(piece);
    return [piece, terms.some((term) => holds(hay, term))];
  });
  const first = holdsAll(record.names, terms) ? 0 : pieces.findIndex(([, matches]) => matches);
  const start = first < length / 2 ? 0 : first - 5;
  const shown = pieces.slice(start, start + length);
  return [...(start ? [["…", false]] : []), ...shown, ...(start + length < pieces.length ? [["…", false]] : [])];
}
