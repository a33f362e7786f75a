// Above the board: which encounter is open, what can be done with it as a whole, and what the reader must be told.
// `tracker` is the <boon-tracker>.

import { select } from "../widgets/controls.js";
import { button, fold, h, quietButton } from "../widgets/dom.js";
import { pageLink } from "../widgets/links.js";
import { lasting } from "../widgets/memory.js";
import { storeRulings } from "../widgets/rulings.js";
import { emptySave, Encounter, SaveError } from "./encounter.js";
import { download, readEncounter } from "./files.js";
import { changesOnly, differences } from "./rulings.js";

const ACTIONS_BETWEEN_REMINDERS = 30;
const TROUBLES = {
  full: "This browser's storage is full, so your latest actions are not saved. What was saved before is intact.",
  denied: "This browser does not let the site store anything, so this encounter lasts only while the page is open.",
  newer: "The encounters here were saved by a newer Boonbook, and are left as they are. Nothing new can be saved.",
};

export function freshEncounter({ system, library }) {
  const names = library.list.map(({ name }) => name);
  let number = 1;
  while (names.includes(`Encounter ${number}`)) number += 1;
  return library.create(new Encounter(emptySave(system, `Encounter ${number}`)));
}

function putOffReminder(tracker) {
  lasting.set(`exported:${tracker.file.id}`, tracker.file.encounter.count);
  tracker.draw();
}

function exportFile(tracker) {
  const { encounter } = tracker.file;
  download(encounter.name, encounter.toSave());
  putOffReminder(tracker);
}

function keep(tracker, file) {
  tracker.library.save(file);
  return tracker.show(file);
}

async function importFile(tracker, input) {
  const [chosen] = input.files;
  if (!chosen) return;
  try {
    const encounter = await readEncounter(chosen, tracker.system);
    const taken = ({ id, name }) => name === encounter.name && (id !== tracker.file.id || tracker.file.written !== 0);
    while (tracker.library.list.some(taken)) encounter.name += " (imported)";
    if (tracker.file.written === 0 && !tracker.file.encounter.events.length) await tracker.library.remove(tracker.file);
    const file = tracker.library.create(encounter);
    lasting.set(`exported:${file.id}`, encounter.count);
    await keep(tracker, file);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    tracker.say(() => `“${chosen.name}” was not imported. ${error.message} Nothing here has changed.`);
  }
  input.value = "";
}

async function deleteFile(tracker) {
  const { file, library } = tracker;
  if (!confirm(`Delete “${file.encounter?.name ?? file.name}” from this browser? This cannot be undone.`)) return;
  await library.remove(file);
  for (const part of ["draft", "exported"]) lasting.set(`${part}:${file.id}`, null);
  await tracker.open(library.list[0]?.id);
}

function nameField(tracker) {
  const rename = ({ target }) => {
    if (target.value.trim()) tracker.record({ name: target.value.trim() });
    target.value = tracker.file.encounter.name;
  };
  const box = h("input", { type: "text", value: tracker.file.encounter.name, maxlength: 120, onchange: rename });
  return h("label", { class: "bb-field bb-field--text" }, h("span", { class: "bb-field__label" }, "Name"), box);
}

export function drawShelf(tracker) {
  const { file, library } = tracker;
  const options = library.list.map(({ id, name }) => ({ value: id, label: name }));
  const picker = h("input", { type: "file", hidden: true, onchange: ({ target }) => importFile(tracker, target) });
  const manage = h(
    "div",
    { class: "bb-shelf__manage" },
    file.encounter && h("div", { class: "bb-fields" }, nameField(tracker), tracker.seeds.field(() => {})),
    h(
      "div",
      { class: "bb-buttons" },
      file.encounter && button("Export", () => exportFile(tracker)),
      button("Import", () => tracker.querySelector("input[type=file]").click()),
      quietButton("Delete", () => deleteFile(tracker)),
      picker,
    ),
    h(
      "p",
      { class: "bb-help" },
      "Every action is saved in this browser. Some browsers clear such data, so export what you want to keep. ",
      tracker.data.settings.length > 0 && pageLink(`${tracker.system}/settings/`, "Change house rulings"),
    ),
  );
  return [
    h(
      "div",
      { class: "bb-shelf__pick" },
      select(options, file.id, (id) => tracker.open(id), false, { "aria-label": "Encounter" }),
      button("New", () => keep(tracker, freshEncounter(tracker)), { "aria-label": "New encounter" }),
    ),
    fold("manage", "Rename, export, import", manage),
  ];
}

const notice = (key, words, list, ...buttons) =>
  h(
    "div",
    { class: "bb-notice", "data-key": key, "data-notice": key },
    h("p", null, words),
    list.length > 0 && h("ul", null, list.map((line) => h("li", null, line))),
    buttons.length > 0 && h("div", { class: "bb-buttons" }, buttons),
  );

function rulingsNotice(tracker) {
  const { encounter } = tracker.file;
  const { settings } = tracker.data;
  const changed = encounter.count ? differences(settings, encounter.rulings, tracker.rulings) : [];
  const restore = () => storeRulings(tracker.system, changesOnly(settings, encounter.rulings));
  const words = "This encounter was played under other house rulings. New moves follow your present ones.";
  return changed.length > 0 && notice("rulings", words, changed, button("Go back to its rulings", restore));
}

function reminder(tracker) {
  const { id, encounter } = tracker.file;
  const since = encounter.count - (lasting.get(`exported:${id}`) ?? 0);
  const words = "Some browsers clear what a site has saved. Export this encounter to be sure of keeping it.";
  const buttons = [button("Export now", () => exportFile(tracker)), quietButton("Later", () => putOffReminder(tracker))];
  return since >= ACTIONS_BETWEEN_REMINDERS && notice("reminder", words, [], buttons);
}

export function drawNotices(tracker) {
  const { file, library, board, message } = tracker;
  const dismiss = quietButton("Dismiss", () => {
    file.notice = null;
    tracker.say(null);
  });
  const told = (message || file.notice) && notice("message", message?.() ?? file.notice, [], dismiss);
  if (file.refusal) {
    const words = `“${file.name}” cannot be opened. ${file.refusal} It has been kept as it is.`;
    const raw = () =>
      download(file.name, file.records.length === 1 ? (file.records[0]?.save ?? file.records) : file.records);
    return [told, notice("refused", words, [], button("Download its data", raw))];
  }
  const rescue = [button("Export now", () => exportFile(tracker)), quietButton("Try again", () => library.saveAll())];
  const missing = board?.missing ?? [];
  return [
    told,
    library.trouble ? notice("storage", TROUBLES[library.trouble], [], rescue) : reminder(tracker),
    missing.length > 0 && notice("missing", "The rules have changed since this was saved. Left out:", missing),
    rulingsNotice(tracker),
  ];
}
