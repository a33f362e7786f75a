// How typed words meet the rules' words: without regard to case, accents, hyphens or apostrophes.

const LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" };
const HYPHENATED = /[\p{L}\p{N}]+(?:[-‐‑–][\p{L}\p{N}]+)+/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

function plain(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[ßæœøłđðþı]/g, (letter) => LETTERS[letter]);
}

/** A text's words. In scripts that have no spaces, each character counts as one. */
export function words(text) {
  return plain(text).replace(UNSPACED, " $& ").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Text to look in with `holds`. "Non-mortal" is there as two words and as one. */
export function haystack(text) {
  const joined = (plain(text).match(HYPHENATED) ?? []).map((compound) => words(compound).join(""));
  return ` ${[...words(text), ...joined].join(" ")} `;
}

/** Whether some word begins with `term`, or is the singular of it. */
export function holds(hay, term) {
  return hay.includes(` ${term}`) || (term.length > 3 && term.endsWith("s") && hay.includes(` ${term.slice(0, -1)} `));
}

/** Whether a text holds every term, or all of them written as one word. */
export function holdsAll(hay, terms) {
  return terms.every((term) => holds(hay, term)) || (terms.length > 1 && holds(hay, terms.join("")));
}

/**
 * How many letters of `term` must be added, dropped, changed or swapped to make `word`, or Infinity if too many for
 * its length. A word that is not typed to its end costs half a slip more.
 */
export function slips(term, word) {
  if (word.startsWith(term)) return word === term ? 0 : 0.5;
  const most = Math.min(2, Math.floor(term.length / 4));
  if (!most || word.length < term.length - most) return Infinity;
  // Row n has the slips from the term's first n letters to each beginning of the word.
  let [before, last] = [[], Array.from({ length: word.length + 1 }, (_, at) => at)];
  for (let n = 0; n < term.length; n++) {
    const row = [n + 1];
    for (let at = 0; at < word.length; at++) {
      const swapped = n && at && term[n] === word[at - 1] && term[n - 1] === word[at] ? before[at - 1] + 1 : Infinity;
      row.push(Math.min(last[at] + (term[n] !== word[at]), last[at + 1] + 1, row[at] + 1, swapped));
    }
    if (Math.min(...row) > most) return Infinity;
    [before, last] = [last, row];
  }
  return Math.min(last.at(-1), Math.min(...last) + 0.5);
}
