// Encounters as files on the reader's device.

import { h } from "../widgets/dom.js";
import { Encounter, SaveError } from "./encounter.js";

const LARGEST_MB = 50;

export function download(name, value) {
  const url = URL.createObjectURL(new Blob([`${JSON.stringify(value)}\n`], { type: "application/json" }));
  const stem = name
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80);
  h("a", { href: url, download: `${stem || "encounter"}.boonbook.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Some editors save as UTF-16, and some add a byte-order mark. */
function decode(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding ?? "utf-8").decode(bytes);
}

/** The encounter in a file. Throws a SaveError if it cannot be played in this system's tracker. */
export async function readEncounter(file, system) {
  if (file.size > LARGEST_MB * 1e6) throw new SaveError(`It is larger than ${LARGEST_MB} MB.`);
  let save;
  try {
    save = JSON.parse(decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    throw new SaveError("It is cut short, or is not a saved encounter.");
  }
  const encounter = new Encounter(save);
  if (encounter.system !== system) {
    throw new SaveError(`It belongs to another game, “${encounter.system}”. Import it in that game's tracker.`);
  }
  return encounter;
}
